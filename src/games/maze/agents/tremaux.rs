//! Trémaux: depth-first search with the stack written on the ground.

use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::Rng;
use crate::games::maze::{Way, Ways};

const RULES: &[Rule] =
    &[Rule::Corridor, Rule::DeadEnd, Rule::NewJunction, Rule::OldJunction, Rule::Unmarked, Rule::Retreat];

pub(super) fn agent(rng: Rng) -> MazeAgent {
    MazeAgent::blind(RULES, Tremaux(rng))
}

/// The marks at the four mouths of a junction: the mouths with at least one, and those with two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub fn at(self, mouth: Way) -> usize {
        usize::from(self.once().contains(mouth)) + usize::from(self.twice().contains(mouth))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn once(self) -> Ways {
        Ways(self.0 & 15)
    }

    fn twice(self) -> Ways {
        Ways(self.0 >> 4)
    }

    fn add(&mut self, mouth: Way) {
        let first = 1 << mouth as u8;
        self.0 |= first | (self.0 & first) << 4;
    }
}

struct Tremaux(Rng);

impl Walker for Tremaux {
    fn decide(&mut self, Senses { open, came_by, marks, .. }: Senses) -> Result<Decision, Halt> {
        let seen_before = !marks.is_empty();
        if let Some(back) = came_by {
            // The entrance counts as a junction. She knows it again by her marks.
            if open.len() < 3 && !seen_before {
                return Ok(match open.without(back).first() {
                    Some(onward) => Decision::step(onward, Rule::Corridor, Mind::Empty),
                    None => Decision::step(back, Rule::DeadEnd, Mind::Empty),
                });
            }
            marks.add(back);
        }
        let (way, rule) = match came_by {
            Some(back) if seen_before && marks.at(back) == 1 => (back, Rule::OldJunction),
            _ => match open.except(marks.once()).pick(&mut self.0) {
                Some(way) => (way, if seen_before { Rule::Unmarked } else { Rule::NewJunction }),
                // Only at the entrance can every mouth have two marks.
                None => (open.except(marks.twice()).pick(&mut self.0).ok_or(Halt::NoRoute)?, Rule::Retreat),
            },
        };
        marks.add(way);
        Ok(Decision::step(way, rule, Mind::Marked(*marks)))
    }
}
