//! The maze's panels and sheets.

mod compare;
mod forms;
mod mind;
mod setup;

use bevy::prelude::*;

pub(super) use compare::Comparison;
pub(super) use forms::Forms;

use super::{MazeScene, Show};
use crate::games::maze::generate::Plot;
use crate::gui::frame::{Frame, Metric};
use crate::gui::library::Library;
use crate::gui::requests::{Request, request};
use crate::gui::session::Session;
use crate::gui::transport::Transport;
use crate::gui::widgets::{button_row, heading, note, reason};
use crate::playthrough::Timeline;
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) fn panels(
    mut frame: Frame,
    scene: ResMut<MazeScene>,
    (mut show, mut forms, mut transport): (ResMut<Show>, ResMut<Forms>, ResMut<Transport>),
    (session, library): (Res<Session>, Res<Library>),
) {
    let scene = scene.into_inner();
    let edition = scene.lanes.edition;
    if scene.growing.is_some() {
        growing_panels(&mut frame, scene, &mut forms);
    } else {
        frame.top_bar(status(scene, transport.is_playing()), &metrics(scene));
        frame.setup_panel(|ui| setup::panel(ui, scene, &mut show, &mut forms, &session));
        frame.mind_panel(|ui| mind::panel(ui, &mut scene.lanes));
    }
    forms.race_sheet(&frame.context(), scene);
    compare::show(&frame.context(), scene, &mut forms, &session, &library);
    if forms.start_growing(&frame.context(), scene) || scene.lanes.edition != edition {
        transport.play();
    }
}

fn status(scene: &MazeScene, is_playing: bool) -> Phrase {
    let (lanes, lane) = (&scene.lanes, scene.lanes.watched());
    let is_studying = lane.future().first().is_some_and(|beat| beat.way().is_none());
    match lane.ending() {
        _ if lanes.is_race() && lanes.player().is_some_and(|player| player.awaits_player()) => {
            phrase!("maze-status-racing-you")
        }
        _ if lanes.is_race() => phrase!("maze-status-race", count = lanes.all().len()),
        Some(ending) => phrase!("maze-status-ended", name = lane.name(), ending = ending.title()),
        None if lane.leg().seat.is_human() => phrase!("maze-status-you"),
        None if !is_playing => phrase!("maze-status-paused", name = lane.name()),
        None if is_studying || lane.future().is_empty() => {
            phrase!("maze-status-thinking", name = lane.name())
        }
        None => phrase!("maze-status-walking", name = lane.name()),
    }
}

fn metrics(scene: &MazeScene) -> Vec<Metric> {
    let now = &scene.lanes.watched().now;
    let whole = |count: usize| Decimal(count as f64, 0);
    let mut metrics = vec![
        Metric::new(whole(now.steps), say!("maze-metric-steps")),
        Metric::new(format!("{} %", Decimal(now.coverage(), 0)), say!("columns-maze.coverage")),
        Metric::new(whole(now.trail.distinct()), say!("maze-metric-distinct")),
    ];
    if !now.notes.examined.is_empty() {
        metrics.push(Metric::new(whole(now.notes.examined.len()), say!("maze-metric-examined")));
    }
    metrics
}

fn growing_panels(frame: &mut Frame, scene: &mut MazeScene, forms: &mut Forms) {
    let Some(growing) = &scene.growing else { return };
    let method = growing.recipe.method;
    let cleared = growing.plots.iter().filter(|&&plot| plot == Plot::Path).count();
    let status =
        if growing.is_at_end() { phrase!("maze-status-grown") } else { phrase!("maze-status-growing") };
    frame.top_bar(status, &[Metric::new(Decimal(cleared as f64, 0), say!("maze-metric-cleared"))]);
    frame.setup_panel(|ui| forms.recipe_panel(ui));
    frame.mind_panel(|ui| {
        heading(ui, method.title());
        reason(ui, method.idea());
        note(ui, say!("maze-growing-legend"));
        heading(ui, say!("maze-same-again"));
        ui.monospace(growing.recipe.command());
    });
    let mut pressed = None;
    frame.banner("grown", |ui| {
        pressed = button_row(ui, &[say!("maze-walk-it"), say!("maze-grow-another"), say!("ui-cancel")])
    });
    match pressed {
        Some(0) => {
            let session = Session::new(growing.to_level()).with_seats([scene.lanes.watched().seat().clone()]);
            request(&frame.context(), Request::Open(Box::new(session)));
        }
        Some(1) => forms.grow_another(),
        Some(_) => {
            scene.growing = None;
            scene.distant_view.forget();
        }
        None => {}
    }
}
