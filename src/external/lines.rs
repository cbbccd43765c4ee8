//! Lines of text from a stream that nobody has checked.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::{LazyLock, Mutex};

use encoding_rs::{Decoder, UTF_8};

use crate::platform::threads::locked;
use crate::words::{Phrase, phrase};

/// The longest line of any protocol, in bytes.
const LONGEST_LINE: usize = 1 << 16;

/// Lines that end in LF, CRLF or CR, in UTF-8 or, after a byte-order mark, UTF-16.
///
/// A line over [`LONGEST_LINE`] is an `InvalidData` error, so a stream with no line ends cannot fill memory.
pub(super) struct Lines<'a> {
    stream: Box<dyn Read + Send + 'a>,
    decoder: Decoder,
    decoded: VecDeque<char>,
    /// The last line ended in CR. It did not wait to see whether LF follows, since nothing may.
    after_return: bool,
    /// The rest of an overlong line is still to be passed over.
    is_in_long_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(stream: impl Read + Send + 'a) -> Self {
        let (stream, decoder, decoded) = (Box::new(stream), UTF_8.new_decoder(), VecDeque::new());
        Self { stream, decoder, decoded, after_return: false, is_in_long_line: false }
    }

    fn letter(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty() {
            let (mut bytes, mut text) = ([0; 4096], String::with_capacity(4 * 4096));
            match self.stream.read(&mut bytes) {
                Ok(0) => break,
                Ok(length) => _ = self.decoder.decode_to_string(&bytes[..length], &mut text, false),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
            self.decoded.extend(text.chars());
        }
        Ok(self.decoded.pop_front())
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while let Some(letter) = self.letter()? {
            match (letter, std::mem::replace(&mut self.after_return, letter == '\r')) {
                ('\n', true) => {}
                _ if self.is_in_long_line => self.is_in_long_line = !matches!(letter, '\n' | '\r'),
                ('\n' | '\r', _) => return Ok(Some(line)),
                _ if line.len() < LONGEST_LINE => line.push(letter),
                _ => {
                    self.is_in_long_line = true;
                    let cause = phrase!("external-long-line", bytes = LONGEST_LINE);
                    return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
                }
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The next line of standard input, or `None` at its end. An overlong line is refused, and input goes on.
pub(crate) fn input_line() -> io::Result<Option<Result<String, Phrase>>> {
    static INPUT: LazyLock<Mutex<Lines>> = LazyLock::new(|| Mutex::new(Lines::new(io::stdin())));
    match locked(&INPUT).read() {
        Ok(line) => Ok(line.map(Ok)),
        Err(error) => error.downcast().map(|cause| Some(Err(cause))),
    }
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
    fn an_overlong_line_costs_only_itself() {
        let stream = io::repeat(b'x').take(3 * LONGEST_LINE as u64).chain(&b"\r\nnext\n"[..]);
        assert_eq!(Lines::new(stream).map(Result::ok).collect::<Vec<_>>(), [None, Some("next".into())]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(io::repeat(b'x')).read().unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    }
}
