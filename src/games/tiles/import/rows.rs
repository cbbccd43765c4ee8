//! Finds the rows of numbers in a text, however they are parted, and groups them into boards.

use rustc_hash::FxHashSet;

use crate::games::sliding::Grid;

const GAP_SIGNS: [&str; 8] = ["_", "__", ".", "·", "x", "*", "-", "-1"];
const GOAL_LABELS: [&str; 7] = ["goal", "target", "final", "end", "meta", "objetivo", "solved"];
/// What may stand beside those in a title that names nothing but the goal.
const FILLERS: [&str; 8] =
    ["the", "state", "board", "puzzle", "position", "configuration", "estado", "tablero"];

/// A row of a board, or a whole board in reading order.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub words: Vec<&'a str>,
    pub line: &'a str,
    /// The words just before it, if it is the first row after them.
    pub title: &'a str,
}

impl Row<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.words.iter().filter_map(|word| number(word))
    }
}

fn labels(title: &str) -> impl Iterator<Item = String> {
    let words = title.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    words.filter(|word| word.len() > 2 && !["none", "null", "nan"].contains(&word.as_str()))
}

/// Which of a title's words is the first to speak of a goal.
pub(super) fn goal_word(title: &str) -> Option<usize> {
    labels(title).position(|word| word.starts_with("goal") || GOAL_LABELS.contains(&word.as_str()))
}

pub(super) fn names_goal(title: &str) -> bool {
    goal_word(title).is_some()
        && labels(title).all(|word| goal_word(&word).is_some() || FILLERS.contains(&word.as_str()))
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

/// A letter from A to F is a tile from 10 to 15.
pub(super) fn number(word: &str) -> Option<usize> {
    if word.is_empty() || GAP_SIGNS.iter().any(|sign| sign.eq_ignore_ascii_case(word)) {
        return Some(0);
    } else if word.len() == 1 {
        return usize::from_str_radix(word, 16).ok();
    }
    // Numerical programs write 4 as `4.0` or `4e+00`.
    let number: f64 = word.parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().and_then(|rest| rest.split("//").next()).unwrap_or_default()
}

/// A line, or its two halves if it holds a start and a goal: `… -> …`, or `…, "goal": …`.
fn halves(line: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let content = uncommented(line);
    let first_digit = content.find(|letter: char| letter.is_ascii_digit()).unwrap_or(content.len());
    let lower = content[first_digit..].to_ascii_lowercase();
    let mut labels = GOAL_LABELS.iter().chain(&["start", "initial", "inicio"]);
    let at_label = || Some(line.split_at(first_digit + labels.find_map(|label| lower.find(label))?));
    let (start, goal) = content.split_once("->").or_else(at_label).unwrap_or((line, ""));
    let arrow = content.contains("->").then_some(GOAL_LABELS[0]);
    [(start, None), (goal, arrow)].into_iter().filter(|(half, _)| !half.is_empty())
}

/// A text's rows, without its comments, titles and labels.
fn rows(text: &str, most_lines: usize) -> Vec<Row<'_>> {
    let (mut rows, mut title) = (Vec::new(), "");
    let is_in_hex = |word: &str| word.chars().all(|letter| number(letter.encode_utf8(&mut [0; 4])).is_some());
    let in_hex: String = text.split(is_separator).take(300).filter(|word| is_in_hex(word)).collect();
    let has_letter_tiles = ('a'..='f').all(|letter| in_hex.to_lowercase().contains(letter));
    let is_figure = |word: &&&str| {
        word.trim_start_matches(['_', 'x', '*']).starts_with(|letter: char| letter.is_ascii_digit())
            || has_letter_tiles && is_in_hex(word)
    };
    let is_prose = |word: &&&str| !is_figure(word) && labels(word).next().is_some();
    // A lone `#` among numbers is the gap, if nothing else is.
    let lacks_gap = text.matches('#').count() == 1
        && text.split(is_separator).all(|word| word.is_empty() || number(word) != Some(0));
    for (line, arrow) in text.lines().take(most_lines).flat_map(halves) {
        let mut content =
            if lacks_gap && !line.contains(char::is_alphabetic) { line } else { uncommented(line) };
        title = arrow.or(words(line).iter().any(|word| is_prose(&word)).then_some(line)).unwrap_or(title);
        if let Some((label, rest)) =
            content.split_once(['=', ':']).filter(|(label, _)| label.contains(char::is_alphabetic))
        {
            // After `rows = 3` nothing is left, and after `start: 123406758` a board is.
            content = if words(rest).len() > 1 || rest.trim().len() > 8 { rest } else { &label[..0] };
        }
        let all = words(content);
        if all.iter().filter(is_prose).count() >= all.iter().filter(is_figure).count() {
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
        rows.extend(parts.into_iter().map(|words| Row { words, line, title: std::mem::take(&mut title) }));
    }
    rows
}

/// The size that a text states, with its line, and its boards. A board of one row is in reading order.
pub(super) fn boards(text: &str, most_lines: usize) -> (Option<(Grid, &str)>, Vec<Vec<Row<'_>>>) {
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
        let words = rows.iter().map(|row| row.words[0]).collect();
        let [first, last] =
            [0, rows.len() - 1].map(|row| rows[row].line.as_ptr().addr() - text.as_ptr().addr());
        let line = &text[first..last + rows[rows.len() - 1].line.len()];
        return (size, vec![vec![Row { words, line, title: "" }]]);
    }
    // Below 10, tiles are often run together: `413`, or all nine digits of an 8-puzzle.
    let are_packed = 2 * rows.iter().filter(|row| is_single(row)).count() > rows.len();
    for row in &mut rows {
        // The shorter number beside nine digits is an index, or the length of a solution.
        if matches!(row.words[..], [board, other] if board.len() == 9 && other.len() < 9) {
            row.words.reverse();
        }
        let last = row.words[row.words.len() - 1];
        if !last.contains('.')
            && (are_packed && row.words.len() == 1 && matches!(last.len(), 2..=10 | 16)
                || row.words.len() == 2 && last.len() == 9 && row.words[0].len() < 9)
        {
            row.words.pop();
            row.words.extend(last.split_inclusive(|_| true));
        }
    }
    rows.retain(|row| !is_single(row));
    if let Some(pair) = side_by_side(&rows) {
        return (size, pair);
    }
    let is_whole_board = |row: &&Row| [1, 2].iter().all(|&tile| row.numbers().any(|number| number == tile));
    if 2 * rows.iter().filter(is_whole_board).count() > rows.len() {
        return (size, rows.into_iter().map(|row| vec![row]).collect());
    }
    // A board ends where its numbers begin to come again.
    let (mut boards, mut seen) = (Vec::<Vec<Row>>::new(), FxHashSet::default());
    for row in rows {
        let figures = row.words.iter().filter(|word| !word.starts_with(['b', 'B', 'e', 'E']));
        let repeats =
            figures.filter(|word| number(word).is_some_and(|number| seen.contains(&number))).count();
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

/// Two square boards that share their lines. A title such as `Start   Goal` says which is which.
fn side_by_side<'a>(rows: &[Row<'a>]) -> Option<Vec<Vec<Row<'a>>>> {
    let (side, numbers) = (rows.len(), FxHashSet::from_iter(rows.iter().flat_map(Row::numbers)));
    let is_pair =
        side > 2 && numbers.len() == side * side && rows.iter().all(|row| row.words.len() == 2 * side);
    let goal = goal_word(rows.first()?.title).map(|word| word.min(1));
    let board = |half: usize| {
        let title = if goal == Some(half) { GOAL_LABELS[0] } else { "" };
        rows.iter()
            .map(|row| Row { words: row.words[half * side..][..side].to_vec(), line: row.line, title })
            .collect()
    };
    is_pair.then(|| vec![board(0), board(1)])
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
