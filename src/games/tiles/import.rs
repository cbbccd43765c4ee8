//! Puzzles as people write them: rows of numbers, however they are parted, that make one board or several.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::level::{check_arrangement, check_size};
use super::{Goal, SIDES, Tiles, TilesLevel};
use crate::files::{FileError, Located, MOST_PROBLEMS, Problem, Reading, Source};
use crate::games::sliding::Grid;
use crate::words::phrase;

const GAP_SIGNS: [&str; 8] = ["_", "__", ".", "·", "x", "*", "-", "-1"];
const GOAL_LABELS: [&str; 7] = ["goal", "target", "final", "end", "meta", "objetivo", "solved"];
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
}

/// A row of a board, or a whole board in reading order.
#[derive(Clone)]
struct Row<'a> {
    words: Vec<&'a str>,
    line: &'a str,
    /// Whether the last title before it speaks of a goal.
    is_labelled_goal: bool,
}

impl Row<'_> {
    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.words.iter().filter_map(|word| number(word))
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
) -> Result<(Vec<TilesLevel>, Reading), FileError> {
    let mut found = read_boards(source, hints)?;
    let towards = |start: &Tiles, goal: &Tiles, file: &Source| {
        let Grid { rows, columns } = start.grid();
        if goal.grid() != start.grid() {
            return Err(FileError::whole(
                &file.file,
                phrase!("puzzle-goal-size", rows = rows, columns = columns),
            ));
        }
        Ok(TilesLevel::new(
            Tiles::solved(start.grid(), goal.tiles().to_vec()).arranged(start.tiles().to_vec()),
        ))
    };
    let Grid { rows, columns } = found[0].0.grid();
    let summary = |count: usize, goal| {
        phrase!("tiles-reading", count = count, rows = rows, columns = columns, goal = goal)
    };
    let is_usual_goal =
        |board: &Tiles| Goal::ALL.iter().any(|goal| goal.tiles(board.grid()) == board.tiles());
    let is_pair = matches!(&found[..], [(one, _), (other, _)] if one.grid() == other.grid());
    let is_labelled = is_pair && found[0].1 != found[1].1;
    if is_labelled && found[0].1 && hints.goal == GoalHint::Unsaid {
        found.swap(0, 1);
    }
    let goal = match (&hints.goal, goal_file, &found[..]) {
        (_, Some(file), _) => {
            let goal = read_boards(file, hints)?.swap_remove(0).0;
            let levels =
                found.iter().map(|(start, _)| towards(start, &goal, file)).collect::<Result<_, _>>()?;
            return Ok((
                levels,
                Reading::new(summary(found.len(), phrase!("tiles-reading.file", file = &file.file)), None),
            ));
        }
        (GoalHint::Named(goal), ..) => *goal,
        (hint, _, [(start, _), (goal, _)])
            if *hint == GoalHint::Second || is_labelled || is_pair && is_usual_goal(goal) =>
        {
            let doubt = (*hint == GoalHint::Unsaid && !is_labelled).then(|| phrase!("tiles-doubt-goal"));
            return Ok((
                vec![towards(start, goal, source)?],
                Reading::new(summary(1, phrase!("tiles-reading.second")), doubt),
            ));
        }
        (GoalHint::Second, ..) => {
            return Err(FileError::whole(&source.file, phrase!("reading-no-second", boards = found.len())));
        }
        _ => Goal::default(),
    };
    let doubt = (is_pair && hints.goal == GoalHint::Unsaid).then(|| phrase!("tiles-doubt-list"));
    let level = |(start, _): &(Tiles, bool)| {
        TilesLevel::new(
            Tiles::solved(start.grid(), goal.tiles(start.grid())).arranged(start.tiles().to_vec()),
        )
    };
    let summary = summary(found.len(), phrase!("tiles-reading.named", goal = goal.name()));
    Ok((found.iter().map(level).collect(), Reading::new(summary, doubt)))
}

/// At least one board, each with whether its title calls it a goal.
fn read_boards(source: &Source, hints: &Hints) -> Result<Vec<(Tiles, bool)>, FileError> {
    source.check_ordinary_size()?;
    let (size, boards) = boards(&source.text, usize::MAX);
    if let Some(extra) = boards.get(MOST_PUZZLES) {
        return Err(source.error_at(extra[0].line, phrase!("tiles-too-many", most = MOST_PUZZLES)));
    }
    // A lone number may also count the boards, or the tiles of one.
    let cells = boards.first().map_or(0, |board| board.iter().map(|row| row.words.len()).sum());
    let size = size.filter(|&(Grid { rows, columns }, _)| {
        rows != columns
            || (cells.saturating_sub(1)..=cells).contains(&rows.saturating_mul(rows))
            || !(rows == boards.len() || rows.abs_diff(cells) <= 1)
    });
    let stated = size.map(|(grid, _)| grid).or(hints.size.map(|(rows, columns)| Grid::new(rows, columns)));
    let (mut found, mut problems) = (Vec::new(), Vec::new());
    for board in &boards {
        let rows = if let [whole] = &board[..] {
            listed_rows(source, whole, stated)
        } else {
            Ok(with_blank_gap(board))
        };
        match rows.and_then(|rows| arrangement(source, &rows, board[0].line)) {
            Ok(tiles) => found.push((tiles, board[0].is_labelled_goal)),
            Err(faults) => problems.extend(faults),
        }
        if problems.len() >= MOST_PROBLEMS {
            break;
        }
    }
    if let Some(((grid, line), (first, _))) = size.zip(found.first())
        && first.grid() != grid
    {
        let Grid { rows, columns } = first.grid();
        problems.push(Problem::at(
            source.span_of(line),
            phrase!("tiles-size-line", rows = rows, columns = columns),
        ));
    }
    match (problems.is_empty(), found.is_empty()) {
        (true, false) => Ok(found),
        (true, true) => Err(FileError::unknown_format(&source.file)),
        (false, _) => Err(FileError::new(source, problems)),
    }
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;:|/[](){}\"'\u{1a}".contains(letter)
}

fn words(text: &str) -> Vec<&str> {
    // A hyphen alone is a gap, and in `1-2-3` it parts numbers.
    let is_chain = |word: &str| {
        word.starts_with(|letter: char| letter.is_ascii_digit()) && word.matches('-').count() > 1
    };
    let words = text
        .split(is_separator)
        .flat_map(|word| word.splitn(if is_chain(word) { usize::MAX } else { 1 }, '-'));
    words.filter(|word| !word.is_empty()).collect()
}

fn number(word: &str) -> Option<usize> {
    if word.is_empty() || GAP_SIGNS.iter().any(|sign| sign.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    // Numerical programs write 4 as `4.0` or `4e+00`.
    let number: f64 = word.parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().and_then(|rest| rest.split("//").next()).unwrap_or_default()
}

/// A line, or its two halves if a goal follows a start in it: `… -> …`, or `…, "goal": …`.
fn halves(line: &str) -> impl Iterator<Item = &str> {
    let content = uncommented(line);
    let first_digit = content.find(|letter: char| letter.is_ascii_digit()).unwrap_or(content.len());
    let lower = content[first_digit..].to_ascii_lowercase();
    let at_label =
        || Some(line.split_at(first_digit + GOAL_LABELS.iter().find_map(|label| lower.find(label))?));
    let (start, goal) = content.split_once("->").or_else(at_label).unwrap_or((line, ""));
    [start, goal].into_iter().filter(|half| !half.is_empty())
}

/// A text's rows, without its comments, titles and labels.
fn rows(text: &str, most_lines: usize) -> Vec<Row<'_>> {
    let (mut rows, mut is_labelled_goal) = (Vec::new(), false);
    let is_prose = |word: &&&str| {
        word.matches(char::is_alphabetic).count() > 2
            && !["none", "null", "nan"].contains(&&*word.to_lowercase())
    };
    // A lone `#` among numbers is the gap, if nothing else is.
    let lacks_gap = text.matches('#').count() == 1
        && text.split(is_separator).all(|word| word.is_empty() || number(word) != Some(0));
    for line in text.lines().take(most_lines).flat_map(halves) {
        let mut content =
            if lacks_gap && !line.contains(char::is_alphabetic) { line } else { uncommented(line) };
        let labels = || line.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2);
        if labels().next().is_some() && words(line).iter().any(|word| is_prose(&word)) {
            is_labelled_goal = labels().any(|word| GOAL_LABELS.contains(&&*word.to_lowercase()));
        }
        if let Some((label, rest)) =
            content.split_once(['=', ':']).filter(|(label, _)| label.contains(char::is_alphabetic))
        {
            // After `rows = 3` nothing is left.
            content = if words(rest).len() > 1 { rest } else { &label[..0] };
        }
        let all = words(content);
        let (prose, figures) = (
            all.iter().filter(is_prose).count(),
            all.iter()
                .filter(|word| {
                    word.trim_start_matches(['_', 'x', '*'])
                        .starts_with(|letter: char| letter.is_ascii_digit())
                })
                .count(),
        );
        if prose >= figures || all.iter().all(|word| number(word).is_none()) && all.len() > 1 {
            continue;
        }
        let mut parts: Vec<_> = content
            .split(['/', ']', ')', '}', ';', '|'])
            .map(words)
            .filter(|part| !part.is_empty())
            .collect();
        let is_packed = parts.iter().all(|part| {
            part.len() == 1 && part[0].len() > 2 && part[0].bytes().all(|digit| digit.is_ascii_digit())
        });
        // An index may stand before the rows, alone or in the first.
        parts.drain(..usize::from(parts.len() > 2 && parts[0].len() == 1 && parts[1].len() > 1));
        if let [first, second, ..] = &mut parts[..] {
            first.drain(..usize::from(first.len() == second.len() + 1));
        }
        if !is_packed && (parts.len() < 2 || parts.iter().any(|part| part.len() < 2)) {
            parts = vec![all];
        }
        rows.extend(parts.into_iter().map(|words| Row { words, line, is_labelled_goal }));
    }
    rows
}

/// The size that a text states, with its line, and its boards. A board of one row is in reading order.
fn boards(text: &str, most_lines: usize) -> (Option<(Grid, &str)>, Vec<Vec<Row<'_>>>) {
    let mut rows = rows(text, most_lines);
    let is_single = |row: &Row| row.words.len() == 1;
    let is_a_tile_a_line = rows.len() > 3
        && rows[1..].iter().all(is_single)
        && rows.iter().filter(|row| row.words[0].len() < 3).count() > 3;
    let has_no_size = is_a_tile_a_line && is_single(&rows[0]) && rows.len().isqrt().pow(2) == rows.len();
    let size = rows
        .split_first()
        .filter(|_| !has_no_size)
        .and_then(|(first, rest)| Some((size_line(first, rest)?, first.line)));
    rows.drain(..usize::from(size.is_some()));
    if is_a_tile_a_line {
        return (
            size,
            vec![vec![Row { words: rows.iter().map(|row| row.words[0]).collect(), ..rows[0].clone() }]],
        );
    }
    // Below 10, tiles are often run together: `413`, or all nine digits of an 8-puzzle.
    let are_packed = 2 * rows.iter().filter(|row| is_single(row)).count() > rows.len();
    for row in &mut rows {
        let last = row.words[row.words.len() - 1];
        if !last.contains('.')
            && (are_packed && row.words.len() == 1 && (2..=10).contains(&last.len())
                || row.words.len() == 2 && last.len() == 9)
        {
            row.words.pop();
            row.words.extend(last.split_inclusive(|_| true));
        }
    }
    rows.retain(|row| !is_single(row));
    let is_whole_board = |row: &&Row| [1, 2].iter().all(|&tile| row.numbers().any(|number| number == tile));
    if 2 * rows.iter().filter(is_whole_board).count() > rows.len() {
        return (size, rows.into_iter().map(|row| vec![row]).collect());
    }
    // A board ends where its numbers begin to come again.
    let (mut boards, mut seen) = (Vec::<Vec<Row>>::new(), FxHashSet::default());
    for row in rows {
        let repeats = row.numbers().filter(|number| seen.contains(number)).count();
        let is_complete =
            |board: &[Row]| (1..board.len() * board[0].words.len()).all(|tile| seen.contains(&tile));
        let ends = |board: &[Row]| {
            board.len() > 1
                && (2 * repeats > row.words.len()
                    || is_complete(board) && (repeats > 0 || row.words.len() > board[0].words.len()))
        };
        if boards.last().is_none_or(|board| ends(board)) {
            boards.push(Vec::new());
            seen.clear();
        }
        seen.extend(row.numbers());
        boards.last_mut().into_iter().zip([row]).for_each(|(board, row)| board.push(row));
    }
    (size, boards)
}

/// `3`, `3x4`, or `3 4` where that is not itself a row of the grid.
fn size_line(first: &Row, rest: &[Row]) -> Option<Grid> {
    let sides =
        first.words.iter().flat_map(|word| word.split(['x', 'X', '×'])).filter(|side| !side.is_empty());
    let sides: Vec<usize> = sides.map(str::parse).collect::<Result<_, _>>().ok()?;
    let next = &rest.first()?.words;
    match (&sides[..], first.words.len()) {
        (&[side], 1) if first.words[0].len() < 3 || next.len() > 1 => Some(Grid::new(side, side)),
        (&[rows, columns], written) => {
            let is_repeated = rest.iter().take(rows).flat_map(Row::numbers).any(|number| number == rows);
            let is_row =
                written == 1 && next.len() == 1 && next[0].len() == first.words[0].len() && rest.len() == 2;
            (!is_row && (written != 2 || next.len() != 2 || is_repeated && rest.len() == rows))
                .then_some(Grid::new(rows, columns))
        }
        _ => None,
    }
}

/// The rows of a board in reading order, without any index before them.
fn listed_rows<'a>(
    source: &Source,
    Row { words, line, .. }: &Row<'a>,
    size: Option<Grid>,
) -> Result<Vec<Vec<&'a str>>, Vec<Problem>> {
    let grid = size.unwrap_or(Grid::new(words.len().isqrt(), words.len().isqrt()));
    if size.is_some() {
        check_size(grid).map_err(|cause| vec![Problem::at(source.span_of(line), cause)])?;
    }
    let index = words.len().checked_sub(grid.cells()).filter(|&extra| extra <= 1).ok_or_else(|| {
        let problem = Problem::at(source.span_of(line), phrase!("tiles-list-count", count = words.len()));
        vec![problem.hint(phrase!("tiles-list-count.hint"))]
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
    let mut odd = all().filter(|word| number(word).is_none_or(|number| number == 0 || number == cells));
    let gap = odd.next().filter(|_| odd.next().is_none());
    let value = |word: &str| if Some(word) == gap { Some(0) } else { number(word) };
    let strange = all().filter(|word| value(word).is_none());
    let problems: Vec<_> = strange
        .map(|word| Problem::at(source.span_of(word), phrase!("tiles-not-a-number", word = word)))
        .collect();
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

#[cfg(test)]
mod tests;
