//! Turns keys and clicks into steps, and runs along corridors.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::MazeScene;
use super::render::Grid;
use crate::engine::Position;
use crate::games::maze::depict::centre;
use crate::games::maze::{Walk, Way};
use crate::gui::controls::Controls;
use crate::gui::stage::Stage;
use crate::gui::transport::Transport;
use crate::gui::wake::Wake;

/// A key that is down for longer than this is held, and not tapped.
const HOLD_SECONDS: f64 = 0.22;

/// An arrow key that is down, and since when.
type HeldKey = Option<(Way, f64)>;

pub(super) fn steer(
    (controls, stage, time): (Res<Controls>, Res<Stage>, Res<Time<Real>>),
    scene: ResMut<MazeScene>,
    mut transport: ResMut<Transport>,
    mut wake: ResMut<Wake>,
    mut held: Local<HeldKey>,
) {
    let MazeScene { lanes, growing, aimed, .. } = scene.into_inner();
    aimed.clear();
    if growing.is_some() {
        return;
    }
    let way_of = |arrow: IVec2| Way::from_heading(arrow.as_vec2());
    // The system repeats a held key, and those repeats are not new presses.
    let pressed = controls.arrow().and_then(way_of).filter(|&way| held.is_none_or(|(down, _)| down != way));
    let now = time.elapsed_secs_f64();
    *held = pressed.map(|way| (way, now)).or(*held).filter(|_| controls.held_arrow().is_some());
    let takes_over = pressed.is_some() && lanes.player().is_none() && !lanes.watched().now.walk.is_over();
    if !lanes.is_race() && (controls.key(Key::T) || takes_over) {
        lanes.switch();
        transport.play();
    }
    let grid = Grid::of(lanes, &stage);
    let pointed = controls.pointer.and_then(|point| grid.locate(point));
    if let Some((lane, _)) = pointed.filter(|_| controls.clicked.is_some()) {
        lanes.focus = lane;
    }
    let Some(player) = lanes.player().filter(|player| !player.now.walk.is_over()) else { return };
    let (walk, is_standing) = (&player.now.walk, player.future().is_empty());
    if let Some((0, point)) = pointed {
        *aimed = run_toward(walk, point);
    }
    let (steps, starts_run) = match (pressed, *held) {
        (Some(way), _) => (Vec::from_iter(walk.ways().contains(way).then_some(way)), true),
        (_, Some((way, since))) if is_standing && now - since >= HOLD_SECONDS => (run_on(walk, way), false),
        _ if controls.clicked.is_some() => (std::mem::take(aimed), true),
        _ => (Vec::new(), false),
    };
    if pressed.is_some() && steps.is_empty() {
        *held = None;
    }
    if !steps.is_empty() {
        lanes.run(&steps, starts_run);
        transport.play();
    }
    if held.is_some() {
        wake.soon();
    }
}

/// What a held key adds: the rest of a corridor, or one more step across a clearing.
pub(super) fn run_on(walk: &Walk, key: Way) -> Vec<Way> {
    let onward = walk.ways().without(walk.facing.opposite());
    let opens_sideways = |turn| {
        let side = key.turned(turn);
        walk.ways().contains(side) && walk.after(key).ways().contains(side)
    };
    match onward.first() {
        _ if onward.contains(key) && [1, -1].into_iter().any(opens_sideways) => vec![key],
        Some(way) if onward.len() == 1 => walk.corridor(way),
        _ => Vec::new(),
    }
}

/// The corridor that holds the point; or a straight line to it; or the corridor that sets out its way.
pub(super) fn run_toward(walk: &Walk, point: Vec2) -> Vec<Way> {
    let is_at_point = |walk: &Walk| (centre(&walk.forest, walk.cell) - point).abs().max_element() <= 0.5;
    let steps_to_point = |ways: &Vec<Way>| {
        let mut at = walk.clone();
        ways.iter().position(|&way| {
            at.play(way);
            is_at_point(&at)
        })
    };
    let corridors = walk.ways().iter().map(|way| walk.corridor(way));
    let holding =
        corridors.filter_map(|ways| Some((steps_to_point(&ways)?, ways))).min_by_key(|(steps, _)| *steps);
    let offset = point - centre(&walk.forest, walk.cell);
    let nearest_way =
        walk.ways().iter().max_by(|&a, &b| a.heading().dot(offset).total_cmp(&b.heading().dot(offset)));
    match (holding, nearest_way.filter(|&way| way.heading().dot(offset) > 0.5)) {
        (Some((_, ways)), _) => ways,
        (None, Some(way)) => {
            let ahead = |at: &Walk| at.legal_moves().contains(&way).then(|| at.after(way));
            let in_line = std::iter::successors(Some(walk.clone()), ahead).position(|at| is_at_point(&at));
            in_line.map_or_else(|| walk.corridor(way), |steps| vec![way; steps])
        }
        (None, None) => Vec::new(),
    }
}
