//! Puzzles as people write them: rows of numbers, however they are parted, that make one board or several.

mod rows;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use rows::{Row, boards, goal_word, names_goal, number};
use rustc_hash::FxHashSet;

use super::level::{check_arrangement, check_size};
use super::{Goal, SIDES, Tiles, TilesLevel};
use crate::files::{Choice, FileError, Flag, Located, MOST_PROBLEMS, Problem, Reading, Refusal, Source};
use crate::games::sliding::Grid;
use crate::platform::storage;
use crate::words::{Phrase, phrase};

const MOST_PUZZLES: usize = 100_000;
/// Enough to tell puzzles from a maze.
const BYTES_SAMPLED: usize = 200_000;

/// What such files leave unsaid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hints {
    pub goal: GoalHint,
    /// Rows and columns, for a list of boards that are not square.
    pub size: Option<(usize, usize)>,
}

/// What `--goal` says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum GoalHint {
    #[default]
    Unsaid,
    Named(Goal),
    /// The file's second board is the goal of its first.
    Second,
    File(PathBuf),
    /// In Blocks, the piece that must get out.
    Piece(char),
}

impl FromStr for GoalHint {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        match (text.parse(), text.parse()) {
            (Ok(named), _) => Ok(Self::Named(named)),
            (_, Ok(piece)) => Ok(Self::Piece(piece)),
            _ if text.eq_ignore_ascii_case("second") => Ok(Self::Second),
            _ if storage::is_file(Path::new(text)) => Ok(Self::File(text.into())),
            _ => Err(phrase!("cli-expected-goal")),
        }
    }
}

/// Whether a file is mostly small numbers that differ, as a maze of zeros and ones is not.
pub(crate) fn recognises(source: &Source) -> bool {
    let (_, boards) = boards(&source.text[..source.text.floor_char_boundary(BYTES_SAMPLED)], 1000);
    let first = boards.first().map_or(&[][..], Vec::as_slice);
    let words: usize = first.iter().map(|row| row.words.len()).sum();
    let different: FxHashSet<_> =
        first.iter().flat_map(Row::numbers).filter(|&number| number <= 2 * words).collect();
    different.len() >= 3 && 3 * different.len() >= 2 * words
}

/// `goal_file` is the file that [`GoalHint::File`] names.
pub(crate) fn read(
    source: &Source,
    hints: &Hints,
    goal_file: Option<&Source>,
) -> Result<Vec<(TilesLevel, Reading)>, FileError> {
    let Found { mut starts, mut goals, unread } = read_boards(source, hints)?;
    let ask = |cause, choices: Vec<Choice>| {
        Refusal::between(cause, choices).advising(phrase!("tiles-import-flags"))
    };
    let towards = |goal: Goal, meaning| Choice::new(meaning, [Flag::Goal(goal.name().into())]);
    let any_goal = || Vec::from(Goal::ALL.map(|goal| towards(goal, goal.title())));
    let is_other_goal =
        |board: &Tiles| Goal::ALL[1..].iter().any(|goal| goal.tiles(board.grid()) == board.tiles());
    let is_alone = starts.len() == 1;
    let may_give_goal = |line: &&&str| {
        // After its size, some courses give the place of the gap in the goal.
        is_alone && line.parse::<u8>().is_ok() && source.text[source.span_of(line).end..].contains(' ')
            || goal_word(line).is_some() && line.matches(char::is_numeric).count() > 3
            // A generator that many courses share heads its puzzles so, and means the spiral.
            || ["spiral", "snail", "this puzzle is solvable", "this puzzle is unsolvable"].iter().any(|word| line.to_lowercase().contains(word))
    };
    let (mut usual, mut told) = (Goal::default(), phrase!("tiles-reading.second"));
    match (&hints.goal, goal_file, &starts[..]) {
        (_, Some(file), _) => {
            let found = read_boards(file, hints)?;
            goals = found.goals.into_iter().chain(found.starts).take(1).collect();
            told = phrase!("tiles-reading.file", file = &file.file);
        }
        (GoalHint::Named(goal), ..) => (usual, goals) = (*goal, Vec::new()),
        _ if !goals.is_empty() => {}
        (GoalHint::Second, _, [_, _]) => goals.extend(starts.pop()),
        (GoalHint::Second, ..) => {
            return Err(FileError::whole(&source.file, phrase!("reading-no-second", boards = starts.len())));
        }
        (.., [one, other]) if one.grid() == other.grid() && !is_numbered_list(source, one) => {
            let together = Choice::new(phrase!("reading-choice-second"), [Flag::Goal("second".into())]);
            let apart = towards(usual, phrase!("reading-choice-two"));
            return Err(ask(phrase!("reading-doubt-pair"), vec![together, apart]).in_text(source));
        }
        (.., [_, _, ..]) if [starts.first(), starts.last()].into_iter().flatten().any(is_other_goal) => {
            return Err(ask(phrase!("tiles-doubt-goal"), any_goal()).in_text(source));
        }
        (.., [_]) if may_be_tree(&source.text) => {
            let puzzle = towards(usual, phrase!("tiles-choice-puzzle"));
            return Err(ask(phrase!("tiles-doubt-tree"), vec![puzzle]).in_text(source));
        }
        _ => {
            if let Some(line) = unread.iter().find(may_give_goal) {
                return Err(ask(phrase!("tiles-doubt-goal"), any_goal())
                    .at(source.span_of(line))
                    .in_text(source));
            }
        }
    }
    if goals.len() > 1 && goals.len() != starts.len() {
        let cause = phrase!("tiles-import-goals", goals = goals.len(), starts = starts.len());
        return Err(FileError::whole(&source.file, cause));
    } else if goals.is_empty() {
        told = phrase!("tiles-reading.named", goal = usual.name());
    }
    let unread = source.report_unread(&unread);
    let level = |(index, start): (usize, &Tiles)| {
        let grid @ Grid { rows, columns } = start.grid();
        let goal = match goals.get(index).or(goals.first()) {
            None => usual.tiles(grid),
            Some(goal) if goal.grid() == grid => goal.tiles().to_vec(),
            Some(_) => {
                let cause = phrase!("puzzle-goal-size", rows, columns);
                return Err(FileError::whole(&goal_file.unwrap_or(source).file, cause));
            }
        };
        let summary = phrase!("tiles-reading", count = starts.len(), rows, columns, goal = told.clone());
        let level = TilesLevel::new(Tiles::solved(grid, goal).arranged(start.tiles().to_vec()));
        Ok((level, Reading::new(summary).passing_over(&unread)))
    };
    starts.iter().enumerate().map(level).collect()
}

/// Whether a text is only lists of lists of numbers, none of which is 0.
fn may_be_tree(text: &str) -> bool {
    let mut words = text.split(|letter: char| letter.is_whitespace() || "[],".contains(letter));
    text.matches('[').count() > 2
        && words.all(|word| word.is_empty() || word.parse::<u16>().is_ok_and(|number| number > 0))
}

/// Whether each board is a line that begins with its index.
fn is_numbered_list(source: &Source, first: &Tiles) -> bool {
    boards(&source.text, 1000).1.iter().all(|board| board[0].words.len() == first.tiles().len() + 1)
}

/// What a text holds. There is at least one start.
struct Found<'a> {
    starts: Vec<Tiles>,
    /// The boards whose title calls them a goal.
    goals: Vec<Tiles>,
    unread: Vec<&'a str>,
}

fn read_boards<'a>(source: &'a Source, hints: &Hints) -> Result<Found<'a>, FileError> {
    source.check_ordinary_size()?;
    let (size, boards) = boards(&source.text, usize::MAX);
    if let Some(extra) = boards.get(MOST_PUZZLES) {
        return Err(source.error_at(extra[0].line, phrase!("tiles-too-many", most = MOST_PUZZLES)));
    }
    let Some(first) = boards.first() else { return Err(FileError::unknown_format(&source.file)) };
    let lines = size.iter().map(|&(_, line)| line).chain(boards.iter().flatten().map(|row| row.line));
    let mut unread = source.outside(lines.map(|line| source.span_of(line)));
    unread.retain(|line| !names_goal(line) || line.contains(char::is_numeric));
    // A lone number may also count the boards, or the tiles of one.
    let cells: usize = first.iter().map(|row| row.words.len()).sum();
    let size = size.filter(|&(Grid { rows, columns }, _)| {
        rows != columns
            || (cells.saturating_sub(1)..=cells).contains(&rows.saturating_mul(rows))
            || !(rows == boards.len() || rows.abs_diff(cells) <= 1)
    });
    let stated = size.map(|(grid, _)| grid).or(hints.size.map(|(rows, columns)| Grid::new(rows, columns)));
    let (mut starts, mut goals, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for board in &boards {
        let rows = if let [whole] = &board[..] {
            listed_rows(source, whole, stated)?
        } else {
            with_blank_gap(board)
        };
        match (arrangement(source, &rows, board[0].line), size) {
            (Ok(tiles), Some((grid, line))) if starts.len() + goals.len() == 0 && tiles.grid() != grid => {
                let Grid { rows, columns } = tiles.grid();
                return Err(source.error_at(line, phrase!("tiles-size-line", rows, columns)));
            }
            (Ok(tiles), _) if names_goal(board[0].title) => goals.push(tiles),
            (Ok(tiles), _) => starts.push(tiles),
            (Err(faults), _) => problems.extend(faults),
        }
        if problems.len() >= MOST_PROBLEMS {
            break;
        }
    }
    // A board or a row with a slip must not be left out as a title.
    let shape = |line: &str| (line.trim().len(), line.split_whitespace().count());
    let is_stray = |line: &&&str| {
        let digits: FxHashSet<_> = line.matches(char::is_numeric).collect();
        let is_comment = line.starts_with(['#', '/']);
        !is_comment && (digits.len() >= 8 || !digits.is_empty() && shape(line) == shape(first[0].line))
    };
    problems.extend(
        unread
            .iter()
            .find(is_stray)
            .map(|line| Problem::at(source.span_of(line), phrase!("reading-stray-line"))),
    );
    if starts.is_empty() {
        starts.append(&mut goals);
    }
    if problems.is_empty() {
        Ok(Found { starts, goals, unread })
    } else {
        Err(FileError::new(source, problems))
    }
}

/// The rows of a board in reading order, without any index before them.
fn listed_rows<'a>(
    source: &Source,
    Row { words, line, .. }: &Row<'a>,
    size: Option<Grid>,
) -> Result<Vec<Vec<&'a str>>, FileError> {
    let count = words.len();
    let grid = size.unwrap_or(Grid::new(count.isqrt(), count.isqrt()));
    if size.is_some() {
        check_size(grid).map_err(|cause| source.error_at(line, cause))?;
    }
    let index = count.checked_sub(grid.cells()).filter(|&extra| extra <= 1).ok_or_else(|| {
        let shapes =
            (2..count.min(64)).filter(|&rows| count.is_multiple_of(rows)).map(|rows| (rows, count / rows));
        let choices = shapes.take(4).map(|(rows, columns)| {
            Choice::new(phrase!("tiles-choice-size", rows, columns), [Flag::Size((rows, columns))])
        });
        let refusal = Refusal::between(phrase!("tiles-list-count", count), choices);
        refusal.advising(phrase!("tiles-list-count.hint")).at(source.span_of(line)).in_text(source)
    })?;
    Ok(words[index..].chunks(grid.columns).map(<[&str]>::to_vec).collect())
}

/// A grid's rows. If one is a tile short and none has a gap, the gap is where that row leaves a blank.
fn with_blank_gap<'a>(board: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    let mut rows: Vec<_> = board.iter().map(|row| row.words.clone()).collect();
    let has_gap = board.iter().flat_map(Row::numbers).any(|number| number == 0);
    let Some(full) = board.iter().max_by_key(|row| row.words.len()).filter(|_| !has_gap) else { return rows };
    let mut short = board.iter().enumerate().filter(|(_, row)| row.words.len() < full.words.len());
    if let (Some((index, row)), None) = (short.next(), short.next()) {
        // A word's column is told by the separators before it, or else by where it ends.
        let column = |line: &str, word: &str| {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            let is_field_end = [',', ';', '\t', '|'];
            if full.line.contains(is_field_end) {
                line[..start].matches(is_field_end).count()
            } else {
                start + word.len()
            }
        };
        let is_later = |(own, other): (&&str, &&str)| {
            column(row.line, own) > column(full.line, other) + usize::from(other.len() < own.len())
        };
        let blank = row.words.iter().zip(&full.words).position(is_later).unwrap_or(row.words.len());
        rows[index].insert(blank, &row.line[..0]);
    }
    rows
}

fn arrangement(source: &Source, rows: &[Vec<&str>], first_line: &str) -> Result<Tiles, Vec<Problem>> {
    // A board far too large is refused before its numbers are looked at.
    let cells = rows.iter().map(Vec::len).sum::<usize>();
    if cells > 2 * SIDES.end().pow(2) {
        let grid = Grid::new(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        check_size(grid).map_err(|cause| vec![Problem::at(source.span_of(first_line), cause)])?;
    }
    // Where there is no 0, the one word that is no tile is the gap: `b`, say, or 9 in an 8-puzzle.
    let all = || rows.iter().flatten().copied();
    let has_letter_tiles = all().filter(|word| word.starts_with(char::is_alphabetic)).nth(1).is_some();
    let mut odd = all().filter(|word| {
        let is_odd = |number| number == 0 || number == cells && rows.len() == rows[0].len();
        number(word).is_none_or(is_odd) || !has_letter_tiles && word.starts_with(char::is_alphabetic)
    });
    let gap = odd.next().filter(|_| odd.next().is_none());
    let value = |word: &str| if Some(word) == gap { Some(0) } else { number(word) };
    let strange = all().filter(|word| value(word).is_none());
    let problems: Vec<_> =
        strange.map(|word| Problem::at(source.span_of(word), phrase!("tiles-not-a-number", word))).collect();
    if !problems.is_empty() {
        return Err(problems);
    }
    let locate = |row: &Vec<&str>| {
        let read = |word: &&str| Some(Located { value: value(word)?, span: source.span_of(word) });
        let span = source.span_of(row[0]).start..source.span_of(row[row.len() - 1]).end;
        Located { value: row.iter().filter_map(read).collect(), span }
    };
    let (grid, tiles) =
        check_arrangement(&rows.iter().map(locate).collect::<Vec<_>>(), source.span_of(first_line))?;
    Ok(Tiles::in_order(grid).arranged(tiles))
}
