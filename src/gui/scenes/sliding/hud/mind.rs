//! The right panel: why this step, the node being expanded, and the frontier's growth.

use bevy_egui::egui::Ui;

use super::super::search::Moment;
use super::super::{PuzzleScene, PuzzleView};
use super::miniature;
use crate::games::sliding::{Approach, amount_of_memory};
use crate::gui::ui::widgets::{chart, figure_row, heading, note, reason};
use crate::lab::chart::Chart;
use crate::search::puzzle::{Event, Strategy, Visit};
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) fn panel<P: PuzzleScene>(ui: &mut Ui, view: &PuzzleView<P>) {
    let Some(run) = &view.search else {
        return reason(ui, view.hint_words().or(view.reason()).unwrap_or(phrase!("puzzle-idle")));
    };
    let moments = view.moments();
    let visit = moments.last().and_then(|moment| moment.visit.as_ref());
    let of_move = view.reason().filter(|_| view.game.cursor() > run.origin);
    let of_search =
        || view.report().map(|report| report.summary()).or(visit.map(|visit| explain(visit, run.method)));
    reason(
        ui,
        of_move.or_else(of_search).unwrap_or(phrase!("puzzle-searching", agent = &view.solver.0.name)),
    );
    let Some(Moment { measures, .. }) = moments.last() else { return };
    let count = |number: f64| Decimal(number, 0);
    ui.horizontal_top(|ui| {
        if let Some(visit) = visit {
            ui.vertical(|ui| {
                ui.set_width(92.0);
                miniature(ui, &visit.state, 92.0);
                note(ui, costs(visit));
            });
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 16.0;
            figure_row(ui, say!("columns-puzzle.expanded"), count(measures.expanded as f64));
            figure_row(ui, say!("columns-puzzle.generated"), count(measures.generated as f64));
            figure_row(ui, say!("puzzle-frontier"), count(measures.frontier as f64));
            figure_row(ui, say!("columns-puzzle.depth"), count(measures.max_depth.into()));
            figure_row(ui, say!("columns-puzzle.memory"), amount_of_memory(measures.peak_bytes));
            figure_row(
                ui,
                say!("columns-puzzle.steps"),
                match measures.at_most {
                    Some(at_most) => format!("{} – {at_most}", measures.at_least),
                    None => format!("≥ {}", measures.at_least),
                },
            );
        });
    });
    if run.method != Approach::Rows {
        heading(ui, say!("puzzle-frontier-plot"));
        let point = |moment: &&Moment<P>| [moment.measures.expanded as f64, moment.measures.frontier as f64];
        let lines = vec![(view.solver.0.label(), moments.iter().map(point).collect())];
        let (title, axes) =
            (say!("puzzle-frontier-plot"), [say!("lab-unit.expanded"), say!("lab-axis.frontier")]);
        chart(ui, &Chart { title, axes, heights: [0.0, 2.0], lines, ..Chart::default() }, None);
    }
}

/// The board is showing a node of the search: which, and at what cost.
pub(super) fn node_caption<P>(Moment { visit, measures, .. }: &Moment<P>) -> Phrase {
    let is_unexpanded = visit.as_ref().is_some_and(|visit| visit.event == Event::Goal);
    let number = Decimal((measures.expanded + u64::from(is_unexpanded)) as f64, 0);
    phrase!("puzzle-node", number = number, costs = visit.as_ref().map(costs).unwrap_or_default())
}

fn costs<P>(visit: &Visit<P>) -> String {
    match (visit.depth, visit.estimate) {
        (g, Some(h)) => format!("g {g} + h {h} = f {}", g + h),
        (g, None) => format!("g {g}"),
    }
}

fn explain<P>(visit: &Visit<P>, method: Approach) -> Phrase {
    let strategy = match method {
        Approach::Search(strategy) => strategy,
        Approach::Anytime => return phrase!("puzzle-why.anytime"),
        _ => return phrase!("puzzle-why.rows"),
    };
    let (g, h) = (visit.depth, visit.estimate.unwrap_or(0));
    let taken = match strategy {
        _ if visit.event == Event::Deepened => phrase!("puzzle-why.deepened"),
        Strategy::BreadthFirst => phrase!("puzzle-why.oldest", g = g),
        Strategy::Bidirectional if visit.backward => phrase!("puzzle-why.backward", g = g),
        Strategy::Bidirectional => phrase!("puzzle-why.oldest", g = g),
        Strategy::DepthFirst | Strategy::IterativeDeepening | Strategy::IdaStar => {
            phrase!("puzzle-why.newest", g = g)
        }
        Strategy::Greedy => phrase!("puzzle-why.nearest", h = h),
        Strategy::Beam(_) => phrase!("puzzle-why.in-beam", h = h),
        Strategy::AStar | Strategy::WeightedAStar(_) => phrase!("puzzle-why.cheapest", f = g + h),
    };
    match (visit.event, strategy) {
        (Event::DeadEnd, Strategy::IterativeDeepening | Strategy::IdaStar) => {
            phrase!("puzzle-why.cut-off", taken = taken)
        }
        (Event::DeadEnd, _) => phrase!("puzzle-why.all-seen", taken = taken),
        _ => taken,
    }
}
