//! The two agents that see the map. They search it, a cell at a time, and then walk the route found.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Act, Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::games::maze::{Cell, Forest, UNREACHED, Walk, Way};

pub(super) fn breadth_first() -> MazeAgent {
    agent(&[Rule::Oldest, Rule::FollowRoute], Frontier::OldestFirst(VecDeque::new()))
}

pub(super) fn a_star() -> MazeAgent {
    agent(&[Rule::Promising, Rule::FollowRoute], Frontier::CheapestFirst(BinaryHeap::new()))
}

fn agent(rules: &'static [Rule], mut frontier: Frontier) -> MazeAgent {
    let brief = move |start: Walk| {
        let mut steps_to = vec![UNREACHED; start.forest.area()];
        steps_to[start.cell] = 0;
        frontier.add(&start.forest, start.cell, 0);
        Ok(Box::new(Search { start, frontier, steps_to, route: Vec::new() }) as Box<dyn Walker>)
    };
    MazeAgent { rules, knowledge: Knowledge::Map(Box::new(brief)) }
}

/// The cells reached but not yet examined. Their order is all that differs between the two.
enum Frontier {
    OldestFirst(VecDeque<Cell>),
    /// By steps so far plus the guess, and then by the guess alone.
    CheapestFirst(BinaryHeap<Reverse<(u32, u32, Cell)>>),
}

impl Frontier {
    fn add(&mut self, forest: &Forest, cell: Cell, steps: u32) {
        match self {
            Self::OldestFirst(queue) => queue.push_back(cell),
            Self::CheapestFirst(heap) => {
                let guess = steps_with_no_trees(forest, cell);
                heap.push(Reverse((steps + guess, guess, cell)));
            }
        }
    }

    /// The next cell to examine, with its guess and the rule that chose it.
    fn take(&mut self, steps_to: &[u32]) -> Option<(Cell, u32, Rule)> {
        match self {
            Self::OldestFirst(queue) => Some((queue.pop_front()?, 0, Rule::Oldest)),
            Self::CheapestFirst(heap) => std::iter::from_fn(|| heap.pop())
                // An entry is stale if a shorter way to its cell turned up later.
                .find(|Reverse((total, guess, cell))| *total == steps_to[*cell] + guess)
                .map(|Reverse((_, guess, cell))| (cell, guess, Rule::Promising)),
        }
    }
}

/// The Manhattan distance to the nearest house. It never overestimates, so A*'s route is shortest.
fn steps_with_no_trees(forest: &Forest, cell: Cell) -> u32 {
    let (row, column) = forest.row_and_column(cell);
    let houses = forest.houses().iter().map(|&house| forest.row_and_column(house));
    houses.map(|house| row.abs_diff(house.0) + column.abs_diff(house.1)).min().unwrap_or(0) as u32
}

struct Search {
    start: Walk,
    frontier: Frontier,
    steps_to: Vec<u32>,
    /// Once a house is found, the steps still to walk, the last first.
    route: Vec<Way>,
}

impl Search {
    fn trace_route_back(&mut self, mut cell: Cell) {
        let (forest, steps_to) = (&self.start.forest, &self.steps_to);
        while let Some(back) =
            forest.ways(cell).iter().find(|&way| steps_to[forest.beside(cell, way)] < steps_to[cell])
        {
            self.route.push(back.opposite());
            cell = forest.beside(cell, back);
        }
    }
}

impl Walker for Search {
    fn decide(&mut self, _: Senses) -> Result<Decision, Halt> {
        if let Some(way) = self.route.pop() {
            return Ok(Decision::step(way, Rule::FollowRoute, Mind::Distance(self.route.len() as u32 + 1)));
        }
        let (cell, guess, rule) = self.frontier.take(&self.steps_to).ok_or(Halt::NoRoute)?;
        let (forest, so_far) = (&self.start.forest, self.steps_to[cell]);
        if forest.is_house(cell) {
            self.trace_route_back(cell);
        } else {
            for next in forest.ways(cell).iter().map(|way| forest.beside(cell, way)) {
                if so_far + 1 < self.steps_to[next] {
                    self.steps_to[next] = so_far + 1;
                    self.frontier.add(forest, next, so_far + 1);
                }
            }
        }
        Ok(Decision { act: Act::Examine(cell as u32), rule, mind: Mind::Cost { so_far, guess } })
    }
}
