//! Blocks as people write them: a grid of letters with its goal below it, or a board of Rush Hour or Klotski.

use std::collections::BTreeMap;

use super::{Axis, BlocksLevel, EMPTY, Plan, SIDES, WALL};
use crate::files::{Choice, FileError, Flag, Problem, Reading, Refusal, Source};
use crate::games::sliding::{Grid, check_size};
use crate::words::phrase;

const RUSH_HOUR: Grid = Grid::new(6, 6);
const KLOTSKI: Grid = Grid::new(5, 4);
const MOST_PUZZLES: usize = 100_000;
/// Titles that are as wide as many boards.
const LABELS: [&str; 6] = ["start", "goal", "inicio", "meta", "final", "board"];

/// What the user says of the goal.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Unsaid,
    /// The file's second board.
    Second,
    File(&'a Source),
    /// The piece that must get out, as in Rush Hour or Klotski.
    Piece(char),
}

/// A board, each of its cells a slice of the file.
struct Drawing<'a> {
    grid: Grid,
    cells: Vec<&'a str>,
    lines: Vec<&'a str>,
}

fn letters_of(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn is_cell(cell: &&str) -> bool {
    cell.chars().count() <= 1
        && cell.chars().all(|letter| letter.is_alphanumeric() || ".#_- ".contains(letter))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| letter.is_whitespace() || ",;\"'[]".contains(letter))
        .filter(|word| !word.is_empty())
}

/// The word of a line that is long enough to be a whole board.
fn long_word(line: &str) -> Option<&str> {
    let is_board = |word: &&str| {
        (word.len() > 16 || word.len() == 16 && word.contains(['o', '.']) || word.contains('/'))
            && word.len() < 1000
    };
    words(line).take(4).filter(is_board).find(|word| {
        word.contains(char::is_alphabetic) && word.split('/').flat_map(letters_of).all(|cell| is_cell(&cell))
    })
}

/// A whole board in one word: rows joined by `/`, or a square with its rows run together.
fn board_in(line: &str) -> Option<Drawing<'_>> {
    let rows: Vec<_> = long_word(line)?.split('/').map(letters_of).collect();
    let (length, cells) = (rows[0].len(), rows.concat());
    let grid = if rows.len() == 1 {
        Grid::new(length.isqrt(), length.isqrt())
    } else {
        Grid::new(rows.len(), length)
    };
    let is_even = rows.iter().all(|row| row.len() == length) && cells.len() == grid.cells();
    (is_even && cells.len() > 3 && check_size(grid, SIDES).is_ok()).then_some(Drawing {
        grid,
        cells,
        lines: vec![line],
    })
}

/// A line's cells, if it is a row. `width` is that of the row above, which tells blanks from spacing.
fn row_in(line: &str, width: Option<usize>) -> Option<Vec<&str>> {
    let words: Vec<_> = words(line).collect();
    let is_parted = line.contains([',', ';', '\t']) && !line.contains('[');
    let cells = match words[..] {
        [word] if word.chars().count() > 1 && !line.contains(' ') => letters_of(word),
        _ if Some(line.chars().count()) == width && !is_parted => letters_of(line),
        [word] if word.chars().count() > 1 => letters_of(word),
        _ if is_parted => line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"')).collect(),
        _ => words.clone(),
    };
    let is_label = words.len() == 1 && LABELS.iter().any(|label| label.eq_ignore_ascii_case(words[0]));
    (!words.is_empty() && !is_label && cells.iter().all(is_cell)).then_some(cells)
}

/// A text that is one board of Rush Hour and no more, however a spreadsheet or JSON has laid it out.
fn lone_traffic(text: &str) -> Option<Drawing<'_>> {
    let lines = Some(text).filter(|text| text.len() < 1000)?.split_inclusive([']', '\n']);
    let mut lines: Vec<_> = lines.map(|line| line.trim_end_matches('\n')).collect();
    // Where blanks are the empty cells, a row may have nothing else.
    let has_sign = text.contains(['.', '_', '-', 'o', '0']);
    lines.retain(|line| {
        words(line).next().is_some()
            || !has_sign && line.len() + 1 >= RUSH_HOUR.columns && line.contains([',', ';', '\t'])
    });
    let mut cells = Vec::new();
    for line in &lines {
        let mut row = if words(line).next().is_some() {
            row_in(line, None)?
        } else {
            vec![&line[..0]; RUSH_HOUR.columns]
        };
        while row.len() > RUSH_HOUR.columns && row.pop_if(|cell| cell.is_empty()).is_some() {}
        cells.extend(Some(row).filter(|row| row.len() == RUSH_HOUR.columns)?);
    }
    let board = Some(Drawing { grid: RUSH_HOUR, cells, lines })
        .filter(|board| board.lines.len() == RUSH_HOUR.rows)?;
    (board.traffic().is_some() && board.usual_plan(board.heroes().0.first().copied()).ok()?.0.build().is_ok())
        .then_some(board)
}

fn drawings(text: &str) -> Vec<Drawing<'_>> {
    if let Some(board) = lone_traffic(text) {
        return vec![board];
    }
    let (mut drawings, mut rows, mut lines) = (Vec::new(), Vec::<Vec<&str>>::new(), Vec::new());
    for line in text.lines().chain([""]) {
        let whole = board_in(line).filter(|_| !line.starts_with("# "));
        let row =
            (line.len() < 200 && whole.is_none()).then(|| row_in(line, rows.last().map(Vec::len))).flatten();
        if row.as_ref().map(Vec::len) != rows.last().map(Vec::len) {
            let grid = Grid::new(rows.len(), rows.last().map_or(0, Vec::len));
            let board = Drawing {
                grid,
                cells: std::mem::take(&mut rows).concat(),
                lines: std::mem::take(&mut lines),
            };
            drawings.extend((grid.rows > 1 && check_size(grid, SIDES).is_ok()).then_some(board));
        }
        lines.extend(row.is_some().then_some(line));
        rows.extend(row);
        drawings.extend(whole);
    }
    drawings
}

impl Drawing<'_> {
    /// Among capitals, `o` is empty and `x` a wall. Where nothing else is empty, 0 is.
    fn letters(&self) -> Vec<char> {
        let written: Vec<_> = self.cells.iter().map(|cell| cell.chars().next().unwrap_or(EMPTY)).collect();
        let is_in_capitals = written.iter().all(|letter| !letter.is_lowercase() || "ox".contains(*letter));
        let has_blanks = written.iter().any(|&letter| ".o_- ".contains(letter));
        let meaning = |&letter: &char| match letter {
            'o' if is_in_capitals => EMPTY,
            'x' if is_in_capitals => WALL,
            '0' if !has_blanks => EMPTY,
            '_' | '-' | ' ' => EMPTY,
            letter => letter,
        };
        written.iter().map(meaning).collect()
    }

    fn pieces(&self) -> BTreeMap<char, Vec<usize>> {
        let mut pieces = BTreeMap::<_, Vec<_>>::new();
        let named = self.letters().into_iter().enumerate().filter(|(_, letter)| letter.is_alphanumeric());
        named.for_each(|(cell, letter)| pieces.entry(letter).or_default().push(cell));
        pieces
    }

    /// The axis of each piece, if all are cars on a square board with no frame.
    fn traffic(&self) -> Option<BTreeMap<char, Axis>> {
        let grid = self.grid;
        let axis = |cells: &[usize]| match grid.offset(cells[0], cells[cells.len() - 1]) {
            (0, 1..=3) => Some(Axis::Horizontal),
            (1..=3, 0) if cells.iter().all(|&cell| grid.offset(cells[0], cell).1 == 0) => {
                Some(Axis::Vertical)
            }
            _ => None,
        };
        let is_framed = self.letters()[..grid.columns].iter().all(|&letter| letter == WALL);
        let held: BTreeMap<_, _> =
            self.pieces().iter().map(|(&name, cells)| Some((name, axis(cells)?))).collect::<Option<_>>()?;
        (grid.rows == grid.columns && !is_framed && !held.is_empty()).then_some(held)
    }

    /// A maze has few letters, or one that is all over it.
    fn is_of_pieces(&self, goal: Option<&Self>) -> bool {
        let pieces = self.pieces();
        let is_joined = |cells: &Vec<usize>| {
            cells.len() == 1
                || cells.iter().all(|&cell| self.grid.around(cell).any(|next| cells.contains(&next)))
        };
        let are_pieces =
            pieces.values().all(|cells| is_joined(cells) && cells.len() <= (self.grid.cells() / 3).max(4));
        let least = if pieces.keys().all(char::is_ascii_digit) { 5 } else { 3 };
        let has_goal = goal
            .is_some_and(|goal| goal.grid == self.grid && (1..pieces.len()).contains(&goal.pieces().len()));
        let has_cars = self.traffic().is_some() && (self.grid == RUSH_HOUR || self.lines.len() == 1);
        has_cars
            || are_pieces
                && (has_goal
                    || pieces.len() >= least && pieces.values().filter(|cells| cells.len() > 1).count() > 1)
    }

    /// The pieces that may be the one to get out, and whether there is no doubt of the first.
    fn heroes(&self) -> (Vec<char>, bool) {
        let (grid, pieces) = (self.grid, self.pieces());
        let Some(held) = self.traffic() else {
            let is_square = |cells: &[usize]| {
                cells.iter().map(|&cell| grid.offset(cells[0], cell)).eq([(0, 0), (0, 1), (1, 0), (1, 1)])
            };
            let squares: Vec<_> =
                pieces.keys().copied().filter(|name| grid == KLOTSKI && is_square(&pieces[name])).collect();
            let is_sure = squares.len() == 1;
            return (squares, is_sure);
        };
        // The red car is `X`, `A` or `R` by the file's source, and is alone in the middle row.
        let across = || held.iter().filter(|(_, axis)| **axis == Axis::Horizontal).map(|(&name, _)| name);
        let (mut cars, others): (Vec<_>, Vec<_>) =
            across().partition(|name| grid.place(pieces[name][0]).0 == (grid.rows - 1) / 2);
        let is_sure =
            matches!(cars[..], [red] if "XAR".contains(red.to_ascii_uppercase())) && !others.contains(&'X');
        cars.extend(others.into_iter().filter(|name| "XAR".contains(name.to_ascii_uppercase())));
        (cars, is_sure)
    }

    /// The plan of a board with no goal drawn: a car goes to the right edge, and Klotski's square to the bottom.
    fn usual_plan(&self, named: Option<char>) -> Result<(Plan, Reading), Refusal> {
        let (grid, pieces, held) = (self.grid, self.pieces(), self.traffic());
        let (heroes, is_sure) = self.heroes();
        let can_leave = |name: &char| {
            heroes.contains(name)
                || held.as_ref().is_some_and(|held| held.get(name) == Some(&Axis::Horizontal))
        };
        let Some(hero) = named.or(heroes.first().copied().filter(|_| is_sure)).filter(can_leave) else {
            let cause = if heroes.is_empty() {
                phrase!("blocks-import-no-goal")
            } else {
                phrase!("blocks-doubt-piece")
            };
            return Err(Refusal::between(cause, heroes.into_iter().map(getting_out)));
        };
        let cells = &pieces[&hero];
        let (offset, summary) = match held {
            Some(_) => (
                (0, (grid.columns - 1 - grid.place(cells[cells.len() - 1]).1) as isize),
                phrase!("blocks-reading-rush", rows = grid.rows, columns = grid.columns, piece = hero),
            ),
            None => (grid.offset(cells[0], grid.cell(3, 1)), phrase!("blocks-reading-klotski", piece = hero)),
        };
        let mut goal = vec![EMPTY; grid.cells()];
        cells.iter().filter_map(|&cell| grid.shifted(cell, offset)).for_each(|cell| goal[cell] = hero);
        Ok((
            Plan { held: held.unwrap_or_default(), ..Plan::new(grid, self.letters(), goal) },
            Reading::new(summary),
        ))
    }

    fn plan_towards(&self, goal: &Self) -> (Plan, Reading) {
        let (Grid { rows, columns }, cars) = (self.grid, self.traffic().filter(|_| self.grid == RUSH_HOUR));
        let summary = match cars {
            Some(_) => phrase!("blocks-reading-rush.drawn"),
            None => phrase!("blocks-reading", rows, columns, pieces = self.pieces().len()),
        };
        let plan = Plan::new(self.grid, self.letters(), goal.letters());
        (Plan { held: cars.unwrap_or_default(), ..plan }, Reading::new(summary))
    }

    /// Whether it has no usual goal, or stands at it already.
    fn is_no_puzzle(&self) -> bool {
        let is_solved =
            |plan: Plan| plan.goal.iter().zip(&plan.start).all(|(&due, &now)| due == EMPTY || due == now);
        self.heroes()
            .0
            .first()
            .and_then(|&hero| self.usual_plan(Some(hero)).ok())
            .is_none_or(|(plan, _)| is_solved(plan))
    }
}

fn getting_out(piece: char) -> Choice {
    Choice::new(phrase!("blocks-choice-piece", piece), [Flag::Goal(piece.into())])
}

pub(crate) fn recognises(source: &Source) -> bool {
    let boards = if source.check_ordinary_size().is_ok() { drawings(&source.text) } else { Vec::new() };
    boards.first().is_some_and(|first| first.is_of_pieces(boards.get(1)))
}

pub(crate) fn read(source: &Source, target: Target) -> Result<Vec<(BlocksLevel, Reading)>, FileError> {
    let whole = |cause| FileError::whole(&source.file, cause);
    let refuse = |refusal: Refusal| refusal.advising(phrase!("blocks-import-flags")).in_text(source);
    let boards = drawings(&source.text);
    let mut unread = source.outside(boards.iter().map(|board| source.span_over(&board.lines)));
    unread
        .retain(|line| !LABELS.iter().any(|label| label.eq_ignore_ascii_case(line.trim_matches([':', ',']))));
    // A board with a slip must not be left out of a list, nor a row out of a board.
    let is_board = |line: &&&str| match &boards[..] {
        [first, ..] if first.lines.len() == 1 => {
            long_word(line).is_some_and(|word| word.len() > 12) && !line.starts_with('#')
        }
        _ => {
            words(line).count() == 1
                && line.contains(EMPTY)
                && row_in(line, None).is_some_and(|row| row.len() < 8)
        }
    };
    if let Some(line) = unread.iter().find(is_board) {
        return Err(source.error_at(line, phrase!("reading-stray-line")));
    }
    let elsewhere = if let Target::File(file) = target { drawings(&file.text) } else { Vec::new() };
    let (starts, goal) = match (target, &boards[..]) {
        (Target::File(file), _) => (
            &boards[..],
            Some((file, elsewhere.first().ok_or_else(|| FileError::unknown_format(&file.file))?)),
        ),
        (Target::Second, [_, second]) => (&boards[..1], Some((source, second))),
        (Target::Second, _) => return Err(whole(phrase!("reading-no-second", boards = boards.len()))),
        (Target::Unsaid, [first, second]) if first.is_no_puzzle() || second.is_no_puzzle() => {
            (&boards[..1], Some((source, second)))
        }
        (Target::Unsaid, [first, second])
            if first.grid == second.grid && first.plan_towards(second).0.build().is_ok() =>
        {
            let apart = Choice { meaning: phrase!("reading-choice-two"), ..getting_out(first.heroes().0[0]) };
            let together = Choice::new(phrase!("reading-choice-second"), [Flag::Goal("second".into())]);
            return Err(refuse(Refusal::between(phrase!("reading-doubt-pair"), [together, apart])));
        }
        _ if boards.len() > MOST_PUZZLES => {
            return Err(whole(phrase!("tiles-too-many", most = MOST_PUZZLES)));
        }
        _ => (&boards[..], None),
    };
    let unread = source.report_unread(&unread);
    let level = |start: &Drawing| {
        let (Grid { rows, columns }, place) = (start.grid, source.span_of(start.lines[0]));
        let (plan, reading) = match goal {
            None => start
                .usual_plan(if let Target::Piece(name) = target { Some(name) } else { None })
                .map_err(|refusal| refuse(refusal.at(place.clone())))?,
            Some((file, goal)) if goal.grid != start.grid => {
                return Err(file.error_at(goal.lines[0], phrase!("puzzle-goal-size", rows, columns)));
            }
            Some((_, goal)) => start.plan_towards(goal),
        };
        if !plan.start.contains(&EMPTY) {
            return Err(source.error_at(start.lines[0], phrase!("blocks-import-full")));
        }
        let fault = match plan.build() {
            Ok(blocks) => return Ok((BlocksLevel::from(blocks), reading.passing_over(&unread))),
            Err(mut faults) => faults.swap_remove(0),
        };
        let (file, drawing) = goal.filter(|_| fault.in_goal).unwrap_or((source, start));
        Err(FileError::new(
            file,
            vec![Problem::at(file.span_of(drawing.cells[fault.cell]), fault.cause).hint(fault.hint)],
        ))
    };
    starts.iter().map(level).collect()
}

#[cfg(test)]
mod tests;
