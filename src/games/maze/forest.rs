//! The map: trees, paths, one entrance and the houses.

use std::collections::VecDeque;

use super::{Way, Ways};

/// The most rows, and the most columns, that a map may have.
pub(crate) const LONGEST_SIDE: usize = 5001;
pub(crate) const MOST_HOUSES: usize = 256;
/// The distance to a cell that no route reaches.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// A place on a map, numbered in reading order.
pub(crate) type Cell = usize;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Tree,
    Path,
    Entrance,
    House,
}

impl Ground {
    pub const ALL: [Self; 4] = [Self::Tree, Self::Path, Self::Entrance, Self::House];

    /// As a level file writes it.
    pub fn letter(self) -> char {
        ['#', '.', 'S', 'E'][self as usize]
    }
}

const WAYS: u8 = 0b1111;
const PATH: u8 = 1 << 4;
const HOUSE: u8 = 1 << 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forest {
    columns: usize,
    /// What a step each way adds to a cell's number.
    strides: [isize; 4],
    /// A byte a cell: its open ways, and whether it is a path or a house. A step reads one byte.
    cells: Vec<u8>,
    open: usize,
    entrance: Cell,
    houses: Vec<Cell>,
}

impl Forest {
    /// `paths` is in reading order. The entrance and the houses are paths whatever it says.
    pub fn new(columns: usize, mut paths: Vec<bool>, entrance: Cell, mut houses: Vec<Cell>) -> Self {
        houses.sort_unstable();
        houses.iter().chain([&entrance]).for_each(|&cell| paths[cell] = true);
        let describe = |cell: Cell, column: usize| {
            let up = cell >= columns && paths[cell - columns];
            let right = column + 1 < columns && paths[cell + 1];
            let down = paths.get(cell + columns) == Some(&true);
            let left = column > 0 && paths[cell - 1];
            let ways = u8::from(up) | u8::from(right) << 1 | u8::from(down) << 2 | u8::from(left) << 3;
            (PATH | ways) * u8::from(paths[cell])
        };
        let mut cells = Vec::with_capacity(paths.len());
        for first in (0..paths.len()).step_by(columns) {
            cells.extend((0..columns).map(|column| describe(first + column, column)));
        }
        houses.iter().for_each(|&house| cells[house] |= HOUSE);
        let strides = [-(columns as isize), 1, columns as isize, -1];
        Self { columns, strides, cells, open: paths.iter().filter(|&&path| path).count(), entrance, houses }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells, trees included.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// Path cells, the entrance and the houses included.
    pub fn open(&self) -> usize {
        self.open
    }

    pub fn entrance(&self) -> Cell {
        self.entrance
    }

    pub fn houses(&self) -> &[Cell] {
        &self.houses
    }

    pub fn cell(&self, row: usize, column: usize) -> Cell {
        row * self.columns + column
    }

    pub fn row_and_column(&self, cell: Cell) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub fn is_path(&self, cell: Cell) -> bool {
        self.cells[cell] & PATH != 0
    }

    pub fn is_house(&self, cell: Cell) -> bool {
        self.cells[cell] & HOUSE != 0
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match cell {
            _ if cell == self.entrance => Ground::Entrance,
            _ if self.is_house(cell) => Ground::House,
            _ if self.is_path(cell) => Ground::Path,
            _ => Ground::Tree,
        }
    }

    /// Whether each cell is a path, in reading order.
    pub fn paths(&self) -> Vec<bool> {
        (0..self.area()).map(|cell| self.is_path(cell)).collect()
    }

    /// A row as a level file writes it.
    pub fn row_text(&self, row: usize) -> String {
        (0..self.columns).map(|column| self.ground(self.cell(row, column)).letter()).collect()
    }

    /// The ways that lead from a path cell to another.
    pub fn ways(&self, cell: Cell) -> Ways {
        Ways(self.cells[cell] & WAYS)
    }

    /// The cell one step along a way that is known to stay on the map.
    pub fn beside(&self, cell: Cell, way: Way) -> Cell {
        cell.wrapping_add_signed(self.strides[way as usize])
    }

    /// The cells that touch one by a side, trees included.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = self.row_and_column(cell);
        let on_map = [row > 0, column + 1 < self.columns, row + 1 < self.rows(), column > 0];
        Way::ALL.into_iter().filter(move |&way| on_map[way as usize]).map(move |way| self.beside(cell, way))
    }

    /// The fewest steps from each cell to the nearest of `sources`.
    pub fn distances(&self, sources: &[Cell]) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.area()];
        sources.iter().for_each(|&source| distances[source] = 0);
        let mut queue = VecDeque::from_iter(sources.iter().copied());
        while let Some(cell) = queue.pop_front() {
            for next in self.ways(cell).iter().map(|way| self.beside(cell, way)) {
                if distances[next] == UNREACHED {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// A shortest route to a house, if there is any.
    pub fn shortest_route(&self, mut from: Cell) -> Option<Vec<Way>> {
        let distances = self.distances(&self.houses);
        let step = |_| {
            let way =
                self.ways(from).iter().find(|&way| distances[self.beside(from, way)] < distances[from])?;
            from = self.beside(from, way);
            Some(way)
        };
        let mut route = Vec::new();
        route.extend((0..).map_while(step));
        self.is_house(from).then_some(route)
    }
}
