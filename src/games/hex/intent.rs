//! What a move does, in a player's words.

use super::grid::{Cell, Stone};
use super::rules::Hex;
use crate::engine::Position;
use crate::words::Phrase;

impl Hex {
    pub(super) fn intent_of(&self, cell: Cell, message: &Phrase) -> Phrase {
        let (own, grid, after) = (self.mover(), self.grid(), self.after(super::Move::Place(cell)));
        let stones_needed =
            |position: &Self, stone| position.cheapest_path(stone).map_or(u32::MAX, |path| path.cost);
        let nearer_edge = |stone: Stone| {
            let (edges, line) = if stone == grid.vertical() {
                (["top", "bottom"], cell.row)
            } else {
                (["left", "right"], cell.column)
            };
            edges[usize::from(2 * usize::from(line) >= grid.size)]
        };
        let around = |cell| {
            grid.neighbours(grid.index(cell)).filter(|&point| point < grid.area).map(|point| grid.cell(point))
        };
        // Two stones with two empty cells between them cannot be kept apart.
        let makes_bridge = grid
            .cells()
            .filter(|&far| self.owner(far) == Some(own) && around(cell).all(|near| near != far))
            .any(|far| {
                around(cell)
                    .filter(|&between| {
                        self.owner(between).is_none() && around(far).any(|near| near == between)
                    })
                    .count()
                    == 2
            });
        if stones_needed(&after, own.other()) > stones_needed(self, own.other()) {
            message.attribute("guard").with("edge", nearer_edge(own.other()))
        } else if makes_bridge {
            message.attribute("bridge")
        } else if around(cell).any(|near| self.owner(near) == Some(own.other())) {
            message.attribute("lean")
        } else {
            message.attribute("head").with("edge", nearer_edge(own))
        }
    }
}
