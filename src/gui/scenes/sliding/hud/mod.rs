//! The panels that both puzzles have.

mod compare;
mod mind;
mod miniature;
mod size_fields;

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;
pub(crate) use compare::{compare_file, comparison_sheet};

pub(crate) use self::miniature::miniature;
pub(crate) use self::size_fields::size_fields;
use super::{ChosenSolver, Pace, PuzzleScene, PuzzleView};
use crate::engine::Spec;
use crate::games::sliding::{self, Conclusion, Limit, amount_of_time};
use crate::gui::app::intents::{AskHint, Resume, Seek, TakeSeat, Undo};
use crate::gui::frame::{Frame, Metric};
use crate::gui::screens::play::time_in_words;
use crate::gui::ui::widgets::{
    Seating, agent_picker, button, button_row, heading, primary_button, toggle, with_buttons,
};
use crate::words::{Decimal, Phrase, phrase, say};

/// `state` says whether the puzzle is in order. `more` adds to the left panel.
pub(crate) fn panels<P: PuzzleScene>(
    frame: &mut Frame,
    commands: &mut Commands,
    view: &PuzzleView<P>,
    state: Phrase,
    more: impl FnOnce(&mut Ui, &mut Commands),
) {
    let status = activity(view).map_or(state.to_string(), |activity| format!("{state} · {activity}"));
    frame.top_bar(status, &metrics(view));
    frame.setup_panel(|ui| {
        solver_panel(ui, commands, view);
        more(ui, commands);
    });
    frame.mind_panel(|ui| mind::panel(ui, commands, view));
}

fn activity<P: PuzzleScene>(view: &PuzzleView<P>) -> Option<Phrase> {
    let (Some(search), agent) = (&view.search, &view.solver.0.name) else { return view.hint_words() };
    Some(match (search.building, view.report()) {
        (Some(share), _) => phrase!("puzzle-building-share", percent = (share * 100.0) as u32),
        (_, Some(report)) if report.optimal => phrase!("puzzle-found-shortest", agent),
        (_, Some(report)) if report.is_solved() => phrase!("puzzle-found", agent),
        (_, Some(report)) => report.conclusion.label(),
        (_, None) => phrase!("puzzle-searching", agent),
    })
}

fn metrics<P: PuzzleScene>(view: &PuzzleView<P>) -> Vec<Metric> {
    let (count, seconds) = (|number: usize| Decimal(number as f64, 0).to_string(), view.clock.0.as_secs());
    if view.search.is_none() {
        let fewest = match view.coach.par() {
            None => "…".to_owned(),
            Some(par) if par.unsolvable.is_some() => "–".to_owned(),
            Some(par) if par.is_exact() => count(par.way.len()),
            Some(par) => format!("≥ {}", par.at_least),
        };
        return vec![
            Metric::new(count(view.game.moves_in(view.game.cursor())), say!("puzzle-metric.moves")),
            Metric::new(fewest, say!("puzzle-metric.fewest")),
            Metric::new(time_in_words(seconds as u32), say!("puzzle-metric.time")),
        ];
    }
    let so_far = view.moments().last().map(|moment| (moment.measures, moment.time));
    let (measures, time) =
        view.report().map(|report| (report.measures, report.time)).or(so_far).unwrap_or_default();
    let steps = view
        .report()
        .filter(|report| report.is_solved())
        .map_or("–".to_owned(), |report| count(report.moves.len()));
    vec![
        Metric::new(steps, say!("puzzle-metric.steps")),
        Metric::new(amount_of_time(time), say!("puzzle-metric.time")),
        Metric::new(count(measures.expanded as usize), say!("puzzle-metric.nodes")),
    ]
}

fn solver_panel<P: PuzzleScene>(ui: &mut Ui, commands: &mut Commands, view: &PuzzleView<P>) {
    let (game, mut solver) = (*view.entity, view.solver.0.clone());
    heading(ui, say!("puzzle-solver"));
    if agent_picker(ui, "solver", &mut solver, &sliding::roster::<P>(), Seating::AgentOnly) {
        if view.search.is_some() {
            // A new choice answers the same question as the last.
            commands.trigger(Undo);
            commands.trigger(TakeSeat(0, solver.clone()));
        }
        commands.entity(game).insert(ChosenSolver(solver.clone()));
    }
    let label = if view.is_solving() { say!("puzzle-take-over") } else { say!("puzzle-solve") };
    if ui.vertical_centered_justified(|ui| primary_button(ui, label).clicked()).inner {
        commands.trigger(view.switch());
    }
    match button_row(ui, &[say!("ui-hint"), say!("puzzle-compare")]) {
        Some(0) => commands.trigger(AskHint),
        Some(_) => _ = commands.entity(game).insert(compare::Comparing::of_position(view)),
        None => {}
    }
    let mut watches = !view.pace.skips_thoughts;
    if toggle(ui, &mut watches, say!("puzzle-watch")).on_hover_text(say!("puzzle-watch.help")).changed() {
        commands.entity(game).insert(Pace { skips_thoughts: !watches, ..**view.pace });
        view.search.as_ref().filter(|_| watches).inspect(|search| commands.trigger(Seek(search.origin)));
        commands.trigger(Resume);
    }
}

/// What must be seen even with both drawers shut: a failure, or that this is not the game.
pub(crate) fn banners<P: PuzzleScene>(frame: &mut Frame, commands: &mut Commands, view: &PuzzleView<P>) {
    if let Some(cause) = view.failure() {
        let has_run_out = view.report().is_some_and(|report| {
            matches!(report.conclusion, Conclusion::GaveUp(Limit::Time | Limit::Memory))
        });
        frame.banner("puzzle-failure", |ui| {
            with_buttons(ui, cause.to_string(), |ui| {
                if has_run_out
                    && view.solver.0.name != P::GOOD_AGENT
                    && button(ui, say!("puzzle-longer")).clicked()
                {
                    commands.entity(*view.entity).insert(Pace { skips_thoughts: true, ..**view.pace });
                    commands.trigger(TakeSeat(0, Spec::named(P::GOOD_AGENT)));
                }
            });
        });
    } else if let Some(moment) = view.watched_moment() {
        frame.banner("puzzle-search", |ui| {
            with_buttons(ui, mind::node_caption(moment).to_string(), |ui| {
                if button(ui, say!("puzzle-skip")).clicked() {
                    let end = view.game.steps_through(view.game.moves_in(view.game.cursor()));
                    commands.trigger(Seek(end));
                    commands.trigger(Resume);
                }
            });
        });
    }
}
