//! The value of a game move by move, and the moves on which it turned.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui};

use super::coach::{Coach, MoveGrade};
use super::{GameRecord, TwoPlayerScene};
use crate::engine::Side;
use crate::games::two_player::side_colour;
use crate::gui::app::intents::{PlayOn, Seek};
use crate::gui::ui::widgets::{bar, chart, heading, note, primary_button};
use crate::lab::chart::Chart;
use crate::words::say;

/// Plots the first player's prospects by move, in a line of each side's colour. A click winds the game to that move.
pub(super) fn value_plot<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &GameRecord<G>,
    lines: [Vec<[f64; 2]>; 2],
    marked: Vec<[f64; 2]>,
) {
    let position = game.position();
    let axes = [say!("lab-axis.moves"), say!("lab-axis.value", side = position.side_name(Side::First))];
    note(ui, &axes[1]);
    let has_two = !lines[1].is_empty();
    let names =
        Side::BOTH.map(|side| if has_two { position.side_name(side).to_string() } else { String::new() });
    let colours = Side::BOTH.map(|side| side_colour(position.pieces_of(side))).to_vec();
    let (title, lines) = (say!("two-player-who-is-ahead"), names.into_iter().zip(lines).collect());
    let values = Chart { title, axes, heights: [-1.0, 1.0], lines, colours, marked };
    if let Some(step) = chart(ui, commands, &values, Some(game.cursor() as f64)) {
        commands.trigger(Seek(step.round().max(0.0) as usize));
    }
}

/// A value for the side to move, as one for the first player.
pub(super) fn for_first<G: TwoPlayerScene>(position: &G, value: f32) -> f64 {
    f64::from(if position.turn() == Side::First { value } else { -value })
}

pub(super) fn panel<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &GameRecord<G>,
    coach: &Coach<G>,
) {
    let positions = game.positions();
    let point =
        |step: usize| Some([step as f64, for_first(&positions[step], coach.value(&positions[step])?)]);
    let values: Vec<_> = (0..positions.len()).filter_map(point).collect();
    let graded = (0..game.len()).filter_map(|step| {
        Some((step, game.move_at(step), coach.grade(&positions[step], game.move_at(step))?))
    });
    let turning_points: Vec<_> = graded.filter(|(.., grade)| *grade >= MoveGrade::Mistake).collect();

    if values.len() < positions.len() {
        bar(
            ui,
            say!("review-working"),
            values.len() as f32 / positions.len() as f32,
            format!("{}/{}", values.len(), positions.len()),
        );
    }
    heading(ui, say!("two-player-who-is-ahead"));
    value_plot(
        ui,
        commands,
        game,
        [values, Vec::new()],
        turning_points.iter().filter_map(|(step, ..)| point(step + 1)).collect(),
    );
    if ui.add_enabled_ui(!game.is_at_end(), |ui| primary_button(ui, say!("review-play-on"))).inner.clicked() {
        commands.trigger(PlayOn(game.cursor()));
    }
    heading(ui, say!("review-turning-points"));
    note(ui, if turning_points.is_empty() { say!("review-none") } else { say!("review-how") });
    for (step, action, grade) in turning_points {
        let before = &positions[step];
        let better =
            coach.opinion(before).map(|insight| before.move_name(insight.choice)).unwrap_or_default();
        let text = say!("review-point", number = step + 1, side = before.side_name(before.turn()), move = before.move_name(action), grade = grade.title(), better = better);
        if ui.add(egui::Button::new(text).selected(game.cursor() == step).wrap()).clicked() {
            commands.trigger(Seek(step));
        }
    }
}
