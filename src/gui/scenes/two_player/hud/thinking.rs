//! Why an agent moves as it does: its reason, its candidates and the line that it expects.

use bevy_egui::egui::{Sense, Ui};

use super::super::review;
use super::GameView;
use crate::engine::Proof;
use crate::gui::scenes::two_player::{GameRecord, TwoPlayerScene};
use crate::gui::ui::widgets::{bar, button, heading, note, reason};
use crate::words::say;

const LISTED_CANDIDATES: usize = 5;
const LONGEST_LINE: usize = 12;

/// A proof in words, or else a value as the share of the points that it promises.
pub(super) fn prospects(value: f32, proven: Option<Proof>) -> String {
    match proven {
        Some(Proof::Win) => say!("two-player-proven-win"),
        Some(Proof::Draw) => say!("two-player-proven-draw"),
        Some(Proof::Loss) => say!("two-player-proven-loss"),
        None => format!("{:.0} %", 50.0 + 50.0 * value),
    }
}

/// Gives the line of the candidate that is pointed at.
pub(super) fn panel<G: TwoPlayerScene>(ui: &mut Ui, view: &GameView<G>) -> Vec<G::Move> {
    let (mind, (game, coach, _)) = (view.mind(), view.parts());
    heading(
        ui,
        if mind.as_ref().is_some_and(|mind| mind.is_hint) { say!("ui-hint") } else { say!("two-player-why") },
    );
    let mut hovered = None;
    match &mind {
        None if !view.thinking.is_empty() || coach.is_hinting(game) => {
            reason(ui, say!("two-player-just-begun"))
        }
        None => reason(ui, say!("two-player-no-reason-yet")),
        Some(mind) => {
            reason(ui, &mind.insight.reason);
            let candidates = &mind.insight.candidates;
            if candidates.len() > 1 {
                heading(ui, say!("two-player-candidates"));
                let most_effort = candidates.iter().map(|candidate| candidate.effort).fold(1e-6, f32::max);
                for (rank, candidate) in candidates.iter().take(LISTED_CANDIDATES).enumerate() {
                    let name = mind.position.move_name(candidate.action);
                    let figure = if mind.insight.has_values() {
                        prospects(candidate.value, candidate.proven)
                    } else {
                        format!("{:.0} %", 100.0 * candidate.effort)
                    };
                    let row = bar(ui, name, candidate.effort / most_effort, figure);
                    // The rows touch, so that the line does not blink between them. Tab reaches them too.
                    let row = ui.interact(
                        row.rect.expand(ui.spacing().item_spacing.y / 2.0),
                        ui.id().with(("candidate", rank)),
                        Sense::focusable_noninteractive(),
                    );
                    hovered = hovered.or((row.hovered() || row.has_focus()).then_some(candidate));
                }
                note(
                    ui,
                    if mind.insight.has_values() {
                        say!("two-player-candidates.note")
                    } else {
                        say!("two-player-candidates.shares")
                    },
                );
            }
            if let Some(candidate) =
                hovered.or(candidates.first()).filter(|candidate| candidate.line.len() > 1)
            {
                heading(ui, say!("two-player-expected-line"));
                ui.label(
                    mind.position
                        .line_names(&candidate.line[..candidate.line.len().min(LONGEST_LINE)])
                        .join(" "),
                );
            }
        }
    }
    if let Some(thinking) = view
        .thinking
        .iter()
        .find(|thinking| thinking.so_far.is_some() && thinking.job.elapsed().as_secs() >= 2)
        && button(ui, say!("two-player-move-now")).clicked()
    {
        thinking.job.hurry();
    }
    who_is_ahead(ui, game);
    hovered.map_or_else(Vec::new, |candidate| match &candidate.line[..] {
        [] => vec![candidate.action],
        line => line.to_vec(),
    })
}

/// What the agents thought of their prospects, move by move. They may disagree, so each has a line.
fn who_is_ahead<G: TwoPlayerScene>(ui: &mut Ui, game: &GameRecord<G>) {
    let mut opinions = [Vec::new(), Vec::new()];
    for (number, (step, position)) in (1..).zip(game.steps().iter().zip(game.positions())) {
        if let Some(decision) = step.note.as_ref().filter(|decision| decision.insight.has_values()) {
            let value = review::for_first(&position, decision.insight.value);
            opinions[position.turn().index()].push([f64::from(number), value]);
        }
    }
    if opinions.iter().any(|values| values.len() > 1) {
        heading(ui, say!("two-player-who-is-ahead"));
        review::value_plot(ui, game, opinions, Vec::new());
    }
}
