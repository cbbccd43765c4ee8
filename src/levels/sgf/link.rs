//! `https://hexworld.org/board/#7c1,c2:sd4`, trmph's `#11,a1b2`, and a bare list of moves.

use super::TAGS;
use super::read::level_of;
use crate::files::sgf_syntax::{Property, SgfNode};
use crate::files::{FileError, Reading, Source};
use crate::games::hex::Cell;
use crate::levels::Level;
use crate::words::phrase;

/// What stands for a turn that places no stone, and SGF's word for it.
const SIGNS: [(&str, &str); 8] = [
    (":s", "swap-pieces"),
    (":S", "swap-sides"),
    (":p", "pass"),
    (":rb", "resign"),
    (":rw", "resign"),
    (":fb", "forfeit"),
    (":fw", "forfeit"),
    ("swap", "swap-pieces"),
];

/// `None` unless the text holds such a link. Words around it do not matter.
pub(in crate::levels) fn read_link(source: &Source) -> Option<Result<Level, FileError>> {
    let is_link = |word: &&str| (word.contains("hexworld") || word.contains("trmph")) && word.contains('#');
    let (_, game) = source
        .text
        .split(|letter: char| letter.is_whitespace() || "<>\"()".contains(letter))
        .find(is_link)?
        .split_once('#')?;
    let (options, moves) = game.trim_end_matches('.').split_once(',').unwrap_or((game, ""));
    let digits = |text: &str| text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len());
    let (width, rest) = options.split_at(digits(options));
    // Two different sides are left whole, to be refused as a size.
    let size = match rest.strip_prefix('x').map(|rest| &rest[..digits(rest)]) {
        Some(height) if height != width => &options[..width.len() + 1 + height.len()],
        _ => width,
    };
    let (mut properties, mut rest, mut mover) = (vec![Property { name: "SZ", value: size }], moves, 0);
    // A second comma only marks the move on show.
    while let Some(first) = {
        rest = rest.trim_start_matches(',');
        rest.chars().next()
    } {
        let sign = SIGNS.into_iter().find(|(sign, _)| rest.starts_with(sign));
        let length =
            sign.map_or_else(|| first.len_utf8() + digits(&rest[first.len_utf8()..]), |(sign, _)| sign.len());
        let (written, value) = (&rest[..length], sign.map_or(&rest[..length], |(_, word)| word));
        if written.len() == 3 && written.starts_with(':') {
            mover = usize::from(written.ends_with('w'));
        }
        properties.push(Property { name: TAGS[mover], value });
        (rest, mover) = (&rest[length..], if written == ":S" { mover } else { 1 - mover });
    }
    let level = level_of(source, &[SgfNode { properties, children: Vec::new() }], "Hex");
    Some(level.map(|level| Level {
        reading: Reading { summary: Some(phrase!("hex-reading-link")), ..level.reading },
        ..level
    }))
}

/// `1.c4 2.f6`, or `c4 f6` on one line. `None` for any other text.
pub(in crate::levels) fn read_moves(
    source: &Source,
    size: Option<usize>,
    name: &str,
) -> Option<Result<Level, FileError>> {
    let size = size.map(|size| size.to_string());
    let is_numbered = source.text.trim_start().starts_with("1.");
    let words = source.text.split(|letter: char| letter.is_whitespace() || ",.".contains(letter));
    let moves: Vec<_> = words
        .filter(|word| !word.bytes().all(|digit| digit.is_ascii_digit() && is_numbered))
        .take(400)
        .collect();
    let is_move = |word: &&str| Cell::parse(word).is_some() || ["swap", "resign"].contains(word);
    if moves.len() < 2 || !moves.iter().all(is_move) || !is_numbered && source.text.trim().contains('\n') {
        return None;
    }
    // After a swap the same colour moves again, since the players have changed sides.
    let has_swap = moves[1] == "swap";
    let turns = moves
        .iter()
        .enumerate()
        .map(|(index, &value)| (TAGS[(index - usize::from(has_swap && index > 1)) % 2], value));
    let properties = size
        .iter()
        .map(|size| ("SZ", size.as_str()))
        .chain(turns)
        .map(|(name, value)| Property { name, value });
    let level = level_of(source, &[SgfNode { properties: properties.collect(), children: Vec::new() }], name);
    Some(level.map_err(|mut error| {
        error.findings[0].hint = Some(phrase!("hex-import-flags"));
        FileError { choices: Some(Vec::new()), ..error }
    }))
}
