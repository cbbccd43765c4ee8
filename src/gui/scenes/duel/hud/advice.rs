//! Banners for the player: a grade, a refuted try, and moves that have no cell to click.

use bevy_egui::egui::{self, Ui};

use super::super::coach::Grade;
use super::super::{DuelScene, Table};
use crate::engine::Position;
use crate::games::duel::Duel;
use crate::gui::frame::Frame;
use crate::gui::requests::{GameRequest, Request, request};
use crate::gui::widgets::{button, primary_button};
use crate::playthrough::Timeline;
use crate::words::{Phrase, phrase, say};

const LONGEST_REFUTATION: usize = 7;

pub(super) fn banners<G: Duel>(frame: &mut Frame, scene: &mut DuelScene<G>) {
    if let Some((step, text)) = refutation(&scene.table) {
        frame.banner("refutation", |ui| {
            ui.label(text.to_string());
            if primary_button(ui, say!("duel-try-again")).clicked() {
                scene.table.game.seek(step + 1);
                request(ui.ctx(), Request::Game(GameRequest::Undo));
            }
        });
    } else if let Some(challenge) = scene.table.level.challenge.filter(|_| scene.table.game.len() == 0) {
        let position = scene.table.game.position();
        let task = phrase!(
            "duel-challenge",
            side = position.side_name(position.turn()),
            result = format!("{challenge:?}")
        );
        frame.banner("challenge", |ui| drop(ui.label(task.to_string())));
    }
    if let Some(step) = scene.coach.graded_step(&scene.table) {
        frame.banner("grade", |ui| grade(ui, scene, step));
    }
    let position = scene.table.game.position().clone();
    let cell_less = position.legal_moves().into_iter().find(|&action| position.cell_mark(action).is_none());
    if let Some(swap) = cell_less.filter(|_| scene.table.awaits_person()) {
        frame.banner("swap", |ui| {
            ui.label(say!("duel-swap.offer"));
            if primary_button(ui, say!("duel-swap")).clicked() {
                scene.table.game.play(swap, None);
                request(ui.ctx(), Request::Game(GameRequest::Resume));
            }
        });
    }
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

fn grade<G: Duel>(ui: &mut Ui, scene: &mut DuelScene<G>, step: usize) {
    let (before, action) = (scene.table.position_at(step), scene.table.game.steps()[step].action);
    let name = Position::move_name(&before, action);
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(30.0);
        let Some(grade) = scene.coach.grade(&before, action) else {
            ui.label(say!("grade-working", move = name));
            return;
        };
        ui.label(
            egui::RichText::new(format!("{name}: {}", grade.title())).font(crate::gui::theme::bold(13.0)),
        );
        if grade >= Grade::Doubtful && primary_button(ui, say!("duel-try-again")).clicked() {
            request(ui.ctx(), Request::Game(GameRequest::Undo));
        }
        if scene.coach.holds_play(&scene.table) && button(ui, say!("duel-play-on")).clicked() {
            scene.coach.accept(&scene.table);
        }
    });
}
