//! The wolf's one rule, and the best way past him.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Cell, Forest, Move, Way};

/// The ways that would bring him nearer to her, in the order that he tries them: sideways first.
pub(crate) fn ways_towards(forest: &Forest, wolf: Cell, her: Cell) -> impl Iterator<Item = Way> + use<> {
    let ((row, column), (her_row, her_column)) = (forest.row_and_column(wolf), forest.row_and_column(her));
    let along = |order, less, more| match order {
        Ordering::Less => Some(less),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    let sideways = along(her_column.cmp(&column), Way::Left, Way::Right);
    sideways.into_iter().chain(along(her_row.cmp(&row), Way::Up, Way::Down))
}

/// Where he stands after each of his two steps.
pub(crate) fn two_steps(forest: &Forest, wolf: Cell, her: Cell) -> [Cell; 2] {
    let step = |wolf| {
        let way = ways_towards(forest, wolf, her).find(|&way| forest.ways(wolf).contains(way));
        way.map_or(wolf, |way| forest.beside(wolf, way))
    };
    let first = step(wolf);
    [first, step(first)]
}

/// Where the two stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Chase {
    pub her: Cell,
    pub wolf: Cell,
}

impl Chase {
    pub fn is_caught(self) -> bool {
        self.her == self.wolf
    }

    pub fn is_home(self, forest: &Forest) -> bool {
        forest.is_house(self.her) && !self.is_caught()
    }

    /// Whether trees stand in every way that he wants to go.
    pub fn is_wolf_stuck(self, forest: &Forest) -> bool {
        !self.is_caught() && two_steps(forest, self.wolf, self.her)[0] == self.wolf
    }

    /// A whole turn: she steps or waits, and unless she is home he answers.
    pub fn after(self, forest: &Forest, way: Option<Way>) -> Self {
        let her = way.map_or(self.her, |way| forest.beside(self.her, way));
        Self {
            her,
            wolf: if forest.is_house(her) { self.wolf } else { two_steps(forest, self.wolf, her)[1] },
        }
    }

    /// The turns that change something and leave her uncaught.
    pub fn safe_turns(self, forest: &Forest) -> impl Iterator<Item = (Move, Self)> {
        let turns = forest.ways(self.her).iter().map(Some).chain([None]);
        turns
            .map(move |way| (way.map_or(Move::Wait, Move::Step), self.after(forest, way)))
            .filter(move |(_, next)| !next.is_caught() && *next != self)
    }

    /// What the turn to `next` costs. Waiting costs 1, even in mud.
    pub fn cost_to(self, next: Self, forest: &Forest) -> u32 {
        if next.her == self.her { 1 } else { forest.step_cost(next.her) }
    }

    pub fn quickest_escape(self, forest: &Forest) -> Option<Escape> {
        self.escape(forest, |_, _| 1)
    }

    /// With no mud, it is the quickest.
    pub fn cheapest_escape(self, forest: &Forest) -> Option<Escape> {
        self.escape(forest, |from, to| from.cost_to(to, forest))
    }

    /// Dijkstra's algorithm, which also counts the best ways to each position.
    fn escape(self, forest: &Forest, cost_of: impl Fn(Self, Self) -> u32) -> Option<Escape> {
        struct Best {
            cost: u32,
            ways: u64,
            last_turn: Option<(Chase, Move)>,
        }
        let mut best = FxHashMap::from_iter([(self, Best { cost: 0, ways: 1, last_turn: None })]);
        let mut frontier = BinaryHeap::from_iter((!self.is_caught()).then_some(Reverse((0, self))));
        let mut homes: Vec<Self> = Vec::new();
        while let Some(Reverse((cost, chase))) = frontier.pop() {
            if homes.first().is_some_and(|home| best[home].cost < cost) {
                break;
            } else if best[&chase].cost < cost {
                continue;
            } else if chase.is_home(forest) {
                homes.push(chase);
                continue;
            }
            let ways = best[&chase].ways;
            for (turn, next) in chase.safe_turns(forest) {
                let cost = cost + cost_of(chase, next);
                match best.get_mut(&next) {
                    Some(known) if known.cost < cost => {}
                    Some(known) if known.cost == cost => known.ways = known.ways.saturating_add(ways),
                    _ => {
                        best.insert(next, Best { cost, ways, last_turn: Some((chase, turn)) });
                        frontier.push(Reverse((cost, next)));
                    }
                }
            }
        }
        let home = &best[homes.first()?];
        let back = std::iter::successors(home.last_turn, |(before, _)| best[before].last_turn);
        let mut turns: Vec<_> = back.map(|(_, turn)| turn).collect();
        turns.reverse();
        let equals = homes.iter().fold(0, |sum: u64, home| sum.saturating_add(best[home].ways));
        Some(Escape { turns, cost: home.cost as usize, equals })
    }
}

/// A best way home.
pub(crate) struct Escape {
    pub turns: Vec<Move>,
    pub cost: usize,
    /// How many ways are as good, this one included.
    pub equals: u64,
}
