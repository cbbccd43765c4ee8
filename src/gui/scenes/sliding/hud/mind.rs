//! The right panel: why this step, the node being expanded, and the frontier's growth.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::super::search::Moment;
use super::super::{PuzzleScene, PuzzleView};
use super::miniature;
use crate::games::sliding::{Approach, amount_of_memory};
use crate::gui::ui::widgets::{chart, figure_row, heading, note, reason};
use crate::lab::chart::Chart;
use crate::search::state_space::Strategy;
use crate::search::trace::{Costs, Fate, SearchEvent};
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) fn panel<P: PuzzleScene>(ui: &mut Ui, commands: &mut Commands, view: &PuzzleView<P>) {
    let Some(run) = &view.search else {
        return reason(ui, view.hint_words().or(view.reason()).unwrap_or(phrase!("puzzle-idle")));
    };
    let moments = view.moments();
    let taken = moments.last().and_then(|moment| moment.taken());
    let of_move = view.reason().filter(|_| view.game.cursor() > run.origin);
    let of_search = || {
        view.report()
            .map(|report| report.summary())
            .or(moments.last().and_then(|moment| explain(moment, run.method)))
    };
    reason(
        ui,
        of_move.or_else(of_search).unwrap_or(phrase!("puzzle-searching", agent = &view.solver.0.name)),
    );
    let Some(Moment { measures, .. }) = moments.last() else { return };
    let count = |number: f64| Decimal(number, 0);
    ui.horizontal_top(|ui| {
        if let Some((position, figures)) = taken {
            ui.vertical(|ui| {
                ui.set_width(92.0);
                miniature(ui, position, 92.0);
                note(ui, costs(figures));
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
        let (title, axes) = (
            say!("puzzle-frontier-plot"),
            [say!("lab-unit.expanded", count = 0_usize), say!("lab-axis.frontier")],
        );
        chart(ui, commands, &Chart { title, axes, heights: [0.0, 2.0], lines, ..Chart::default() }, None);
    }
}

/// The board is showing a node of the search: which, and at what cost.
pub(super) fn node_caption<P>(moment: &Moment<P>) -> Phrase {
    let is_unexpanded =
        matches!(moment.events[..], [.., SearchEvent::Expanded { .. }, SearchEvent::Ended(_)]);
    let number = Decimal((moment.measures.expanded + u64::from(is_unexpanded)) as f64, 0);
    phrase!(
        "puzzle-node",
        number,
        costs = moment.taken().map(|(_, figures)| costs(figures)).unwrap_or_default()
    )
}

fn costs(costs: Costs) -> String {
    let [g, f] = [costs.g.unwrap_or(0.0), costs.f()].map(Costs::shown);
    costs.h.map_or_else(|| format!("g {g}"), |h| format!("g {g} + h {} = f {f}", Costs::shown(h)))
}

fn explain<P>(moment: &Moment<P>, method: Approach) -> Option<Phrase> {
    let (_, costs) = moment.taken()?;
    let strategy = match method {
        Approach::Search(plan) => plan.strategy,
        Approach::Anytime => return Some(phrase!("puzzle-why.anytime")),
        Approach::Rows => return Some(phrase!("puzzle-why.rows")),
        Approach::External => return None,
    };
    let [g, h, f] = [costs.g.unwrap_or(0.0), costs.h.unwrap_or(0.0), costs.f()].map(Costs::shown);
    let taken = match strategy {
        _ if matches!(moment.events[0], SearchEvent::Restarted { .. }) => phrase!("puzzle-why.deepened"),
        Strategy::BreadthFirst => phrase!("puzzle-why.oldest", g),
        Strategy::Bidirectional => phrase!("puzzle-why.both-ends", g),
        Strategy::DepthFirst | Strategy::IterativeDeepening | Strategy::IdaStar => {
            phrase!("puzzle-why.newest", g)
        }
        Strategy::Greedy => phrase!("puzzle-why.nearest", h),
        Strategy::Beam(_) => phrase!("puzzle-why.in-beam", h),
        Strategy::UniformCost | Strategy::AStar => phrase!("puzzle-why.cheapest", f),
    };
    Some(match moment.events.last() {
        Some(SearchEvent::Generated(children)) if children.is_empty() => {
            phrase!("puzzle-why.all-seen", taken)
        }
        Some(SearchEvent::Generated(children))
            if children.iter().all(|child| child.fate == Fate::OverBound) =>
        {
            phrase!("puzzle-why.cut-off", taken)
        }
        _ => taken,
    })
}
