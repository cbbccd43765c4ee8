//! Banners for the player: a grade, a refuted try, a record's comment, and moves that have no cell to click.

use bevy::prelude::Commands;
use bevy_egui::egui::{RichText, ScrollArea, Ui};

use super::super::coach::{MoveGrade, wrong_try};
use super::Choices;
use crate::games::two_player::{Challenge, expected_line};
use crate::gui::app::intents::{PlayOn, Undo};
use crate::gui::frame::Frame;
use crate::gui::scenes::shared::PlayMove;
use crate::gui::scenes::two_player::{Coach, GameRecord, TwoPlayerScene};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{button, primary_button, with_buttons};
use crate::words::{Phrase, phrase, say};

const LONGEST_REFUTATION: usize = 7;

/// A banner that comes and goes resizes the board, so a challenge's and the grades' stay throughout.
pub(super) fn banners<G: TwoPlayerScene>(
    frame: &mut Frame,
    commands: &mut Commands,
    game: &GameRecord<G>,
    coach: &Coach<G>,
    choices: &mut Choices<G>,
) {
    if let Some(task) = coach.challenge.filter(|_| !coach.is_challenge_met(game)) {
        frame.banner("challenge", |ui| challenge(ui, commands, game, task));
    }
    if coach.grades_moves {
        frame.banner("grade", |ui| grade(ui, commands, game, coach, choices));
    }
    if !game.comments.is_empty() {
        frame.banner("comment", |ui| {
            ScrollArea::vertical().max_height(48.0).min_scrolled_height(48.0).auto_shrink(false).show(
                ui,
                |ui| {
                    match game.comment() {
                        Some(comment) => ui.label(comment),
                        None => ui.weak(say!("record-no-comment")),
                    };
                },
            );
        });
    }
    let position = game.position();
    let cell_less = position.legal_moves().into_iter().find(|&action| position.cell_mark(action).is_none());
    if let Some(swap) = cell_less.filter(|_| game.awaits_person()) {
        frame.banner("swap", |ui| {
            with_buttons(ui, say!("two-player-swap.offer"), |ui| {
                if primary_button(ui, say!("two-player-swap")).clicked() {
                    commands.trigger(PlayMove::<G>::by_person(swap));
                }
            });
        });
    }
}

fn challenge<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &GameRecord<G>,
    challenge: Challenge,
) {
    let Some((step, refutation)) = refutation(game, challenge) else {
        let start = game.opening().position();
        let result = if challenge == Challenge::Win { "Win" } else { "Draw" };
        let task = say!("two-player-challenge", side = start.side_name(start.turn()), result);
        return with_buttons(ui, task, |_| {});
    };
    with_buttons(ui, refutation.to_string(), |ui| {
        if primary_button(ui, say!("two-player-try-again")).clicked() {
            commands.trigger(PlayOn(step));
        }
    });
}

/// The first try at a challenge that the defender has proved wrong, and how.
fn refutation<G: TwoPlayerScene>(game: &GameRecord<G>, challenge: Challenge) -> Option<(usize, Phrase)> {
    let step = wrong_try(game, challenge)?;
    let insight = &game.steps()[step + 1].note.as_ref()?.insight;
    let line = expected_line(insight);
    let line = game.position_at(step + 1).line_names(&line[..line.len().min(LONGEST_REFUTATION)]).join(" ");
    Some((
        step,
        phrase!("two-player-refuted", move = game.position_at(step).move_name(game.move_at(step)), line),
    ))
}

fn grade<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &GameRecord<G>,
    coach: &Coach<G>,
    choices: &mut Choices<G>,
) {
    let Some(step) = coach.graded_step(game) else {
        return with_buttons(ui, say!("grade-waiting"), |_| {});
    };
    let (before, action) = (game.position_at(step), game.move_at(step));
    let name = before.move_name(action);
    let Some(grade) = coach.grade(&before, action) else {
        return with_buttons(ui, say!("grade-working", move = name), |_| {});
    };
    with_buttons(ui, RichText::new(format!("{name}: {}", grade.title())).font(theme::bold(13.0)), |ui| {
        if grade >= MoveGrade::Doubtful && primary_button(ui, say!("two-player-try-again")).clicked() {
            commands.trigger(Undo);
        }
        choices.accepts_move = coach.holds_play(game) && button(ui, say!("two-player-play-on")).clicked();
    });
}
