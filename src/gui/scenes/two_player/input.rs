//! Turns the pointer and the keys into a move.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::review::{Answer, Review};
use super::{GameRecord, TwoPlayerScene, Viewing};
use crate::games::two_player::TwoPlayer;
use crate::gui::input::controls::Controls;
use crate::gui::scenes::shared::PlayMove;

pub(crate) fn choose_move<G: TwoPlayerScene>(
    mut commands: Commands,
    controls: Res<Controls>,
    game: Single<(&GameRecord<G>, &mut Viewing<G>, &mut Review<G>)>,
) {
    let (game, viewing, mut review) = game.into_inner();
    let mut aimed = viewing.aimed;
    let last = game.past().last().and_then(|step| step.action);
    match aim(game.position(), &controls, &mut aimed, last) {
        Some(action) if review.is_open => review.give(game, Some(Answer::Tried(action))),
        Some(action) => commands.trigger(PlayMove::<G>::by_person(action)),
        None => {}
    }
    viewing.map_unchanged(|viewing| &mut viewing.aimed).set_if_neq(aimed);
}

/// Moves `aimed` by the pointer and the arrow keys. Gives the legal move that was chosen, if any.
fn aim<G: TwoPlayer>(
    position: &G,
    controls: &Controls,
    aimed: &mut Option<G::Move>,
    last: Option<G::Move>,
) -> Option<G::Move> {
    let legal = position.legal_moves();
    if controls.has_moved || controls.clicked.is_some() {
        *aimed = controls.pointer.and_then(|pointer| move_at(position, pointer));
    }
    if let Some(direction) = controls.arrow() {
        let from = aimed.or(last).and_then(|action| position.cell_mark(action)).map(|mark| mark.centre);
        let next = from.and_then(|from| next_cell(position, from, direction.as_vec2()));
        *aimed = next.or(aimed.filter(|action| legal.contains(action))).or_else(|| middle_cell(position));
    }
    aimed.filter(|action| legal.contains(action) && (controls.clicked.is_some() || controls.key(Key::Enter)))
}

/// Where the keyboard starts to aim.
pub(super) fn middle_cell<G: TwoPlayer>(position: &G) -> Option<G::Move> {
    let mut cells = position.legal_moves();
    cells.retain(|&action| position.cell_mark(action).is_some());
    cells.get(cells.len() / 2).copied()
}

/// The legal move whose cell is under a point.
pub(super) fn move_at<G: TwoPlayer>(position: &G, point: Vec2) -> Option<G::Move> {
    let cells =
        position.legal_moves().into_iter().filter_map(|action| Some((action, position.cell_mark(action)?)));
    let under =
        cells.filter(|(_, mark)| (point - mark.centre).abs().max_element() <= mark.size.min_element() / 2.0);
    under
        .min_by(|a, b| a.1.centre.distance(point).total_cmp(&b.1.centre.distance(point)))
        .map(|(action, _)| action)
}

/// The nearest legal cell in a direction, straight ahead if possible.
pub(super) fn next_cell<G: TwoPlayer>(position: &G, from: Vec2, direction: Vec2) -> Option<G::Move> {
    let cost = |action: G::Move| {
        let offset = position.cell_mark(action)?.centre - from;
        let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
        (ahead > 0.01).then_some((action, ahead + 3.0 * aside))
    };
    position
        .legal_moves()
        .into_iter()
        .filter_map(cost)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(action, _)| action)
}
