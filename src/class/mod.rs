//! The classroom: assignments, what students hand in, their grades, and a tournament between them.

mod archive;
mod assignment;
mod downloads;
mod exams;
mod feedback;
mod gradebook;
mod gradescope;
mod grading;
mod hand_out;
mod ledger;
mod moodle;
mod pairing;
mod question;
mod question_reader;
mod runner;
mod self_check;
mod starter;
mod submissions;
mod support;
#[cfg(test)]
mod tests;
mod tournament;
mod unpacking;

pub(crate) use assignment::Assignment;
pub(crate) use gradebook::{Grade, Marked, seed_of_unseen};
pub(crate) use gradescope::write_autograder;
pub(crate) use grading::{Grading, GradingPlan, out_of, points};
pub(crate) use hand_out::{ASSIGNMENT, HandOut, STARTER};
pub(crate) use ledger::Shard;
pub(crate) use moodle::Worksheet;
pub(crate) use runner::Runner;
pub(crate) use self_check::{Report, check_own};
pub(crate) use starter::{Outlined, write_starter};
pub(crate) use submissions::{Class, Intake};
pub(crate) use tournament::{ClassMatch, News, Results};

/// A class's run is the same for everyone and on every day, unless another seed is given.
pub(crate) const USUAL_SEED: u64 = 1;
