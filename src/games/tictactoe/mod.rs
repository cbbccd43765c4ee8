//! Tic-tac-toe, and four kinds of AI that play it.

pub(crate) mod agents;
mod bench;
mod depict;
mod evaluator;
pub(crate) mod exam;
pub(crate) mod minimax;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod positions;
pub(crate) mod qlearning;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
pub(crate) mod training;

pub(crate) use depict::{cell_mark, piece_marks, symbol};
pub use rules::TicTacToe;

use super::Facts;
use super::two_player::{BoxedAgent, Rival, TwoPlayer, htp};
use crate::engine::{Candidate, Entry, Game, Insight, Position, Side};
use crate::picture::{Mark, Vec2};
use crate::words::{Phrase, phrase};

/// An insight whose candidates are put in order, and whose value is the choice's.
fn insight(
    choice: rules::Cell,
    reason: Phrase,
    mut candidates: Vec<Candidate<rules::Cell>>,
) -> Insight<rules::Cell> {
    candidates.sort_by(|a, b| b.value.total_cmp(&a.value).then(b.effort.total_cmp(&a.effort)));
    candidates.sort_by_key(|candidate| candidate.action != choice);
    Insight { value: candidates[0].value, candidates, ..Insight::new(choice, reason) }
}

impl htp::Dialect for TicTacToe {}

impl TwoPlayer for TicTacToe {
    const FACTS: &'static Facts = &Facts {
        name: "tictactoe",
        options: &[],
        usual_agent: "mcts",
        showcase: &["mcts", "mcts"],
        rivals: &[Rival::new("snail", "easy"), Rival::new("rabbit", "medium"), Rival::new("wolf", "minimax")],
        deals: [("tictactoe:keys=2", 24), ("tictactoe:keys=2", 32), ("tictactoe:keys=1", 37)],
        learners: &training::LEARNERS,
        bench: bench::BENCH,
    };
    const ANALYST: &'static str = "minimax";

    fn coordinates(cell: rules::Cell) -> Option<[usize; 2]> {
        Some([cell.index() / 3, cell.index() % 3])
    }

    fn agents() -> Vec<Entry<BoxedAgent<Self>>> {
        agents::entries()
    }

    fn rows(&self) -> Vec<Vec<Option<Side>>> {
        (0..3).map(|row| (0..3).map(|column| self.owner(rules::Cell(3 * row + column))).collect()).collect()
    }

    fn symbol(&self, player: Side) -> char {
        symbol(player)
    }

    fn side_name(&self, player: Side) -> Phrase {
        Phrase::verbatim(&symbol(player).to_string())
    }

    fn aim(&self) -> Phrase {
        phrase!("tictactoe-aim")
    }

    fn intent(&self, cell: rules::Cell, message: &Phrase) -> Phrase {
        match self.after(cell).winning_cells(self.turn()).len() {
            2.. => message.attribute("fork"),
            _ if self.winning_cells(self.turn().other()).contains(cell) => message.attribute("block"),
            1 => message.attribute("threat"),
            0 => message.attribute("quiet").with("cell", cell.index()),
        }
    }

    fn cell_mark(&self, cell: rules::Cell) -> Option<Mark> {
        Some(cell_mark(cell))
    }

    fn piece_marks(pieces: Side, centre: Vec2, size: f32) -> Vec<Mark> {
        piece_marks(pieces, centre, size)
    }
}
