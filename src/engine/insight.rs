//! What an agent thinks of a position, as data.

use super::{Outcome, Side};
use crate::words::Phrase;

/// A result that the mover is certain of, against any defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum Proof {
    /// The mover loses.
    Loss,
    /// Best play on both sides draws.
    Draw,
    /// The mover wins.
    Win,
}

impl Proof {
    /// What a game that has ended came to for one side.
    pub(crate) fn of(outcome: Outcome, side: Side) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }

    /// The same result, for the opponent.
    pub fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// Its word in JSON and in protocols.
    pub(crate) fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }

    /// -1, 0 or 1.
    pub fn value(self) -> f32 {
        self as i8 as f32 - 1.0
    }
}

/// An evaluation proves nothing, so its values stop short of certainty: at a chance of 99%.
pub(crate) const SUREST_GUESS: f32 = 0.98;

/// A move that an agent weighed.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Candidate<M> {
    /// The move.
    pub action: M,
    /// From -1 (lost) to 1 (won), for the mover.
    pub value: f32,
    /// The share of the agent's attention that it had, from 0 to 1.
    pub effort: f32,
    /// Its result, where that is certain.
    pub proven: Option<Proof>,
    /// The play that the agent expects, starting with this move. It may be empty.
    pub line: Vec<M>,
}

impl<M> Candidate<M> {
    /// A candidate with no proof and no expected line.
    pub fn new(action: M, value: f32, effort: f32) -> Self {
        Self { action, value, effort, proven: None, line: Vec::new() }
    }
}

/// An agent's choice and its grounds.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Insight<M> {
    /// The move that it would play now.
    pub choice: M,
    /// Why, in one line.
    pub reason: Phrase,
    /// The position's worth, from -1 (lost) to 1 (won), for the mover.
    pub value: f32,
    /// The position's result, where that is certain.
    pub proven: Option<Proof>,
    /// Playouts run or positions searched.
    pub iterations: u64,
    /// The moves weighed, the choice first and then the better ones.
    pub candidates: Vec<Candidate<M>>,
    /// Cells that the reason is about, such as a cheapest path, in order.
    pub focus: Vec<M>,
    /// The positions that an outside program visited. Each is a move, after the number of the position
    /// that it was made in: 0 is the root, and 1 is where the first of these moves led.
    pub(crate) visits: Vec<(usize, M)>,
    /// Whether its values have been checked against results, so that they may be shown as chances.
    pub(crate) is_calibrated: bool,
}

impl<M> Insight<M> {
    /// Whether the agent values positions at all. One that does not leaves every value at 0.
    pub(crate) fn has_values(&self) -> bool {
        self.proven.is_some()
            || self.value != 0.0
            || self.candidates.iter().any(|candidate| candidate.value != 0.0)
    }

    /// A choice with no figures behind it.
    pub fn new(choice: M, reason: Phrase) -> Self {
        Self {
            choice,
            reason,
            value: 0.0,
            proven: None,
            iterations: 0,
            candidates: Vec::new(),
            focus: Vec::new(),
            visits: Vec::new(),
            is_calibrated: false,
        }
    }
}
