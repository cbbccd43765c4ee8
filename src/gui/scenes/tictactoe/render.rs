//! The nine cells, and an entity for each cross and nought.

use bevy::prelude::*;

use super::TicTacToe;
use crate::engine::{History, Side};
use crate::games::tictactoe::rules::Cell;
use crate::gui::board::{Drawing, Scenery, match_pieces};
use crate::gui::scenes::shared::Shown;

type Board = Shown<History<TicTacToe>>;

/// A cross or a nought.
#[derive(Component, PartialEq)]
#[require(Drawing)]
pub(super) struct PlayerMark {
    cell: Cell,
    side: Side,
}

pub(super) fn draw_board(board: Single<&Board, Changed<Board>>, mut scenery: Scenery) {
    scenery.show(TicTacToe::board_picture(&board));
}

pub(super) fn place_marks(
    mut commands: Commands,
    board: Single<&Board, Changed<Board>>,
    marks: Query<(Entity, &PlayerMark)>,
) {
    let wanted =
        Cell::all().filter_map(|cell| Some(PlayerMark { cell, side: board.position().owner(cell)? }));
    match_pieces(&mut commands, &marks, wanted);
}

pub(super) fn draw_new_marks(
    board: Single<&Board>,
    mut marks: Query<(&PlayerMark, &mut Drawing), Added<PlayerMark>>,
) {
    marks.iter_mut().for_each(|(mark, mut drawing)| drawing.0 = board.position().marks_in(mark.cell));
}
