//! Bounds on a text's shape. Each takes one quick pass, so that a file far past any real use is
//! refused before a parser spends seconds or gigabytes on it.

use std::fmt::Display;

use super::{FileError, Source};
use crate::words::phrase;

pub(super) const MEGABYTE: usize = 1_000_000;
/// Room for the largest maze, even in UTF-16.
pub(super) const LARGEST_FILE_MEGABYTES: usize = 64;
/// Room for the largest maze in RON or JSON, with a saved walk.
const LARGEST_STRUCTURE_MEGABYTES: usize = 32;
/// Only a maze's map is ever larger. The largest network takes 3 MB.
const LARGEST_ORDINARY_MEGABYTES: usize = 8;
const MOST_LINES: usize = 1_000_000;
/// The longest list in real use is a saved random walk.
const MOST_VALUES: usize = 300_000;
/// Room for a row of the widest maze, even as a table of decimals.
const LONGEST_ROW_BYTES: usize = 150_000;

pub(super) fn too_large(file: impl Display, megabytes: usize) -> FileError {
    FileError::whole(file, phrase!("file-too-large", megabytes))
}

pub(super) fn check_text(file: &impl Display, bytes: &[u8]) -> Result<(), FileError> {
    // A byte of another encoding may become three, and the limit holds for the text too.
    let widest = bytes.len() + 2 * count(bytes, |byte| !byte.is_ascii());
    if widest > LARGEST_FILE_MEGABYTES * MEGABYTE && str::from_utf8(bytes).is_err() {
        return Err(too_large(file, LARGEST_FILE_MEGABYTES));
    }
    if count(bytes, |byte| byte == b'\n').max(count(bytes, |byte| byte == b'\r')) > MOST_LINES {
        return Err(FileError::whole(file, phrase!("limit-lines", most = MOST_LINES)));
    }
    Ok(())
}

impl Source {
    /// For RON, JSON and SGF, where every value follows a comma or an opening bracket.
    pub fn check_structure(&self) -> Result<(), FileError> {
        let bytes = self.text.as_bytes();
        let refuse = |cause| Err(FileError::whole(&self.file, cause));
        if bytes.len() > LARGEST_STRUCTURE_MEGABYTES * MEGABYTE {
            return Err(too_large(&self.file, LARGEST_STRUCTURE_MEGABYTES));
        }
        if count(bytes, |byte| !matches!(byte, b'#' | b'.' | b'~')) > LARGEST_ORDINARY_MEGABYTES * MEGABYTE {
            return refuse(phrase!("limit-beside-map", megabytes = LARGEST_ORDINARY_MEGABYTES));
        }
        if count(bytes, |byte| matches!(byte, b',' | b'[' | b'(' | b'{')) > MOST_VALUES {
            return refuse(phrase!("limit-values", most = MOST_VALUES));
        }
        Ok(())
    }

    /// For a kind of file that never holds a maze.
    pub fn check_ordinary_size(&self) -> Result<(), FileError> {
        if self.text.len() > LARGEST_ORDINARY_MEGABYTES * MEGABYTE {
            return Err(too_large(&self.file, LARGEST_ORDINARY_MEGABYTES));
        }
        Ok(())
    }

    /// For formats in which a line is a row.
    pub fn check_row_lengths(&self) -> Result<(), FileError> {
        let too_long = self.text.lines().find(|line| line.len() > LONGEST_ROW_BYTES);
        too_long
            .map_or(Ok(()), |line| Err(self.error_at(line, phrase!("limit-row", most = LONGEST_ROW_BYTES))))
    }
}

pub(super) fn count(bytes: &[u8], matches: impl Fn(u8) -> bool) -> usize {
    // Sums that fit in a byte are done many at a time.
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(matches(byte).into()));
    bytes.chunks(128).map(in_chunk).map(usize::from).sum()
}
