//! Q-learning: a table of what each move is worth, learnt from the results of games alone.

mod file;
mod trainer;

pub(crate) use trainer::{Rates, Trainer};

use super::rules::{Cell, Cells};
use super::{TicTacToe, insight, positions};
use crate::engine::{Candidate, Game, Insight, Position, Rng};
use crate::words::{Decimal, phrase};

/// A value for each cell of each unfinished position, for the side to move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QTable {
    values: Vec<[f32; 9]>,
    /// The games that it has learnt from.
    pub episodes: u64,
}

/// One use of `q ← (1 - α) q + α (reward + γ q_next)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Update {
    pub board: TicTacToe,
    pub cell: Cell,
    /// The rival's answer, unless the move ended the game.
    pub reply: Option<Cell>,
    pub rates: Rates,
    pub old: f32,
    pub reward: f32,
    /// The best value at the mover's next turn, or 0 if there is none.
    pub next: f32,
    pub new: f32,
}

impl Default for QTable {
    fn default() -> Self {
        Self { values: vec![[0.0; 9]; positions::unfinished().len()], episodes: 0 }
    }
}

impl QTable {
    /// All zero once the game is over.
    pub fn values(&self, board: &TicTacToe) -> &[f32; 9] {
        positions::number(board).map_or(&[0.0; 9], |number| &self.values[number])
    }

    /// The empty cells with the highest value.
    pub fn favourites(&self, board: &TicTacToe) -> Cells {
        let values = self.values(board);
        board.empty_cells().best_by(|cell| values[cell.index()])
    }

    /// What the table would learn from playing `cell` and being answered with `reply`.
    pub fn update(&self, board: TicTacToe, cell: Cell, reply: Option<Cell>, rates: Rates) -> Update {
        let later = reply.into_iter().fold(board.after(cell), |board, reply| board.after(reply));
        let (reward, next) = match later.outcome() {
            Some(outcome) => (outcome.value_for(board.turn()), 0.0),
            None => {
                let values = self.values(&later);
                (0.0, later.empty_cells().iter().map(|cell| values[cell.index()]).fold(-1.0, f32::max))
            }
        };
        let old = self.values(&board)[cell.index()];
        let new = (1.0 - rates.alpha) * old + rates.alpha * (reward + rates.gamma * next);
        Update { board, cell, reply, rates, old, reward, next, new }
    }

    pub fn apply(&mut self, update: &Update) {
        if let Some(number) = positions::number(&update.board) {
            self.values[number][update.cell.index()] = update.new;
        }
    }

    /// To four decimals, which keeps files short and lets moves of equal worth tie.
    fn rounded(&self) -> Self {
        let round = |value: f32| (value * 1e4).round() / 1e4 + 0.0;
        Self { values: self.values.iter().map(|row| row.map(round)).collect(), episodes: self.episodes }
    }

    pub(super) fn think(&self, board: &TicTacToe, rng: &mut Rng) -> Insight<Cell> {
        let (values, favourites) = (self.values(board), self.favourites(board));
        let choice = favourites.pick(rng);
        let value = Decimal(values[choice.index()].into(), 2);
        let reason = phrase!("tictactoe-q-reason", move = choice.letter(), value, count = favourites.len());
        let candidate = |cell: Cell| {
            let probability = f32::from(favourites.contains(cell)) / favourites.len() as f32;
            Candidate::new(cell, values[cell.index()], probability)
        };
        insight(choice, reason, board.empty_cells().iter().map(candidate).collect())
    }
}
