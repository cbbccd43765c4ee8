//! The level as it was opened or last saved, and where it belongs.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::files::{FileError, Source};
use crate::games::tiles::Artwork;
use crate::packs::{self, StopFile};
use crate::words::{printable, say};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Home {
    /// A level that is new or built in, or whose file must not be replaced by a plain level.
    Nowhere,
    File(PathBuf),
    /// The journey has no path.
    Stop {
        pack: Option<PathBuf>,
        index: usize,
    },
}

impl Home {
    pub fn in_words(&self) -> String {
        match self {
            Self::Nowhere => say!("editor-no-file"),
            Self::File(path) => printable(&path.display().to_string()),
            Self::Stop { pack: None, index } => say!("editor-journey-stop", number = index + 1),
            Self::Stop { pack: Some(pack), index } => {
                say!("editor-pack-stop", number = index + 1, pack = pack.display().to_string())
            }
        }
    }

    /// Those whose changes may change the level.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::File(path) => vec![path.clone()],
            Self::Stop { pack: Some(pack), .. } => packs::files_of(pack),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Original {
    pub home: Home,
    /// It names a level that has no name, and its folder has the level's picture.
    pub file: String,
    pub text: String,
}

impl Original {
    pub fn of_file(path: PathBuf) -> Result<Self, FileError> {
        // A draft may be taken up from another working folder.
        let path = std::path::absolute(&path).unwrap_or(path);
        let Source { file, text } = Source::read(&path)?;
        Ok(Self { home: Home::File(path), file, text })
    }

    pub fn of_stop(pack: Option<PathBuf>, index: usize) -> Result<Self, FileError> {
        let Source { file, text } = StopFile::open(pack.as_deref(), index)?.level;
        Ok(Self { home: Home::Stop { pack, index }, file, text })
    }

    /// Every stop of a pack that has a level, whether or not the pack reads.
    pub fn stops_of(pack: PathBuf) -> impl Iterator<Item = Self> {
        (0..StopFile::count(&pack)).filter_map(move |index| Self::of_stop(Some(pack.clone()), index).ok())
    }

    /// What its home holds now. A stop that has only moved is found in its new place.
    pub fn read_again(&self) -> Result<Self, FileError> {
        match self.home.clone() {
            Home::File(path) => Self::of_file(path),
            Home::Stop { pack: Some(pack), index } => match Self::of_stop(Some(pack.clone()), index) {
                Ok(here) if here.text == self.text => Ok(here),
                here => Self::stops_of(pack).find(|stop| stop.text == self.text).map_or(here, Ok),
            },
            _ => Ok(self.clone()),
        }
    }

    /// Another text, read as if it lay where this one does.
    pub fn source(&self, text: &str) -> Source {
        Source { file: self.file.clone(), text: text.to_owned() }
    }

    /// A pack's pictures are named from its top, and may be in a zip.
    pub fn picture_in_pack(&self, name: &str) -> Option<Artwork> {
        let Home::Stop { pack, index } = &self.home else { return None };
        StopFile::open(pack.as_deref(), *index).ok()?.picture(name)
    }
}
