//! Other people's maze files: character grids, walls between cells, tables of 0 and 1, and pictures.

mod ends;
mod grid;
mod picture;
#[cfg(test)]
mod tests;
mod walls;

use std::path::Path;

pub(crate) use ends::Ends;
use ends::Sketch;

use super::MazeLevel;
use crate::files::{FileError, Source};
use crate::words::phrase;

/// Reads a PNG.
pub(crate) fn from_picture(path: &Path, bytes: &[u8], ends: &Ends) -> Result<MazeLevel, FileError> {
    let level = picture::read(bytes).and_then(|sketch| sketch.into_level(ends));
    level.map_err(|cause| FileError::whole(path.display(), cause))
}

/// Reads a maze in any text format but our own. The content decides which it is.
pub(crate) fn from_text(source: &Source, ends: &Ends) -> Result<MazeLevel, FileError> {
    read_text(source)?.into_level(ends).map_err(|cause| FileError::whole(&source.file, cause))
}

fn read_text(source: &Source) -> Result<Sketch, FileError> {
    let lines: Vec<&str> =
        source.text.lines().map(str::trim_end).filter(|line| !line.starts_with("```")).collect();
    let is_filled = |line: &&str| !line.is_empty();
    let (Some(first), Some(last)) = (lines.iter().position(is_filled), lines.iter().rposition(is_filled))
    else {
        return Err(FileError::whole(&source.file, phrase!("file-empty")));
    };
    let lines = &lines[first..=last];
    if grid::is_moving_ai(lines) {
        grid::read_moving_ai(source, lines)
    } else if walls::is_drawing(lines) {
        walls::read_drawing(source, lines)
    } else if walls::is_list(source, lines) {
        walls::read_list(source, lines)
    } else if let Some(separator) = grid::separator(lines) {
        grid::read_table(source, lines, separator)
    } else {
        grid::read_characters(source, lines)
    }
}
