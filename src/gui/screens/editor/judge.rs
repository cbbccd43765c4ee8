//! The checker's live verdict on the level being edited.

use std::time::Duration;

use crate::files::{FileError, Source};
use crate::games::tiles::Artwork;
use crate::games::{AnySetup, Appraisal, Soundness, Verdict};
use crate::jobs::Job;
use crate::levels::{Level, Proofs, Terms};
use crate::words::{Caption, phrase, say};

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(5);

pub(super) struct Judge {
    text: String,
    level: Result<Level, FileError>,
    verdict: Option<(Verdict, Option<Appraisal>)>,
    /// Of the level's board, so that a new par is judged at once.
    proofs: Proofs,
    job: Option<Job<((Verdict, Option<Appraisal>), Proofs)>>,
}

impl Judge {
    pub fn new() -> Self {
        let unread = Err(FileError::whole("", phrase!("file-empty")));
        Self { text: String::new(), level: unread, verdict: None, proofs: Proofs::default(), job: None }
    }

    /// Reads the text as a file would be read, and proves the level afresh if what it claims has changed.
    /// A text only names its picture, so that is given beside it.
    pub fn consider(&mut self, text: String, artwork: Option<&Artwork>) {
        fn claims(level: &Result<Level, FileError>) -> Option<(&AnySetup, Terms)> {
            level
                .as_ref()
                .ok()
                .map(|level| (&level.setup, Terms { hint: Caption::default(), ..level.terms.clone() }))
        }
        if text != self.text {
            let mut level = Level::from_ron(&Source { file: say!("editor-untitled"), text: text.clone() });
            if let (Ok(level), Some(artwork)) = (&mut level, artwork) {
                level.setup.set_artwork(artwork.clone());
            }
            let (now, before) = (claims(&level), claims(&self.level));
            if now.as_ref().map(|claims| claims.0) != before.as_ref().map(|claims| claims.0) {
                self.proofs = Proofs::default();
            }
            if now != before {
                let mut proofs = self.proofs.clone();
                self.verdict = None;
                self.job = level.clone().ok().map(|level| {
                    Job::start(async move { (level.examine(&mut proofs, TIME_LIMIT).await, proofs) })
                });
            }
            (self.text, self.level) = (text, level);
        }
        match Job::take_output(&mut self.job) {
            Some(Ok((verdict, proofs))) => (self.verdict, self.proofs) = (Some(verdict), proofs),
            Some(Err(crash)) => self.verdict = Some((Verdict::only(Soundness::Undecided, crash), None)),
            None => {}
        }
    }

    pub fn level(&self) -> Result<&Level, &FileError> {
        self.level.as_ref()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().map(|(verdict, _)| verdict)
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.verdict.as_ref()?.1.as_ref()
    }
}
