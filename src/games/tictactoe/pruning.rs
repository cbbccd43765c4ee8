//! The part of the game tree that alpha-beta would search, to set beside the whole.

use super::TicTacToe;
use super::rules::Cell;
use crate::engine::{Game, Position};

/// Wider than any result.
const UNBOUNDED: i8 = 2;

/// A position that alpha-beta visits when it tries cells in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Visited {
    /// Visited positions from this one down.
    pub nodes: u32,
    /// For the mover. After a cut it is only a bound.
    value: i8,
    /// The moves searched. Any other was skipped.
    children: Vec<(Cell, Visited)>,
}

impl Visited {
    pub fn search(board: &TicTacToe) -> Self {
        Self::within(board, -UNBOUNDED, UNBOUNDED)
    }

    /// The mover is already sure of `alpha` elsewhere, and the rival can hold them to `beta`.
    fn within(board: &TicTacToe, alpha: i8, beta: i8) -> Self {
        let mut visited = Self { nodes: 1, value: -UNBOUNDED, children: Vec::new() };
        if let Some(outcome) = board.outcome() {
            return Self { value: outcome.value_for(board.turn()) as i8, ..visited };
        }
        for cell in board.empty_cells().iter() {
            let child = Self::within(&board.after(cell), -beta, -alpha.max(visited.value));
            visited.value = visited.value.max(-child.value);
            visited.nodes += child.nodes;
            visited.children.push((cell, child));
            if visited.value >= beta {
                break;
            }
        }
        visited
    }

    /// Where these moves lead, unless one of them is skipped.
    pub fn follow(&self, line: &[Cell]) -> Option<&Self> {
        line.iter().try_fold(self, |visited, wanted| {
            visited.children.iter().find(|(cell, _)| cell == wanted).map(|(_, child)| child)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{minimax, positions};
    use super::*;

    #[test]
    fn both_trees_have_their_well_known_sizes() {
        let empty = TicTacToe::default();
        assert_eq!((minimax::solve_arrival(&empty).nodes, Visited::search(&empty).nodes), (549_946, 18_297));
    }

    #[test]
    fn pruning_never_changes_the_result() {
        for board in positions::unfinished() {
            let result = minimax::solve_arrival(board).result.flipped();
            assert_eq!(f32::from(Visited::search(board).value), result.value(), "{board:?}");
        }
    }
}
