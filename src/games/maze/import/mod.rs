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
use crate::files::{FileError, Source, extension};
use crate::words::phrase;

/// Reads a maze in any format but RON. The content decides which it is, not the file's name.
pub(crate) fn decode(path: &Path, bytes: &[u8], ends: &Ends) -> Result<MazeLevel, FileError> {
    let whole = |cause| FileError::whole(path.display(), cause);
    let sketch = if bytes.starts_with(b"\x89PNG") || extension(path) == "png" {
        picture::read(bytes).map_err(whole)?
    } else {
        read_text(&Source::decode(path.display(), bytes)?)?
    };
    sketch.into_level(ends).map_err(whole)
}

fn read_text(source: &Source) -> Result<Sketch, FileError> {
    let lines: Vec<&str> = source.text.lines().map(str::trim_end).collect();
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
