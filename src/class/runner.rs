//! Runs submissions so that a fault of the machine is never taken for a student's.

use std::path::PathBuf;
use std::sync::Arc;

use super::submissions::Submission;
use super::support::Support;
use crate::external::python::{Limits, Script};
use crate::external::{Confine, Journal, Notes, Sandbox, Trouble, no_scratch};
use crate::platform::storage::{self, Scratch};
use crate::words::Phrase;

const ATTEMPTS: usize = 2;

pub(crate) struct Runner {
    sandbox: Arc<Sandbox>,
    pub(super) limits: Limits,
    /// It holds an empty file, to try Python with.
    trial: Scratch,
}

impl Runner {
    /// Fails unless Python starts, as it will have to for each student.
    pub async fn new(
        confine: Confine,
        support: Support,
        secrets: &[PathBuf],
        limits: Limits,
    ) -> Result<Self, Phrase> {
        let sandbox = Arc::new(Sandbox::new(confine, support, secrets).await?);
        let runner = Self { sandbox, limits, trial: storage::scratch_folder().map_err(no_scratch)? };
        storage::write_scratch(&runner.empty_file(), &[]).map_err(no_scratch)?;
        runner.try_python().await.map(|()| runner)
    }

    pub fn confines(&self) -> bool {
        self.sandbox.confines()
    }

    fn empty_file(&self) -> PathBuf {
        (*self.trial).as_ref().join("boot.py")
    }

    async fn try_python(&self) -> Result<(), Phrase> {
        let handed_in = Some((Arc::clone(&self.sandbox), (*self.trial).as_ref().to_owned()));
        Script { handed_in, ..Script::new(&self.empty_file(), "", self.limits, 0) }.boot().await.map(drop)
    }

    /// The error is why the work needs a person.
    pub(super) fn script(
        &self,
        submission: &Submission,
        game: &'static str,
        seed: u64,
        journal: &Journal,
    ) -> Result<Script, Phrase> {
        Ok(Script {
            handed_in: Some((Arc::clone(&self.sandbox), submission.work.folder.clone())),
            journal: journal.clone(),
            ..Script::new(submission.work.file.as_ref().map_err(Phrase::clone)?, game, self.limits, seed)
        })
    }

    /// Does some work with N submissions, and does it again after a mishap. One that comes back while Python
    /// is otherwise well is left in the notes. The error is the machine's.
    pub(super) async fn steadily<const N: usize, T, F: Future<Output = T>>(
        &self,
        work: impl Fn([Journal; N]) -> F,
    ) -> Result<(T, [Notes; N]), Phrase> {
        let mut attempts = 1..=ATTEMPTS;
        loop {
            let journals: [Journal; N] = std::array::from_fn(|_| Journal::default());
            let result = work(journals.clone()).await;
            let notes = journals.map(|journal| std::mem::take(&mut *journal.notes()));
            let gravest =
                notes.iter().filter_map(|one| one.trouble.clone()).max_by_key(|(trouble, _)| *trouble);
            let Some((trouble, cause)) = gravest.filter(|(trouble, _)| *trouble >= Trouble::Mishap) else {
                return Ok((result, notes));
            };
            self.try_python().await?;
            if attempts.next() == Some(ATTEMPTS) {
                return if trouble == Trouble::Machine { Err(cause) } else { Ok((result, notes)) };
            }
        }
    }
}
