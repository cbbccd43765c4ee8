//! The board, and an entity for each stone.

use bevy::prelude::*;

use crate::engine::History;
use crate::games::hex::{self, Cell, Hex};
use crate::gui::board::{Drawing, Scenery, match_pieces};
use crate::gui::scenes::shared::Shown;

type Board = Shown<History<Hex>>;

#[derive(Component, PartialEq)]
#[require(Drawing)]
pub(super) struct Stone {
    cell: Cell,
    colour: hex::Stone,
}

pub(super) fn draw_board(board: Single<&Board, Changed<Board>>, mut scenery: Scenery) {
    scenery.show(Hex::board_picture(&board));
}

pub(super) fn place_stones(
    mut commands: Commands,
    board: Single<&Board, Changed<Board>>,
    stones: Query<(Entity, &Stone)>,
) {
    let position = board.position();
    match_pieces(
        &mut commands,
        &stones,
        position.grid().cells().filter_map(|cell| Some(Stone { cell, colour: position.owner(cell)? })),
    );
}

pub(super) fn draw_new_stones(
    board: Single<&Board>,
    mut stones: Query<(&Stone, &mut Drawing), Added<Stone>>,
) {
    stones.iter_mut().for_each(|(stone, mut drawing)| drawing.0 = board.position().marks_in(stone.cell));
}
