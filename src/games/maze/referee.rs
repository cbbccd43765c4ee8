//! Runs an agent through a forest. The referee, not the agent, holds the map and ends the walk.

use std::time::Instant;

use super::agents::{Act, Decision, Halt, Marks, MazeAgent, Mind, Remark, Senses, Walker};
use super::loops::{Cause, LoopWatch};
use super::{Circle, Forest, Walk, Way};
use crate::engine::{Position, Stop};
use crate::words::{Phrase, phrase};

const STEPS_FOR_EACH_PATH_CELL: usize = 1000;
/// No walk is longer than this, so that its moves fit in memory.
const MOST_STEPS: usize = 100_000_000;

pub(crate) fn usual_step_limit(forest: &Forest) -> usize {
    (STEPS_FOR_EACH_PATH_CELL * forest.open()).min(MOST_STEPS)
}

/// How a walk ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Solved,
    /// The agent proved that no route exists.
    Unsolvable,
    Loops(Circle),
    GaveUp,
    /// An outside program broke down or broke the rules.
    Failed(Box<Phrase>),
}

impl Ending {
    /// Its name in JSON and CSV.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Loops(_) => "loops",
            Self::GaveUp => "gave-up",
            Self::Failed(_) => "failed",
        }
    }

    /// In a word or two.
    pub fn title(&self) -> Phrase {
        Phrase::keyed(format!("maze-ending-{}", self.name()))
    }

    /// In a sentence, with its cause.
    pub fn in_words(&self) -> Phrase {
        match self {
            Self::Loops(circle) => circle.in_words(),
            Self::Failed(cause) => (**cause).clone(),
            _ => Phrase::keyed(format!("maze-ending-{}.why", self.name())),
        }
    }
}

/// A whole walk, measured.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub ending: Ending,
    pub moves: Vec<Way>,
    pub distinct: usize,
    /// 100 × distinct / open.
    pub coverage: f64,
    pub seconds: f64,
}

pub(crate) struct Referee {
    walk: Walk,
    walker: Box<dyn Walker>,
    marks: Vec<Marks>,
    steps: usize,
    limit: usize,
    loops: LoopWatch,
    circle: Option<Circle>,
}

impl Referee {
    /// Hands the walk to an agent, who takes the place where she stands for the entrance.
    pub fn new(walk: Walk, agent: MazeAgent, step_limit: usize) -> Result<Self, Phrase> {
        Ok(Self {
            walker: agent.brief(&walk)?,
            marks: vec![Marks::default(); walk.forest.area()],
            walk,
            steps: 0,
            limit: step_limit.min(MOST_STEPS),
            loops: LoopWatch::default(),
            circle: None,
        })
    }

    /// Asks the agent for one decision and carries it out, unless the walk is over.
    // Inlined, a caller that ignores the reason never has it copied.
    #[inline(always)]
    pub fn advance(&mut self, stop: &Stop) -> Result<Decision, Ending> {
        if self.walk.is_over() {
            return Err(Ending::Solved);
        }
        if let Some(circle) = self.circle {
            return Err(Ending::Loops(circle));
        }
        if self.steps >= self.limit || stop.is_requested() {
            return Err(Ending::GaveUp);
        }
        let (open, facing) = (self.walk.ways(), self.walk.facing);
        let came_by = (self.steps > 0).then(|| facing.opposite());
        let senses = Senses { open, facing, came_by, marks: &mut self.marks[self.walk.cell] };
        let decision = self.walker.decide(senses, stop).map_err(|halt| self.judge(halt))?;
        if let Act::Step(way) = decision.act {
            if !open.contains(way) {
                let cause = phrase!("maze-walked-into-tree", way = way.in_words(), step = self.steps + 1);
                return Err(Ending::Failed(Box::new(cause)));
            }
            self.walk.play(way);
            self.steps += 1;
            if let Mind::OnWall { .. } | Mind::Compass { .. } = decision.mind {
                self.circle = self.loops.see(self.marks.len(), self.walk.cell, way, decision.mind);
            }
        }
        Ok(decision)
    }

    /// What an outside program has said since this was last asked.
    pub fn take_remark(&mut self) -> Option<Remark> {
        self.walker.take_remark()
    }

    /// Runs the walk to its end.
    pub fn finish(mut self, stop: &Stop) -> Report {
        let started = Instant::now();
        let mut stood_on = vec![false; self.marks.len()];
        stood_on[self.walk.cell] = true;
        let (mut moves, mut distinct) = (Vec::new(), 1);
        let ending = loop {
            match self.advance(stop) {
                Ok(Decision { act: Act::Step(way), .. }) => {
                    moves.push(way);
                    distinct += usize::from(!std::mem::replace(&mut stood_on[self.walk.cell], true));
                }
                Ok(_) => {}
                Err(ending) => break ending,
            }
        };
        let coverage = 100.0 * distinct as f64 / self.walk.forest.open() as f64;
        Report { ending, moves, distinct, coverage, seconds: started.elapsed().as_secs_f64() }
    }

    #[cold]
    fn judge(&self, halt: Halt) -> Ending {
        match halt {
            Halt::NoRoute if self.walk.forest.shortest_route(self.walk.cell).is_none() => Ending::Unsolvable,
            Halt::NoRoute | Halt::GivesUp => Ending::GaveUp,
            Halt::TurnsOnTheSpot => Ending::Loops(Circle { steps: 0, cause: Cause::HemmedIn }),
            Halt::Failed(cause) => Ending::Failed(cause),
        }
    }
}
