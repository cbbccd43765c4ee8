//! Tic-tac-toe as a lab: each kind of AI opened up, side by side, and trained live.

mod compare;
mod drawing;
mod network;
mod qlearning;
mod seated;
#[cfg(test)]
mod tests;
mod training;

use bevy::prelude::*;

use super::GameKind;
use super::two_player::{self, TwoPlayerScene, tournament};
use crate::engine::{History, Side};
use crate::games::TicTacToe;
use crate::games::tictactoe::rules::Cell;
use crate::picture::{Mark, Picture};

pub(super) fn plugin(app: &mut App) {
    type G = TicTacToe;
    app.add_plugins((
        two_player::plugin::<G>,
        compare::plugin,
        network::plugin,
        qlearning::plugin,
        training::plugin,
    ));
    tournament::add::<G>(app, &["minimax", "qlearning", "mcts", "network", "random"], 100);
}

impl TwoPlayerScene for TicTacToe {
    const GAME: GameKind = GameKind::TicTacToe;

    type Cell = Cell;

    fn scenery(game: &History<Self>) -> Picture {
        Self::board_picture(game)
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Side)> {
        Cell::all().filter_map(|cell| Some((cell, self.owner(cell)?)))
    }

    fn piece_in(&self, cell: Cell) -> Vec<Mark> {
        self.marks_in(cell)
    }
}
