//! A board as the learned heuristic sees it: each cell says only how far its tile is from home.
//! So the same weights serve every size and every goal.

use crate::games::sliding::{Grid, Way};
use crate::games::tiles::{GAP, Tiles};

/// How many things a cell can look like: a tile up to two cells from home each way, the gap, or the wall.
pub(super) const LOOKS: usize = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub look: u8,
    /// The way from here to the tile's home.
    pub down: i8,
    pub right: i8,
}

impl Cell {
    pub const GAP: Self = Self { look: 25, down: 0, right: 0 };
    const WALL: Self = Self { look: 26, down: 0, right: 0 };

    #[inline]
    fn tile(down: i8, right: i8) -> Self {
        Self { look: (5 * down.clamp(-2, 2) + right.clamp(-2, 2) + 12) as u8, down, right }
    }

    pub fn is_tile(self) -> bool {
        self.look < Self::GAP.look
    }

    #[inline]
    pub fn distance(self) -> u32 {
        u32::from(self.down.unsigned_abs() + self.right.unsigned_abs())
    }

    /// The same tile, once it has slid into a gap that went `way`.
    #[inline]
    pub fn displaced(self, way: Way) -> Self {
        let (down, right) = way.offset();
        Self::tile(self.down + down as i8, self.right + right as i8)
    }
}

/// What is known of a cell before any tile is put there.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// For its row and then its column: first, second, inner, last but one or last.
    pub edges: u8,
    /// Its distance from the gap's home, where every solution ends.
    pub remoteness: u8,
}

/// The board's shape, with a wall round it so that no step needs a check of bounds.
pub(super) struct Frame {
    pub stride: usize,
    pub sites: Vec<Site>,
    grid: Grid,
}

impl Frame {
    pub fn new(board: &Tiles) -> Self {
        let grid = board.grid();
        let (stride, blank) = (grid.columns + 1, Site { edges: 0, remoteness: 0 });
        // One wall cell serves as the end of a row and the start of the next.
        let mut frame = Self { stride, sites: vec![blank; (grid.rows + 2) * stride + 1], grid };
        let edge =
            |at: usize, side: usize| if 2 * at < side { at.min(2) } else { 4 - (side - 1 - at).min(2) };
        for cell in 0..grid.cells() {
            let ((row, column), at) = (grid.place(cell), frame.index(cell));
            let edges = (5 * edge(row, grid.rows) + edge(column, grid.columns)) as u8;
            frame.sites[at] = Site { edges, remoteness: grid.distance(cell, board.home(GAP)) as u8 };
        }
        frame
    }

    pub fn index(&self, cell: usize) -> usize {
        let (row, column) = self.grid.place(cell);
        (row + 1) * self.stride + column + 1
    }

    pub fn cells(&self, board: &Tiles) -> Vec<Cell> {
        let mut cells = vec![Cell::WALL; self.sites.len()];
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let (down, right) = self.grid.offset(cell, board.home(tile));
            cells[self.index(cell)] =
                if tile == GAP { Cell::GAP } else { Cell::tile(down as i8, right as i8) };
        }
        cells
    }

    #[inline]
    pub fn shifted(&self, at: usize, (down, right): (isize, isize)) -> usize {
        at.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// The looks of the square of four cells whose top left is `at`.
    #[inline]
    pub fn square(&self, cells: &[Cell], at: usize) -> [usize; 4] {
        [at, at + 1, at + self.stride, at + self.stride + 1].map(|at| usize::from(cells[at].look))
    }

    /// The looks of the line of three cells, a `step` apart, whose middle is `at`.
    #[inline]
    pub fn line(&self, cells: &[Cell], at: usize, step: usize) -> [usize; 3] {
        [at.wrapping_sub(step), at, at + step].map(|at| cells.get(at).unwrap_or(&Cell::WALL).look.into())
    }

    /// The top left cells of all the squares.
    pub fn squares(&self) -> std::ops::Range<usize> {
        0..self.sites.len() - self.stride - 1
    }
}
