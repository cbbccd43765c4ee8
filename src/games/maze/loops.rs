//! Tells when a wall follower is certain to circle for ever.

use super::agents::Mind;
use super::{Cell, Way};
use crate::words::{Phrase, phrase};

/// A stretch of a walk that would repeat without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Circle {
    /// Its length: the last steps of the walk.
    pub steps: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// There are trees on all four sides.
    HemmedIn,
    /// A hand follower has gone right round an island of trees.
    Island,
    /// A hand follower has gone right round the wall that encloses her.
    OuterWall,
    SameCount,
    FallingCount,
}

impl Circle {
    pub fn in_words(self) -> Phrase {
        let key = match self.cause {
            Cause::HemmedIn => return phrase!("maze-loop-hemmed-in"),
            Cause::Island => phrase!("maze-loop-island"),
            Cause::OuterWall => phrase!("maze-loop-outer-wall"),
            Cause::SameCount => phrase!("maze-loop-same-count"),
            Cause::FallingCount => phrase!("maze-loop-falling-count"),
        };
        key.with("steps", self.steps)
    }
}

/// Remembers each pose (a cell and a facing) of an agent that has no other memory than a count.
#[derive(Default)]
pub(super) struct LoopWatch {
    /// For each pose, the number of its latest sighting. Sightings count from 1.
    latest: Vec<[u32; 4]>,
    sightings: Vec<Sighting>,
    last_at_zero: u32,
}

struct Sighting {
    /// Quarter turns so far: +1 toward her hand, -1 away from it.
    count: i32,
    /// The sighting of the same pose before this one.
    earlier: u32,
}

impl LoopWatch {
    /// Notes where a step has left her, on a map of `area` cells.
    pub fn see(&mut self, area: usize, cell: Cell, facing: Way, mind: Mind) -> Option<Circle> {
        let (count, minds_count) = match mind {
            Mind::OnWall { turns, .. } => (turns, false),
            Mind::Compass { count, .. } => (count, true),
            _ => return None,
        };
        if self.latest.is_empty() {
            self.latest = vec![[0; 4]; area];
        }
        let now = self.sightings.len() as u32 + 1;
        let mut then = std::mem::replace(&mut self.latest[cell][facing as usize], now);
        self.sightings.push(Sighting { count, earlier: then });
        if count == 0 {
            self.last_at_zero = now;
        }
        while then != 0 {
            let before = &self.sightings[then as usize - 1];
            let cause = if !minds_count {
                // A lap round an island turns her toward her hand; a lap inside a wall, away from it.
                Some(if count > before.count { Cause::Island } else { Cause::OuterWall })
            } else if count == before.count {
                Some(Cause::SameCount)
            } else {
                (count < before.count && then > self.last_at_zero).then_some(Cause::FallingCount)
            };
            if let Some(cause) = cause {
                return Some(Circle { steps: (now - then) as usize, cause });
            }
            then = before.earlier;
        }
        None
    }
}
