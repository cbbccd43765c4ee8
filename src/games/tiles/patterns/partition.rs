//! How a board is turned, and split into groups, before it gets tables.

use super::TableKey;
use crate::games::sliding::{Grid, TableSize};

/// Turns a board so that it is no taller than it is wide, with the gap's home towards the top
/// left. Goals that are reflections of each other then share their tables.
pub(super) struct Orientation {
    /// The shape once turned.
    pub grid: Grid,
    original: Grid,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Orientation {
    pub fn new(original: Grid, gap_home: usize) -> Self {
        let Grid { rows, columns } = original;
        let (row, column) = original.place(gap_home);
        let from_edge = (row.min(rows - 1 - row), column.min(columns - 1 - column));
        let transposes = rows > columns || rows == columns && from_edge.0 > from_edge.1;
        let grid = if transposes { Grid::new(columns, rows) } else { original };
        Self {
            grid,
            original,
            flips_rows: row != from_edge.0,
            flips_columns: column != from_edge.1,
            transposes,
        }
    }

    /// Where a cell of the original board ends up.
    pub fn cell(&self, cell: usize) -> usize {
        let (row, column) = self.original.place(cell);
        let row = if self.flips_rows { self.original.rows - 1 - row } else { row };
        let column = if self.flips_columns { self.original.columns - 1 - column } else { column };
        if self.transposes { self.grid.cell(column, row) } else { self.grid.cell(row, column) }
    }
}

/// The home cells of each group, in reading order. Tiles that live close together get in each
/// other's way most, so groups are cut from bands that snake up from the bottom right.
pub(super) fn partition(TableKey { grid, gap_home, size }: TableKey) -> Vec<Vec<usize>> {
    if (grid, size) == (Grid::new(4, 4), TableSize::Small) {
        // On the commonest board, this split expands under half the nodes that bands do.
        let groups: [&[usize]; 3] = [&[0, 1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]];
        return groups.map(|homes| homes.iter().copied().filter(|&home| home != gap_home).collect()).into();
    }
    let group = match (size, grid.cells()) {
        (TableSize::Small, ..=20) => 6,
        (TableSize::Small, ..=25) => 5,
        (TableSize::Small, _) => 4,
        (TableSize::Large, ..=16) => 8,
        (TableSize::Large, ..=18) => 7,
        (TableSize::Large, ..=25) => 6,
        (TableSize::Large, _) => 5,
    };
    let rows: Vec<_> = (0..grid.rows).rev().collect();
    let mut snake = Vec::new();
    for (number, band) in rows.chunks(if group == 6 { 3 } else { 2 }).enumerate() {
        for along in 0..grid.columns {
            let column = if number % 2 == 0 { grid.columns - 1 - along } else { along };
            snake.extend(band.iter().map(|&row| grid.cell(row, column)).filter(|&cell| cell != gap_home));
        }
    }
    let mut groups: Vec<_> = snake.chunks(group).map(<[usize]>::to_vec).collect();
    groups.iter_mut().for_each(|homes| homes.sort_unstable());
    groups
}
