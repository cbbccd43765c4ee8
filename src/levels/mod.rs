//! Finding, reading, checking and saving level files.

mod level;

pub(crate) use level::{AnySetup, Caption, Level, Replay, with_setup};
