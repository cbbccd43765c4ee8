//! The map: trees, paths, mud, one entrance and the houses.

use super::{Way, Ways};
use crate::jobs::{YieldEvery, block_on, yield_now};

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
    Mud,
}

impl Ground {
    pub const ALL: [Self; 5] = [Self::Tree, Self::Path, Self::Entrance, Self::House, Self::Mud];

    /// As a level file writes it.
    pub fn letter(self) -> char {
        ['#', '.', 'S', 'E', '~'][self as usize]
    }
}

/// How a route is measured. With no mud, the two agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Steps,
    Cost,
}

const CELLS_IN_A_SLICE: u32 = 50_000;
const WAYS: u8 = 0b1111;
/// Each kind of cell as a level file writes it, and what a step into it costs.
const LETTERS: &[u8; 16] = b"#.23456789~????E";
const COSTS: [u8; 16] = [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 3, 1, 1, 1, 1, 1];
const PATH: u8 = 1 << 4;
const MUD: u8 = 10 << 4;
const HOUSE: u8 = 15 << 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forest {
    columns: usize,
    /// What a step each way adds to a cell's number.
    strides: [isize; 4],
    /// A byte a cell: its kind, over its open ways. A step reads one byte.
    cells: Vec<u8>,
    open: usize,
    has_mud: bool,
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
        let open = paths.iter().filter(|&&path| path).count();
        Self { columns, strides, cells, open, has_mud: false, entrance, houses }
    }

    /// Makes plain paths dearer, each as its letter says: `~`, or a digit from 2 to 9. Other letters do nothing.
    pub fn with_costs(mut self, letters: impl IntoIterator<Item = (Cell, char)>) -> Self {
        for (cell, letter) in letters {
            let kind = match letter {
                '2'..='9' => (letter as u8 - b'0') << 4,
                '~' => MUD,
                _ => continue,
            };
            if self.ground(cell) == Ground::Path {
                (self.cells[cell], self.has_mud) = (kind | self.cells[cell] & WAYS, true);
            }
        }
        self
    }

    /// The same, with trees on these paths.
    pub fn with_trees(&self, trees: &[Cell]) -> Self {
        let mut paths = self.paths();
        trees.iter().for_each(|&tree| paths[tree] = false);
        self.with_paths(paths)
    }

    /// The same ends and the same mud, on other paths.
    pub fn with_paths(&self, paths: Vec<bool>) -> Self {
        Self::new(self.columns, paths, self.entrance, self.houses.clone()).with_costs(self.mud())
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

    /// Path cells: mud, the entrance and the houses included.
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
        self.cells[cell] >= PATH
    }

    pub fn is_house(&self, cell: Cell) -> bool {
        self.cells[cell] >= HOUSE
    }

    /// Whether it costs more than 1.
    pub fn is_mud(&self, cell: Cell) -> bool {
        self.step_cost(cell) > 1
    }

    pub fn has_mud(&self) -> bool {
        self.has_mud
    }

    /// Each cell of it, with the letter that says its cost.
    pub fn mud(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..self.area()).filter(|&cell| self.is_mud(cell)).map(|cell| (cell, self.letter(cell)))
    }

    /// What a step into a cell costs.
    pub fn step_cost(&self, into: Cell) -> u32 {
        COSTS[usize::from(self.cells[into] >> 4)].into()
    }

    /// What a walk from the entrance costs.
    pub fn cost_of(&self, walk: &[Way]) -> usize {
        self.cells_along(self.entrance, walk).map(|cell| self.step_cost(cell) as usize).sum()
    }

    /// The cell that each step of a walk leads to.
    pub fn cells_along(&self, mut cell: Cell, walk: &[Way]) -> impl Iterator<Item = Cell> {
        walk.iter().map(move |&way| {
            cell = self.beside(cell, way);
            cell
        })
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match cell {
            _ if cell == self.entrance => Ground::Entrance,
            _ if self.is_house(cell) => Ground::House,
            _ if self.is_mud(cell) => Ground::Mud,
            _ if self.is_path(cell) => Ground::Path,
            _ => Ground::Tree,
        }
    }

    /// Whether each cell is a path, in reading order.
    pub fn paths(&self) -> Vec<bool> {
        (0..self.area()).map(|cell| self.is_path(cell)).collect()
    }

    /// A cell as a level file writes it.
    pub fn letter(&self, cell: Cell) -> char {
        if cell == self.entrance { 'S' } else { LETTERS[usize::from(self.cells[cell] >> 4)].into() }
    }

    /// A row as a level file writes it.
    pub fn row_text(&self, row: usize) -> String {
        (0..self.columns).map(|column| self.letter(self.cell(row, column))).collect()
    }

    /// The ways that lead from a path cell to another.
    pub fn ways(&self, cell: Cell) -> Ways {
        Ways(self.cells[cell] & WAYS)
    }

    /// The cell one step along a way that is known to stay on the map.
    pub fn beside(&self, cell: Cell, way: Way) -> Cell {
        cell.wrapping_add_signed(self.strides[way as usize])
    }

    /// The paths one step from a path.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ways(cell).iter().map(move |way| self.beside(cell, way))
    }

    /// The cells that touch one by a side, trees included.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = self.row_and_column(cell);
        let on_map = [row > 0, column + 1 < self.columns, row + 1 < self.rows(), column > 0];
        Way::ALL.into_iter().filter(move |&way| on_map[way as usize]).map(move |way| self.beside(cell, way))
    }

    /// h: the steps to the nearest house, were there no trees and no mud.
    pub fn estimate(&self, cell: Cell) -> u32 {
        let (row, column) = self.row_and_column(cell);
        let houses = self.houses.iter().map(|&house| self.row_and_column(house));
        houses.map(|house| row.abs_diff(house.0) + column.abs_diff(house.1)).min().unwrap_or(0) as u32
    }

    /// What a step into a cell adds to a route.
    pub fn step_length(&self, into: Cell, length: Length) -> u32 {
        if length == Length::Cost { self.step_cost(into) } else { 1 }
    }

    /// From each cell to the nearest of `sources`, by Dial's algorithm: Dijkstra's, with a bucket for each length.
    pub async fn lengths_to(&self, sources: &[Cell], length: Length) -> Vec<u32> {
        let mut lengths = Vec::with_capacity(self.area());
        for cells in self.cells.chunks(CELLS_IN_A_SLICE as usize) {
            lengths.resize(lengths.len() + cells.len(), UNREACHED);
            yield_now().await;
        }
        sources.iter().for_each(|&source| lengths[source] = 0);
        // The buckets are a ring, which is longer than any step.
        let last = if length == Length::Cost && self.has_mud { 15 } else { 1 };
        let mut buckets: [Vec<Cell>; 16] = Default::default();
        buckets[0].extend(sources);
        let has_waiting = |buckets: &[Vec<Cell>]| buckets[..=last].iter().any(|bucket| !bucket.is_empty());
        let mut so_far = 0;
        while has_waiting(&buckets) {
            // A slice has no `await` in it, which would keep every variable out of the registers.
            let (lengths, mut work) = (&mut lengths[..], 0);
            while work < CELLS_IN_A_SLICE && has_waiting(&buckets) {
                let mut bucket = std::mem::take(&mut buckets[so_far & last]);
                work += bucket.len() as u32;
                for cell in bucket.drain(..) {
                    let further = lengths[cell] + self.step_length(cell, length);
                    for before in self.neighbours(cell) {
                        if further < lengths[before] {
                            lengths[before] = further;
                            buckets[further as usize & last].push(before);
                        }
                    }
                }
                buckets[so_far & last] = bucket;
                so_far += 1;
            }
            yield_now().await;
        }
        lengths
    }

    /// A best route to a house, if there is any.
    pub async fn route(&self, mut from: Cell, length: Length) -> Option<Vec<Way>> {
        let to_go = self.lengths_to(&self.houses, length).await;
        let (mut route, mut pace) = (Vec::new(), YieldEvery::new(CELLS_IN_A_SLICE));
        while !self.is_house(from) {
            let is_on_route =
                |next: Cell| to_go[next].checked_add(self.step_length(next, length)) == Some(to_go[from]);
            let way = self.ways(from).iter().find(|&way| is_on_route(self.beside(from, way)))?;
            from = self.beside(from, *route.push_mut(way));
            pace.turn().await;
        }
        Some(route)
    }

    /// The fewest steps from each cell to the nearest of `sources`. This and the next three do not
    /// yield, so a job on a map of any size awaits the two above.
    pub fn distances(&self, sources: &[Cell]) -> Vec<u32> {
        block_on(self.lengths_to(sources, Length::Steps))
    }

    /// The least that it costs to reach a house from each cell.
    pub fn costs_to_go(&self) -> Vec<u32> {
        block_on(self.lengths_to(&self.houses, Length::Cost))
    }

    pub fn shortest_route(&self, from: Cell) -> Option<Vec<Way>> {
        block_on(self.route(from, Length::Steps))
    }

    pub fn cheapest_route(&self, from: Cell) -> Option<Vec<Way>> {
        block_on(self.route(from, Length::Cost))
    }
}
