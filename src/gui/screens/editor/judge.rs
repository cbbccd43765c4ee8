//! The checker's live verdict on the level being edited.

use std::time::Duration;

use crate::files::{FileError, Source};
use crate::games::{Setup, Soundness, Verdict, with_setup};
use crate::jobs::Job;
use crate::levels::Level;
use crate::words::{phrase, say};

const TIME_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct Judge {
    text: String,
    level: Result<Level, FileError>,
    verdict: Option<Verdict>,
    job: Option<Job<Verdict>>,
}

impl Judge {
    pub fn of(text: String) -> Self {
        let unread = Err(FileError::whole("", phrase!("file-empty")));
        let mut judge = Self { text: String::new(), level: unread, verdict: None, job: None };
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
                self.job = setup.map(|any| {
                    Job::start(async move { with_setup!(&any, setup => setup.verdict(TIME_LIMIT).await) })
                });
            }
            (self.text, self.level) = (text, level);
        }
        if let Some(output) = Job::take_output(&mut self.job) {
            self.verdict =
                Some(output.unwrap_or_else(|crash| Verdict {
                    standing: Soundness::Undecided,
                    findings: vec![crash],
                }));
        }
    }

    pub fn level(&self) -> Result<&Level, &FileError> {
        self.level.as_ref()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
