//! The checker's live verdict on the level being edited.

use std::time::Duration;

use crate::files::{FileError, Source};
use crate::games::tiles::Artwork;
use crate::games::{AnySetup, Soundness, Verdict};
use crate::jobs::Job;
use crate::levels::{Level, Proofs};
use crate::words::{phrase, say};

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct Judge {
    text: String,
    level: Result<Level, FileError>,
    verdict: Option<Verdict>,
    /// Of the level's board, so that a new par is judged at once.
    proofs: Proofs,
    job: Option<Job<(Verdict, Proofs)>>,
}

impl Judge {
    pub fn new() -> Self {
        let unread = Err(FileError::whole("", phrase!("file-empty")));
        Self { text: String::new(), level: unread, verdict: None, proofs: Proofs::default(), job: None }
    }

    /// Reads the text as a file would be read, and proves the level afresh if what it claims has changed.
    /// A text only names its picture, so that is given beside it.
    pub fn consider(&mut self, text: String, artwork: Option<&Artwork>) {
        fn claims(level: &Result<Level, FileError>) -> Option<(&AnySetup, Option<usize>, bool)> {
            level.as_ref().ok().map(|level| (&level.setup, level.terms.par, level.terms.fog))
        }
        if text != self.text {
            let mut level = Level::from_ron(&Source { file: say!("editor-untitled"), text: text.clone() });
            level
                .iter_mut()
                .zip(artwork)
                .for_each(|(level, artwork)| level.setup.set_artwork(artwork.clone()));
            let (now, before) = (claims(&level), claims(&self.level));
            if now.map(|claims| claims.0) != before.map(|claims| claims.0) {
                self.proofs = Proofs::default();
            }
            if now != before {
                let mut proofs = self.proofs.clone();
                self.verdict = None;
                self.job = level.clone().ok().map(|level| {
                    Job::start(async move { (level.verdict_with(&mut proofs, TIME_LIMIT).await, proofs) })
                });
            }
            (self.text, self.level) = (text, level);
        }
        match Job::take_output(&mut self.job) {
            Some(Ok((verdict, proofs))) => (self.verdict, self.proofs) = (Some(verdict), proofs),
            Some(Err(crash)) => {
                self.verdict = Some(Verdict { standing: Soundness::Undecided, findings: vec![crash] })
            }
            None => {}
        }
    }

    pub fn level(&self) -> Result<&Level, &FileError> {
        self.level.as_ref()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
