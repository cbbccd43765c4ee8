//! Turns clicks and keys into moves, and the buttons into new boards.

use bevy::prelude::*;

use super::{Deal, TilesScene};
use crate::engine::seeded;
use crate::games::sliding::{Way, board};
use crate::games::tiles::{Tiles, TilesLevel};
use crate::gui::controls::Controls;
use crate::gui::session::Session;
use crate::levels::AnySetup;
use crate::words::phrase;

pub(super) fn slide(controls: Res<Controls>, mut scene: ResMut<TilesScene>) {
    if scene.table.shows_search() {
        return;
    }
    let board = scene.table.position();
    // A tile answers to the press, so that a swipe slides it as a click does.
    let pressed = controls.pressed.and_then(|point| board::cell_at(board.grid(), point));
    let keyed = controls.arrow().and_then(|arrow| Way::from_heading(arrow.as_vec2()));
    let run = pressed.map(|cell| board.run_to(cell));
    for tile in run.unwrap_or_else(|| keyed.and_then(|way| board.tile_sliding(way)).into_iter().collect()) {
        scene.play(tile);
    }
}

pub(super) fn deal(mut scene: ResMut<TilesScene>, mut session: ResMut<Session>) {
    let Some(deal) = scene.hand.deal.take() else { return };
    let (size, old) = (scene.hand.size, scene.table.position());
    let mut board = if size == old.grid() { old.at_goal() } else { Tiles::in_order(size) };
    if deal == Deal::Random {
        session.seed = session.seed.wrapping_add(1);
        board.shuffle(&mut seeded(session.seed));
    }
    let setup = TilesLevel::new(board.with_artwork(scene.hand.artwork.clone()));
    let name = phrase!("tiles-own-board", rows = size.rows, columns = size.columns);
    let dealt = Session::on_the_spot(&name, AnySetup::of(setup.clone()));
    *session = Session { seed: session.seed, is_play_test: session.is_play_test, ..dealt };
    scene.replace(setup);
}
