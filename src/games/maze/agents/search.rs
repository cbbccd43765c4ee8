//! The three agents that see the map. They search it, a cell at a time, and then walk the route found.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Act, Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::{OptionInfo, Options};
use crate::games::maze::{Cell, Forest, UNREACHED, Walk, Way};
use crate::search::trace::{Child, Costs, SearchEvent};
use crate::words::Phrase;

pub(super) const WEIGHT: OptionInfo = OptionInfo::new("weight", "1");

pub(super) fn breadth_first() -> MazeAgent {
    agent(&[Rule::Oldest, Rule::FollowRoute], Frontier::OldestFirst(VecDeque::new()))
}

pub(super) fn uniform_cost() -> MazeAgent {
    agent(&[Rule::Cheapest, Rule::FollowRoute], Frontier::CheapestFirst(BinaryHeap::new(), 0))
}

pub(super) fn a_star(options: &Options) -> Result<MazeAgent, Phrase> {
    let frontier = Frontier::CheapestFirst(BinaryHeap::new(), options.within(WEIGHT.name, 1..=10)?);
    Ok(agent(&[Rule::Promising, Rule::FollowRoute], frontier))
}

fn agent(rules: &'static [Rule], mut frontier: Frontier) -> MazeAgent {
    let brief = move |start: Walk| {
        let mut cost_to = vec![UNREACHED; start.forest.area()];
        cost_to[start.cell] = 0;
        frontier.add(&start.forest, start.cell, 0);
        let (examined, added, route) = (start.cell, Vec::new(), Vec::new());
        Ok(Box::new(Search { start, rule: rules[0], frontier, cost_to, examined, added, route })
            as Box<dyn Walker>)
    };
    MazeAgent { rules, knowledge: Knowledge::Map(Box::new(brief)) }
}

/// The cells reached but not yet examined. Their order is all that differs between the three.
enum Frontier {
    OldestFirst(VecDeque<Cell>),
    /// By the cost so far plus the guess, and then by the guess alone. The number is the guess's weight.
    CheapestFirst(BinaryHeap<Reverse<(u32, u32, Cell)>>, u32),
}

impl Frontier {
    /// Breadth-first search counts steps, so mud looks like any path to it.
    fn step_cost(&self, forest: &Forest, into: Cell) -> u32 {
        match self {
            Self::OldestFirst(_) => 1,
            Self::CheapestFirst(..) => forest.step_cost(into),
        }
    }

    fn guess(&self, forest: &Forest, cell: Cell) -> Option<u32> {
        match *self {
            Self::CheapestFirst(_, weight @ 1..) => Some(weight * manhattan(forest, cell)),
            _ => None,
        }
    }

    fn add(&mut self, forest: &Forest, cell: Cell, cost: u32) {
        let guess = self.guess(forest, cell).unwrap_or(0);
        match self {
            Self::OldestFirst(queue) => queue.push_back(cell),
            Self::CheapestFirst(heap, _) => heap.push(Reverse((cost + guess, guess, cell))),
        }
    }

    /// The next cell to examine, with its guess.
    fn take(&mut self, cost_to: &[u32]) -> Option<(Cell, u32)> {
        match self {
            Self::OldestFirst(queue) => Some((queue.pop_front()?, 0)),
            Self::CheapestFirst(heap, _) => std::iter::from_fn(|| heap.pop())
                // An entry is stale if a cheaper way to its cell turned up later.
                .find(|Reverse((total, guess, cell))| *total == cost_to[*cell] + guess)
                .map(|Reverse((_, guess, cell))| (cell, guess)),
        }
    }
}

/// The steps to the nearest house with no trees or mud. Unless it is weighted it never
/// overestimates, so A*'s route is cheapest.
fn manhattan(forest: &Forest, cell: Cell) -> u32 {
    let (row, column) = forest.row_and_column(cell);
    let houses = forest.houses().iter().map(|&house| forest.row_and_column(house));
    houses.map(|house| row.abs_diff(house.0) + column.abs_diff(house.1)).min().unwrap_or(0) as u32
}

struct Search {
    start: Walk,
    /// The rule that picks from the frontier.
    rule: Rule,
    frontier: Frontier,
    cost_to: Vec<u32>,
    /// The last cell examined, and those that it put on the frontier.
    examined: Cell,
    added: Vec<Cell>,
    /// Once a house is found, the steps still to walk, the last first.
    route: Vec<Way>,
}

impl Search {
    fn trace_route_back(&mut self, mut cell: Cell) {
        let (forest, cost_to) = (&self.start.forest, &self.cost_to);
        while cost_to[cell] > 0
            && let Some(back) = forest.ways(cell).iter().min_by_key(|&way| cost_to[forest.beside(cell, way)])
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
        let (cell, guess) = self.frontier.take(&self.cost_to).ok_or(Halt::NoRoute)?;
        let (forest, so_far) = (&self.start.forest, self.cost_to[cell]);
        self.examined = cell;
        self.added.clear();
        if forest.is_house(cell) {
            self.trace_route_back(cell);
        } else {
            for next in forest.ways(cell).iter().map(|way| forest.beside(cell, way)) {
                let cost = so_far + self.frontier.step_cost(forest, next);
                if cost < self.cost_to[next] {
                    self.cost_to[next] = cost;
                    self.frontier.add(forest, next, cost);
                    self.added.push(next);
                }
            }
        }
        Ok(Decision { act: Act::Examine(cell as u32), rule: self.rule, mind: Mind::Cost { so_far, guess } })
    }

    fn events(&self) -> Vec<SearchEvent<Cell>> {
        let (forest, state) = (&self.start.forest, self.examined);
        let costs = |cell| Costs { g: Some(self.cost_to[cell]), h: self.frontier.guess(forest, cell) };
        let children = self.added.iter().map(|&state| Child { state, costs: costs(state), is_kept: true });
        let generated = (!forest.is_house(state)).then(|| SearchEvent::Generated(children.collect()));
        [SearchEvent::Expanded { state, parent: None, costs: costs(state) }]
            .into_iter()
            .chain(generated)
            .collect()
    }
}
