//! The board as one colour sees it: the empty cells and its edges, linked through its own stones.

use crate::games::hex::grid::{Grid, Stone};
use crate::games::hex::points::Points;

pub(super) struct Graph<const WORDS: usize> {
    /// For each empty cell and edge, those that it touches or shares a chain with.
    pub links: Vec<Points<WORDS>>,
}

impl<const WORDS: usize> Graph<WORDS> {
    pub fn new(grid: &Grid, owners: &[Option<Stone>], stone: Stone) -> Self {
        let usable: Points<WORDS> =
            (0..grid.points()).filter(|&point| owners[point] != Some(stone.other())).collect();
        let links = (0..grid.points()).map(|point| grid.touching::<WORDS>(point) & usable).collect();
        let mut graph = Self { links };
        for cell in (0..grid.area).filter(|&cell| owners[cell] == Some(stone)) {
            graph.take(cell);
        }
        graph
    }

    /// Links all the neighbours of a point to each other.
    pub fn link_through(&mut self, point: usize) {
        let around = self.links[point];
        for neighbour in around.iter() {
            self.links[neighbour] |= around.without(neighbour);
        }
    }

    /// This colour gets the cell.
    pub fn take(&mut self, cell: usize) {
        self.link_through(cell);
        self.lose(cell);
    }

    /// The rival gets the cell.
    pub fn lose(&mut self, cell: usize) {
        for neighbour in self.links[cell].iter() {
            self.links[neighbour] = self.links[neighbour].without(cell);
        }
    }

    /// Whether each of `some` is linked to all the others of `all`.
    pub fn are_linked(&self, some: Points<WORDS>, all: Points<WORDS>) -> bool {
        some.iter().all(|point| all.is_within(self.links[point].with(point)))
    }
}
