//! Lines of text from a stream that nobody has checked.

use std::io::{self, BufRead, Read};

/// The longest line of any protocol, in bytes.
pub(crate) const LONGEST_LINE: usize = 1 << 16;

/// The next line without its ending, or `None` at the end of the stream.
///
/// A line over [`LONGEST_LINE`] is an `InvalidData` error, so a stream with no line ends cannot fill memory.
pub(crate) fn read_line(stream: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    stream.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > LONGEST_LINE {
        let cause = crate::words::phrase!("external-long-line", bytes = LONGEST_LINE);
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_and_line_ends_are_dropped() {
        let mut stream = "\u{feff}one\r\n\nthree".as_bytes();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut stream).unwrap()).collect();
        assert_eq!(lines, ["one", "", "three"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = read_line(&mut io::BufReader::new(io::repeat(b'x'))).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    }
}
