//! Which reader or writer a file needs.

use std::path::Path;

use super::{AnySetup, Level, json};
use crate::files::{FileError, Source, extension, save_atomically};
use crate::words::phrase;

/// What other people's files leave unsaid.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImportHints {
    pub start: Option<(usize, usize)>,
    pub house: Option<(usize, usize)>,
    pub goal: Option<String>,
    pub size: Option<(usize, usize)>,
}

/// Reads a file of any format. A list of puzzles gives several levels; anything else gives one.
pub(crate) fn load(path: &Path, _hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let source = Source::read(path)?;
    Ok(vec![if extension(path) == "json" { json::read(&source)? } else { Level::from_ron(&source)? }])
}

pub(crate) fn load_first(path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    let first = load(path, hints)?.into_iter().next();
    first.ok_or_else(|| FileError::whole(path.display(), phrase!("file-empty")))
}

/// Saves a level atomically, in the format that the extension names.
pub(crate) fn save(path: &Path, level: &Level) -> Result<(), FileError> {
    let text = match (extension(path).as_str(), &level.setup) {
        ("ron", _) => level.to_ron(),
        ("json", _) => json::write(level),
        _ => return Err(FileError::whole(path.display(), phrase!("levels-cannot-write"))),
    };
    save_atomically(path, text.as_bytes())
}
