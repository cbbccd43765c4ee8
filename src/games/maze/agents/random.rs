//! Follows corridors, and leaves every junction to chance.

use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::Rng;

pub(super) fn agent(rng: Rng) -> MazeAgent {
    MazeAgent::blind(&[Rule::Corridor, Rule::DeadEnd, Rule::Chance], Random(rng))
}

struct Random(Rng);

impl Walker for Random {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        let onward = senses.came_by.map_or(senses.open, |back| senses.open.without(back));
        let (way, rule) = match onward.pick(&mut self.0) {
            Some(way) if onward.len() == 1 => (way, Rule::Corridor),
            Some(way) => (way, Rule::Chance),
            None => (senses.came_by.ok_or(Halt::GivesUp)?, Rule::DeadEnd),
        };
        Ok(Decision::step(way, rule, Mind::Empty))
    }
}
