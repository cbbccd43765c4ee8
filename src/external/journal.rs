//! What is noted of a submission's runs beside their answers: what ran, what it printed, and whose fault a
//! failure was.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::platform::threads::locked;
use crate::words::Phrase;

const MOST_PRINTED_BYTES: usize = 50_000;

/// A failure that is not simply the work's own. The later are the graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trouble {
    /// It did not load, or lacked a module. That counts, but a teacher may yet install what it needs.
    Unloaded,
    /// A person must say what to run.
    Unclear,
    /// It was stopped or killed, or found the disk full, which may or may not be its own doing.
    Mishap,
    /// Python failed before any of the student's code had run.
    Machine,
}

#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// The functions and classes that were called.
    pub ran: Vec<String>,
    pub printed: String,
    /// The gravest so far, and its cause.
    pub trouble: Option<(Trouble, Phrase)>,
}

/// Its clones write in the same notes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal(Arc<Mutex<Notes>>);

impl Journal {
    pub fn notes(&self) -> MutexGuard<'_, Notes> {
        locked(&self.0)
    }

    /// Gives the cause back.
    pub fn blame(&self, trouble: Trouble, cause: Phrase) -> Phrase {
        let known = &mut self.notes().trouble;
        if known.as_ref().is_none_or(|&(known, _)| known < trouble) {
            *known = Some((trouble, cause.clone()));
        }
        cause
    }

    pub(super) fn print(&self, line: &str) {
        let printed = &mut self.notes().printed;
        if printed.len() < MOST_PRINTED_BYTES {
            *printed += &line[..line.floor_char_boundary(MOST_PRINTED_BYTES - printed.len())];
            printed.push('\n');
        }
    }
}
