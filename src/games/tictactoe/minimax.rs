//! Minimax: the whole game tree, searched once and kept as a table.

use std::sync::LazyLock;

use super::rules::{Cell, Cells};
use super::{TicTacToe, insight, positions};
use crate::engine::{Candidate, Game, Insight, Outcome, Position, Proof, Rng};
use crate::words::{Decimal, Phrase, phrase};

/// What perfect play makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    /// For the side that makes the move.
    pub result: Proof,
    /// Moves to the end of the game, this one included.
    pub distance: u8,
    /// Of all the games that can follow, how many each side wins: the mover first.
    pub wins: [u32; 2],
    /// The size of the full game tree from this move down.
    pub nodes: u32,
}

impl Solved {
    /// Higher is better: win soon, lose late, and in a draw leave the rival the most ways to go wrong.
    fn merit(self) -> (Proof, i64) {
        let tie_break = match self.result {
            Proof::Win => -i64::from(self.distance),
            Proof::Draw => i64::from(self.wins[0]),
            Proof::Loss => i64::from(self.distance),
        };
        (self.result, tie_break)
    }
}

/// For each unfinished position, what becomes of the move that led to it.
static TABLE: LazyLock<Vec<Option<Solved>>> = LazyLock::new(|| {
    let mut table = vec![None; positions::unfinished().len()];
    search(&TicTacToe::default(), &mut table);
    table
});

/// Solves the move that led to `board`: it is worth the opposite of the best answer to it.
fn search(board: &TicTacToe, table: &mut [Option<Solved>]) -> Solved {
    let Some(number) = positions::number(board) else { return last_move(board) };
    if let Some(known) = table[number] {
        return known;
    }
    let answers: Vec<_> = board.empty_cells().iter().map(|cell| search(&board.after(cell), table)).collect();
    let best = answers.iter().max_by_key(|answer| answer.merit()).expect("an unfinished game has a move");
    let wins_of = |side: usize| answers.iter().map(|answer| answer.wins[side]).sum();
    *table[number].insert(Solved {
        result: best.result.flipped(),
        distance: best.distance + 1,
        wins: [wins_of(1), wins_of(0)],
        nodes: 1 + answers.iter().map(|answer| answer.nodes).sum::<u32>(),
    })
}

/// A move can end the game only by winning it or by filling the board.
fn last_move(board: &TicTacToe) -> Solved {
    let has_won = board.outcome() != Some(Outcome::Draw);
    let result = if has_won { Proof::Win } else { Proof::Draw };
    Solved { result, distance: 1, wins: [u32::from(has_won), 0], nodes: 1 }
}

/// What becomes of the move that led to `board`.
pub(crate) fn solve_arrival(board: &TicTacToe) -> Solved {
    positions::number(board).and_then(|number| TABLE[number]).unwrap_or_else(|| last_move(board))
}

pub(crate) fn solve(board: &TicTacToe, cell: Cell) -> Solved {
    solve_arrival(&board.after(cell))
}

/// The moves that keep the best result, however slowly.
pub(crate) fn sound_cells(board: &TicTacToe) -> Cells {
    board.empty_cells().best_by(|cell| solve(board, cell).result)
}

/// The moves that the agent picks among.
pub(crate) fn favourites(board: &TicTacToe) -> Cells {
    board.empty_cells().best_by(|cell| solve(board, cell).merit())
}

fn expected_line(mut board: TicTacToe, first: Cell) -> Vec<Cell> {
    let answer = |&cell: &Cell| {
        board.play(cell);
        favourites(&board).iter().next().filter(|_| !board.is_over())
    };
    std::iter::successors(Some(first), answer).collect()
}

fn explain(board: &TicTacToe, choice: Cell, Solved { result, distance, wins, .. }: Solved) -> Phrase {
    let name = choice.letter();
    match result {
        Proof::Win => phrase!("tictactoe-minimax-wins", move = name, count = distance.div_ceil(2)),
        Proof::Loss => phrase!("tictactoe-minimax-loses", move = name),
        Proof::Draw if board.winning_cells(board.turn().other()).contains(choice) => {
            phrase!("tictactoe-minimax-blocks", move = name)
        }
        Proof::Draw if wins[0] == 0 => phrase!("tictactoe-minimax-dead-draw", move = name),
        Proof::Draw => phrase!("tictactoe-minimax-draws", move = name, wins = Decimal(wins[0].into(), 0)),
    }
}

fn think(board: &TicTacToe, rng: &mut Rng) -> Insight<Cell> {
    let choice = favourites(board).pick(rng);
    let solved = solve(board, choice);
    let reason = explain(board, choice, solved);
    let nodes = solve_arrival(board).nodes;
    let candidate = |cell| {
        let solved = solve(board, cell);
        let weighed = Candidate::new(cell, solved.result.value(), solved.nodes as f32 / (nodes - 1) as f32);
        Candidate { proven: Some(solved.result), line: expected_line(*board, cell), ..weighed }
    };
    let candidates = board.empty_cells().iter().map(candidate).collect();
    Insight { proven: Some(solved.result), iterations: nodes.into(), ..insight(choice, reason, candidates) }
}

/// Minimax that sees only `depth` moves. Beyond them, it likes a move that threatens a line.
pub(super) fn think_ahead(board: &TicTacToe, depth: usize, rng: &mut Rng) -> Insight<Cell> {
    const WORTH_OF_A_THREAT: f32 = 0.5;
    let cells = board.empty_cells();
    if depth >= cells.len() {
        return think(board, rng);
    }
    let seen = |cell| Some(solve(board, cell)).filter(|solved| usize::from(solved.distance) <= depth);
    let value = |cell| match seen(cell) {
        Some(solved) => solved.result.value(),
        None if board.after(cell).winning_cells(board.turn()).len() > 0 => WORTH_OF_A_THREAT,
        None => 0.0,
    };
    let choice = cells.best_by(|cell| (value(cell), seen(cell).map(Solved::merit))).pick(rng);
    let name = choice.letter();
    let reason = match seen(choice) {
        Some(solved) => explain(board, choice, solved),
        None if board.winning_cells(board.turn().other()).contains(choice) && depth > 1 => {
            phrase!("tictactoe-shallow-blocks", move = name)
        }
        None if value(choice) > 0.0 => phrase!("tictactoe-shallow-threatens", move = name),
        None => phrase!("tictactoe-shallow-sees-nothing", move = name, count = depth),
    };
    let candidate = |cell| Candidate {
        proven: seen(cell).map(|solved| solved.result),
        ..Candidate::new(cell, value(cell), 1.0 / cells.len() as f32)
    };
    let proven = seen(choice).map(|solved| solved.result);
    Insight { proven, ..insight(choice, reason, cells.iter().map(candidate).collect()) }
}
