//! The checker's live verdict on the level being edited.

use std::time::Duration;

use crate::engine::Worker;
use crate::files::{FileError, Source};
use crate::games::{Setup, Verdict};
use crate::levels::{Level, with_setup};
use crate::words::{phrase, say};

const TIME_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct Judge {
    text: String,
    level: Result<Level, FileError>,
    verdict: Option<Verdict>,
    worker: Option<Worker<(), Verdict>>,
}

impl Judge {
    pub fn of(text: String) -> Self {
        let unread = Err(FileError::whole("", phrase!("file-empty")));
        let mut judge = Self { text: String::new(), level: unread, verdict: None, worker: None };
        judge.consider(text);
        judge
    }

    /// Reads the text as a file would be read, and proves the level afresh if its setup changed.
    pub fn consider(&mut self, text: String) {
        if text != self.text {
            let level = Level::from_ron(&Source { file: say!("editor-title"), text: text.clone() });
            let setup = level.as_ref().ok().map(|level| level.setup.clone());
            if setup.as_ref() != self.level().ok().map(|level| &level.setup) {
                self.verdict = None;
                self.worker = setup.map(|any| {
                    Worker::spawn(
                        move |reporter| with_setup!(&any, setup => setup.verdict(TIME_LIMIT, &reporter.stop)),
                    )
                });
            }
            (self.text, self.level) = (text, level);
        }
        if let Some(verdict) = self.worker.as_mut().and_then(Worker::take_output) {
            (self.verdict, self.worker) = (Some(verdict), None);
        }
    }

    pub fn level(&self) -> Result<&Level, &FileError> {
        self.level.as_ref()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_some()
    }
}
