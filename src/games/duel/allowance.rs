//! What each game's `best` may use: time, threads and memory.

use crate::engine::{Budget, Bytes, OptionInfo, Options};
use crate::words::Phrase;

/// The options of `best`. Each game reads `model` in its own way.
pub(crate) const OPTIONS: &[OptionInfo] = &[
    OptionInfo::new("time", "1s"),
    OptionInfo::new("iterations", ""),
    OptionInfo::new("threads", "1"),
    OptionInfo::new("memory", "500MB"),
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

/// Runs `work` once for each of `shares`, each on a thread of its own, the first on this one.
/// If the system refuses a thread, its share is left out.
pub(crate) fn in_parallel<T: Send>(shares: impl IntoIterator<Item = T>, work: impl Fn(T) + Sync) {
    let (mut shares, work) = (shares.into_iter(), &work);
    std::thread::scope(|scope| {
        let own = shares.next();
        for share in shares {
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || work(share));
        }
        own.map(work);
    });
}
