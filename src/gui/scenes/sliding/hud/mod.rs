//! The panels that both puzzles have.

mod compare;
mod controls;
mod mind;
mod miniature;
mod tree;

use bevy_egui::egui::Ui;

pub(crate) use self::controls::size_fields;
pub(crate) use self::miniature::miniature;
use super::comparison::{Comparison, Subject};
use super::{SlidingScene, SlidingScreen};
use crate::games::sliding::{self, Conclusion, Limit, amount_of_time};
use crate::gui::frame::{Frame, Metric};
use crate::gui::requests::{GameRequest, Request, request};
use crate::gui::widgets::{
    Seating, agent_picker, button, button_row, heading, primary_button, toggle, with_buttons,
};
use crate::words::{Decimal, Phrase, phrase, say};

/// `state` says whether the puzzle is in order. `more` adds to the left panel.
pub(crate) fn panels<P: SlidingScreen>(
    frame: &mut Frame,
    scene: &mut SlidingScene<P>,
    state: Phrase,
    more: impl FnOnce(&mut Ui, &mut SlidingScene<P>),
) {
    let status = activity(scene).map_or(state.to_string(), |activity| format!("{state} · {activity}"));
    frame.top_bar(status, &metrics(scene));
    frame.setup_panel(|ui| {
        solver_panel(ui, scene);
        more(ui, scene);
    });
    frame.mind_panel(|ui| mind::panel(ui, scene));
    compare::sheet(&frame.context(), scene);
}

/// Lets the timeline run, as it must for a solution to be seen.
pub(crate) fn resume(ui: &Ui) {
    request(ui.ctx(), Request::Game(GameRequest::Resume));
}

fn activity<P: SlidingScreen>(scene: &SlidingScene<P>) -> Option<Phrase> {
    let table = &scene.table;
    if table.run.is_none() {
        return scene.hint_words();
    }
    if let Some(share) = table.run.as_ref()?.building {
        return Some(phrase!("puzzle-building-share", percent = (share * 100.0) as u32));
    }
    Some(match table.report() {
        Some(report) if report.optimal => phrase!("puzzle-found-shortest", agent = &table.solver.name),
        Some(report) if report.is_solved() => phrase!("puzzle-found", agent = &table.solver.name),
        Some(report) => report.conclusion.label(),
        None => phrase!("puzzle-searching", agent = &table.solver.name),
    })
}

fn metrics<P: SlidingScreen>(SlidingScene { table, coach, clock, .. }: &SlidingScene<P>) -> Vec<Metric> {
    let count = |number: usize| Decimal(number as f64, 0).to_string();
    if table.run.is_none() {
        let fewest = match coach.par() {
            None => "…".to_owned(),
            Some(par) if par.unsolvable.is_some() => "–".to_owned(),
            Some(par) if par.is_exact() => count(par.way.len()),
            Some(par) => format!("≥ {}", par.at_least),
        };
        return vec![
            Metric::new(count(table.game().past().len()), say!("puzzle-metric.moves")),
            Metric::new(fewest, say!("puzzle-metric.fewest")),
            Metric::new(
                format!("{}:{:02}", clock.as_secs() / 60, clock.as_secs() % 60),
                say!("puzzle-metric.time"),
            ),
        ];
    }
    let so_far = table.moments().last().map(|moment| (moment.measures, moment.time));
    let (measures, time) =
        table.report().map(|report| (report.measures, report.time)).or(so_far).unwrap_or_default();
    let steps = table
        .report()
        .filter(|report| report.is_solved())
        .map_or("–".to_owned(), |report| count(report.moves.len()));
    vec![
        Metric::new(steps, say!("puzzle-metric.steps")),
        Metric::new(amount_of_time(time), say!("puzzle-metric.time")),
        Metric::new(count(measures.expanded as usize), say!("puzzle-metric.nodes")),
    ]
}

fn solver_panel<P: SlidingScreen>(ui: &mut Ui, scene: &mut SlidingScene<P>) {
    let SlidingScene { table, coach, comparison, .. } = scene;
    heading(ui, say!("puzzle-solver"));
    if agent_picker(ui, "solver", &mut table.solver, &sliding::roster::<P>(), Seating::AgentOnly)
        && table.run.is_some()
    {
        // A new choice answers the same question as the last.
        table.undo();
        table.solve();
        resume(ui);
    }
    let label = if table.is_solving() { say!("puzzle-take-over") } else { say!("puzzle-solve") };
    if ui.vertical_centered_justified(|ui| primary_button(ui, label).clicked()).inner {
        if table.is_solving() {
            table.take_over();
        } else {
            table.solve();
            resume(ui);
        }
    }
    match button_row(ui, &[say!("ui-hint"), say!("puzzle-compare")]) {
        Some(0) => {
            table.take_over();
            coach.ask(table.position());
        }
        Some(_) => {
            *comparison = Some(Comparison::begin(Subject::Position(table.puzzle_to_compare()), &table.solver))
        }
        None => {}
    }
    let mut watches = table.watches_search();
    if toggle(ui, &mut watches, say!("puzzle-watch")).on_hover_text(say!("puzzle-watch.help")).changed() {
        table.watch_search(watches);
        resume(ui);
    }
}

/// What must be seen even with both drawers shut: a failure, or that this is not the game.
pub(crate) fn banners<P: SlidingScreen>(frame: &mut Frame, SlidingScene { table, .. }: &mut SlidingScene<P>) {
    let failure = table.report().filter(|report| !report.is_solved());
    let can_do_worse = failure
        .is_some_and(|report| matches!(report.conclusion, Conclusion::GaveUp(Limit::Time | Limit::Memory)));
    let unsolvable = table.impossibility.clone().map(|cause| phrase!("puzzle-unsolvable", cause = cause));
    if let Some(cause) = table.refusal.clone().or(failure.map(|report| report.summary())).or(unsolvable) {
        let offer = (can_do_worse && table.solver.name != P::QUICK_AGENT).then(|| phrase!("puzzle-longer"));
        frame.banner("puzzle-failure", |ui| {
            with_buttons(ui, cause.to_string(), |ui| {
                if offer.is_some_and(|label| button(ui, label).clicked()) {
                    table.watch_search(false);
                    table.solve_with(P::QUICK_AGENT);
                    resume(ui);
                }
            });
        });
    } else if table.shows_search() {
        frame.banner("puzzle-search", |ui| {
            with_buttons(ui, mind::node_caption(table).to_string(), |ui| {
                if button(ui, say!("puzzle-skip")).clicked() {
                    table.skip_search();
                    resume(ui);
                }
            });
        });
    }
}
