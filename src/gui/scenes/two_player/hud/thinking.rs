//! Why an agent moves as it does: its reason, its candidates and the line that it expects.

use bevy::prelude::Commands;
use bevy_egui::egui::{RichText, Sense, Ui};

use super::GameView;
use crate::engine::{Candidate, Game, Insight, Proof, Side};
use crate::games::two_player::side_colour;
use crate::gui::app::intents::Seek;
use crate::gui::scenes::two_player::{GameRecord, TwoPlayerScene};
use crate::gui::ui::widgets::{bar, bar_titles, button, chart, heading, note, reason};
use crate::lab::chart::Chart;
use crate::words::{Phrase, phrase, say};

const LISTED_CANDIDATES: usize = 5;
const LONGEST_LINE: usize = 12;

/// A calibrated value as the share of the points that it promises. Any other is the agent's own
/// score, from -100 to +100, so that nobody takes it for a chance.
pub(in crate::gui::scenes::two_player) fn figure<M>(insight: &Insight<M>, value: f32) -> String {
    match (100.0 * value).round() as i32 {
        _ if insight.is_calibrated => format!("{:.0}", 50.0 + 50.0 * value),
        0 => "0".to_owned(),
        score => format!("{score:+}"),
    }
}

/// A proof in words, or else the figure with its unit.
pub(super) fn prospects<M>(insight: &Insight<M>, value: f32, proven: Option<Proof>) -> String {
    match proven {
        Some(Proof::Win) => say!("two-player-proven-win"),
        Some(Proof::Draw) => say!("two-player-proven-draw"),
        Some(Proof::Loss) => say!("two-player-proven-loss"),
        None => figure(insight, value) + if insight.is_calibrated { " %" } else { "" },
    }
}

/// Gives the line of the candidate that is pointed at.
pub(super) fn panel<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    view: &GameView<G>,
) -> Vec<G::Move> {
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
                let has_values = mind.insight.has_values();
                let score = match mind.insight.is_calibrated {
                    true => say!("two-player-candidates.score"),
                    false => say!("two-player-candidates.own-score"),
                };
                let titles = [say!("two-player-candidates.effort"), score];
                bar_titles(
                    ui,
                    if has_values { titles } else { [say!("two-player-candidates.favour"), String::new()] },
                );
                let most_effort = candidates.iter().map(|candidate| candidate.effort).fold(1e-6, f32::max);
                for (rank, candidate) in candidates.iter().take(LISTED_CANDIDATES).enumerate() {
                    let name = mind.position.move_name(candidate.action);
                    let figure = if has_values {
                        prospects(mind.insight, candidate.value, candidate.proven)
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
                why_not_the_highest(&mind.position, mind.insight)
                    .into_iter()
                    .for_each(|why| _ = ui.label(why.to_string()));
                if has_values && !mind.insight.is_calibrated && mind.insight.proven.is_none() {
                    note(ui, say!("two-player-candidates.no-chances"));
                }
                note(
                    ui,
                    if has_values {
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
    who_is_ahead(ui, commands, game);
    hovered.map_or_else(Vec::new, |candidate| match &candidate.line[..] {
        [] => vec![candidate.action],
        line => line.to_vec(),
    })
}

/// The reason alone. The board shows the candidates.
pub(super) fn gist<G: TwoPlayerScene>(ui: &mut Ui, view: &GameView<G>) {
    heading(ui, say!("two-player-why"));
    let mind = view.mind();
    let why = mind.as_ref().map_or(say!("two-player-no-reason-yet"), |mind| mind.insight.reason.to_string());
    ui.label(RichText::new(why).size(15.0));
    let Some(mind) = mind else { return };
    why_not_the_highest(&mind.position, mind.insight).into_iter().for_each(|why| _ = note(ui, why));
}

/// A word for the student who sees a listed move with a higher figure than the chosen one.
fn why_not_the_highest<G: Game>(position: &G, insight: &Insight<G::Move>) -> Option<Phrase> {
    let chosen = insight.candidates.iter().find(|candidate| candidate.action == insight.choice)?;
    let shown = |candidate: &Candidate<G::Move>| match insight.has_values() {
        true => (50.0 + 50.0 * candidate.value).round() as i32,
        false => (100.0 * candidate.effort).round() as i32,
    };
    let higher =
        insight.candidates.iter().take(LISTED_CANDIDATES).filter(|other| shown(other) > shown(chosen));
    let rival = higher.max_by_key(|other| shown(other))?;
    let is_less_known = insight.has_values() && rival.effort < chosen.effort && rival.proven.is_none();
    let why =
        if is_less_known { phrase!("two-player-why-not.less-known") } else { phrase!("two-player-why-not") };
    Some(why.with("other", position.move_name(rival.action)).with("move", position.move_name(chosen.action)))
}

/// What the agents thought of their prospects, move by move. They may disagree, so each has a line.
fn who_is_ahead<G: TwoPlayerScene>(ui: &mut Ui, commands: &mut Commands, game: &GameRecord<G>) {
    let mut opinions = [Vec::new(), Vec::new()];
    for (number, (step, position)) in (1..).zip(game.steps().iter().zip(game.positions())) {
        if let Some(decision) = step.note.as_ref().filter(|decision| decision.insight.has_values()) {
            let value =
                f64::from(decision.insight.value) * if position.turn() == Side::First { 1.0 } else { -1.0 };
            opinions[position.turn().index()].push([f64::from(number), value]);
        }
    }
    if opinions.iter().all(|values| values.len() <= 1) {
        return;
    }
    let (position, title) = (game.position(), say!("two-player-who-is-ahead"));
    let axes = [say!("lab-axis.moves"), say!("lab-axis.value", side = position.side_name(Side::First))];
    heading(ui, &title);
    note(ui, &axes[1]);
    let lines =
        Side::BOTH.map(|side| position.side_name(side).to_string()).into_iter().zip(opinions).collect();
    let colours = Side::BOTH.map(|side| side_colour(position.pieces_of(side))).to_vec();
    let values = Chart { title, axes, heights: [-1.0, 1.0], lines, colours };
    if let Some(step) = chart(ui, commands, &values, Some(game.cursor() as f64)) {
        commands.trigger(Seek(step.round().max(0.0) as usize));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::games::TicTacToe;

    #[test]
    fn only_a_calibrated_value_is_shown_as_a_chance() {
        let insight = |is_calibrated| Insight { is_calibrated, ..Insight::new((), Phrase::verbatim("")) };
        assert_eq!(prospects(&insight(true), 0.9, None), "95 %");
        assert_eq!(
            [0.9, -0.001, -0.5].map(|value| prospects(&insight(false), value, None)),
            ["+90", "0", "-50"]
        );
    }

    #[test]
    fn a_choice_that_looks_worse_is_explained() {
        let board = TicTacToe::default();
        let [a, b] = ["a", "b"].map(|name| board.parse_move(name).unwrap());
        let said = |value, effort| {
            let candidates = vec![Candidate::new(a, 0.2, 0.6), Candidate::new(b, value, effort)];
            let insight = Insight { candidates, value: 0.2, ..Insight::new(a, Phrase::verbatim("")) };
            why_not_the_highest(&board, &insight).map(|why| why.to_string())
        };
        assert_eq!(said(0.1, 0.1), None);
        assert!(said(0.5, 0.1).unwrap().contains("less certain"));
        assert!(said(0.5, 0.6).unwrap().contains("does not always"));
    }
}
