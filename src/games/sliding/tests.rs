//! What the tests of both puzzles share.

use super::{Report, Sliding, Solver, Unwatched};
use crate::files::Source;
use crate::jobs::block_on;
use crate::testing::game_after;

/// An agent's report. Its moves are checked, by their names.
pub(crate) fn solve<P: Sliding>(board: &P, agent: &str) -> Report<P::Move> {
    let report = block_on(Solver::from_spec(&agent.parse().unwrap()).unwrap().solve(board, &mut Unwatched));
    let game = game_after(board.clone(), &board.line_names(&report.moves).join(" "));
    assert_eq!(game.position().is_over(), report.is_solved(), "{agent} on {board:?}");
    report
}

/// The fewest steps, by another crate's search over the rules alone.
pub(crate) fn oracle<P: Sliding>(board: &P) -> Option<usize> {
    let next = |board: &P| board.legal_moves().into_iter().map(|step| board.after(step)).collect::<Vec<_>>();
    pathfinding::prelude::bfs(board, next, P::is_over).map(|path| path.len() - 1)
}

pub(crate) fn source(text: &str) -> Source {
    Source { file: "puzzle.txt".into(), text: text.into() }
}
