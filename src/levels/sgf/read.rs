//! A game's tree of properties as a level with its replay.

use super::{BOARD, CAUSE, ENDINGS, EVEN_R_NOTE, OPENING, TAGS};
use crate::engine::{History, Position, Side, Spec};
use crate::files::sgf_syntax::{self, Property, SgfNode};
use crate::files::{FileError, Reading, Source};
use crate::games::hex::{Board, Cell, Move, SIZES, Stone, bad_size};
use crate::games::two_player::TwoPlayerLevel;
use crate::games::{AnySetup, Hex};
use crate::levels::level::LONGEST_TEXT;
use crate::levels::replay::{MOST_COMMENTS, MOST_MOVES_IN_VARIATIONS, MOST_VARIATIONS, Variation};
use crate::levels::{Level, Replay};
use crate::record::{Comment, Finish};
use crate::words::{Caption, Phrase, phrase};

/// What SGF assumes of a Hex record that gives no size.
const USUAL_SIZE: usize = 11;
const SWAPS: [&str; 3] = ["swap", "swap-sides", "swap-pieces"];
const LONGEST_PLAYER: usize = 200;

/// Every game of a file. One with no name of its own gets `name`, and its number if there are several.
pub(in crate::levels) fn read(source: &Source, name: &str) -> Result<Vec<Level>, FileError> {
    let (games, between) = sgf_syntax::games(source)?;
    let unread = source.report_unread(&between);
    let named = |number| if games.len() > 1 { format!("{name} {number}") } else { name.to_owned() };
    let level = |(number, nodes): (usize, &Vec<SgfNode>)| {
        let level = level_of(source, nodes, &named(number))?;
        Ok(Level { reading: level.reading.passing_over(&unread), ..level })
    };
    (1..).zip(&games).map(level).collect()
}

fn tag_of(turn: &Property) -> Option<usize> {
    TAGS.iter().position(|tag| turn.is(tag))
}

/// Little Golem's cells: the column and the row, each as a letter.
fn two_letters(text: &str) -> Option<Cell> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell { row: row - b'a', column: column - b'a' }),
        _ => None,
    }
}

/// Where a line stands, and how the file's colours and cells map to ours there.
#[derive(Clone, Copy)]
struct Cursor {
    position: Hex,
    /// Which of [`TAGS`] is Red.
    red_tag: usize,
    is_mirrored: bool,
    /// Who has just swapped, and whether the word used may mean that the stone was mirrored.
    swap: Option<(usize, bool)>,
    has_passed: bool,
}

/// What a property does to a line.
enum Effect {
    Nothing,
    Move(Move),
    /// The board changes in a way that no legal move can, and then perhaps a move is made.
    SetUp(Hex, Option<Move>),
    /// The winner, and the message that says how.
    End(Side, &'static str),
    AfterTheEnd,
}

impl Cursor {
    fn stone(&self, tag: usize) -> Stone {
        Stone::BOTH[tag ^ self.red_tag]
    }

    fn cell(&self, text: &str) -> Result<Cell, Phrase> {
        let grid = self.position.grid();
        let cell = Cell::parse(text).or_else(|| two_letters(text)).filter(|&cell| grid.contains(cell));
        let Cell { row, column } = cell.ok_or_else(
            || phrase!("hex-not-a-cell", move = text, last = grid.cell(grid.area - 1).to_string()),
        )?;
        Ok(if self.is_mirrored { Cell { row: column, column: row } } else { Cell { row, column } })
    }

    fn follow(&mut self, property: &Property) -> Result<Effect, Phrase> {
        let (old, tag) = (self.position, tag_of(property));
        let set_up = if let Some(owner) = ["AB", "AW", "AE"].iter().position(|name| property.is(name)) {
            // `a1:c2` is every cell of a rectangle.
            let (from, to) = property.value.split_once(':').unwrap_or((property.value, property.value));
            let (from, to, stone) =
                (self.cell(from)?, self.cell(to)?, (owner < 2).then(|| self.stone(owner)));
            let between = |one: u8, other: u8| one.min(other)..=one.max(other);
            let cells = between(from.row, to.row)
                .flat_map(|row| between(from.column, to.column).map(move |column| Cell { row, column }));
            let board = cells.fold(old, |board, cell| board.with_stone(cell, stone));
            board.with_mover(board.usual_mover())
        } else if property.is("PL") {
            old.with_mover(self.stone(usize::from(property.says(&["W", "2", "white"]))))
        } else {
            return tag.map_or(Ok(Effect::Nothing), |tag| self.take_turn(tag, property));
        };
        if set_up == old {
            return Ok(Effect::Nothing);
        }
        (self.position, self.has_passed) = (set_up.as_start(), false);
        Ok(Effect::SetUp(self.position, None))
    }

    fn take_turn(&mut self, tag: usize, turn: &Property) -> Result<Effect, Phrase> {
        // If the other colour moves next, the stone itself was recoloured and mirrored. That is
        // our swap seen in a mirror, so the rest of the game is mirrored back.
        let gives_up = turn.says(&["resign", "forfeit"]);
        if let Some((swapper, may_mirror)) = self.swap.take().filter(|&(swapper, _)| swapper != tag) {
            (self.red_tag, self.is_mirrored) = (swapper, may_mirror);
        }
        let stone = self.stone(tag);
        if gives_up {
            let cause = ENDINGS[if turn.says(&["resign"]) { 0 } else { 2 }].1;
            return Ok(Effect::End(self.position.player_of(stone.other()), cause));
        } else if turn.says(&["pass", ""]) {
            self.has_passed = stone == self.position.mover();
            return Ok(Effect::Nothing);
        } else if self.position.is_over() {
            return Ok(Effect::AfterTheEnd);
        }
        let set_up = (stone != self.position.mover()).then(|| self.position.with_mover(stone).as_start());
        let before = set_up.unwrap_or(self.position);
        let name = if turn.says(&SWAPS) { "swap".to_owned() } else { self.cell(turn.value)?.to_string() };
        let action = before.parse_move(&name)?;
        self.swap = (action == Move::Swap).then(|| (tag, !turn.says(&["swap-sides"])));
        (self.position, self.has_passed) = (before.after(action), false);
        Ok(set_up.map_or(Effect::Move(action), |board| Effect::SetUp(board, Some(action))))
    }
}

/// A game's lines, as far as they have been followed.
struct GameTree {
    start: Hex,
    /// The main line, and then the variations.
    lines: Vec<Variation>,
    /// The moves that lead to each comment, and its text.
    comments: Vec<(Vec<String>, String)>,
    /// Where the main line ends.
    end: Cursor,
    ending: Option<(Side, &'static str)>,
    /// Moves that came before a pass or a set-up, and are now stones of the start.
    folded: usize,
    /// Whether one of those was a swap, which a start cannot tell.
    has_exchanged_seats: bool,
    lost_lines: usize,
}

impl GameTree {
    /// Follows every line, depth first, so that each shares its start with the one before it.
    fn of(source: &Source, nodes: &[SgfNode], first: Cursor) -> Result<Self, FileError> {
        let mut tree = Self {
            start: first.position,
            lines: Vec::new(),
            comments: Vec::new(),
            end: first,
            ending: None,
            folded: 0,
            has_exchanged_seats: false,
            lost_lines: 0,
        };
        let (mut forks, mut path, mut moves_kept) = (vec![(0, first, 0)], Vec::<String>::new(), 0);
        while let Some((mut node, mut cursor, after)) = forks.pop() {
            let is_main = tree.lines.is_empty();
            path.truncate(after);
            loop {
                let mut properties: Vec<_> = nodes[node].properties.iter().collect();
                properties.sort_by_key(|property| (tag_of(property).is_some(), property.is("PL")));
                let mut goes_on = true;
                for property in properties {
                    let action = match cursor.follow(property) {
                        Ok(Effect::Nothing) => None,
                        Ok(Effect::Move(action)) => Some(action),
                        Ok(Effect::SetUp(board, action)) if is_main => {
                            tree.lost_lines += std::mem::take(&mut forks).len();
                            tree.fold(board, &mut path);
                            action
                        }
                        Ok(Effect::End(winner, cause)) => {
                            tree.lost_lines += nodes[node].children.len();
                            (tree.ending, goes_on) =
                                (if is_main { Some((winner, cause)) } else { tree.ending }, false);
                            break;
                        }
                        Err(cause) if is_main => return Err(source.error_at(property.value, cause)),
                        _ => {
                            (tree.lost_lines, goes_on) = (tree.lost_lines + 1, false);
                            break;
                        }
                    };
                    path.extend(action.map(|action| cursor.position.move_name(action)));
                }
                let remarks = nodes[node]
                    .properties
                    .iter()
                    .filter(|property| property.is("C") && !property.value.is_empty());
                remarks.for_each(|remark| tree.comment(&path, remark.text()));
                let Some((&next, others)) = nodes[node].children.split_first().filter(|_| goes_on) else {
                    break;
                };
                forks.extend(others.iter().rev().map(|&other| (other, cursor, path.len())));
                node = next;
            }
            if is_main && cursor.has_passed && tree.ending.is_none() && !cursor.position.is_over() {
                cursor.position = cursor.position.with_mover(cursor.position.mover().other()).as_start();
                tree.lost_lines += std::mem::take(&mut forks).len();
                tree.fold(cursor.position, &mut path);
            }
            moves_kept += path.len() - after;
            if !is_main && (tree.lines.len() > MOST_VARIATIONS || moves_kept > MOST_MOVES_IN_VARIATIONS) {
                tree.lost_lines += 1 + std::mem::take(&mut forks).len();
            } else if is_main || path.len() > after {
                tree.end = if is_main { cursor } else { tree.end };
                tree.lines.push(Variation { after, moves: path[after..].to_vec() });
            }
        }
        Ok(tree)
    }

    /// Makes the game start from `board`, which the moves so far have led to.
    fn fold(&mut self, board: Hex, path: &mut Vec<String>) {
        self.has_exchanged_seats ^= path.iter().any(|name| name == "swap");
        (self.start, self.folded) = (board, self.folded + std::mem::take(path).len());
        if self.comments.iter().any(|(path, _)| !path.is_empty()) {
            std::mem::take(&mut self.comments).into_iter().for_each(|(_, text)| self.comment(&[], text));
        }
    }

    fn comment(&mut self, path: &[String], text: String) {
        let has_room = self.comments.len() < MOST_COMMENTS;
        match self.comments.last_mut() {
            Some((last, earlier)) if last == path => earlier.extend(["\n", &text]),
            _ if has_room => self.comments.push((path.to_vec(), text)),
            _ => self.lost_lines += 1,
        }
    }
}

pub(super) fn level_of(source: &Source, nodes: &[SgfNode], name: &str) -> Result<Level, FileError> {
    let all = || nodes.iter().flat_map(|node| &node.properties);
    let find = |name| all().find(|property| property.is(name) && !property.value.is_empty());
    let text = |name, most| find(name).map(|property| property.text().chars().take(most).collect::<String>());
    let first_turn = all().find(|property| tag_of(property).is_some());
    // Little Golem calls the first mover White.
    let golem_tag = first_turn.filter(|turn| two_letters(turn.value).is_some()).and_then(tag_of);
    let position = empty_board(source, nodes, first_turn)?;
    let first = Cursor {
        position,
        red_tag: golem_tag.unwrap_or(0),
        is_mirrored: false,
        swap: None,
        has_passed: false,
    };
    let GameTree { start, mut lines, comments, end, ending, folded, has_exchanged_seats, lost_lines } =
        GameTree::of(source, nodes, first)?;

    let mut players = ["PB", "PW"].map(|name| text(name, LONGEST_PLAYER));
    players.rotate_left(has_exchanged_seats.into());
    let stated = find("RE").and_then(|result| {
        let (winner, how) = result.value.split_once('+').unwrap_or((result.value, ""));
        let tag = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(winner.trim()))?;
        let winner =
            if golem_tag.is_some() { Side::BOTH[tag] } else { end.position.player_of(end.stone(tag)) };
        let how = ENDINGS.into_iter().find(|(letter, _)| how.to_uppercase().starts_with(letter));
        Some((winner, how.map_or("hex-ending.unsaid", |(_, cause)| cause)))
    });
    let result = ending.or(stated).filter(|_| !end.position.is_over()).map(|(winner, cause)| {
        (
            Finish::won_by(winner),
            text(CAUSE, LONGEST_TEXT).unwrap_or_else(|| Phrase::keyed(cause).to_string()),
        )
    });

    // A bare list of moves is a position to play from. With anything more it is a game to look through.
    let mut played = lines.remove(0).moves;
    let is_game = players != [None, None] || result.is_some() || !comments.is_empty() || !lines.is_empty();
    let is_ours = find("AP").is_some_and(|program| program.value.starts_with("Recreo"));
    let opening_length = find(OPENING)
        .and_then(|moves| moves.value.parse().ok())
        .unwrap_or(if is_game && !is_ours { 0 } else { played.len() });
    let marked = lines.iter().map(|line| line.after).chain(comments.iter().map(|(path, _)| path.len()));
    let opening_length = marked.fold(opening_length.min(played.len()), usize::min);
    let mut opening = History::new(start);
    opening
        .play_text(&played.drain(..opening_length).collect::<Vec<_>>().join(" "))
        .map_err(|cause| FileError::whole(&source.file, cause))?;
    lines.iter_mut().for_each(|line| line.after -= opening_length);
    let comments = comments
        .into_iter()
        .map(|(path, text)| Comment { after: path[opening_length..].join(" "), text })
        .collect();
    let seats = players
        .iter()
        .filter(|_| players != [None, None])
        .map(|name| Spec::human().with_any([(Spec::NAME, name.clone())]))
        .collect();

    let stones: usize = Stone::BOTH.into_iter().map(|stone| start.cells_of(stone).count()).sum();
    let summary = phrase!(
        "hex-reading",
        size = start.grid().size,
        stones,
        moves = opening_length + played.len(),
        variations = lines.len()
    );
    let warnings = [
        (folded > 0).then(|| phrase!("hex-doubt-folded", moves = folded)),
        (lost_lines > 0).then(|| phrase!("hex-doubt-lost", lines = lost_lines)),
    ];
    let about = text("GC", LONGEST_TEXT).unwrap_or_default().replace(EVEN_R_NOTE, "");
    Ok(Level {
        about: Caption::new(about.trim()),
        replay: Replay { seats, played, result, variations: lines, comments, ..Replay::default() },
        reading: Reading { warnings: warnings.into_iter().flatten().collect(), ..Reading::new(summary) },
        ..Level::new(
            &text("GN", LONGEST_TEXT).unwrap_or_else(|| name.to_owned()),
            AnySetup::Hex(TwoPlayerLevel { opening, challenge: None }),
        )
    })
}

fn empty_board(source: &Source, nodes: &[SgfNode], first_turn: Option<&Property>) -> Result<Hex, FileError> {
    let all = || nodes.iter().flat_map(|node| &node.properties);
    let find = |name| all().find(|property| property.is(name));
    if let Some(game) = find("GM").filter(|game| game.value != "11") {
        return Err(source.error_at(game.value, phrase!("hex-sgf-other-game", game = game.value)));
    }
    // A record that names no game is of Go, unless it is Little Golem's, where White begins.
    let is_go = |turn: &&Property| turn.is("B") && two_letters(turn.value).is_some() && find("GM").is_none();
    if let Some(turn) = first_turn.filter(is_go) {
        return Err(source.error_at(turn.value, phrase!("hex-sgf-other-game", game = "1")));
    }
    let size = find("SZ").map_or(Ok(USUAL_SIZE), |&Property { value, .. }| {
        let (width, height) = value.split_once(':').unwrap_or((value, value));
        let size = width.parse().ok().filter(|size| SIZES.contains(size) && width == height);
        size.ok_or_else(|| source.error_at(value, bad_size(value)))
    })?;
    let is_even_r = find(BOARD).is_some_and(|board| board.says(&[Board::EvenR.name()]));
    let swap_rule = all().any(|turn| turn.says(&SWAPS) && (turn.is("RU") || tag_of(turn).is_some()));
    Ok(Hex::new(if is_even_r { Board::EvenR } else { Board::Rhombus }, size, swap_rule))
}
