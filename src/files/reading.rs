//! How somebody else's file was understood.

use crate::words::{Phrase, phrase};

/// Empty for a file of our own, which leaves nothing to interpret.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// One line: the format, and what its symbols were taken for.
    pub summary: Option<Phrase>,
    /// Where another reading is plausible, each with what settles it.
    pub warnings: Vec<Phrase>,
    /// How many levels its file holds, if it was picked from several.
    pub among: usize,
}

impl Reading {
    pub fn new(summary: Phrase, warnings: impl IntoIterator<Item = Phrase>) -> Self {
        Self { summary: Some(summary), warnings: warnings.into_iter().collect(), among: 0 }
    }

    pub fn warnings_in_words(&self) -> Vec<String> {
        self.warnings.iter().map(Phrase::to_string).collect()
    }

    /// Phrases with commas between them.
    pub fn list(items: impl IntoIterator<Item = Phrase>) -> Phrase {
        let joined = items.into_iter().reduce(|list, next| phrase!("reading-list", list = list, next = next));
        joined.unwrap_or_else(|| Phrase::verbatim(""))
    }
}
