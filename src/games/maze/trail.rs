//! What a walk leaves behind: how often each cell was stood on, and each stretch walked.

use super::{Cell, Forest, Walk, Way};
use crate::engine::History;

#[derive(Clone, Debug)]
pub(crate) struct Trail {
    visits: Vec<u32>,
    /// For each cell, the stretch to its right and the stretch below it.
    crossings: Vec<[u32; 2]>,
    distinct: usize,
    cost: usize,
}

impl Trail {
    pub fn new(start: &Walk) -> Self {
        let area = start.forest.area();
        let mut trail = Self { visits: vec![0; area], crossings: vec![[0; 2]; area], distinct: 1, cost: 0 };
        trail.visits[start.cell] = 1;
        trail
    }

    pub fn of(game: &History<Walk>) -> Self {
        let (mut trail, forest) = (Self::new(game.start()), &game.start().forest);
        game.moves().iter().filter_map(|turn| turn.way()).fold(game.start().cell, |cell, way| {
            trail.add(forest, cell, way);
            forest.beside(cell, way)
        });
        trail
    }

    pub fn add(&mut self, forest: &Forest, from: Cell, way: Way) {
        let to = forest.beside(from, way);
        self.distinct += usize::from(self.visits[to] == 0);
        self.visits[to] += 1;
        self.cost += forest.step_cost(to) as usize;
        self.crossings[from.min(to)][axis(way)] += 1;
    }

    /// Takes back the last step, which had set out `from` a cell.
    pub fn remove(&mut self, forest: &Forest, from: Cell, way: Way) {
        let to = forest.beside(from, way);
        self.visits[to] -= 1;
        self.cost -= forest.step_cost(to) as usize;
        self.distinct -= usize::from(self.visits[to] == 0);
        self.crossings[from.min(to)][axis(way)] -= 1;
    }

    /// How often she walked the stretch that leaves a cell by a way.
    pub fn times(&self, forest: &Forest, from: Cell, way: Way) -> u32 {
        self.crossings[from.min(forest.beside(from, way))][axis(way)]
    }

    pub fn visits(&self, cell: Cell) -> u32 {
        self.visits[cell]
    }

    /// How often she walked between a cell and the one to its right, and the one below it.
    pub fn crossings(&self, cell: Cell) -> [u32; 2] {
        self.crossings[cell]
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// Whether she has stood on the cell or beside it.
    pub fn has_sensed(&self, forest: &Forest, cell: Cell) -> bool {
        self.visits[cell] > 0 || forest.around(cell).any(|near| self.visits[near] > 0)
    }
}

/// Steps from each cell to a house, if there were no trees but those beside the cells stood on.
pub(crate) fn hoped_distances(forest: &Forest, has_stood_on: impl Fn(Cell) -> bool) -> Vec<u32> {
    let hoped =
        (0..forest.area()).map(|cell| forest.is_path(cell) || !forest.around(cell).any(&has_stood_on));
    Forest::new(forest.columns(), hoped.collect(), forest.entrance(), forest.houses().to_vec())
        .distances(forest.houses())
}

fn axis(way: Way) -> usize {
    usize::from(matches!(way, Way::Up | Way::Down))
}
