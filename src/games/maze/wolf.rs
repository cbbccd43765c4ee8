//! The wolf's one rule, and the best way past him.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Cell, Forest, Length, Move, UNREACHED, Way};
use crate::jobs::YieldEvery;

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

    /// A*, guided by her way home were he not there. Of equal sums it takes the least cost first, so that
    /// all the best ways to a position are counted before it is expanded.
    pub async fn escape(self, forest: &Forest, length: Length) -> Option<Escape> {
        struct Best {
            cost: u32,
            ways: u64,
            /// With the cost before it.
            last_turn: Option<(u32, Chase, Move)>,
        }
        let (to_go, mut pace) = (forest.lengths_to(forest.houses(), length).await, YieldEvery::new(2048));
        let waiting = |cost: u32, chase: Self| Reverse((cost + to_go[chase.her], cost, chase));
        let has_hope = !self.is_caught() && to_go[self.her] != UNREACHED;
        let mut best = FxHashMap::from_iter([(self, Best { cost: 0, ways: 1, last_turn: None })]);
        let mut frontier = BinaryHeap::from_iter(has_hope.then(|| waiting(0, self)));
        let mut homes: Vec<Self> = Vec::new();
        while let Some(Reverse((sum, so_far, chase))) = frontier.pop() {
            if homes.first().is_some_and(|home| best[home].cost < sum) {
                break;
            } else if best[&chase].cost < so_far {
                continue;
            } else if chase.is_home(forest) {
                homes.push(chase);
                continue;
            }
            let ways = best[&chase].ways;
            for (turn, next) in chase.safe_turns(forest) {
                let cost = so_far + if length == Length::Cost { chase.cost_to(next, forest) } else { 1 };
                let last_turn = Some((so_far, chase, turn));
                match best.get_mut(&next) {
                    Some(known) if known.cost < cost => {}
                    Some(known) if known.cost == cost => {
                        known.ways = known.ways.saturating_add(ways);
                        // Which of equal ways is told does not depend on the guide.
                        if known.last_turn.is_some_and(|(cost, from, _)| (so_far, chase) < (cost, from)) {
                            known.last_turn = last_turn;
                        }
                    }
                    _ => {
                        best.insert(next, Best { cost, ways, last_turn });
                        frontier.push(waiting(cost, next));
                    }
                }
            }
            pace.turn().await;
        }
        let home = &best[homes.first()?];
        let back = std::iter::successors(home.last_turn, |(_, before, _)| best[before].last_turn);
        let mut turns: Vec<_> = back.map(|(.., turn)| turn).collect();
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
