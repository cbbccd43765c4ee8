//! Lines of text from a stream that nobody has checked.

use std::io::{self, Read, Stdin};
use std::sync::{LazyLock, Mutex, PoisonError};

use encoding_rs::{Decoder, UTF_8};

use crate::words::phrase;

/// The longest line of any protocol, in bytes.
const LONGEST_LINE: usize = 1 << 16;
const CHUNK: usize = 4096;

/// The lines of UTF-8, or of UTF-16 with a byte-order mark, that end in LF, CRLF or CR.
///
/// A line over [`LONGEST_LINE`] is an `InvalidData` error, so a stream with no line ends cannot fill memory.
pub(super) struct Lines<R> {
    stream: R,
    decoder: Decoder,
    /// Text that has arrived and has not been handed out.
    waiting: String,
    /// The last line ended in CR. It did not wait to see whether LF follows, since nothing may.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(stream: R) -> Self {
        Self { stream, decoder: UTF_8.new_decoder(), waiting: String::new(), after_return: false }
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        loop {
            if !self.waiting.is_empty()
                && std::mem::take(&mut self.after_return)
                && self.waiting.starts_with('\n')
            {
                self.waiting.remove(0);
            }
            let end = self.waiting.find(['\n', '\r']);
            if end.unwrap_or(self.waiting.len()) > LONGEST_LINE {
                self.waiting.clear();
                let cause = phrase!("external-long-line", bytes = LONGEST_LINE);
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            if let Some(end) = end {
                let mut line: String = self.waiting.drain(..=end).collect();
                self.after_return = line.pop() == Some('\r');
                return Ok(Some(line));
            }
            if !self.receive()? {
                return Ok(Some(std::mem::take(&mut self.waiting)).filter(|last| !last.is_empty()));
            }
        }
    }

    /// Waits for more text. False at the end of the stream.
    fn receive(&mut self) -> io::Result<bool> {
        let mut chunk = [0; CHUNK];
        let length = match self.stream.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            length => length?,
        };
        self.waiting.reserve(self.decoder.max_utf8_buffer_length(length).expect("a chunk is small"));
        let _ = self.decoder.decode_to_string(&chunk[..length], &mut self.waiting, false);
        Ok(length > 0)
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The next line of standard input, or `None` at its end.
pub(crate) fn input_line() -> io::Result<Option<String>> {
    static INPUT: LazyLock<Mutex<Lines<Stdin>>> = LazyLock::new(|| Mutex::new(Lines::new(io::stdin())));
    INPUT.lock().unwrap_or_else(PoisonError::into_inner).read()
}

/// A line's first word, and the rest.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    line.trim()
        .split_once(char::is_whitespace)
        .map_or((line.trim(), ""), |(word, rest)| (word, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(512))]

        #[test]
        fn every_way_of_saving_gives_the_same_lines(
            lines in prop::collection::vec("[añ😀 ]{0,3}", 0..5),
            ending in "\n|\r\n|\r",
            encoding in 0..3,
            cut: prop::sample::Index,
        ) {
            let text = lines.iter().map(|line| format!("{line}{ending}")).collect::<String>() + "last";
            let marked = format!("\u{feff}{text}");
            let bytes = match encoding {
                0 => text.into_bytes(),
                1 => marked.into_bytes(),
                _ => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            };
            let (first, rest) = bytes.split_at(cut.index(bytes.len()));
            let read: Vec<_> = Lines::new(first.chain(rest)).map(Result::unwrap).collect();
            prop_assert_eq!(read, [lines, vec!["last".to_owned()]].concat());
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(io::repeat(b'x')).read().unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    }
}
