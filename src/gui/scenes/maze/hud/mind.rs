//! The right panel: why she took that step, and by which rule.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui};

use crate::games::Setup;
use crate::games::maze::agents::{Decision, Mind, Rule};
use crate::games::maze::{MazeLevel, WalkEnd};
use crate::gui::scenes::maze::lane::LaneViewItem;
use crate::gui::scenes::maze::note::Note;
use crate::gui::scenes::maze::seats::Watch;
use crate::gui::scenes::maze::traces::Traces;
use crate::gui::ui::widgets::{
    chart, figure_row, fitted_listing, heading, listing, low_chart, note, reason, room_below,
};
use crate::lab::chart::Chart;
use crate::record::Finish;
use crate::words::{Phrase, phrase, say};

pub(super) fn panel(
    ui: &mut Ui,
    commands: &mut Commands,
    lane: &LaneViewItem,
    all: &[(LaneViewItem, &Traces)],
) {
    let (rules, decision) = (lane.leg().rules, lane.decision().map(|(decision, _)| decision));
    heading(ui, say!("maze-why"));
    reason(ui, why(lane));
    if !rules.is_empty() {
        heading(ui, say!("maze-rules"));
        let (lines, lit) = numbered_rules(lane);
        listing(ui, lines, lit);
    }
    if let Some(Mind::Compass { favourite, count, .. }) = decision.map(|decision| decision.mind) {
        figure_row(ui, say!("maze-favourite"), favourite.in_words());
        figure_row(ui, say!("maze-count"), count);
        chart(ui, commands, &counts(lane), None);
    }
    if let Some(legend) = rules.iter().find_map(legend) {
        note(ui, legend);
    }
    heading(ui, say!("maze-coverage-chart"));
    let lines = all.iter().map(|(lane, traces)| (lane.name(), traces.coverage_curve(&lane.game))).collect();
    let (title, axes) = (say!("maze-coverage-chart"), [say!("maze-metric-steps"), say!("lab-axis.coverage")]);
    chart(ui, commands, &Chart { title, axes, heights: [0.0, 100.0], lines, ..Chart::default() }, None);
}

/// Her rules, and the legend if there is room.
pub(super) fn gist(ui: &mut Ui, commands: &mut Commands, lane: &LaneViewItem) {
    if matches!(lane.decision(), Some((Decision { mind: Mind::Compass { .. }, .. }, _))) {
        heading(ui, say!("maze-count"));
        chart(ui, commands, &counts(lane), None);
        if room_below(ui) < 120.0 {
            return;
        }
    }
    let (lines, lit) = numbered_rules(lane);
    heading(ui, lane.name());
    fitted_listing(ui, &lines, lit, room_below(ui).min(26.0 * lines.len() as f32));
    if let Some(legend) = lane.leg().rules.iter().find_map(legend).filter(|_| room_below(ui) > 46.0) {
        note(ui, legend);
    }
}

/// Whether Pledge's count decides when she lets go.
pub(super) fn counts_turns(lane: &LaneViewItem) -> bool {
    lane.leg().rules.contains(&Rule::Favourite) && lane.leg().seat.get("release") != Some("facing")
}

/// The count and its plot, in little room.
pub(super) fn count_in_brief(ui: &mut Ui, lane: &LaneViewItem) {
    let counts = counts(lane);
    let latest = counts.lines[0].1.last().map_or(0.0, |[_, count]| *count);
    figure_row(ui, &counts.title, latest.to_string().replace('-', "−"));
    low_chart(ui, &counts);
}

/// Pledge's count over her latest steps.
fn counts(lane: &LaneViewItem) -> Chart {
    let past = lane.game.past();
    let latest = past.iter().enumerate().skip(past.len().saturating_sub(80));
    let counts = latest.filter_map(|(step, taken)| match taken.note {
        Some(Note::ByAgent { decision: Decision { mind: Mind::Compass { count, .. }, .. }, .. }) => {
            Some([step, step + 1].map(|step| [step as f64, count.into()]))
        }
        _ => None,
    });
    let (title, lines) = (say!("maze-count"), vec![(String::new(), counts.flatten().collect())]);
    let axes = [say!("maze-metric-steps"), title.clone()];
    Chart { title, axes, heights: [-4.0, 0.0], lines, ..Chart::default() }
}

/// With the one that has just fired.
fn numbered_rules(lane: &LaneViewItem) -> (Vec<String>, Option<usize>) {
    if let Some(deck) = &lane.leg().deck {
        let lit = lane.decision().and_then(|(decision, _)| match decision.mind {
            Mind::Card { place, .. } => Some(usize::from(place)),
            _ => None,
        });
        return (
            (1..).zip(&deck.0).map(|(number, card)| format!("{number}   {}", card.in_words())).collect(),
            lit,
        );
    }
    let rules = lane.leg().rules;
    let lit = lane.decision().and_then(|(decision, _)| rules.iter().position(|&rule| rule == decision.rule));
    ((1..).zip(rules).map(|(number, rule)| format!("{number}   {}", rule.in_words())).collect(), lit)
}

pub(super) fn why(lane: &LaneViewItem) -> Phrase {
    match (lane.game.result().and_then(|result| result.cause), lane.decision()) {
        (Some(cause), _) => cause,
        (_, Some((decision, remark))) => {
            let own_words = remark.and_then(|remark| remark.reason.as_deref());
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
        Rule::Oldest | Rule::BothEnds => phrase!("maze-legend-bfs"),
        Rule::Nearest | Rule::InBeam => phrase!("maze-legend-greedy"),
        Rule::Cheapest => phrase!("maze-legend-ucs"),
        Rule::Promising => phrase!("maze-legend-astar"),
        _ => return None,
    })
}

/// Those who are home first. A click shows a racer's mind.
pub(super) fn standings(ui: &mut Ui, commands: &mut Commands, mut lanes: Vec<LaneViewItem>) {
    heading(ui, say!("maze-race"));
    lanes.sort_by_key(|lane| if lane.finish() == Some(Finish::Solved) { lane.cost() } else { usize::MAX });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 2.0;
        for lane in lanes {
            let cost = lane.cost_in_words();
            let state = lane
                .finish()
                .map_or(cost.clone(), |finish| format!("{} · {cost}", WalkEnd::title_of(finish)));
            let row = egui::Button::selectable(lane.is_watched, lane.name()).right_text(state).truncate();
            if ui.add_sized([ui.available_width(), 20.0], row).clicked() {
                commands.trigger(Watch(lane.lane.index));
            }
        }
    });
}
