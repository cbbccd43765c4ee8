//! A pack: levels and lessons in an order, with a story. The journey is one.

mod editing;
mod export;
mod files;
mod read;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use editing::StopFile;
pub(crate) use export::to_zip;
pub(crate) use files::{PackFiles, files_of, is_pack};
pub(crate) use read::{LONGEST_STORY, MOST_STOPS};

use crate::files::FileError;
use crate::games::{AnySetup, Soundness, Verdict};
use crate::lab::lesson::Lesson;
use crate::levels::{Level, Proofs};
use crate::words::{Caption, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub title: Caption,
    pub author: String,
    /// What is told once the last stop is done.
    pub ending: Caption,
    /// At least one.
    pub stops: Vec<PackStop>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackStop {
    /// What its result is kept under. It outlasts a move of the pack, or of the stop within it.
    pub id: String,
    /// Empty unless a chapter begins here.
    pub chapter: Caption,
    pub story: Caption,
    pub content: StopContent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StopContent {
    Level(Arc<Level>),
    Lesson(Arc<Lesson>),
}

impl PackStop {
    pub fn name(&self) -> &Caption {
        match &self.content {
            StopContent::Level(level) => &level.name,
            StopContent::Lesson(lesson) => &lesson.name,
        }
    }
}

impl Pack {
    pub fn journey() -> Self {
        Self::read(&PackFiles::Journey).expect("a test reads the journey")
    }

    /// A folder with a `pack.ron`, that file itself, or a zip.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::read(&PackFiles::open(path)?)
    }

    /// A pack stands as its worst stop does. Each gets `time`, and a board or a lesson that comes again is proved once.
    pub async fn verdict(&self, time: Duration) -> Verdict {
        let mut whole = Verdict { standing: Soundness::Sound, findings: Vec::new() };
        let mut boards: Vec<(&AnySetup, Proofs)> = Vec::new();
        let mut lessons: Vec<(&Arc<Lesson>, Verdict)> = Vec::new();
        for (number, stop) in (1_usize..).zip(&self.stops) {
            let verdict = match &stop.content {
                StopContent::Level(level) => {
                    let known = boards.iter().position(|(setup, _)| **setup == level.setup);
                    let mut proofs = known.map(|index| boards.swap_remove(index).1).unwrap_or_default();
                    let verdict = level.verdict_with(&mut proofs, time).await;
                    boards.push((&level.setup, proofs));
                    verdict
                }
                StopContent::Lesson(lesson) => {
                    match lessons.iter().find(|(known, _)| Arc::ptr_eq(known, lesson)) {
                        Some((_, verdict)) => verdict.clone(),
                        None => {
                            let verdict = Verdict::within(time, lesson.verdict()).await;
                            lessons.push((lesson, verdict.clone()));
                            verdict
                        }
                    }
                }
            };
            let named = |finding| {
                phrase!("pack-stop-finding", number = number, name = stop.name().shown(), finding = finding)
            };
            whole.add_part(verdict, named);
        }
        whole
    }
}
