//! An entity for each of the nine boards.

use bevy::prelude::*;

use crate::games::Ultimate;
use crate::gui::board::Drawing;
use crate::gui::scenes::two_player::pieces::NewBoard;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct SmallBoard(usize);

pub(super) fn spawn_small_boards(mut commands: Commands) {
    commands.spawn_batch((0..9).map(SmallBoard));
}

pub(super) fn draw_small_boards(board: NewBoard<Ultimate>, mut boards: Query<(&SmallBoard, &mut Drawing)>) {
    for (&SmallBoard(index), mut drawing) in &mut boards {
        drawing.set_if_neq(Drawing(board.position().small_board_marks(index)));
    }
}
