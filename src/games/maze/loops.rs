//! Tells when a wall follower is certain to circle for ever, and when an outside program seems to.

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
    Cards,
    /// An outside program has gone the same way round many times. What it remembers, we cannot know.
    Habit,
}

impl Circle {
    pub fn in_words(self) -> Phrase {
        let key = match self.cause {
            Cause::HemmedIn => return phrase!("maze-loop-hemmed-in"),
            Cause::Island => phrase!("maze-loop-island"),
            Cause::OuterWall => phrase!("maze-loop-outer-wall"),
            Cause::SameCount => phrase!("maze-loop-same-count"),
            Cause::FallingCount => phrase!("maze-loop-falling-count"),
            Cause::Cards => phrase!("cards-ending-circles"),
            Cause::Habit => phrase!("maze-loop-habit"),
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

/// Looks for a stretch that an outside program walks again and again.
#[derive(Default)]
pub(super) struct HabitWatch(Vec<u32>);

impl HabitWatch {
    const FEWEST_STEPS: usize = 512;
    const FEWEST_LAPS: usize = 12;

    /// Notes where a step has left her. Each time that the walk doubles, its second half is examined.
    #[cold]
    pub fn see(&mut self, cell: Cell) -> Option<Circle> {
        self.0.push(cell as u32);
        let half = &self.0[self.0.len() / 2..];
        let is_due = self.0.len().is_power_of_two() && half.len() >= Self::FEWEST_STEPS;
        let steps = is_due.then(|| period(half)).filter(|steps| steps * Self::FEWEST_LAPS <= half.len())?;
        Some(Circle { steps, cause: Cause::Habit })
    }
}

/// The shortest period of a sequence, by the prefix function of Knuth, Morris and Pratt.
fn period(cells: &[u32]) -> usize {
    let mut border = vec![0; cells.len()];
    for at in 1..cells.len() {
        let mut length = border[at - 1];
        while length > 0 && cells[at] != cells[length] {
            length = border[length - 1];
        }
        border[at] = length + usize::from(cells[at] == cells[length]);
    }
    cells.len() - border[cells.len() - 1]
}
