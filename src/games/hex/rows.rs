//! Stones as a word of bits for each row, so that a chain grows in every direction at once.

use super::grid::{Cell, Grid, MAX_SIZE, Stone};

/// A set of cells. Bits follow the slanted columns, and an empty row lies above and below the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(super) struct Rows(pub [u32; MAX_SIZE + 3]);

/// The bit of a row's first cell.
pub(super) fn first_bit(grid: &Grid, row: usize) -> u32 {
    (MAX_SIZE as i32 / 2 - grid.slant(row as i32)) as u32
}

impl Rows {
    pub fn full(grid: &Grid) -> Self {
        let mut rows = Self::default();
        for row in 0..grid.size {
            rows.0[row + 1] = ((1 << grid.size) - 1) << first_bit(grid, row);
        }
        rows
    }

    pub fn contains(&self, grid: &Grid, cell: Cell) -> bool {
        self.0[usize::from(cell.row) + 1] >> (first_bit(grid, cell.row.into()) + u32::from(cell.column)) & 1
            == 1
    }

    pub fn toggle(&mut self, grid: &Grid, cell: Cell) {
        self.0[usize::from(cell.row) + 1] ^= 1 << (first_bit(grid, cell.row.into()) + u32::from(cell.column));
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(row, other)| *row &= !other);
        self
    }

    pub fn count(&self, grid: &Grid) -> u32 {
        self.0[1..=grid.size].iter().map(|row| row.count_ones()).sum()
    }

    /// Whether these cells join the edges of `stone`.
    pub fn joins(&self, grid: &Grid, stone: Stone) -> bool {
        let mut reached = Self::default();
        if stone == grid.vertical() {
            reached.0[1] = self.0[1];
            self.flood(reached).0[grid.size] != 0
        } else {
            (0..grid.size).for_each(|row| reached.0[row + 1] = self.0[row + 1] & 1 << first_bit(grid, row));
            let reached = self.flood(reached);
            (0..grid.size).any(|row| reached.0[row + 1] >> first_bit(grid, row) >> (grid.size - 1) != 0)
        }
    }

    /// The cells of this set that are chained to `reached`.
    fn flood(&self, mut reached: Self) -> Self {
        loop {
            let (old, mut gained) = (reached.0, 0);
            for row in 1..old.len() - 1 {
                let (above, level, below) = (old[row - 1], old[row], old[row + 1]);
                let near = above | level | below | (above | level) >> 1 | (below | level) << 1;
                reached.0[row] = near & self.0[row];
                gained |= reached.0[row] ^ level;
            }
            if gained == 0 {
                return reached;
            }
        }
    }
}
