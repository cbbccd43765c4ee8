//! Game records in SGF, as HexGui, Benzene and Little Golem write them.

use std::fmt::Write;

use super::grid::{Board, Cell, SIZES, Stone};
use super::rules::{Hex, Move};
use crate::engine::{History, Position};
use crate::files::{FileError, Source};
use crate::games::two_player::TwoPlayerLevel;
use crate::words::phrase;

/// What SGF assumes of a Hex record that gives no size.
const USUAL_SIZE: usize = 11;
/// Our own property for the board that SGF does not know.
const BOARD_PROPERTY: &str = "BD";

/// One value of a property, as slices of the file: `B[f6]`.
#[derive(Clone, Copy)]
struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

impl Property<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.value.eq_ignore_ascii_case(word))
    }

    fn is_swap(&self) -> bool {
        self.says(&["swap", "swap-sides", "swap-pieces"])
    }
}

/// Reads a record along its first variation.
pub(crate) fn read(source: &Source) -> Result<TwoPlayerLevel<Hex>, FileError> {
    let properties = first_variation(source)?;
    let mut game = History::new(empty_board(source, &properties)?);
    let turns = turns(source, &properties)?;
    // Little Golem writes two letters for a cell, and calls the first mover White.
    let mut red_tag =
        if turns.first().is_some_and(|turn| two_letters(turn.value).is_some()) { turns[0].name } else { "B" };
    let mut mirrored = false;
    for (index, turn) in turns.iter().enumerate() {
        let stone = if turn.is(red_tag) { Stone::Red } else { Stone::Blue };
        if stone != game.position().mover() {
            return Err(source.error_at(turn.value, phrase!("hex-sgf-out-of-turn", move = turn.value)));
        }
        let name = match Cell::parse(turn.value).or_else(|| two_letters(turn.value)) {
            Some(Cell { row, column })
                if mirrored && game.position().grid().contains(Cell { row, column }) =>
            {
                Cell { row: column, column: row }.to_string()
            }
            Some(cell) => cell.to_string(),
            None if turn.is_swap() => "swap".to_owned(),
            None => turn.value.to_owned(),
        };
        game.play(game.position().parse_move(&name).map_err(|cause| source.error_at(turn.value, cause))?);
        // If the other colour moves next, the stone itself was recoloured and mirrored. That is
        // our swap seen in a mirror, so the rest of the game is mirrored back.
        if turn.is_swap() && turns.get(index + 1).is_some_and(|next| !next.is(turn.name)) {
            mirrored = !turn.says(&["swap-sides"]);
            red_tag = turn.name;
        }
    }
    Ok(TwoPlayerLevel { opening: game, challenge: None })
}

/// The properties up to the first closing bracket, which is where the first variation ends.
fn first_variation(source: &Source) -> Result<Vec<Property<'_>>, FileError> {
    let text = source.text.as_str();
    let opens_game = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(';');
    let Some((start, _)) = text.match_indices('(').find(opens_game) else {
        return Err(source.error_at(&text[..0], phrase!("hex-sgf-no-game")));
    };
    let (mut rest, mut name, mut properties) = (&text[start..], "", Vec::new());
    loop {
        let Some(next) = rest.trim_start().chars().next() else {
            return Err(source.error_at(&rest[..0], phrase!("hex-sgf-cut-short")));
        };
        rest = rest.trim_start();
        match next {
            ')' => return Ok(properties),
            '(' | ';' => (name, rest) = ("", &rest[1..]),
            '[' if !name.is_empty() => {
                let end =
                    value_end(rest).ok_or_else(|| source.error_at(name, phrase!("hex-sgf-cut-short")))?;
                properties.push(Property { name, value: rest[1..end].trim() });
                rest = &rest[end + 1..];
            }
            _ => {
                (name, rest) =
                    rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
                if name.is_empty() || rest.trim_start().starts_with(|c| c != '[') {
                    let stray = if name.is_empty() { &rest[..next.len_utf8()] } else { name };
                    return Err(source.error_at(stray, phrase!("ron-unexpected", character = stray)));
                }
            }
        }
    }
}

/// Where the first `]` is that no backslash escapes.
fn value_end(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })
}

fn empty_board(source: &Source, properties: &[Property]) -> Result<Hex, FileError> {
    let find = |name| properties.iter().find(|property| property.is(name));
    if let Some(game) = find("GM").filter(|game| game.value != "11") {
        return Err(source.error_at(game.value, phrase!("hex-sgf-other-game", game = game.value)));
    }
    let size = find("SZ").map_or(Ok(USUAL_SIZE), |&Property { value, .. }| {
        let (width, height) = value.split_once(':').unwrap_or((value, value));
        let size = width.parse().ok().filter(|size| SIZES.contains(size) && width == height);
        size.ok_or_else(|| source.error_at(value, super::bad_size(value)))
    })?;
    let is_even_r = find(BOARD_PROPERTY).is_some_and(|board| board.says(&[Board::EvenR.name()]));
    let swap_rule =
        properties.iter().any(|turn| turn.is_swap() && ["B", "W", "RU"].iter().any(|name| turn.is(name)));
    Ok(Hex::new(if is_even_r { Board::EvenR } else { Board::Rhombus }, size, swap_rule))
}

/// The moves up to any resignation. Stones that are set up beforehand count as played in turn.
fn turns<'a>(source: &Source, properties: &[Property<'a>]) -> Result<Vec<Property<'a>>, FileError> {
    let is_move = |property: &&Property| property.is("B") || property.is("W");
    let (before, after) =
        properties.split_at(properties.iter().take_while(|property| !is_move(property)).count());
    let set_up = |tag, name| -> Vec<_> {
        before.iter().filter(|stone| stone.is(tag)).map(|stone| Property { name, ..*stone }).collect()
    };
    let (black, white) = (set_up("AB", "B"), set_up("AW", "W"));
    let next = if black.len() > white.len() { "W" } else { "B" };
    let unplayable = (black.get(white.len() + 1).or(white.get(black.len())))
        .or(before.iter().find(|turn| turn.is("AE") || turn.is("PL") && !turn.says(&[next])))
        .or(after.iter().find(|edit| edit.is("AB") || edit.is("AW") || edit.is("AE")));
    if let Some(property) = unplayable {
        return Err(source.error_at(property.value, phrase!("hex-sgf-set-up")));
    }
    let stones = (0..black.len() + white.len()).map(|turn| [&black, &white][turn % 2][turn / 2]);
    let moves = after.iter().filter(is_move).take_while(|turn| !turn.says(&["resign", "forfeit"]));
    Ok(stones.chain(moves.copied()).collect())
}

fn two_letters(text: &str) -> Option<Cell> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell { row: row - b'a', column: column - b'a' }),
        _ => None,
    }
}

/// The game as a record that HexGui opens.
pub(crate) fn write(game: &History<Hex>) -> String {
    let (mut position, grid) = (*game.start(), game.start().grid());
    let mut text = format!("(;FF[4]GM[11]CA[UTF-8]AP[Recreo:{}]SZ[{}]", env!("CARGO_PKG_VERSION"), grid.size);
    if grid.board == Board::EvenR {
        let _ = write!(text, "{BOARD_PROPERTY}[even-r]GC[Played on an even-r board, not on the rhombus.]");
    }
    if position.has_swap_rule() {
        text += "RU[swap]";
    }
    let tag = |stone: Stone| ['B', 'W'][stone.index()];
    if let Some(winner) = game.position().winner() {
        let _ = write!(text, "RE[{}+]", tag(winner));
    }
    for (index, &action) in game.moves().iter().enumerate() {
        let name = if action == Move::Swap { "swap-sides".to_owned() } else { position.move_name(action) };
        let _ = write!(text, "{};{}[{name}]", if index % 10 == 0 { "\n" } else { "" }, tag(position.mover()));
        position.play(action);
    }
    text + ")\n"
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::seeded;
    use crate::games::hex::tests::random_game;

    fn game(text: &str) -> Result<History<Hex>, FileError> {
        read(&Source::decode("game.sgf", text.as_bytes())?).map(|level| level.opening)
    }

    #[test]
    fn every_dialect_gives_its_moves() {
        for (text, moves) in [
            ("(;GM[11]SZ[5];B[a2];W[swap-sides];W[c4];B[d1])", "a2 swap c4 d1"),
            ("(;GM[11]SZ[5];B[a2];W[SWAP];W[c4];B[d1];W[resign])", "a2 swap c4 d1"),
            ("(;GM[11]SZ[5];B[a2];W[swap-pieces];B[d3];W[a4])", "a2 swap c4 d1"),
            ("(;FF[4]SZ[5];W[ab];B[swap];W[dc];B[ad])", "a2 swap c4 d1"),
            (
                "Dear Ana (hi):\r\n( ;SZ[5:5]C[a \\] (;B[e5\\])]\r\n;b[A2](;W[b2](;B[c2])(;B[d2]))(;W[e2]))",
                "a2 b2 c2",
            ),
            ("(;SZ[5]AB[a1][b1]AW[c1]PL[W];W[d1])", "a1 c1 b1 d1"),
        ] {
            assert_eq!(game(text).unwrap().move_names().join(" "), moves, "{text}");
        }
    }

    #[test]
    fn a_fault_is_reported_on_its_line() {
        for fault in [
            "GM[1])",
            "SZ[20])",
            "SZ[5:6])",
            ";B[z9])",
            ";W[a1])",
            ";B[a1];W[a1])",
            "AW[a1])",
            ";B[a1",
            "?)",
            ";B a1)",
        ] {
            let error = game(&format!("(;FF[4]\n{fault}\n")).unwrap_err();
            assert_eq!(error.findings[0].place.as_ref().map(|place| place.line), Some(2), "{fault}");
        }
    }

    #[test]
    fn records_read_back_and_damaged_ones_never_panic() {
        let mut rng = seeded(1);
        for round in 0..200 {
            let start = Hex::new([Board::EvenR, Board::Rhombus][round % 2], 2 + round % 7, round % 3 == 0);
            let played = random_game(start, round, &mut rng);
            let mut text: Vec<char> = write(&played).chars().collect();
            assert_eq!(game(&String::from_iter(&text)), Ok(played));
            for _ in 0..10 {
                let place = rng.random_range(0..text.len());
                text[place] = ['(', ')', '[', ']', ';', '\\', 'ñ', 'W', '9', ' '][rng.random_range(0..10)];
                if let Err(error) = game(&String::from_iter(&text)) {
                    assert!(error.findings[0].place.is_some());
                }
            }
        }
    }
}
