//! The rectangle of cells that both puzzles are played on.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::files::{Problem, Span};
pub(crate) use crate::games::way::Way;
use crate::words::{Phrase, phrase};

/// The shape of a board. Cells are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// A cell's row and column.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The next cell that way, unless it is off the board.
    pub fn beside(self, cell: usize, way: Way) -> Option<usize> {
        self.shifted(cell, way.offset())
    }

    /// The cell some rows down and columns to the right, unless it is off the board.
    pub fn shifted(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.place(cell);
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The rows down and columns to the right from one cell to another.
    pub fn offset(self, from: usize, to: usize) -> (isize, isize) {
        let (from, to) = (self.place(from), self.place(to));
        (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
    }

    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        Way::ALL.into_iter().filter_map(move |way| self.beside(cell, way))
    }

    /// Rows apart plus columns apart.
    pub fn distance(self, one: usize, other: usize) -> u32 {
        let (one, other) = (self.place(one), self.place(other));
        (one.0.abs_diff(other.0) + one.1.abs_diff(other.1)) as u32
    }
}

pub(crate) fn check_size(Grid { rows, columns }: Grid, sides: RangeInclusive<usize>) -> Result<(), Phrase> {
    if sides.contains(&rows) && sides.contains(&columns) {
        return Ok(());
    }
    Err(phrase!("puzzle-bad-size", rows, columns, least = *sides.start(), most = *sides.end()))
}

/// The length that most rows have, and a problem for each row of another.
pub(crate) fn uneven_rows<'a>(
    rows: impl DoubleEndedIterator<Item = (usize, &'a Span)> + Clone,
) -> (usize, Vec<Problem>) {
    let mut counts = FxHashMap::<_, usize>::default();
    rows.clone().for_each(|(length, _)| *counts.entry(length).or_default() += 1);
    let usual = rows.clone().map(|(length, _)| length).rev().max_by_key(|length| counts[length]).unwrap_or(0);
    let problem = |(length, span): (usize, &Span)| {
        let cause = phrase!("puzzle-uneven-row", length, usual);
        Problem::at(span.clone(), cause).hint(phrase!("puzzle-uneven-row.hint"))
    };
    (usual, rows.filter(|&(length, _)| length != usual).map(problem).collect())
}
