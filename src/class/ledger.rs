//! Results kept as they come, a file each, so that a run can be stopped, shared out and merged.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::OptionValue;
use crate::files::{FileError, read_bytes, save_atomically};
use crate::words::{Phrase, phrase};

/// One of several runs that share the work: `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    number: usize,
    of: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    pub fn has(self, trial: usize) -> bool {
        trial % self.of == self.number - 1
    }
}

impl OptionValue for Shard {
    fn read(text: &str) -> Result<Self, Phrase> {
        let read =
            |(number, of): (&str, &str)| Some(Self { number: number.parse().ok()?, of: of.parse().ok()? });
        let shard =
            text.split_once('/').and_then(read).filter(|shard| (1..=shard.of).contains(&shard.number));
        shard.ok_or_else(|| phrase!("class-expected-shard"))
    }
}

/// Stands for all that a result depends on. A kept result is used only while that is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint(u32);

impl Fingerprint {
    pub fn new() -> Self {
        Self::default().and(env!("CARGO_PKG_VERSION"))
    }

    pub fn and(self, bytes: impl AsRef<[u8]>) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(&(bytes.as_ref().len() as u64).to_le_bytes());
        hasher.update(bytes.as_ref());
        Self(hasher.finalize())
    }

    pub fn with(self, other: Self) -> Self {
        self.and(other.0.to_le_bytes())
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct LedgerEntry<T> {
    pub fingerprint: Fingerprint,
    /// Whether a later run may skip the work. A failure to load is always tried again.
    #[serde(default)]
    pub is_final: bool,
    pub result: T,
}

pub(super) fn keep(path: &Path, entry: &LedgerEntry<impl Serialize>) -> Result<(), FileError> {
    save_atomically(path, &serde_json::to_vec(entry).expect("text and numbers always serialise"))
}

/// A result that is missing or damaged is worked out again.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Option<LedgerEntry<T>> {
    serde_json::from_slice(&read_bytes(path).ok()?).ok()
}

/// A result, unless it is out of date.
pub(super) fn recall<T: DeserializeOwned>(path: &Path, fingerprint: Fingerprint) -> Option<LedgerEntry<T>> {
    read(path).filter(|entry| entry.fingerprint == fingerprint)
}
