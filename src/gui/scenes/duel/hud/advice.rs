//! Banners for the player: a grade, a refuted try, and moves that have no cell to click.

use bevy_egui::egui::{RichText, Ui};

use super::super::coach::Grade;
use super::super::{DuelScene, Table};
use crate::games::duel::{Challenge, Duel};
use crate::gui::frame::Frame;
use crate::gui::requests::{GameRequest, Request, request};
use crate::gui::theme;
use crate::gui::widgets::{button, primary_button, with_buttons};
use crate::playthrough::Timeline;
use crate::words::{Phrase, phrase, say};

const LONGEST_REFUTATION: usize = 7;

/// A banner that comes and goes resizes the board, so a challenge's and the grades' stay throughout.
pub(super) fn banners<G: Duel>(frame: &mut Frame, scene: &mut DuelScene<G>) {
    if scene.table.level.challenge.is_some() && !scene.table.is_challenge_met() {
        frame.banner("challenge", |ui| challenge(ui, &mut scene.table));
    }
    if scene.coach.grades_moves {
        frame.banner("grade", |ui| grade(ui, scene));
    }
    let position = scene.table.game.position().clone();
    let cell_less = position.legal_moves().into_iter().find(|&action| position.cell_mark(action).is_none());
    if let Some(swap) = cell_less.filter(|_| scene.table.awaits_person()) {
        frame.banner("swap", |ui| {
            with_buttons(ui, say!("duel-swap.offer"), |ui| {
                if primary_button(ui, say!("duel-swap")).clicked() {
                    scene.table.game.play(swap, None);
                    request(ui.ctx(), Request::Game(GameRequest::Resume));
                }
            });
        });
    }
}

fn challenge<G: Duel>(ui: &mut Ui, table: &mut Table<G>) {
    let Some((step, refutation)) = refutation(table) else {
        let start = table.level.opening.position();
        let result = if table.level.challenge == Some(Challenge::Win) { "Win" } else { "Draw" };
        let task = say!("duel-challenge", side = start.side_name(start.turn()), result = result);
        return with_buttons(ui, task, |_| {});
    };
    with_buttons(ui, refutation.to_string(), |ui| {
        if primary_button(ui, say!("duel-try-again")).clicked() {
            table.game.seek(step + 1);
            request(ui.ctx(), Request::Game(GameRequest::Undo));
        }
    });
}

/// The first try at a challenge that the defender has proved wrong, and how.
fn refutation<G: Duel>(table: &Table<G>) -> Option<(usize, Phrase)> {
    let challenge = table.level.challenge?;
    let steps = table.game.past();
    (1..steps.len()).step_by(2).find_map(|reply| {
        let insight = &steps[reply].note.as_ref()?.insight;
        insight.proven.filter(|proof| !challenge.is_met_by(proof.flipped()))?;
        let before = table.position_at(reply - 1);
        let expected =
            insight.candidates.first().map(|candidate| &candidate.line[..]).filter(|line| !line.is_empty());
        let line = expected.unwrap_or(std::slice::from_ref(&insight.choice));
        let line = table.position_at(reply).line_names(&line[..line.len().min(LONGEST_REFUTATION)]).join(" ");
        Some((
            reply - 1,
            phrase!("duel-refuted", move = before.move_name(steps[reply - 1].action), line = line),
        ))
    })
}

fn grade<G: Duel>(ui: &mut Ui, DuelScene { table, coach, .. }: &mut DuelScene<G>) {
    let Some(step) = coach.graded_step(table) else {
        return with_buttons(ui, say!("grade-waiting"), |_| {});
    };
    let (before, action) = (table.position_at(step), table.game.steps()[step].action);
    let name = before.move_name(action);
    let Some(grade) = coach.grade(&before, action) else {
        return with_buttons(ui, say!("grade-working", move = name), |_| {});
    };
    with_buttons(ui, RichText::new(format!("{name}: {}", grade.title())).font(theme::bold(13.0)), |ui| {
        if grade >= Grade::Doubtful && primary_button(ui, say!("duel-try-again")).clicked() {
            request(ui.ctx(), Request::Game(GameRequest::Undo));
        }
        if coach.holds_play(table) && button(ui, say!("duel-play-on")).clicked() {
            coach.accept(table);
        }
    });
}
