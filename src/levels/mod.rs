//! Finding, reading, checking and saving level files.

mod catalogue;
mod find;
mod formats;
#[cfg(test)]
mod fuzz;
mod json;
mod level;

pub(crate) use catalogue::{Catalogue, Listing};
pub(crate) use find::{files_under, shipped, shipped_level, user_folder};
pub(crate) use formats::{ImportHints, load, load_first, save};
pub(crate) use level::{AnySetup, Caption, Level, Replay, with_setup};
