//! Turns clicks and keys into moves.

use bevy::prelude::*;

use crate::games::sliding::board;
use crate::games::tiles::Tiles;
use crate::gui::input::controls::Controls;
use crate::gui::scenes::sliding::PuzzleView;

pub(super) fn slide(mut commands: Commands, controls: Res<Controls>, view: PuzzleView<Tiles>) {
    if view.watched_moment().is_some() {
        return;
    }
    let board = view.game.position();
    // A tile answers to the press, so that a swipe slides it as a click does.
    let pressed = controls.pressed.and_then(|point| board::cell_at(board.grid(), point));
    let keyed = controls.way().and_then(|way| board.tile_sliding(way));
    view.play(&mut commands, pressed.map_or(Vec::from_iter(keyed), |cell| board.run_to(cell)), false);
}
