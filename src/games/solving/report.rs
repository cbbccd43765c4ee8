//! What a solver found, and what it cost.

use std::time::Duration;

use crate::record::{Finish, GameResult};
use crate::search::state_space::Measures;
use crate::words::{Decimal, Phrase, phrase};

/// Why a solver gave up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Limit {
    Time,
    Memory,
    /// It found no solution, which does not prove that there is none.
    Lost(Phrase),
    /// An outside program failed or gave up.
    Other(Phrase),
}

impl Limit {
    pub fn cause(&self) -> Phrase {
        match self {
            Self::Time => phrase!("puzzle-out-of-time"),
            Self::Memory => phrase!("puzzle-out-of-memory"),
            Self::Lost(cause) | Self::Other(cause) => cause.clone(),
        }
    }
}

/// How an attempt ended.
pub(crate) enum AttemptEnd<M> {
    /// Each reason holds from the move that it names until the next reason.
    Solved {
        moves: Vec<M>,
        optimal: bool,
        reasons: Vec<(usize, Phrase)>,
    },
    Unsolvable(Phrase),
    GaveUp(Limit),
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

/// What is known of somebody else's solver, beyond its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Audit {
    /// Which of [`Report::figures`] anybody measured.
    pub is_reported: [bool; 4],
    /// Whether its solution passes through states that the problem never produced.
    pub is_uncounted: bool,
    /// Its heuristic, at the first states of its solution.
    pub estimates: Vec<Option<f64>>,
    /// The fewest steps, if our own solver proved them in time.
    pub shortest: Option<usize>,
    /// Where its heuristic says too much, as the moves made by then.
    pub overestimate: Option<(usize, Phrase)>,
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
    pub audit: Option<Audit>,
    pub(super) reasons: Vec<(usize, Phrase)>,
}

impl<M> Report<M> {
    pub fn is_solved(&self) -> bool {
        self.conclusion == Conclusion::Solved
    }

    pub fn result(&self) -> GameResult {
        GameResult::because(self.conclusion.finish(), self.summary())
    }

    /// Nodes expanded, nodes generated, the greatest depth and the most bytes, where anybody measured them.
    pub fn figures(&self) -> [Option<u64>; 4] {
        let Measures { expanded, generated, max_depth, peak_bytes, .. } = self.measures;
        let figures = [expanded, generated, max_depth.into(), peak_bytes as u64];
        let is_reported = |place: usize| self.audit.as_ref().is_none_or(|audit| audit.is_reported[place]);
        std::array::from_fn(|place| is_reported(place).then_some(figures[place]))
    }

    /// The fewest steps, if it is known to have taken more.
    pub fn beaten_by(&self) -> Option<usize> {
        self.audit.as_ref()?.shortest.filter(|&shortest| shortest < self.moves.len())
    }

    pub fn is_uncounted(&self) -> bool {
        self.audit.as_ref().is_some_and(|audit| audit.is_uncounted)
    }

    /// What is wrong with a solution besides its length, in a sentence.
    pub fn caveat(&self) -> Option<Phrase> {
        let too_high = |(moves, cause)| phrase!("python-after-moves", moves, cause);
        let uncounted = || self.is_uncounted().then(|| phrase!("python-uncounted"));
        self.audit.as_ref()?.overestimate.clone().map(too_high).or_else(uncounted)
    }

    /// The result in a sentence.
    pub fn summary(&self) -> Phrase {
        let steps = self.moves.len();
        let cause = match &self.conclusion {
            Conclusion::Solved if self.optimal => return phrase!("puzzle-solved-shortest", steps),
            Conclusion::Solved if self.measures.at_most.is_some() => {
                return phrase!("puzzle-solved-bounded", steps, bound = self.measures.at_least);
            }
            Conclusion::Solved => {
                let beaten = |shortest| phrase!("puzzle-solved-longer", steps, shortest);
                return self.beaten_by().map_or(phrase!("puzzle-solved", steps), beaten);
            }
            Conclusion::Unsolvable(cause) => return phrase!("puzzle-unsolvable", cause = cause.clone()),
            Conclusion::GaveUp(limit) => limit.cause(),
        };
        phrase!("puzzle-gave-up", cause, steps = self.measures.at_least)
    }

    /// Why the move at `index`, called `name`, is made.
    pub fn reason(&self, index: usize, name: &str) -> Phrase {
        let left = self.moves.len().saturating_sub(index + 1);
        if let Some((moves, cause)) = self.audit.as_ref().and_then(|audit| audit.overestimate.as_ref())
            && *moves == index + 1
        {
            return cause.clone();
        }
        match self.reasons[..self.reasons.partition_point(|(first, _)| *first <= index)].last() {
            Some((_, reason)) => reason.clone(),
            None if self.optimal => phrase!("puzzle-reason-shortest", move = name, left),
            None => phrase!("puzzle-reason-found", move = name, left),
        }
    }
}

/// [`Report::figures`] for people, with a dash for each that nobody measured.
pub(crate) fn shown_figures([expanded, generated, depth, bytes]: [Option<u64>; 4]) -> [String; 4] {
    let count = |count: Option<u64>| count.map(|count| Decimal(count as f64, 0).to_string());
    [count(expanded), count(generated), count(depth), bytes.map(|bytes| amount_of_memory(bytes as usize))]
        .map(|figure| figure.unwrap_or_else(|| "–".to_owned()))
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
