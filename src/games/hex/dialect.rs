//! What a Hex controller may do beyond the rules: set stones up out of turn, and swap pieces.

use super::grid::{Board, Cell, Stone};
use super::rules::{Hex, Move};
use crate::engine::{Position, Side};
use crate::games::two_player::htp::Dialect;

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
