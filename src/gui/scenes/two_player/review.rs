//! The value of a game move by move, and the moves on which it turned.

use bevy_egui::egui::{self, Ui};
use egui_plot::{HLine, Line, LineStyle, MarkerShape, PlotBounds, Points, VLine};

use super::coach::{Coach, MoveGrade};
use super::{GameRecord, TwoPlayerScene};
use crate::engine::Side;
use crate::games::two_player::side_colour;
use crate::gui::app::requests::{GameRequest, Request, request};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{bar, export_links, heading, note, plot, primary_button};
use crate::lab::chart::Chart;
use crate::words::say;

/// Plots the first player's prospects by move, in a line of each side's colour. A click winds the game to that move.
pub(super) fn value_plot<G: TwoPlayerScene>(
    ui: &mut Ui,
    game: &GameRecord<G>,
    lines: [Vec<[f64; 2]>; 2],
    marked: Vec<[f64; 2]>,
) {
    let position = game.position();
    let frame = plot("who-is-ahead", 104.0).show_axes(false).show_x(false).show_y(false);
    let shown = frame.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([-0.5, -1.15], [game.len().max(8) as f64 + 0.5, 1.15]));
        plot.hline(HLine::new("", 0.0).color(theme::quiet()).style(LineStyle::dotted_loose()));
        plot.vline(VLine::new("", game.cursor() as f64).color(theme::hovered()));
        let styles = [LineStyle::Solid, LineStyle::dashed_dense()];
        for ((side, values), style) in Side::BOTH.into_iter().zip(lines.clone()).zip(styles) {
            let colour = theme::to_egui(side_colour(position.pieces_of(side)));
            plot.line(Line::new("", values).color(colour).width(2.0).style(style));
        }
        plot.points(
            Points::new("", marked).shape(MarkerShape::Diamond).radius(6.0).color(theme::highlight()),
        );
        plot.pointer_coordinate()
    });
    for (corner, side) in [(egui::Align2::LEFT_TOP, Side::First), (egui::Align2::LEFT_BOTTOM, Side::Second)] {
        let at = corner.pos_in_rect(&shown.response.rect.shrink(5.0));
        ui.painter().text(at, corner, position.side_name(side), theme::regular(11.0), theme::quiet());
    }
    export_links(ui, say!("two-player-who-is-ahead"), |theme| {
        let axes = [say!("lab-axis.moves"), say!("lab-axis.value", side = position.side_name(Side::First))];
        let name =
            |side| if lines[1].is_empty() { String::new() } else { position.side_name(side).to_string() };
        let lines = Side::BOTH.map(name).into_iter().zip(lines.clone()).collect();
        Chart { title: say!("two-player-who-is-ahead"), axes, heights: [-1.0, 1.0], lines }.picture(theme)
    });
    if let Some(point) = shown.inner.filter(|_| shown.response.clicked()) {
        request(ui.ctx(), Request::Game(GameRequest::Seek(point.x.round().max(0.0) as usize)));
    }
}

/// A value for the side to move, as one for the first player.
pub(super) fn for_first<G: TwoPlayerScene>(position: &G, value: f32) -> f64 {
    f64::from(if position.turn() == Side::First { value } else { -value })
}

pub(super) fn panel<G: TwoPlayerScene>(ui: &mut Ui, game: &GameRecord<G>, coach: &Coach<G>) {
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
        game,
        [values, Vec::new()],
        turning_points.iter().filter_map(|(step, ..)| point(step + 1)).collect(),
    );
    if ui.add_enabled_ui(!game.is_at_end(), |ui| primary_button(ui, say!("review-play-on"))).inner.clicked() {
        request(ui.ctx(), Request::Game(GameRequest::PlayOn(game.cursor())));
    }
    heading(ui, say!("review-turning-points"));
    note(ui, if turning_points.is_empty() { say!("review-none") } else { say!("review-how") });
    for (step, action, grade) in turning_points {
        let before = &positions[step];
        let better =
            coach.opinion(before).map(|insight| before.move_name(insight.choice)).unwrap_or_default();
        let text = say!("review-point", number = step + 1, side = before.side_name(before.turn()), move = before.move_name(action), grade = grade.title(), better = better);
        if ui.add(egui::Button::new(text).selected(game.cursor() == step).wrap()).clicked() {
            request(ui.ctx(), Request::Game(GameRequest::Seek(step)));
        }
    }
}
