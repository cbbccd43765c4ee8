//! The vocabulary that every game and agent shares.

mod agent;
mod budget;
mod game;
mod history;
mod insight;
mod options;
mod position;
mod random;
mod roster;
mod spec;

pub use agent::{Agent, Progress, decide};
pub(crate) use agent::{think, think_out};
pub(crate) use budget::{Budget, Meter};
pub use game::{Game, Outcome, Side};
pub(crate) use game::{perft, wins_at_once};
pub use history::History;
pub(crate) use insight::SUREST_GUESS;
pub use insight::{Candidate, Insight, Proof};
pub(crate) use options::{Bytes, OptionInfo, OptionValue, Options, within};
pub use position::Position;
pub use random::{Rng, seeded};
pub(crate) use roster::{Entry, Roster};
pub(crate) use spec::Spec;

pub use crate::jobs::Stop;
