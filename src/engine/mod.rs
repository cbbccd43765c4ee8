//! The vocabulary that every game and agent shares.

mod agent;
mod budget;
mod game;
mod history;
mod insight;
mod position;
mod roster;
mod spec;
mod worker;

pub(crate) use agent::decide_observed;
pub use agent::{Agent, Progress, Stop, decide};
pub(crate) use budget::{Budget, Meter};
pub use game::{Game, Outcome, Side, perft};
pub use history::History;
pub use insight::{Candidate, Insight, Proof};
pub use position::Position;
pub(crate) use roster::{Entry, OptionInfo, Options, Roster};
pub(crate) use spec::{Bytes, OptionValue, Spec, did_you_mean};
#[cfg(test)]
pub(crate) use worker::census::running_workers;
pub(crate) use worker::{Reporter, Worker};

/// The one random generator. It is named, so a seed gives the same run on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A generator that always gives the same numbers for the same seed.
pub fn seeded(seed: u64) -> Rng {
    rand::SeedableRng::seed_from_u64(seed)
}

/// A seed for a run that nobody asked to repeat, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0_u8) % 1_000_000
}
