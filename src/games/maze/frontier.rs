//! Be it: a search whose frontier the player takes cells from.

use super::{Cell, Forest, UNREACHED};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frontier {
    /// g: the least cost found so far from the entrance to each cell.
    costs: Vec<u32>,
    parents: Vec<Cell>,
    /// In the order that they joined.
    waiting: Vec<Cell>,
    /// The player's picks. The entrance is expanded for them.
    pub taken: Vec<Cell>,
    /// The most that A* takes, however its ties go.
    pub allowed: usize,
}

impl Frontier {
    pub fn new(forest: &Forest) -> Self {
        let (costs, parents) = (vec![UNREACHED; forest.area()], vec![forest.entrance(); forest.area()]);
        let mut start = Self { costs, parents, waiting: Vec::new(), taken: Vec::new(), allowed: usize::MAX };
        start.costs[forest.entrance()] = 0;
        start.expand(forest, forest.entrance());
        // At its unluckiest, A* leaves the house until it has taken every cell that ties with it.
        let unluckiest = start.played_by(forest, |at, cell| (at.sum(forest, cell), forest.is_house(cell)));
        Self { allowed: unluckiest.taken.len(), ..start }
    }

    pub fn waiting(&self) -> &[Cell] {
        &self.waiting
    }

    /// g, if the search has reached the cell.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        Some(self.costs[cell]).filter(|&cost| cost != UNREACHED)
    }

    /// f = g + h, of a cell that the search has reached.
    pub fn sum(&self, forest: &Forest, cell: Cell) -> u32 {
        self.costs[cell] + forest.estimate(cell)
    }

    /// The cells from one back to the entrance.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| (self.costs[cell] > 0).then(|| self.parents[cell]))
    }

    /// What A* takes next. Of equal sums, the nearest to a house.
    pub fn most_promising(&self, forest: &Forest) -> Option<Cell> {
        self.waiting.iter().copied().min_by_key(|&cell| self.promise(forest, cell))
    }

    pub fn promise(&self, forest: &Forest, cell: Cell) -> (u32, u32) {
        (self.sum(forest, cell), forest.estimate(cell))
    }

    /// A cell that may yet lead to a better way, so that it is too soon to stop at this house.
    pub fn doubt(&self, forest: &Forest, house: Cell) -> Option<Cell> {
        let rival = forest.is_house(house).then(|| self.most_promising(forest))?;
        rival.filter(|&cell| self.sum(forest, cell) < self.costs[house])
    }

    pub fn take(&mut self, forest: &Forest, cell: Cell) {
        self.waiting.retain(|&other| other != cell);
        self.taken.push(cell);
        if !forest.is_house(cell) {
            self.expand(forest, cell);
        }
    }

    /// A cell that is reached more cheaply joins the frontier again, even if it has been expanded.
    fn expand(&mut self, forest: &Forest, cell: Cell) {
        for next in forest.neighbours(cell) {
            let cost = self.costs[cell] + forest.step_cost(next);
            if cost < self.costs[next] {
                (self.costs[next], self.parents[next]) = (cost, cell);
                self.waiting.retain(|&other| other != next);
                self.waiting.push(next);
            }
        }
    }

    /// The house that ended the search.
    pub fn found(&self, forest: &Forest) -> Option<Cell> {
        self.taken.last().copied().filter(|&cell| forest.is_house(cell))
    }

    pub fn is_over(&self, forest: &Forest) -> bool {
        self.found(forest).is_some() || self.taken.len() >= self.allowed || self.waiting.is_empty()
    }

    /// How it ends for a player who always takes the cell that ranks lowest, and the oldest of equals.
    pub fn played_by<Rank: Ord>(&self, forest: &Forest, rank: impl Fn(&Self, Cell) -> Rank) -> Self {
        let mut at = self.clone();
        while !at.is_over(forest) {
            let choices = at.waiting.iter().copied().filter(|&cell| at.doubt(forest, cell).is_none());
            let Some(cell) = choices.min_by_key(|&cell| rank(&at, cell)) else { break };
            at.take(forest, cell);
        }
        at
    }
}
