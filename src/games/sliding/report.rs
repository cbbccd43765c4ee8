//! What a solver found, and what it cost.

use std::time::Duration;

use crate::record::{Finish, GameResult};
use crate::search::puzzle::Measures;
use crate::words::{Decimal, Phrase, phrase};

/// Why a solver gave up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Limit {
    Time,
    Memory,
    /// An outside program failed or gave up.
    Other(Phrase),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conclusion {
    Solved,
    /// With the grounds.
    Unsolvable(Phrase),
    GaveUp(Limit),
}

impl Conclusion {
    pub fn finish(&self) -> Finish {
        match self {
            Self::Solved => Finish::Solved,
            Self::Unsolvable(_) => Finish::Unsolvable,
            Self::GaveUp(_) => Finish::GaveUp,
        }
    }

    /// A word or two, for tables.
    pub fn label(&self) -> Phrase {
        match self {
            Self::Solved => phrase!("puzzle-label-solved"),
            Self::Unsolvable(_) => phrase!("puzzle-label-unsolvable"),
            Self::GaveUp(Limit::Time) => phrase!("puzzle-label-time"),
            Self::GaveUp(Limit::Memory) => phrase!("puzzle-label-memory"),
            Self::GaveUp(_) => phrase!("puzzle-label-gave-up"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report<M> {
    pub conclusion: Conclusion,
    /// Empty unless it is solved.
    pub moves: Vec<M>,
    /// Whether no solution is shorter, by proof.
    pub optimal: bool,
    pub measures: Measures,
    /// The search alone.
    pub time: Duration,
    /// Building or loading tables.
    pub preparation: Duration,
    pub(super) reasons: Vec<(usize, Phrase)>,
}

impl<M> Report<M> {
    pub fn is_solved(&self) -> bool {
        self.conclusion == Conclusion::Solved
    }

    pub fn result(&self) -> GameResult {
        GameResult::because(self.conclusion.finish(), self.summary())
    }

    /// The result in a sentence.
    pub fn summary(&self) -> Phrase {
        let steps = self.moves.len();
        let cause = match &self.conclusion {
            Conclusion::Solved if self.optimal => return phrase!("puzzle-solved-shortest", steps = steps),
            Conclusion::Solved => return phrase!("puzzle-solved", steps = steps),
            Conclusion::Unsolvable(cause) => return phrase!("puzzle-unsolvable", cause = cause.clone()),
            Conclusion::GaveUp(Limit::Time) => phrase!("puzzle-out-of-time"),
            Conclusion::GaveUp(Limit::Memory) => phrase!("puzzle-out-of-memory"),
            Conclusion::GaveUp(Limit::Other(cause)) => cause.clone(),
        };
        phrase!("puzzle-gave-up", cause = cause, steps = self.measures.at_least)
    }

    /// Why the move at `index`, called `name`, is made.
    pub fn reason(&self, index: usize, name: &str) -> Phrase {
        let left = self.moves.len().saturating_sub(index + 1);
        match self.reasons[..self.reasons.partition_point(|(first, _)| *first <= index)].last() {
            Some((_, reason)) => reason.clone(),
            None if self.optimal => phrase!("puzzle-reason-shortest", move = name, left = left),
            None => phrase!("puzzle-reason-found", move = name, left = left),
        }
    }
}

pub(crate) fn amount_of_memory(bytes: usize) -> String {
    match bytes as f64 {
        bytes if bytes < 1e6 => format!("{} kB", Decimal(bytes / 1e3, 1)),
        bytes => format!("{} MB", Decimal(bytes / 1e6, 1)),
    }
}

pub(crate) fn amount_of_time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1.0 => {
            format!("{} ms", Decimal(seconds * 1e3, if seconds < 0.01 { 2 } else { 0 }))
        }
        seconds => format!("{} s", Decimal(seconds, 2)),
    }
}
