//! What each game's `best` may use: time, threads and memory.

use crate::engine::{Budget, Bytes, OptionInfo, Options};
use crate::words::Phrase;

/// The options of `best`. Each game reads `model` in its own way.
pub(crate) const OPTIONS: &[OptionInfo] = &[
    OptionInfo::new("time", "1s"),
    OptionInfo::new("iterations", ""),
    OptionInfo::new("threads", "1"),
    OptionInfo::memory("500MB"),
    OptionInfo::new("model", ""),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub budget: Budget,
    pub threads: u32,
    /// In bytes.
    pub memory: usize,
}

impl Allowance {
    pub fn from_options(options: &Options) -> Result<Self, Phrase> {
        Ok(Self {
            budget: Budget::from_options(options)?,
            threads: options.within("threads", 1..=64)?,
            memory: options.value::<Bytes>("memory")?.0,
        })
    }
}
