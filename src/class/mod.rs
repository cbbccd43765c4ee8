//! The classroom: assignments, what students hand in, their grades, and a tournament between them.

mod archive;
mod assignment;
mod exams;
mod feedback;
mod grading;
mod ledger;
mod pairing;
mod starter;
mod submissions;
mod support;
#[cfg(test)]
mod tests;
mod tournament;

pub(crate) use assignment::Assignment;
pub(crate) use grading::{Grade, Grading, Marked, points};
pub(crate) use ledger::Shard;
pub(crate) use starter::write_starter;
pub(crate) use submissions::Class;
pub(crate) use tournament::{ClassMatch, News, Results};

/// A class's run is the same for everyone and on every day, unless another seed is given.
pub(crate) const USUAL_SEED: u64 = 1;
