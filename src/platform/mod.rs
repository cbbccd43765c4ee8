//! The one door to the machine: its clock, storage, threads and processes.
//!
//! A browser has little of each, so nothing outside this folder reaches for them. A test checks that.

pub(crate) mod process_group;
pub(crate) mod storage;
pub(crate) mod threads;

use std::hash::{BuildHasher, RandomState};

pub(crate) use web_time::Instant;

/// A seed for a run that nobody asked to repeat, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    // A browser's `RandomState` is the same on every visit, and its clock is not.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}
