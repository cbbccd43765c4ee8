//! The right panel: why she took that step, and by which rule.

use bevy_egui::egui::{self, Ui};
use egui_plot::Line;

use crate::games::Setup;
use crate::games::maze::agents::{Mind, Rule};
use crate::games::maze::{Ending, MazeLevel};
use crate::gui::scenes::maze::lanes::Lanes;
use crate::gui::scenes::maze::outing::{Beat, Outing};
use crate::gui::theme;
use crate::gui::widgets::{figure_row, heading, listing, note, plot, reason};
use crate::picture::palette;
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) fn panel(ui: &mut Ui, lanes: &mut Lanes) {
    if lanes.is_race() {
        standings(ui, lanes);
    }
    let lane = lanes.watched();
    let (rules, decision) = (lane.leg().rules, lane.last_beat().and_then(Beat::decision));
    heading(ui, say!("maze-why"));
    reason(ui, why(lane));
    if !rules.is_empty() {
        heading(ui, say!("maze-rules"));
        let lit = decision.and_then(|decision| rules.iter().position(|&rule| rule == decision.rule));
        listing(ui, (1..).zip(rules).map(|(number, rule)| format!("{number}   {}", rule.in_words())), lit);
    }
    if let Some(Mind::Compass { favourite, count, .. }) = decision.map(|decision| decision.mind) {
        figure_row(ui, say!("maze-favourite"), favourite.in_words());
        figure_row(ui, say!("maze-count"), count);
    }
    if let Some(legend) = rules.iter().find_map(legend) {
        note(ui, legend);
    }
    heading(ui, say!("maze-coverage-chart"));
    let chart = plot("coverage", 84.0)
        .include_y(0.0)
        .include_y(100.0)
        .include_x(0.0)
        .include_x(10.0)
        .show_axes(false);
    chart.show(ui, |chart| {
        for (index, lane) in lanes.all().iter().enumerate() {
            let (colour, width) =
                if index == lanes.focus { (palette::FIRST, 2.0_f32) } else { (palette::QUIET, 1.0) };
            chart.line(
                Line::new(lane.name(), lane.now.coverage_curve()).color(theme::to_egui(colour)).width(width),
            );
        }
    });
}

fn why(lane: &Outing) -> Phrase {
    match (lane.ending().filter(|ending| *ending != Ending::Solved), lane.last_beat()) {
        (Some(ending), _) => ending.in_words(),
        (_, Some(Beat::ByAgent(decision, remark))) => {
            let own_words = remark.as_ref().and_then(|remark| remark.reason.as_deref());
            own_words.map_or_else(|| decision.reason(), Phrase::verbatim)
        }
        _ => MazeLevel::roster()
            .entry(&lane.leg().seat.name)
            .map_or(phrase!("maze-why-you"), |entry| entry.card_line("idea")),
    }
}

/// What the drawings on the board mean, for the agent that has this rule.
fn legend(rule: &Rule) -> Option<Phrase> {
    Some(match rule {
        Rule::NewJunction => phrase!("maze-legend-marks"),
        Rule::Favourite => phrase!("maze-legend-compass"),
        Rule::Unexplored => phrase!("maze-legend-unexplored"),
        Rule::Downhill => phrase!("maze-legend-flood"),
        Rule::Oldest => phrase!("maze-legend-bfs"),
        Rule::Promising => phrase!("maze-legend-astar"),
        _ => return None,
    })
}

/// Those who are home first. A click shows a racer's mind.
fn standings(ui: &mut Ui, lanes: &mut Lanes) {
    heading(ui, say!("maze-race"));
    let mut order: Vec<_> = lanes.all().iter().enumerate().collect();
    order.sort_by_key(
        |(_, lane)| if lane.ending() == Some(Ending::Solved) { lane.now.steps } else { usize::MAX },
    );
    let mut focus = lanes.focus;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 2.0;
        for (index, lane) in order {
            let steps = Decimal(lane.now.steps as f64, 0);
            let state =
                lane.ending().map_or(steps.to_string(), |ending| format!("{} · {steps}", ending.title()));
            let row =
                egui::Button::selectable(index == lanes.focus, lane.name()).right_text(state).truncate();
            if ui.add_sized([ui.available_width(), 20.0], row).clicked() {
                focus = index;
            }
        }
    });
    lanes.focus = focus;
}
