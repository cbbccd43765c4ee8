//! The Smart Game Format as trees of properties, whatever the game.

use super::{FileError, Source};
use crate::words::phrase;

/// One value of a property, as slices of the file: `B[f6]`.
#[derive(Clone, Copy)]
pub(crate) struct Property<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl Property<'_> {
    /// Up to FF[3], small letters in a name do not count: `SiZe` is `SZ`.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
            || self.name.chars().filter(char::is_ascii_uppercase).eq(name.chars())
    }

    pub fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.value.eq_ignore_ascii_case(word))
    }

    /// The value without its escapes.
    pub fn text(&self) -> String {
        let (mut letters, mut text) = (self.value.chars(), String::new());
        while let Some(letter) = letters.next() {
            text.extend(if letter == '\\' {
                letters.next().filter(|&escaped| escaped != '\n')
            } else {
                Some(letter)
            });
        }
        text
    }
}

#[derive(Default)]
pub(crate) struct SgfNode<'a> {
    pub properties: Vec<Property<'a>>,
    /// Places in the game's list of nodes. The first is on the main line.
    pub children: Vec<usize>,
}

/// `NAME[text]`, with the text escaped.
pub(crate) fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

/// Every game of a file, as its nodes with the root first. Then the lines between the games.
pub(crate) fn games(source: &Source) -> Result<(Vec<Vec<SgfNode<'_>>>, Vec<&str>), FileError> {
    let (mut rest, mut games, mut spans) = (source.text.as_str(), Vec::new(), Vec::new());
    while let Some((start, _)) =
        rest.match_indices('(').find(|&(at, _)| rest[at + 1..].trim_start().starts_with(';'))
    {
        rest = &rest[start + 1..];
        let start = source.span_of(rest).start;
        games.push(game(source, &mut rest)?);
        spans.push(start..source.span_of(rest).start);
    }
    if games.is_empty() {
        Err(source.error_at(&source.text[..0], phrase!("hex-sgf-no-game")))
    } else {
        Ok((games, source.outside(spans)))
    }
}

/// Reads up to the bracket that closes a game. Variations may lie too deep for recursion.
fn game<'a>(source: &Source, rest: &mut &'a str) -> Result<Vec<SgfNode<'a>>, FileError> {
    let (mut nodes, mut forks) = (vec![SgfNode::default()], Vec::new());
    let (mut current, mut name, mut is_fresh) = (0, "", true);
    loop {
        let Some(next) = rest.trim_start().chars().next() else {
            return Err(source.error_at(&rest[..0], phrase!("hex-sgf-cut-short")));
        };
        *rest = rest.trim_start();
        let length = match next {
            '(' | ')' | ';' => {
                match next {
                    '(' => forks.push(current),
                    ')' if forks.is_empty() => return Ok(nodes),
                    ')' => current = forks.pop().unwrap_or(0),
                    // An empty node is used again, so that a file of semicolons takes no memory.
                    _ if is_fresh => {}
                    _ => {
                        let child = nodes.len();
                        nodes[std::mem::replace(&mut current, child)].children.push(child);
                        nodes.push(SgfNode::default());
                    }
                }
                (name, is_fresh) = ("", next == ';');
                1
            }
            '[' if !name.is_empty() => {
                let end =
                    value_end(rest).ok_or_else(|| source.error_at(name, phrase!("hex-sgf-cut-short")))?;
                nodes[current].properties.push(Property { name, value: rest[1..end].trim() });
                is_fresh = false;
                end + 1
            }
            _ => {
                name = &rest[..rest.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(rest.len())];
                if name.is_empty() || rest[name.len()..].trim_start().starts_with(|letter| letter != '[') {
                    let stray = if name.is_empty() { &rest[..next.len_utf8()] } else { name };
                    return Err(source.error_at(stray, phrase!("ron-unexpected", character = stray)));
                }
                name.len()
            }
        };
        *rest = &rest[length..];
    }
}

/// The `]` that ends a value. Some sites leave brackets in names unescaped, as in `PB[[bot] one]`, so one
/// that closes an inner `[` ends it only if the record can go on from there.
fn value_end(text: &str) -> Option<usize> {
    let can_follow = |after: &str| {
        let name = after.trim_start().trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let is_named = after.trim_start().starts_with(|letter: char| !letter.is_ascii_lowercase());
        is_named && name.starts_with('[') || after.trim_start().starts_with([';', '(', ')'])
    };
    let (mut escaped, mut open) = (false, 0);
    text.bytes().enumerate().position(|(at, byte)| {
        let is_plain = !std::mem::replace(&mut escaped, false);
        match byte {
            b'\\' if is_plain => escaped = true,
            b'[' if is_plain => open += 1,
            b']' => open = (open - 1).max(i32::from(!is_plain)),
            _ => {}
        }
        byte == b']' && is_plain && (open == 0 || can_follow(&text[at + 1..]))
    })
}
