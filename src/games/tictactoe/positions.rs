//! Every position that play can reach, numbered, so that a table of them is a plain array.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::TicTacToe;
use crate::engine::Position;

struct Census {
    unfinished: Vec<TicTacToe>,
    /// By [`TicTacToe::code`]: a place in `unfinished`, or else `u16::MAX`.
    numbers: Vec<u16>,
}

static CENSUS: LazyLock<Census> = LazyLock::new(|| {
    let mut unfinished = vec![TicTacToe::default()];
    let mut seen = HashSet::new();
    let mut numbers = vec![u16::MAX; 1 << 18];
    let mut next = 0;
    while let Some(&board) = unfinished.get(next) {
        numbers[board.code()] = next as u16;
        let children = board.empty_cells().iter().map(|cell| board.after(cell));
        unfinished.extend(children.filter(|child| !child.is_over() && seen.insert(*child)));
        next += 1;
    }
    Census { unfinished, numbers }
});

/// The 4,520 positions where someone must move, those with fewer marks first.
pub(crate) fn unfinished() -> &'static [TicTacToe] {
    &CENSUS.unfinished
}

/// A position's place in [`unfinished`]. It has none if the game is over.
pub(crate) fn number(board: &TicTacToe) -> Option<usize> {
    Some(CENSUS.numbers[board.code()]).filter(|&number| number != u16::MAX).map(usize::from)
}
