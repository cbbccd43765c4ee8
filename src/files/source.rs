//! A file's text, however it was saved.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::{Component, Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::limits::{LARGEST_FILE_MEGABYTES, MEGABYTE, check_text, too_large};
use super::{FileError, Problem, Span};
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Phrase, phrase};

const LARGEST_FILE: usize = LARGEST_FILE_MEGABYTES * MEGABYTE;

/// Text with its file's name. Lines end in `\n`, and there is no byte-order mark.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::decode(path.display(), &read_bytes(path)?)
    }

    /// Reads text in any usual encoding, with any line ending.
    pub fn decode(file: impl Display, bytes: &[u8]) -> Result<Self, FileError> {
        check_text(&file, bytes)?;
        let text = decode_text(bytes).into_owned();
        if text.contains('\0') {
            return Err(FileError::whole(file, phrase!("file-not-text")));
        }
        let mut text = if text.contains('\r') { with_plain_line_ends(text) } else { text };
        text.shrink_to_fit();
        Ok(Self { file: file.to_string(), text })
    }

    /// Where `part`, a slice of this text, lies.
    pub fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..(start + part.len()).min(self.text.len())
    }

    /// From the first of some slices of this text to the last.
    pub fn span_over(&self, parts: &[&str]) -> Span {
        let ends = parts.first().zip(parts.last());
        ends.map_or(0..0, |(first, last)| self.span_of(first).start..self.span_of(last).end)
    }

    /// An error for one problem with `part`, a slice of this text.
    pub fn error_at(&self, part: &str, cause: Phrase) -> FileError {
        FileError::new(self, vec![Problem::at(self.span_of(part), cause)])
    }
}

/// Turns CRLF and CR into LF, in place: the text may be large.
fn with_plain_line_ends(text: String) -> String {
    let (mut bytes, mut after_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let completes_pair = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !completes_pair
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// Bytes as text, in whichever encoding they are.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Where a few accents are all that there is to go by, it leans to Spanish.
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0
}

/// A whole file, unless it is over the size limit.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    const LIMIT: u64 = LARGEST_FILE as u64;
    let unreadable = |error| unreadable(path, &error);
    let too_large = || too_large(path.display(), LARGEST_FILE_MEGABYTES);
    let (file, length) = storage::open(path).map_err(unreadable)?;
    if length > LIMIT {
        return Err(too_large());
    }
    // A pipe or a device reports no length, so the limit holds while reading too.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > LIMIT { Err(too_large()) } else { Ok(bytes) }
}

/// Writes a file so that a crash or a full disk leaves the old one whole.
pub(crate) fn save_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    storage::write(path, bytes).map_err(|error| unwritable(path, &error))
}

/// Finds out before long work, and not after it, that its result could not be saved.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    storage::try_writing(path).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> FileError {
    FileError::whole(path.display(), phrase!("file-cannot-read", cause = explain(error)))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::whole(path.display(), phrase!("file-cannot-write", cause = explain(error)))
}

/// A file's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file's name without its folder.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its extension.
pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a path stays within any folder that it is joined to.
pub(crate) fn is_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}

/// The commonest causes in the player's language, and the rest in the system's words.
fn explain(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => phrase!("io-not-found"),
        io::ErrorKind::PermissionDenied if IS_BROWSER => phrase!("browser-store-blocked"),
        io::ErrorKind::StorageFull if IS_BROWSER => phrase!("browser-store-full"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => phrase!("io-denied"),
        io::ErrorKind::IsADirectory => phrase!("io-is-folder"),
        io::ErrorKind::StorageFull => phrase!("io-disk-full"),
        _ => Phrase::verbatim(&error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "Cabaña\nbosque\n";
        let wide =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [
            "\u{feff}Cabaña\r\nbosque\r\n".as_bytes(),
            "Cabaña\rbosque\r".as_bytes(),
            b"Caba\xf1a\nbosque\n",
            &wide("\u{feff}Cabaña\r\nbosque\r\n", u16::to_le_bytes),
            &wide("\u{feff}Cabaña\nbosque\n", u16::to_be_bytes),
        ] {
            assert_eq!(Source::decode("level.ron", bytes).unwrap().text, clean);
        }
    }
}
