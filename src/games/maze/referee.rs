//! Runs an agent through a forest. The referee, not the agent, holds the map and ends the walk.

use super::agents::{Act, Decision, Halt, Marks, MazeAgent, Mind, Remark, Rule, Senses, Walker};
use super::loops::{Cause, HabitWatch, LoopWatch};
use super::{Circle, Forest, Move, Walk, Way};
use crate::engine::Position;
use crate::jobs;
use crate::jobs::SLICE;
use crate::platform::Instant;
use crate::record::{Finish, GameResult};
use crate::search::state_space::Measures;
use crate::search::trace::SearchEvent;
use crate::words::{Phrase, phrase};

const STEPS_FOR_EACH_PATH_CELL: usize = 1000;
/// No walk is longer than this, so that its moves fit in memory.
const MOST_STEPS: usize = 100_000_000;

pub(crate) fn usual_step_limit(forest: &Forest) -> usize {
    (STEPS_FOR_EACH_PATH_CELL * forest.open()).min(MOST_STEPS)
}

/// How a walk ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WalkEnd {
    Solved,
    /// The agent proved that no route exists.
    Unsolvable,
    Loops(Circle),
    GaveUp,
    NoCardFits,
    /// An outside program broke down or broke the rules.
    Failed(Box<Phrase>),
}

impl WalkEnd {
    pub fn finish(&self) -> Finish {
        match self {
            Self::Solved => Finish::Solved,
            Self::Unsolvable => Finish::Unsolvable,
            Self::Loops(_) => Finish::Loops,
            Self::GaveUp | Self::NoCardFits => Finish::GaveUp,
            Self::Failed(_) => Finish::Failed,
        }
    }

    pub fn result(&self) -> GameResult {
        GameResult::because(self.finish(), self.in_words())
    }

    /// In a word or two.
    pub fn title_of(finish: Finish) -> Phrase {
        Phrase::keyed(format!("maze-ending-{}", finish.name()))
    }

    /// In a sentence, with its cause.
    pub fn in_words(&self) -> Phrase {
        match self {
            Self::Loops(circle) => circle.in_words(),
            Self::NoCardFits => phrase!("cards-ending-no-card"),
            Self::Failed(cause) => (**cause).clone(),
            _ => Phrase::keyed(format!("maze-ending-{}.why", self.finish().name())),
        }
    }
}

/// A whole walk, measured.
#[derive(Clone, Debug)]
pub(crate) struct WalkReport {
    pub ending: WalkEnd,
    /// Her steps.
    pub moves: Vec<Way>,
    /// For each turn that she waited for the wolf, how many steps came before it.
    pub waits: Vec<usize>,
    pub distinct: usize,
    /// 100 × distinct / open.
    pub coverage: f64,
    pub seconds: f64,
}

impl WalkReport {
    pub fn turn_count(&self) -> usize {
        self.moves.len() + self.waits.len()
    }

    /// Her steps and her waits, in order.
    pub fn turns(&self) -> impl Iterator<Item = Move> {
        let (mut steps, mut waits, mut walked) = (self.moves.iter(), self.waits.iter().peekable(), 0);
        std::iter::from_fn(move || {
            waits.next_if_eq(&&walked).map(|_| Move::Wait).or_else(|| {
                walked += 1;
                steps.next().copied().map(Move::Step)
            })
        })
    }

    /// Of a walk from the entrance.
    pub fn cost(&self, forest: &Forest) -> usize {
        forest.cost_of(&self.moves) + self.waits.len()
    }
}

pub(crate) struct Referee {
    walk: Walk,
    walker: Box<dyn Walker>,
    marks: Vec<Marks>,
    steps: usize,
    limit: usize,
    loops: LoopWatch,
    habits: HabitWatch,
    circle: Option<Circle>,
    /// Decisions in a slice.
    stride: usize,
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
            habits: HabitWatch::default(),
            circle: None,
            stride: 8,
        })
    }

    /// Has an agent who searches the map stop at each cell that she examines.
    pub fn watched(mut self) -> Self {
        self.walker.think_aloud();
        self
    }

    /// What the last decision did to the agent's search tree, if she is watched and has one.
    pub fn take_events(&mut self) -> (Vec<SearchEvent<Walk>>, Measures) {
        self.walker.take_events()
    }

    /// Asks the agent for one decision and carries it out, unless the walk is over.
    // Inlined, a caller that ignores the reason never has it copied.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<Decision, WalkEnd> {
        if self.walk.is_over() {
            let is_caught = self.walk.chase().is_some_and(|chase| chase.is_caught());
            return Err(if is_caught { WalkEnd::GaveUp } else { WalkEnd::Solved });
        }
        if let Some(circle) = self.circle {
            return Err(WalkEnd::Loops(circle));
        }
        if self.steps >= self.limit {
            return Err(WalkEnd::GaveUp);
        }
        let (open, facing) = (self.walk.ways(), self.walk.facing);
        let came_by = (self.steps > 0).then(|| facing.opposite());
        let senses = Senses { open, facing, came_by, marks: &mut self.marks[self.walk.cell] };
        let decision = self.walker.decide(senses).map_err(|halt| self.judge(halt))?;
        if let Act::Step(way) = decision.act {
            if !open.contains(way) {
                let cause = phrase!("maze-walked-into-tree", way = way.in_words(), step = self.steps + 1);
                return Err(WalkEnd::Failed(Box::new(cause)));
            }
            self.walk.play(way.into());
            self.steps += 1;
            if let Mind::OnWall { .. } | Mind::Compass { .. } = decision.mind {
                self.circle = self.loops.see(self.marks.len(), self.walk.cell, way, decision.mind);
            } else if decision.rule == Rule::Told {
                self.circle = self.habits.see(self.walk.cell);
            }
        } else if decision.act == Act::Stay {
            self.walk.play(Move::Wait);
            self.steps += 1;
        }
        Ok(decision)
    }

    /// What an outside program has said since this was last asked.
    pub fn take_remark(&mut self) -> Option<Remark> {
        self.walker.take_remark()
    }

    /// Walks on for about a slice, and shows each decision to `watch`. Gives the end, if that has come.
    #[inline(always)]
    pub fn walk_on(&mut self, mut watch: impl FnMut(&mut Self, Decision)) -> Option<WalkEnd> {
        let started = Instant::now();
        for _ in 0..self.stride {
            match self.advance() {
                Ok(Decision { act: Act::Wait, .. }) => break,
                Ok(decision) => watch(self, decision),
                Err(ending) => return Some(ending),
            }
        }
        // A step takes nanoseconds or milliseconds, by the agent. Reading the clock at each would slow the first kind.
        self.stride = if started.elapsed() < SLICE / 4 {
            (2 * self.stride).min(1 << 16)
        } else {
            self.stride.div_ceil(4)
        };
        None
    }

    /// Runs the walk to its end.
    pub async fn finish(mut self) -> WalkReport {
        let started = Instant::now();
        let mut stood_on = vec![false; self.marks.len()];
        stood_on[self.walk.cell] = true;
        let (mut moves, mut waits, mut distinct) = (Vec::new(), Vec::new(), 1);
        let ending = loop {
            let count = |referee: &mut Self, decision: Decision| {
                if let Act::Step(way) = decision.act {
                    moves.push(way);
                    distinct += usize::from(!std::mem::replace(&mut stood_on[referee.walk.cell], true));
                } else if decision.act == Act::Stay {
                    waits.push(moves.len());
                }
            };
            match self.walk_on(count) {
                Some(ending) => break ending,
                None => jobs::yield_now().await,
            }
        };
        let coverage = 100.0 * distinct as f64 / self.walk.forest.open() as f64;
        WalkReport { ending, moves, waits, distinct, coverage, seconds: started.elapsed().as_secs_f64() }
    }

    #[cold]
    fn judge(&self, halt: Halt) -> WalkEnd {
        match halt {
            // Only our own searches meet the wolf, and they say so when they have tried every position.
            Halt::NoRoute if self.walk.chase().is_some() => WalkEnd::Unsolvable,
            Halt::NoRoute if self.walk.forest.shortest_route(self.walk.cell).is_none() => WalkEnd::Unsolvable,
            Halt::NoRoute | Halt::GivesUp => WalkEnd::GaveUp,
            Halt::TurnsOnTheSpot => WalkEnd::Loops(Circle { steps: 0, cause: Cause::HemmedIn }),
            Halt::NoCardFits => WalkEnd::NoCardFits,
            Halt::Circles(steps) => WalkEnd::Loops(Circle { steps, cause: Cause::Cards }),
            Halt::Failed(cause) => WalkEnd::Failed(cause),
        }
    }
}
