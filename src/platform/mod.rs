//! The one door to the machine: its clock, storage, threads and processes.
//!
//! A browser has little of each, so nothing outside this folder reaches for them. A test checks that.

pub(crate) mod command_line;
pub(crate) mod confinement;
pub(crate) mod interrupt;
#[cfg(target_family = "wasm")]
pub(crate) mod page;
#[cfg(target_family = "wasm")]
pub(crate) mod page_python;
pub(crate) mod process_group;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) mod shell;
#[cfg(feature = "gui")]
pub(crate) mod speaker;
pub(crate) mod storage;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) mod text_editor;
pub(crate) mod threads;

use std::hash::{BuildHasher, RandomState};

pub(crate) use web_time::Instant;

/// Whether this is the build for a web page, which has no programs, and little memory or storage.
pub(crate) const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// A seed for a run that nobody asked to repeat, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    // A browser's `RandomState` is the same on every visit, and its clock is not.
    RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000
}

/// Days since 1970 began, in UTC, so that a day is the same day for everyone.
pub(crate) fn today() -> u64 {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60)
}
