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
mod worker;

pub(crate) use agent::decide_observed;
pub use agent::{Agent, Progress, Stop, decide};
pub(crate) use budget::{Budget, Meter};
pub(crate) use game::perft;
pub use game::{Game, Outcome, Side};
pub use history::History;
pub use insight::{Candidate, Insight, Proof};
pub(crate) use options::{Bytes, OptionInfo, OptionValue, Options, within};
pub use position::Position;
pub(crate) use random::fresh_seed;
pub use random::{Rng, seeded};
pub(crate) use roster::{Entry, Roster};
pub(crate) use spec::{Spec, did_you_mean};
#[cfg(test)]
pub(crate) use worker::census::running_workers;
pub(crate) use worker::{Reporter, Worker};
