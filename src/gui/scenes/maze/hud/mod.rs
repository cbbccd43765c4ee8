//! The maze's panels and sheets.

mod compare;
mod forms;
mod mind;
mod setup;

use bevy::prelude::*;
pub(super) use compare::{comparison_sheet, spawn_comparison};
pub(super) use forms::{Forms, race_sheet};

use super::growing::Growing;
use super::lane::{LaneView, LaneViewItem, Lanes};
use super::traces::Traces;
use crate::games::maze::WalkEnd;
use crate::games::maze::generate::Plot;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::transport::Transport;
use crate::gui::frame::{Frame, Metric};
use crate::gui::ui::widgets::{button_row, heading, note, reason};
use crate::platform::fresh_seed;
use crate::record::Finish;
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) fn panels(
    mut commands: Commands,
    mut frame: Frame,
    (lanes, traced): (Lanes, Query<(LaneView, &Traces)>),
    mut choices: setup::Choices,
    transport: Res<Transport>,
) {
    let mut traced: Vec<_> = traced.iter().collect();
    traced.sort_by_key(|(view, _)| view.lane.index);
    let Some((watched, traces)) = traced.iter().find(|(view, _)| view.is_watched) else { return };
    let (status, metrics) = (status(&lanes.all(), transport.is_playing()), metrics(watched, traces));
    frame.setup_panel(|ui| choices.panel(ui, &mut commands, watched, lanes.is_race()));
    if frame.is_brief() && !lanes.is_race() {
        let is_home = watched.finish() == Some(Finish::Solved);
        frame.top_bar(
            if is_home { phrase!("maze-ending-solved.why") } else { mind::why(watched) },
            &metrics[..1],
        );
        if frame.has_shut_drawers() && mind::counts_turns(watched) {
            frame.plot("count", |ui| mind::count_in_brief(ui, watched));
        }
        return frame.mind_panel(|ui| mind::gist(ui, &mut commands, watched));
    }
    frame.top_bar(status, &metrics);
    frame.mind_panel(|ui| {
        if lanes.is_race() {
            mind::standings(ui, &mut commands, lanes.all());
        }
        mind::panel(ui, &mut commands, watched, &traced);
    });
}

fn status(lanes: &[LaneViewItem], is_playing: bool) -> Phrase {
    let [lane] = lanes else {
        return if lanes[0].pace.awaits_person {
            phrase!("maze-status-racing-you")
        } else {
            phrase!("maze-status-race", count = lanes.len())
        };
    };
    match lane.finish() {
        Some(finish) => phrase!("maze-status-ended", name = lane.name(), ending = WalkEnd::title_of(finish)),
        None if lane.leg().seat.is_human() => phrase!("maze-status-you"),
        None if !is_playing => phrase!("maze-status-paused", name = lane.name()),
        None if lane.game.future().first().is_none_or(|step| step.action.is_none()) => {
            phrase!("maze-status-thinking", name = lane.name())
        }
        None => phrase!("maze-status-walking", name = lane.name()),
    }
}

fn metrics(lane: &LaneViewItem, traces: &Traces) -> Vec<Metric> {
    let whole = |count: usize| Decimal(count as f64, 0);
    let mut metrics = vec![
        Metric::new(whole(lane.steps()), say!("maze-metric-steps")),
        Metric::new(format!("{} %", Decimal(traces.coverage(), 0)), say!("columns-maze.coverage")),
        Metric::new(whole(traces.trail.distinct()), say!("maze-metric-distinct")),
    ];
    if traces.forest.has_mud() {
        metrics.insert(1, Metric::new(whole(lane.cost()), say!("maze-metric-cost")));
    }
    let examined =
        traces.agent_marks(lane.leg_number()).map(|noted| noted.examined.len()).filter(|&cells| cells > 0);
    metrics.extend(examined.map(|cells| Metric::new(whole(cells), say!("maze-metric-examined"))));
    metrics
}

pub(super) fn growing_panels(
    mut commands: Commands,
    mut frame: Frame,
    growing: Single<&Growing>,
    session: Res<Session>,
    mut forms: ResMut<Forms>,
) {
    let (method, context) = (growing.recipe.method, frame.context());
    let cleared = growing.plots.iter().filter(|&&plot| plot == Plot::Path).count();
    let status =
        if growing.is_grown() { phrase!("maze-status-grown") } else { phrase!("maze-status-growing") };
    frame.top_bar(status, &[Metric::new(Decimal(cleared as f64, 0), say!("maze-metric-cleared"))]);
    frame.setup_panel(|ui| forms.recipe_panel(ui));
    frame.mind_panel(|ui| {
        heading(ui, method.title());
        reason(ui, method.idea());
        note(ui, say!("maze-growing-legend"));
        heading(ui, say!("maze-same-again"));
        ui.monospace(growing.recipe.command());
    });
    frame.banner("grown", |ui| {
        match button_row(ui, &[say!("maze-walk-it"), say!("maze-grow-another"), say!("ui-cancel")]) {
            Some(0) => commands.trigger(OpenGame(session.clone())),
            Some(1) => forms.recipe.seed = fresh_seed(),
            Some(_) => commands.trigger(OpenGame(growing.before.clone())),
            None => {}
        }
    });
    // Any change grows the maze again, once the slider is let go.
    if !context.egui_is_using_pointer() {
        forms.grow(&mut commands);
    }
}
