//! Turns keys and clicks into steps, and runs along corridors.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::lane::Lanes;
use super::note::Note;
use super::seats::Watch;
use super::sight::Sight;
use crate::engine::Position;
use crate::games::maze::depict::centre;
use crate::games::maze::{Walk, Way};
use crate::gui::app::intents::TakeSeat;
use crate::gui::app::wake::Wake;
use crate::gui::board::Drawing;
use crate::gui::input::controls::Controls;
use crate::gui::scenes::shared::{Mover, PlayMove, Watched};
use crate::record::Step;

/// A key that is down for longer than this is held, and not tapped.
const HOLD_SECONDS: f64 = 0.22;

/// An arrow key that is down, and since when.
type HeldKey = Option<(Way, f64)>;

/// The steps that a click would take.
#[derive(Component, Default, PartialEq)]
#[require(Drawing)]
pub(super) struct Aim(pub Vec<Way>);

pub(super) fn steer(
    mut commands: Commands,
    (controls, time): (Res<Controls>, Res<Time<Real>>),
    (lanes, sight, mut aim): (Lanes, Single<&Sight, With<Watched>>, Single<&mut Aim>),
    mut wake: ResMut<Wake>,
    mut held: Local<HeldKey>,
) {
    // The system repeats a held key, and those repeats are not new presses.
    let pressed = controls.way().filter(|_| !controls.is_repeat());
    let now = time.elapsed_secs_f64();
    *held = pressed.map(|way| (way, now)).or(*held).filter(|_| controls.held_arrow().is_some());
    let first = lanes.all().swap_remove(0);
    let (walk, is_standing) = (first.game.position(), first.game.is_at_end());
    let takes_over = pressed.is_some() && !first.game.awaits_person() && !walk.is_over() && !lanes.is_race();
    if takes_over || controls.key(Key::T) && !lanes.is_race() {
        commands.trigger(TakeSeat(0, first.other_seat()));
    }
    let pointed = controls.pointer.and_then(|point| sight.grid.locate(point));
    if let Some((lane, _)) = pointed.filter(|_| controls.clicked.is_some() && lanes.is_race()) {
        commands.trigger(Watch(lane));
    }
    let is_steered = (first.seat().is_human() || takes_over) && !walk.is_over() && walk.puzzle.is_none();
    aim.set_if_neq(Aim(pointed
        .filter(|&(lane, _)| lane == 0 && is_steered)
        .map_or_else(Vec::new, |(_, point)| run_toward(walk, point))));
    let (ways, is_new) = match (pressed, *held) {
        _ if !is_steered => return,
        (Some(way), _) => (Vec::from_iter(walk.ways().contains(way).then_some(way)), true),
        (_, Some((way, since))) if is_standing && now - since >= HOLD_SECONDS => (run_on(walk, way), false),
        _ if controls.clicked.is_some() => (aim.0.clone(), true),
        _ => (Vec::new(), false),
    };
    held.take_if(|_| pressed.is_some() && ways.is_empty());
    if !ways.is_empty() {
        commands.trigger(run(&ways, is_new));
    }
    if held.is_some() {
        wake.soon();
    }
}

/// A new run takes its first step at once, and leaves the rest to the timeline. Undo takes back a whole run.
pub(super) fn run(ways: &[Way], is_new: bool) -> PlayMove<Walk> {
    let (first, rest) = ways.split_at(usize::from(is_new));
    let later = rest.iter().map(|&way| Step { action: Some(way.into()), note: Some(Note::RunsOn) }).collect();
    PlayMove { later, ..PlayMove::at_once(Mover::Person, first.iter().map(|&way| (way.into(), None))) }
}

/// What a held key adds: the rest of a corridor, or one more step across a clearing.
pub(super) fn run_on(walk: &Walk, key: Way) -> Vec<Way> {
    let onward = walk.ways().without(walk.facing.opposite());
    let opens_sideways = |turn| {
        let side = key.turned(turn);
        walk.ways().contains(side) && walk.after(key.into()).ways().contains(side)
    };
    match onward.first() {
        _ if onward.contains(key) && [1, -1].into_iter().any(opens_sideways) => vec![key],
        Some(way) if onward.len() == 1 => walk.corridor(way),
        _ => Vec::new(),
    }
}

/// The corridor that holds the point or, if that is shorter, a straight line to it; or else the corridor
/// that sets out its way.
pub(super) fn run_toward(walk: &Walk, point: Vec2) -> Vec<Way> {
    let is_at_point = |walk: &Walk| (centre(&walk.forest, walk.cell) - point).abs().max_element() <= 0.5;
    let steps_to_point = |ways: &Vec<Way>| {
        let mut at = walk.clone();
        let last = ways.iter().position(|&way| {
            at.step(way);
            is_at_point(&at)
        });
        last.map(|last| last + 1)
    };
    let corridors = walk.ways().iter().map(|way| walk.corridor(way));
    let holding =
        corridors.filter_map(|ways| Some((steps_to_point(&ways)?, ways))).min_by_key(|(steps, _)| *steps);
    let offset = point - centre(&walk.forest, walk.cell);
    let nearest_way =
        walk.ways().iter().max_by(|&a, &b| a.heading().dot(offset).total_cmp(&b.heading().dot(offset)));
    let heading = nearest_way.filter(|&way| way.heading().dot(offset) > 0.5);
    let straight = heading.and_then(|way| {
        let ahead = |at: &Walk| at.legal_moves().contains(&way.into()).then(|| at.after(way.into()));
        let steps = std::iter::successors(Some(walk.clone()), ahead).position(|at| is_at_point(&at))?;
        Some((steps, vec![way; steps]))
    });
    let shortest = holding.into_iter().chain(straight).min_by_key(|(steps, _)| *steps);
    shortest.map(|(_, ways)| ways).or_else(|| Some(walk.corridor(heading?))).unwrap_or_default()
}
