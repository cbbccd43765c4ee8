//! The textbooks' two ways to score tic-tac-toe, for alpha-beta in the Lab.

use std::cmp::Reverse;

use super::TicTacToe;
use super::minimax::solve;
use super::rules::{Cell, LINES};
use crate::engine::{Game, Position, Side};
use crate::games::two_player::Evaluated;
use crate::search::alphabeta::Evaluator;

impl Evaluated for TicTacToe {
    const IS_SMALL: bool = true;

    fn evaluator(&self, depth: u32) -> impl Evaluator<Self> {
        Results { sees_the_end: depth as usize >= self.empty_cells().len() }
    }
}

/// A search that sees every ending scores them 1, 0 and -1. A shallower one counts open lines.
struct Results {
    sees_the_end: bool,
}

impl Evaluator<TicTacToe> for Results {
    const CLEAR_LEAD: i32 = 3;
    const CLOCK_PERIOD: u64 = 256;

    fn exact(&self, board: &TicTacToe) -> Option<i32> {
        board.outcome().filter(|_| self.sees_the_end).map(|outcome| outcome.value_for(board.turn()) as i32)
    }

    fn score(&mut self, board: &TicTacToe) -> i32 {
        let open_to = |side: Side| {
            let blocked: u16 =
                Cell::all().filter(|&cell| board.owner(cell) == Some(side.other())).map(Cell::bit).sum();
            LINES.iter().filter(|&line| line & blocked == 0).count() as i32
        };
        open_to(board.turn()) - open_to(board.turn().other())
    }

    fn order(&mut self, board: &TicTacToe, moves: &mut Vec<Cell>) {
        if self.sees_the_end {
            moves.sort_by_cached_key(|&cell| {
                let end = solve(board, cell);
                (Reverse(end.result), end.distance)
            });
        } else {
            moves.sort_by_cached_key(|&cell| self.score(&board.after(cell)));
        }
    }

    fn depth(&self, _: &TicTacToe) -> u32 {
        9
    }
}
