//! What HTP lets a controller do to a board beyond its rules.

use crate::engine::{Position, Side};
use crate::games::hex::{Board, Cell, Move, Stone};
use crate::games::two_player::TwoPlayer;
use crate::games::{Hex, TicTacToe, Ultimate};

pub(crate) trait Dialect: TwoPlayer {
    /// The options that an engine assumes until it is told otherwise.
    const ASSUMED: &'static [(&'static str, &'static str)] = &[];

    /// The same position with the other colour to move, if the game lets positions be set up so.
    fn out_of_turn(&self, _colour: Side) -> Option<Self> {
        None
    }

    /// The position with one more piece, if the game is over and a controller may still play.
    fn past_the_end(&self, _colour: Side, _action: &str) -> Option<Self> {
        None
    }

    /// The position after `swap-pieces`, if it may be played here.
    fn mirrored(&self) -> Option<Self> {
        None
    }
}

impl Dialect for TicTacToe {}

impl Dialect for Ultimate {}

impl Dialect for Hex {
    const ASSUMED: &'static [(&'static str, &'static str)] = &[("size", "11"), ("board", "rhombus")];

    fn out_of_turn(&self, colour: Side) -> Option<Self> {
        Some(self.with_mover(Stone::BOTH[colour.index()]))
    }

    fn past_the_end(&self, colour: Side, action: &str) -> Option<Self> {
        let is_free =
            |&cell: &Cell| self.is_over() && self.grid().contains(cell) && self.owner(cell).is_none();
        Some(self.with_stone(Cell::parse(action).filter(is_free)?, Some(Stone::BOTH[colour.index()])))
    }

    fn mirrored(&self) -> Option<Self> {
        let stones: Vec<_> = self.grid().cells().filter_map(|cell| Some((cell, self.owner(cell)?))).collect();
        let ([(Cell { row, column }, Stone::Red)], Board::Rhombus) = (&stones[..], self.grid().board) else {
            return None;
        };
        let empty = Self::new(Board::Rhombus, self.grid().size, self.has_swap_rule());
        Some(empty.with_mover(Stone::Blue).after(Move::Place(Cell { row: *column, column: *row })))
    }
}
