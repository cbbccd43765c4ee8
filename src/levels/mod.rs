//! Finding, reading, checking and saving level files.

mod any_setup;
mod catalogue;
mod find;
mod formats;
#[cfg(test)]
mod fuzz;
mod json;
mod level;
mod replay;

pub(crate) use any_setup::{AnySetup, with_setup};
pub(crate) use catalogue::{Catalogue, Listing};
pub(crate) use find::{files_under, shipped, shipped_level, user_folder};
pub(crate) use formats::{ImportHints, load, load_first, save};
pub(crate) use level::{Caption, Level};
pub(crate) use replay::Replay;
