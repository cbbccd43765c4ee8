//! What a walk leaves behind: how often each cell was stood on, and each stretch walked.

use super::{Cell, Forest, Walk, Way};
use crate::engine::History;

#[derive(Clone, Debug)]
pub(crate) struct Trail {
    visits: Vec<u32>,
    /// For each cell, the stretch to its right and the stretch below it.
    crossings: Vec<[u32; 2]>,
    distinct: usize,
}

impl Trail {
    pub fn new(start: &Walk) -> Self {
        let area = start.forest.area();
        let mut trail = Self { visits: vec![0; area], crossings: vec![[0; 2]; area], distinct: 1 };
        trail.visits[start.cell] = 1;
        trail
    }

    pub fn of(game: &History<Walk>) -> Self {
        let (mut trail, forest) = (Self::new(game.start()), &game.start().forest);
        game.moves().iter().fold(game.start().cell, |cell, &way| {
            trail.add(forest, cell, way);
            forest.beside(cell, way)
        });
        trail
    }

    pub fn add(&mut self, forest: &Forest, from: Cell, way: Way) {
        let to = forest.beside(from, way);
        self.distinct += usize::from(self.visits[to] == 0);
        self.visits[to] += 1;
        self.crossings[from.min(to)][axis(way)] += 1;
    }

    pub fn visits(&self, cell: Cell) -> u32 {
        self.visits[cell]
    }

    /// How often she walked between a cell and the one to its right, and the one below it.
    pub fn crossings(&self, cell: Cell) -> [u32; 2] {
        self.crossings[cell]
    }

    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// Steps from each cell to a house, if there were no trees but those that she has sensed.
    pub fn hoped_distances(&self, forest: &Forest) -> Vec<u32> {
        let hoped = (0..forest.area()).map(|cell| forest.is_path(cell) || !self.has_sensed(forest, cell));
        Forest::new(forest.columns(), hoped.collect(), forest.entrance(), forest.houses().to_vec())
            .distances(forest.houses())
    }

    /// Whether she has stood on the cell or beside it.
    pub fn has_sensed(&self, forest: &Forest, cell: Cell) -> bool {
        self.visits[cell] > 0 || forest.around(cell).any(|near| self.visits[near] > 0)
    }
}

fn axis(way: Way) -> usize {
    usize::from(matches!(way, Way::Up | Way::Down))
}
