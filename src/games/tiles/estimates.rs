//! The heuristics that need no tables: misplaced tiles, Manhattan distance and linear conflict.

use super::SIDES;
use super::packing::Packing;
use crate::games::sliding::{Grid, Heuristic};

/// A row or a column.
#[derive(Clone, Copy)]
struct Line {
    /// 0 for a row and 1 for a column: the coordinate that its cells share.
    axis: usize,
    index: u8,
}

pub(super) struct Estimator {
    grid: Grid,
    gap_home: usize,
    /// Each cell's row and column, which saves dividing.
    places: Vec<[u8; 2]>,
    counts_distance: bool,
    counts_conflicts: bool,
}

impl Estimator {
    /// Linear conflict stands in for pattern databases, on boards too large to have them.
    pub fn new(grid: Grid, gap_home: usize, heuristic: Heuristic) -> Self {
        let places =
            (0..grid.cells()).map(|cell| grid.place(cell)).map(|(row, column)| [row as u8, column as u8]);
        Self {
            grid,
            gap_home,
            places: places.collect(),
            counts_distance: heuristic != Heuristic::Misplaced,
            counts_conflicts: matches!(heuristic, Heuristic::Conflict | Heuristic::Patterns(_)),
        }
    }

    pub fn estimate(&self, state: &impl Packing) -> u32 {
        let tiles = (0..self.grid.cells()).filter(|&cell| state.home_at(cell) != self.gap_home);
        let mut total = tiles.map(|cell| self.cost(cell, state.home_at(cell))).sum();
        if self.counts_conflicts {
            for (axis, lines) in [self.grid.rows, self.grid.columns].into_iter().enumerate() {
                total += (0..lines as u8).map(|index| self.detours(state, Line { axis, index })).sum::<u32>();
            }
        }
        total
    }

    /// What each cell's tile adds, and what each line does, by its first and last cells. Nothing that adds 0.
    pub fn terms(&self, state: &impl Packing) -> (Vec<(usize, u32)>, Vec<([usize; 2], u32)>) {
        let tiles = (0..self.grid.cells()).filter(|&cell| state.home_at(cell) != self.gap_home);
        let shares = tiles.map(|cell| (cell, self.cost(cell, state.home_at(cell))));
        let Grid { rows, columns } = self.grid;
        let across = (0..rows).map(|row| (0, row, [row * columns, row * columns + columns - 1]));
        let down = (0..columns).map(|column| (1, column, [column, (rows - 1) * columns + column]));
        let lines = across.chain(down).filter(|_| self.counts_conflicts);
        let conflicts =
            lines.map(|(axis, index, ends)| (ends, self.detours(state, Line { axis, index: index as u8 })));
        (shares.filter(|share| share.1 > 0).collect(), conflicts.filter(|line| line.1 > 0).collect())
    }

    /// A move changes one tile's cost, and the conflicts only of a home line that it enters or leaves.
    #[inline(always)]
    pub fn update<State: Packing>(&self, parent: &State, estimate: u32, child: &State) -> u32 {
        let (from, to) = (child.gap(self.gap_home), parent.gap(self.gap_home));
        let home = parent.home_at(from);
        let moved = estimate + self.cost(to, home) - self.cost(from, home);
        let axis = usize::from(self.places[from][0] == self.places[to][0]);
        let index = self.places[home][axis];
        if self.counts_conflicts && (index == self.places[from][axis] || index == self.places[to][axis]) {
            let line = Line { axis, index };
            return moved + self.detours(child, line) - self.detours(parent, line);
        }
        moved
    }

    /// The least that a tile at `cell` must move, were it alone.
    #[inline]
    fn cost(&self, cell: usize, home: usize) -> u32 {
        let ([row, column], [home_row, home_column]) = (self.places[cell], self.places[home]);
        let distance = u32::from(row.abs_diff(home_row) + column.abs_diff(home_column));
        if self.counts_distance { distance } else { distance.min(1) }
    }

    /// Tiles in their home line cannot pass each other. All but the longest series that is
    /// already in order must step out and back: two more moves each.
    #[inline]
    fn detours(&self, state: &impl Packing, Line { axis, index }: Line) -> u32 {
        const { assert!(*SIDES.end() <= u64::BITS as usize) };
        let Grid { rows, columns } = self.grid;
        let line = usize::from(index);
        let (first, stride, length) =
            if axis == 0 { (line * columns, 1, columns) } else { (line, columns, rows) };
        // Patience sorting, with a bit for the top of each pile. The piles count the longest series.
        let (mut tops, mut must_leave) = (0_u64, 0);
        for along in 0..length {
            let home = state.home_at(first + along * stride);
            let at_home = home != self.gap_home && self.places[home][axis] == index;
            let card = u64::from(at_home) << self.places[home][1 - axis];
            let higher = tops & card.wrapping_neg();
            tops ^= card | higher & higher.wrapping_neg();
            must_leave += u32::from(higher != 0);
        }
        2 * must_leave
    }
}
