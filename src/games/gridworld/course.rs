//! An agent's work as data: what it believed at each moment that is worth showing, and what had just happened.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::world::{Gridworld, Move, Trek};
use crate::engine::{Position, Rng};
use crate::games::sliding::Way;
use crate::words::Phrase;

/// What an agent believes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Table {
    /// A planner's. The sums that give `values` and the arrows read `basis`.
    Values { values: Vec<f64>, basis: Vec<f64>, policy: Option<Vec<Way>> },
    /// A learner's, by way. An exit has its one action four times.
    Q(Vec<[f64; 4]>),
}

/// The two ways of learning from a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Towards the best action in the next cell.
    QLearning,
    /// Towards the action that she will really take there.
    Sarsa,
}

/// One step's change to one Q.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Update {
    pub episode: u64,
    pub cell: usize,
    pub action: Move,
    /// Whether she chose a way that her table rated below another.
    pub explores: bool,
    pub alpha: f64,
    pub old: f64,
    /// The Q in the next cell that she learns from; with SARSA, also its way.
    pub ahead: (f64, Option<Way>),
    pub new: f64,
}

impl Update {
    /// `Q ← Q + α (r + γ Q' − Q)`.
    pub fn by_the_book(&self, world: &Gridworld) -> f64 {
        let (reward, _) = world.result(self.cell, self.action);
        self.old + self.alpha * (reward + world.discount * self.ahead.0 - self.old)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Start,
    Sweep {
        number: u64,
        change: f64,
    },
    /// Policy iteration has turned these cells' arrows.
    Improvement {
        round: u64,
        turned: Vec<usize>,
    },
    Step(Update),
    /// `reward` is the mean total of the last `batch` of them.
    Episodes {
        count: u64,
        batch: u64,
        reward: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub table: Table,
    pub event: Event,
}

pub(crate) fn highest(q: [f64; 4]) -> f64 {
    q[0].max(q[1]).max(q[2].max(q[3]))
}

/// Which ways have the highest Q, but for rounding.
pub(crate) fn are_best(q: [f64; 4]) -> [bool; 4] {
    let best = highest(q);
    q.map(|own| own >= best - best.abs() * 1e-9)
}

impl Frame {
    pub fn value(&self, cell: usize) -> f64 {
        match &self.table {
            Table::Values { values, .. } => values[cell],
            Table::Q(q) => highest(q[cell]),
        }
    }

    /// What each way from a path is worth.
    pub fn q(&self, world: &Gridworld, cell: usize) -> [f64; 4] {
        match &self.table {
            Table::Values { .. } if self.event == Event::Start => [0.0; 4],
            Table::Values { basis, .. } => Way::ALL.map(|way| world.q(cell, way, basis)),
            Table::Q(q) => q[cell],
        }
    }

    /// The ways that she would choose among, on a path.
    pub fn ways(&self, world: &Gridworld, cell: usize) -> Vec<Way> {
        if let Table::Values { policy: Some(policy), .. } = &self.table {
            return vec![policy[cell]];
        }
        let is_best = are_best(self.q(world, cell));
        Way::ALL.into_iter().filter(|&way| is_best[way as usize]).collect()
    }

    /// The cell that is most worth explaining.
    pub fn focus(&self, world: &Gridworld) -> Option<usize> {
        match (&self.event, &self.table) {
            (Event::Step(update), _) => Some(update.cell),
            (Event::Improvement { turned, .. }, _) => turned.first().copied(),
            (Event::Sweep { .. }, Table::Values { values, basis, .. }) => {
                let change = |cell: usize| (values[cell] - basis[cell]).abs();
                let finite = world.states().filter(|&cell| values[cell].is_finite());
                finite.reduce(|most, cell| if change(cell) > change(most) { cell } else { most })
            }
            _ => None,
        }
    }

    /// What a lesson asks for: the Q that a step has changed, or the value of the cell in focus, or of the start.
    pub fn figure_in_focus(&self, world: &Gridworld) -> f64 {
        match self.event {
            Event::Step(update) => update.new,
            _ => self.value(self.focus(world).unwrap_or(world.start())),
        }
    }

    /// One episode by the arrows, with no exploring. It is cut short if it goes on for far too long.
    pub fn walk(&self, world: &Arc<Gridworld>, rng: &mut Rng) -> (Vec<Move>, Trek) {
        let (mut moves, mut trek) = (Vec::new(), Trek::new(Arc::clone(world)));
        while !trek.is_over() && trek.steps < 100 + 4 * world.map.len() {
            let way = self.ways(world, trek.cell).choose(rng).copied().unwrap_or(Way::Up);
            trek.play(*moves.push_mut(world.draw(trek.cell, way, rng)));
        }
        (moves, trek)
    }
}

/// Why an agent stopped.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Ending {
    /// The values are as accurate as was promised. Some cells may be worth an infinite amount.
    Converged { endless: usize },
    /// It has done the sweeps or the episodes that were asked for.
    #[default]
    Done,
    /// What it has is not what was asked for.
    Failed(Phrase),
}

/// A whole run.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Course {
    /// At least one. The last is what it ended with.
    pub frames: Vec<Arc<Frame>>,
    pub ending: Ending,
    pub sweeps: u64,
    pub episodes: u64,
    pub steps: u64,
    /// Of all its episodes, added up.
    pub reward: f64,
    /// How many of the first sweeps or steps are each given a frame. With none, only the last frame is kept.
    pub(super) detail: u64,
    next_due: u64,
}

impl Course {
    /// The larger the map, the fewer frames there is room for.
    pub(super) fn new(world: &Gridworld, is_watched: bool, start: Table) -> Self {
        let detail = if is_watched { (1_000_000 / world.map.len() as u64).clamp(15, 150) } else { 0 };
        let frames = vec![Arc::new(Frame { table: start, event: Event::Start })];
        Self { frames, detail, ..Self::default() }
    }

    pub fn last(&self) -> &Arc<Frame> {
        &self.frames[self.frames.len() - 1]
    }

    /// Any moment past the last stands for the last.
    pub fn at(&self, moment: usize) -> &Arc<Frame> {
        self.frames.get(moment).unwrap_or(self.last())
    }

    pub(super) fn note(&mut self, event: Event, table: Table) {
        self.frames.push(Arc::new(Frame { table, event }));
    }

    /// Whether the sweep with this number gets a frame: each of the first, and then ever fewer.
    pub(super) fn is_due(&mut self, number: u64) -> bool {
        let is_due = self.detail > 0 && (number <= self.detail || number >= self.next_due);
        if is_due {
            self.next_due = number + number / 6;
        }
        is_due
    }

    pub(super) fn end(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }
}
