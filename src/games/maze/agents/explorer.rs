//! Blind, but draws her own map as she goes, and heads for the nearest path not yet stood on.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::games::maze::Way;

pub(super) fn agent() -> MazeAgent {
    MazeAgent::blind(&[Rule::Unexplored, Rule::Return], Explorer::default())
}

/// Rows and columns from where she set out, which she knows by counting her steps.
type Spot = (i32, i32);

fn beside((row, column): Spot, way: Way) -> Spot {
    let (down, right) = way.offset();
    (row + down as i32, column + right as i32)
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Sensed,
    StoodOn,
}

#[derive(Default)]
struct Explorer {
    here: Spot,
    known: FxHashMap<Spot, Path>,
    /// The steps that she means to take, the last first.
    plan: Vec<Way>,
}

impl Explorer {
    /// Breadth-first search of her own map. Among equally near paths she prefers straight ahead.
    fn plan_to_nearest_unexplored(&self, facing: Way) -> Option<Vec<Way>> {
        let ways = [0, 1, -1, 2].map(|turn| facing.turned(turn));
        let mut reached_by = FxHashMap::from_iter([(self.here, facing)]);
        let mut queue = VecDeque::from([self.here]);
        let mut goal = loop {
            let spot = queue.pop_front()?;
            if self.known[&spot] == Path::Sensed {
                break spot;
            }
            for way in ways {
                let next = beside(spot, way);
                if self.known.contains_key(&next) && !reached_by.contains_key(&next) {
                    reached_by.insert(next, way);
                    queue.push_back(next);
                }
            }
        };
        let mut plan = Vec::new();
        while goal != self.here {
            plan.push(reached_by[&goal]);
            goal = beside(goal, reached_by[&goal].opposite());
        }
        Some(plan)
    }
}

impl Walker for Explorer {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        if self.plan.is_empty() {
            self.known.insert(self.here, Path::StoodOn);
            for way in senses.open.iter() {
                self.known.entry(beside(self.here, way)).or_insert(Path::Sensed);
            }
            self.plan = self.plan_to_nearest_unexplored(senses.facing).unwrap_or_default();
        }
        let steps = self.plan.len() as u32;
        let way = self.plan.pop().ok_or(Halt::NoRoute)?;
        self.here = beside(self.here, way);
        let rule = if steps == 1 { Rule::Unexplored } else { Rule::Return };
        Ok(Decision::step(way, rule, Mind::Distance(steps)))
    }
}
