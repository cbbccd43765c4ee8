//! Writes a changed text back as its file was saved: in the same encoding, with the same line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16LE, WINDOWS_1252};

use crate::files::decode_text;

/// `text` has the plain line ends of a [`Source`](crate::files::Source), and `file` is what it replaces.
pub(crate) fn in_style_of(file: &[u8], text: &str) -> Vec<u8> {
    let before = decode_text(file);
    let text = with_line_ends_of(&before, text);
    match Encoding::for_bom(file) {
        Some((encoding, _)) if encoding == UTF_8 => format!("\u{feff}{text}").into_bytes(),
        Some((encoding, _)) => {
            let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        }
        None if str::from_utf8(file).is_ok() => text.into_bytes(),
        // A letter that the old encoding lacks makes the file UTF-8.
        None => Some(WINDOWS_1252.encode(&text).0.into_owned())
            .filter(|bytes| decode_text(bytes) == text)
            .unwrap_or_else(|| text.into_bytes()),
    }
}

/// A file may mix its line ends, so each line takes that of the old line in its place.
fn with_line_ends_of(before: &str, text: &str) -> String {
    if !before.contains('\n') && before.contains('\r') {
        return text.replace('\n', "\r");
    }
    let [old, new] = [before, text].map(|text| text.split('\n').collect::<Vec<_>>());
    let is_same = |(old, new): &(&&str, &&str)| old.trim_end_matches('\r') == **new;
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
    let mut written = String::with_capacity(before.len());
    for (index, line) in new.iter().enumerate() {
        let from_end = new.len() - index;
        let place = if from_end <= tail { old.len() - from_end } else { index };
        written += line;
        if from_end > 1 {
            written +=
                if old[place.min(old.len().saturating_sub(2))].ends_with('\r') { "\r\n" } else { "\n" };
        }
    }
    written
}
