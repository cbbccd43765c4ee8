//! An entity for each of the nine boards, and for each cross and nought.

use bevy::prelude::*;

use crate::engine::{History, Side};
use crate::games::ultimate::{Square, Ultimate};
use crate::gui::board::{Drawing, Scenery, match_pieces};
use crate::gui::scenes::shared::Shown;

type Board = Shown<History<Ultimate>>;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct SmallBoard(usize);

/// A cross or a nought.
#[derive(Component, PartialEq)]
#[require(Drawing)]
pub(super) struct SquareMark {
    square: Square,
    side: Side,
}

pub(super) fn spawn_small_boards(mut commands: Commands) {
    commands.spawn_batch((0..9).map(SmallBoard));
}

pub(super) fn draw_board(board: Single<&Board, Changed<Board>>, mut scenery: Scenery) {
    scenery.show(Ultimate::board_picture(&board));
}

pub(super) fn place_marks(
    mut commands: Commands,
    board: Single<&Board, Changed<Board>>,
    marks: Query<(Entity, &SquareMark)>,
) {
    let wanted = Ultimate::all_squares()
        .filter_map(|square| Some(SquareMark { square, side: board.position().owner(square)? }));
    match_pieces(&mut commands, &marks, wanted);
}

pub(super) fn draw_small_boards(
    board: Single<&Board, Changed<Board>>,
    mut boards: Query<(&SmallBoard, &mut Drawing)>,
) {
    for (&SmallBoard(index), mut drawing) in &mut boards {
        drawing.set_if_neq(Drawing(board.position().small_board_marks(index)));
    }
}

/// Old marks too, since they fade when their board closes.
pub(super) fn draw_marks(
    board: Single<&Board, Changed<Board>>,
    mut marks: Query<(&SquareMark, &mut Drawing)>,
) {
    for (mark, mut drawing) in &mut marks {
        drawing.set_if_neq(Drawing(board.position().marks_in(mark.square)));
    }
}
