//! Other people's maze files. Each is read as a [`Chart`] of symbols, which a legend then turns into a map.

mod chart;
mod ends;
mod legend;
mod moving_ai;
mod picture;
mod table;
#[cfg(test)]
mod tests;
mod walls;

use std::fmt::Display;

pub(crate) use chart::Chart;
pub(crate) use legend::{BLANK, Legend};
pub(crate) use moving_ai::{is_scenario, read_scenario};

use super::MazeLevel;
use crate::files::{FileError, Reading, Source};
use crate::picture::Photo;
use crate::words::phrase;

/// What the user says of a file. A place is a row and a column of the map, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub legend: Legend,
    pub start: Option<(usize, usize)>,
    pub house: Option<(usize, usize)>,
}

/// The chart of a file that is not text: a picture, or a micromouse `.maz`. `None` for any other.
pub(crate) fn chart_of_bytes(
    file: impl Display,
    extension: &str,
    bytes: &[u8],
    hints: &Hints,
) -> Option<Result<Chart, FileError>> {
    let chart = if Photo::is_in(bytes) || Photo::EXTENSIONS.contains(&extension) {
        picture::read(bytes, hints)
    } else {
        Ok(walls::read_bytes(bytes)?)
    };
    Some(chart.map_err(|cause| FileError::whole(file, cause)))
}

/// The mazes of a text in any format but our own. The content decides which it is.
pub(crate) fn charts_of_text(source: &Source) -> Result<Vec<Chart>, FileError> {
    let is_wrapping = |line: &&str| line.starts_with("```") || line.starts_with("sep=");
    let lines: Vec<&str> =
        source.text.trim_end_matches('\u{1a}').lines().filter(|line| !is_wrapping(line)).collect();
    let filled: Vec<&str> =
        lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).collect();
    if filled.is_empty() {
        return Err(FileError::whole(&source.file, phrase!("file-empty")));
    }
    let readers = [
        moving_ai::read,
        walls::read_pyamaze,
        walls::read_drawing,
        walls::read_underscores,
        walls::read_list,
    ];
    match readers.iter().find_map(|read| read(source, &filled)) {
        Some(chart) => Ok(vec![chart?]),
        None => table::read(source, &lines),
    }
}

pub(crate) fn from_text(source: &Source, hints: &Hints) -> Result<Vec<(MazeLevel, Reading)>, FileError> {
    let read = |chart: &Chart| chart.level(hints).map_err(|refusal| refusal.in_text(source));
    charts_of_text(source)?.iter().map(read).collect()
}
