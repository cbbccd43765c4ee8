//! What she remembers of a walk by cards, and how it tells that she would circle for ever.

use std::cmp::Ordering;

use super::deck::{Card, Condition, Go, Side, Situation};
use crate::games::maze::{Way, Ways};

/// What she has left on one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// For the stretch that leaves by each way.
    walked: [u16; 4],
    pub has_left: bool,
    /// For each facing, the number of her latest look from here. Looks count from 1.
    latest: [u32; 4],
}

/// How much of her past some cards can tell apart.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// Stretches walked this often or more are all alike.
    walked: u16,
    been_here: bool,
    /// The lowest and the highest count that they name.
    counts: Option<(i32, i32)>,
}

impl Reach {
    pub fn of(cards: &[Card]) -> Self {
        let mut reach = Self { walked: 0, been_here: false, counts: None };
        for card in cards {
            if let Go::Walked(times) = card.go {
                reach.walked = reach.walked.max(u16::from(times) + 1);
            }
            for condition in &card.when {
                match *condition.question().0 {
                    Condition::Walked(_, times) => reach.walked = reach.walked.max(u16::from(times) + 1),
                    Condition::BeenHere => reach.been_here = true,
                    Condition::Turns(count) => {
                        let count = i32::from(count);
                        let (lowest, highest) = reach.counts.unwrap_or((count, count));
                        reach.counts = Some((lowest.min(count), highest.max(count)));
                    }
                    Condition::Open(_) | Condition::Not(_) => {}
                }
            }
        }
        reach
    }
}

#[derive(Clone)]
pub(super) struct Memory {
    reach: Reach,
    turns: i32,
    /// The looks taken before the ground last changed in a way that the cards can tell.
    stale: u32,
    /// For each look since then: her count, and the look before it from the same cell and facing.
    looks: Vec<(i32, u32)>,
    /// The last looks at which her count was not over, and not under, all those that the cards name.
    last_not_over: u32,
    last_not_under: u32,
}

impl Memory {
    pub fn new(reach: Reach) -> Self {
        Self { reach, turns: 0, stale: 0, looks: Vec::new(), last_not_over: 0, last_not_under: 0 }
    }

    /// Once on each cell that she comes to. With it comes the length of a lap, if she would repeat one for ever.
    pub fn look(&mut self, here: &mut Spot, open: Ways, facing: Way) -> (Situation, Option<usize>) {
        let now = self.stale + self.looks.len() as u32 + 1;
        let behind = &mut here.walked[facing.opposite() as usize];
        *behind = behind.saturating_add(u16::from(now > 1));
        let walked = Side::ALL.map(|side| side.way(facing));
        let walked = walked.map(|way| open.contains(way).then_some(here.walked[way as usize]));
        let earlier = std::mem::replace(&mut here.latest[facing as usize], now);
        (Situation { walked, been_here: here.has_left, turns: self.turns }, self.lap(now, earlier))
    }

    /// On unchanged ground, a pose comes round for ever if her count is the same, or drifts away from all that matter.
    fn lap(&mut self, now: u32, mut then: u32) -> Option<usize> {
        self.looks.push((self.turns, then));
        if let Some((lowest, highest)) = self.reach.counts {
            self.last_not_over = if self.turns <= highest { now } else { self.last_not_over };
            self.last_not_under = if self.turns >= lowest { now } else { self.last_not_under };
        }
        while then > self.stale {
            let (turns, earlier) = self.looks[(then - self.stale - 1) as usize];
            let repeats = match self.turns.cmp(&turns) {
                Ordering::Equal => true,
                Ordering::Greater => self.last_not_over < then,
                Ordering::Less => self.last_not_under < then,
            };
            if repeats {
                return Some((now - then) as usize);
            }
            then = earlier;
        }
        None
    }

    /// She sets out from the cell. Gives the way that she takes.
    pub fn leave(&mut self, here: &mut Spot, facing: Way, side: Side) -> Way {
        let way = side.way(facing);
        let walked = &mut here.walked[way as usize];
        if *walked < self.reach.walked || self.reach.been_here && !here.has_left {
            self.stale += self.looks.len() as u32;
            self.looks.clear();
        }
        (*walked, here.has_left) = (walked.saturating_add(1), true);
        self.turns += side.turns();
        way
    }
}
