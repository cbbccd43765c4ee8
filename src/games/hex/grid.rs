//! The shape of a board: which cells touch which, and whose edge is where.

use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::points::Points;

pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 2..=MAX_SIZE;
pub(crate) const MAX_SIZE: usize = 19;
/// The cells and edges of the largest board.
pub(super) const MAX_POINTS: usize = MAX_SIZE * MAX_SIZE + 4;

/// The six ways out of a cell as (down, across), clockwise from the right. `across` follows the
/// slanted columns of a rhombus, which gives the same six steps on both boards.
pub(super) const DIRECTIONS: [(i32, i32); 6] = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)];

/// The two arrangements of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Board {
    /// A rectangle whose even rows sit half a cell to the right. Red joins left and right.
    #[default]
    EvenR,
    /// The tournament board. Red joins top and bottom.
    Rhombus,
}

impl Board {
    pub const NAMES: [&str; 2] = ["even-r", "rhombus"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A colour of stone. Red is played first, and is black in HTP and SGF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Stone {
    Red,
    Blue,
}

impl Stone {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

impl Cell {
    /// Reads a column letter and a row number, whatever the size of the board.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self { row, column: letter.to_ascii_lowercase() - b'a' })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

/// A board as a graph. Its points are the cells in reading order, then Red's two edges, then Blue's.
pub(crate) struct Grid {
    pub board: Board,
    pub size: usize,
    /// The number of cells.
    pub area: usize,
    /// For each cell, the point in each of the [`DIRECTIONS`].
    pub(super) rings: Vec<[u16; 6]>,
    /// For each point, the points that touch it.
    touching: Vec<Points>,
}

/// A grid in serde: its board and its size.
pub(super) mod by_shape {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Grid, SIZES};

    pub fn serialize<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
        (grid.board, grid.size).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static Grid, D::Error> {
        let (board, size) = Deserialize::deserialize(deserializer)?;
        SIZES.contains(&size).then(|| Grid::of(board, size)).ok_or_else(|| Error::custom("no such size"))
    }
}

impl Grid {
    /// The one grid of this shape. `size` is among [`SIZES`].
    pub fn of(board: Board, size: usize) -> &'static Self {
        static GRIDS: [[OnceLock<Grid>; MAX_SIZE + 1]; 2] = [const { [const { OnceLock::new() }; _] }; 2];
        GRIDS[board as usize][size].get_or_init(|| Self::new(board, size))
    }

    fn new(board: Board, size: usize) -> Self {
        let area = size * size;
        let mut grid = Self { board, size, area, rings: Vec::new(), touching: vec![Points::NONE; area + 4] };
        for cell in 0..area {
            let ring = DIRECTIONS.map(|step| grid.point_from(cell, step) as u16);
            grid.rings.push(ring);
            for point in ring.map(usize::from) {
                grid.touching[cell] |= Points::only(point);
                grid.touching[point] |= Points::only(cell);
            }
        }
        grid
    }

    /// The cells and the four edges.
    pub fn points(&self) -> usize {
        self.area + 4
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: (index / self.size) as u8, column: (index % self.size) as u8 }
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.size + usize::from(cell.column)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.area).map(|index| self.cell(index))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        usize::from(cell.row.max(cell.column)) < self.size
    }

    pub fn neighbours(&self, point: usize) -> impl Iterator<Item = usize> + '_ {
        self.touching[point].iter()
    }

    pub(super) fn touching<const WORDS: usize>(&self, point: usize) -> Points<WORDS> {
        self.touching[point].resized()
    }

    /// A colour's edges: first the top or left one.
    pub fn edges(&self, stone: Stone) -> [usize; 2] {
        [0, 1].map(|end| self.area + 2 * stone.index() + end)
    }

    /// Whose edge a point is, if it is one.
    pub fn edge_owner(&self, point: usize) -> Option<Stone> {
        point.checked_sub(self.area).map(|edge| Stone::BOTH[edge / 2])
    }

    /// The colour that joins top and bottom.
    pub fn vertical(&self) -> Stone {
        match self.board {
            Board::EvenR => Stone::Blue,
            Board::Rhombus => Stone::Red,
        }
    }

    /// How many slanted columns to the left of the top row a row starts.
    pub(super) fn slant(&self, row: i32) -> i32 {
        match self.board {
            Board::EvenR => (row + 1).div_euclid(2),
            Board::Rhombus => 0,
        }
    }

    /// The point some steps away from a cell. Anywhere off the board counts as the edge on that side.
    pub(super) fn point_from(&self, cell: usize, (down, across): (i32, i32)) -> usize {
        let (size, from_row) = (self.size as i32, (cell / self.size) as i32);
        let row = from_row + down;
        let column = (cell % self.size) as i32 - self.slant(from_row) + across + self.slant(row);
        if !(0..size).contains(&row) {
            self.edges(self.vertical())[usize::from(row > 0)]
        } else if !(0..size).contains(&column) {
            self.edges(self.vertical().other())[usize::from(column > 0)]
        } else {
            (row * size + column) as usize
        }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.board, self.size) == (other.board, other.size)
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.board.name(), self.size)
    }
}
