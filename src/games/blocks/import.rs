//! Blocks as people write them: a grid of letters with its goal below it, or a board of Rush Hour.

use std::collections::BTreeMap;

use super::{Axis, BlocksLevel, EMPTY, Plan, SIDES, WALL};
use crate::files::{FileError, Problem, Reading, Source};
use crate::games::sliding::{Grid, check_size};
use crate::words::{Phrase, phrase};

const RUSH_HOUR: Grid = Grid::new(6, 6);
const KLOTSKI: Grid = Grid::new(5, 4);
const MOST_PUZZLES: usize = 100_000;
/// Titles that are as wide as many boards.
const LABELS: [&str; 6] = ["start", "goal", "inicio", "meta", "final", "board"];

/// A board, each of its cells a slice of the file.
struct Drawing<'a> {
    grid: Grid,
    cells: Vec<&'a str>,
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

/// A whole board in one word: rows joined by `/`, or the 36 characters of Rush Hour.
fn board_in(word: &str) -> Option<Drawing<'_>> {
    let rows: Vec<_> = word.split('/').map(letters_of).collect();
    let grid = if rows.len() == 1 { RUSH_HOUR } else { Grid::new(rows.len(), rows[0].len()) };
    let is_even = rows.len() == 1 || rows.iter().all(|row| row.len() == grid.columns);
    let cells = rows.concat();
    (is_even && cells.len() == grid.cells() && cells.len() > 3 && cells.iter().all(is_cell))
        .then_some(Drawing { grid, cells })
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
    let is_label = LABELS.iter().any(|label| label.eq_ignore_ascii_case(line.trim()));
    (!words.is_empty() && !is_label && cells.iter().all(is_cell)).then_some(cells)
}

fn drawings(text: &str) -> Vec<Drawing<'_>> {
    let (mut drawings, mut rows) = (Vec::new(), Vec::<Vec<&str>>::new());
    for line in text.lines().chain([""]) {
        let row = Some(line)
            .filter(|line| line.len() < 200)
            .and_then(|line| row_in(line, rows.last().map(Vec::len)));
        if row.as_ref().map(Vec::len) != rows.last().map(Vec::len) {
            let grid = Grid::new(rows.len(), rows.last().map_or(0, Vec::len));
            let is_board = grid.rows > 1 && check_size(grid, SIDES).is_ok();
            drawings.extend(is_board.then(|| Drawing { grid, cells: rows.concat() }));
            rows.clear();
        }
        rows.extend(row);
        drawings.extend(words(line).take(4).filter(|word| word.len() < 1000).filter_map(board_in));
    }
    drawings
}

impl Drawing<'_> {
    /// Among capitals, `o` is empty and `x` a wall. Where nothing else is empty, 0 is.
    fn letters(&self) -> Vec<char> {
        let written: Vec<_> = self.cells.iter().map(|cell| cell.chars().next().unwrap_or(EMPTY)).collect();
        let is_in_capitals = written.iter().all(|letter| !letter.is_lowercase() || "ox".contains(*letter));
        let has_dots = written.contains(&EMPTY);
        let meaning = |&letter: &char| match letter {
            'o' if is_in_capitals => EMPTY,
            'x' if is_in_capitals => WALL,
            '0' if !has_dots => EMPTY,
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

    /// The axis of each piece, if all are cars, and which car must get out.
    fn traffic(&self) -> Option<(BTreeMap<char, Axis>, char)> {
        let (grid, pieces) = (self.grid, self.pieces());
        let axis = |cells: &[usize]| match grid.offset(cells[0], cells[cells.len() - 1]) {
            (0, 1..) if cells.len() <= 4 => Some(Axis::Horizontal),
            (1.., 0) if cells.iter().all(|&cell| grid.offset(cells[0], cell).1 == 0) => Some(Axis::Vertical),
            _ => None,
        };
        let held: BTreeMap<_, _> =
            pieces.iter().map(|(&name, cells)| Some((name, axis(cells)?))).collect::<Option<_>>()?;
        let lies_across = |name: &char| held.get(name) == Some(&Axis::Horizontal);
        // The red car is `A`, `X` or `R` by the file's source, and is always in the middle row.
        let is_in_lane =
            |name: &char| lies_across(name) && grid.place(pieces[name][0]).0 == (grid.rows - 1) / 2;
        let red = "AXRar".chars().find(is_in_lane).or(Some('A').filter(lies_across))?;
        (grid.rows == grid.columns).then_some((held, red))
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
        are_pieces
            && (has_goal
                || pieces.len() >= least && pieces.values().filter(|cells| cells.len() > 1).count() > 1)
    }

    /// Its letters with only one piece, moved by some rows and columns.
    fn moving(&self, name: char, offset: (isize, isize)) -> Vec<char> {
        let mut goal = vec![EMPTY; self.grid.cells()];
        self.pieces()[&name]
            .iter()
            .filter_map(|&cell| self.grid.shifted(cell, offset))
            .for_each(|cell| goal[cell] = name);
        goal
    }

    /// The plan of a board with no goal drawn, if its kind has a usual one.
    fn usual_plan(&self) -> Option<(Plan, Reading)> {
        let (grid, pieces) = (self.grid, self.pieces());
        if let Some((held, red)) = self.traffic() {
            let front = grid.place(*pieces[&red].last()?).1;
            let goal = self.moving(red, (0, (grid.columns - 1 - front) as isize));
            let summary =
                phrase!("blocks-reading-rush", rows = grid.rows, columns = grid.columns, piece = red);
            let doubt = (grid != RUSH_HOUR).then(|| phrase!("blocks-doubt-rush"));
            return Some((
                Plan { held, ..Plan::new(grid, self.letters(), goal) },
                Reading::new(summary, doubt),
            ));
        }
        let is_square = |cells: &[usize]| {
            cells.iter().map(|&cell| grid.offset(cells[0], cell)).eq([(0, 0), (0, 1), (1, 0), (1, 1)])
        };
        let (&name, cells) = pieces.iter().find(|(_, cells)| is_square(cells)).filter(|_| grid == KLOTSKI)?;
        let plan = Plan::new(grid, self.letters(), self.moving(name, grid.offset(cells[0], grid.cell(3, 1))));
        Some((plan, Reading::new(self.summary(), [phrase!("blocks-doubt-klotski", piece = name)])))
    }

    fn summary(&self) -> Phrase {
        phrase!(
            "blocks-reading",
            rows = self.grid.rows,
            columns = self.grid.columns,
            pieces = self.pieces().len()
        )
    }
}

/// `None` if the text is not of Blocks. With `second_is_goal`, the user has said that it has a start and a goal.
pub(crate) fn read(
    source: &Source,
    second_is_goal: bool,
    goal_file: Option<&Source>,
) -> Option<Result<Vec<(BlocksLevel, Reading)>, FileError>> {
    source.check_ordinary_size().ok()?;
    let boards = drawings(&source.text);
    let is_rush_hour = |board: &Drawing| board.grid == RUSH_HOUR && board.traffic().is_some();
    boards.first().filter(|first| is_rush_hour(first) || first.is_of_pieces(boards.get(1)))?;
    let whole = |cause| FileError::whole(&source.file, cause);
    let elsewhere = goal_file.map(|file| (file, drawings(&file.text)));
    let (starts, goal) = match (&elsewhere, &boards[..]) {
        (Some((file, goals)), _) if goals.is_empty() => {
            return Some(Err(FileError::unknown_format(&file.file)));
        }
        (Some((file, goals)), _) => (&boards[..], Some((*file, &goals[0]))),
        (None, [first, second]) if second_is_goal || !is_rush_hour(first) || second.pieces().len() == 1 => {
            (&boards[..1], Some((source, second)))
        }
        _ if second_is_goal => return Some(Err(whole(phrase!("reading-no-second", boards = boards.len())))),
        _ if boards.len() > MOST_PUZZLES => {
            return Some(Err(whole(phrase!("tiles-too-many", most = MOST_PUZZLES))));
        }
        _ => (&boards[..], None),
    };
    let level = |start: &Drawing| {
        let Grid { rows, columns } = start.grid;
        let (plan, reading) = match goal {
            None => start
                .usual_plan()
                .ok_or_else(|| source.error_at(start.cells[0], phrase!("blocks-import-no-goal")))?,
            Some((file, goal)) if goal.grid != start.grid => {
                return Err(
                    file.error_at(goal.cells[0], phrase!("puzzle-goal-size", rows = rows, columns = columns))
                );
            }
            Some((_, goal)) => {
                let cars = start.traffic().filter(|_| start.grid == RUSH_HOUR).map(|(held, _)| held);
                let summary =
                    if cars.is_some() { phrase!("blocks-reading-rush.drawn") } else { start.summary() };
                let plan = Plan {
                    held: cars.unwrap_or_default(),
                    ..Plan::new(start.grid, start.letters(), goal.letters())
                };
                (plan, Reading::new(summary, None))
            }
        };
        let fault = match plan.build() {
            Ok(blocks) => return Ok((BlocksLevel::new(blocks), reading)),
            Err(mut faults) => faults.swap_remove(0),
        };
        let (file, drawing) = goal.filter(|_| fault.in_goal).unwrap_or((source, start));
        Err(FileError::new(
            file,
            vec![Problem::at(file.span_of(drawing.cells[fault.cell]), fault.cause).hint(fault.hint)],
        ))
    };
    Some(starts.iter().map(level).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::Sliding;

    fn imported(text: &str) -> Option<Result<Vec<(BlocksLevel, Reading)>, FileError>> {
        read(&Source { file: "board.txt".into(), text: text.into() }, false, None)
    }

    #[test]
    fn rush_hour_reads_the_same_however_it_is_laid_out() {
        for text in [
            "oooEEooooBooAAoBoCoooBoCooDDooooooox",
            "12 ...EE....B..AA.B.C...B.C..DD.......x 2332",
            "...EE./...B../AA.B.C/...B.C/..DD../.....#",
            "Card 3\n...EE.\n...B..\nAA.B.C\n...B.C\n..DD..\n.....x\n",
            ". . . E E .\n. . . B . .\nA A . B . C\n. . . B . C\n. . D D . .\n. . . . . x",
            ",,,E,E,\n,,,B,,\nA,A,,B,,C\n,,,B,,C\n,,D,D,,\n,,,,,x",
        ] {
            let [(level, reading)] = &imported(text).expect(text).unwrap()[..] else { panic!("{text}") };
            let written =
                ["...EE./...B../AA.B.C/...B.C/..DD../.....#", "....../....../....AA/....../....../.....#"];
            assert_eq!(level.start.written(), written, "{text}");
            assert_eq!(level.start.further_rules(), ["horizontal ADE", "vertical BC"]);
            assert_eq!(reading.warnings, []);
        }
    }

    #[test]
    fn a_letter_grid_needs_its_goal_or_gets_klotskis_with_a_warning() {
        let start = "BAAC\nBAAC\nDEEF\nDGHF\nI  J\n";
        for (goal, warnings) in [("Goal\n....\n....\n....\n.AA.\n.AA.", 0), ("", 1)] {
            let (level, reading) = imported(&format!("{start}{goal}")).unwrap().unwrap().remove(0);
            assert_eq!((level, reading.warnings.len()), (BlocksLevel::klotski(), warnings));
        }
        assert!(imported("AAB\nCDB\nC..").unwrap().unwrap_err().to_string().contains("--goal"));
    }

    #[test]
    fn mazes_and_tiles_are_not_claimed() {
        for text in
            ["XXXXX\nXS.EX\nXXXXX", "#S#\n#.#\n#E#\n\n#S#\n#.#\n#E#", "1 2 3\n4 0 5", "1,2,0\n1,0,0\n1,1,3"]
        {
            assert!(imported(text).is_none(), "{text}");
        }
    }
}
