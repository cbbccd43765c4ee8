//! A pack: levels and lessons in an order, with a story. The journey is one.

mod curve;
mod editing;
mod files;
mod manuscript;
mod read;
mod story;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub(crate) use curve::Curve;
pub(crate) use editing::StopFile;
pub(crate) use files::{PackFiles, files_of, is_pack};
pub(crate) use manuscript::{Export, Manuscript, Origin, UnsavedPack};
pub(crate) use read::MOST_STOPS;
pub(crate) use story::{LONGEST_STORY, Landscape, Story};

use crate::files::FileError;
use crate::lab::lesson::Lesson;
use crate::levels::Level;
use crate::words::Caption;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub title: Caption,
    pub author: String,
    /// What is told once the last stop is done.
    pub ending: Caption,
    /// At least one.
    pub stops: Vec<PackStop>,
    /// Those of its own that its stops name.
    pub files: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackStop {
    /// What its result is kept under. It outlasts a move of the pack, or of the stop within it.
    pub id: String,
    pub story: Story,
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

    /// Where a stop is, if it or one before it says.
    pub fn landscape(&self, stop: usize) -> Option<Landscape> {
        self.stops[..=stop].iter().rev().find_map(|stop| stop.story.place)
    }
}
