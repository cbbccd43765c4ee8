//! Puzzles as people write them: a grid, rows joined by `/`, or a list with a puzzle a line.

use super::level::{check_arrangement, check_size};
use super::{Goal, SIDES, Tiles, TilesLevel};
use crate::files::{FileError, Located, MOST_PROBLEMS, Problem, Source};
use crate::games::sliding::Grid;
use crate::words::phrase;

const GAP_SIGNS: [&str; 7] = ["_", "__", ".", "·", "x", "*", "-"];
const MOST_PUZZLES: usize = 100_000;
/// Enough to tell puzzles from a maze.
const BYTES_SAMPLED: usize = 200_000;

/// What such files leave unsaid.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    pub goal: Goal,
    /// Rows and columns, for a list of boards that are not square.
    pub size: Option<(usize, usize)>,
}

/// Whether a file is mostly numbers that differ, as a maze of zeros and ones is not.
pub(crate) fn recognises(source: &Source) -> bool {
    let opening = &source.text[..source.text.floor_char_boundary(BYTES_SAMPLED)];
    let lines: Vec<_> = lines(opening).take(100).collect();
    let first_puzzle = if is_list(&lines) { &lines[..1] } else { &lines };
    let words: Vec<_> = first_puzzle.iter().flat_map(|line| words(line)).collect();
    let different: std::collections::HashSet<_> = words.iter().filter_map(|word| number(word)).collect();
    different.len() >= 3 && 3 * different.len() >= 2 * words.len()
}

pub(crate) fn read(source: &Source, hints: &Hints) -> Result<Vec<TilesLevel>, FileError> {
    source.check_ordinary_size()?;
    let lines: Vec<_> = lines(&source.text).take(MOST_PUZZLES + 2).collect();
    let (size, lines) = match lines.split_first() {
        None => return Err(source.error_at(&source.text, phrase!("file-empty"))),
        Some((first, rest)) => {
            size_line(first, rest).map_or((None, &lines[..]), |size| (Some((size, *first)), rest))
        }
    };
    if let Some(extra) = lines.get(MOST_PUZZLES) {
        return Err(source.error_at(extra, phrase!("tiles-too-many", most = MOST_PUZZLES)));
    }
    let stated = size.map(|(grid, _)| grid).or(hints.size.map(|(rows, columns)| Grid::new(rows, columns)));
    let is_list = is_list(lines);
    let (mut levels, mut problems) = (Vec::new(), Vec::new());
    for board in lines.chunks(if is_list { 1 } else { lines.len() }) {
        let rows = if is_list { listed_rows(source, board[0], stated) } else { Ok(grid_rows(board)) };
        match rows.and_then(|rows| level(source, &rows, board[0], hints.goal)) {
            Ok(level) => levels.push(level),
            Err(found) => problems.extend(found),
        }
        if problems.len() >= MOST_PROBLEMS {
            break;
        }
    }
    if let Some(((grid, line), level)) = size.zip(levels.first())
        && level.start.grid() != grid
    {
        let Grid { rows, columns } = level.start.grid();
        problems.push(Problem::at(
            source.span_of(line),
            phrase!("tiles-size-line", rows = rows, columns = columns),
        ));
    }
    if problems.is_empty() { Ok(levels) } else { Err(FileError::new(source, problems)) }
}

/// The lines that hold anything, without their comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = text.lines().filter_map(|line| line.split('#').next()?.split("//").next());
    uncommented.map(str::trim).filter(|line| {
        !line.chars().all(is_separator) && !line.starts_with("sep=") && !line.starts_with("```")
    })
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;:|/[]()\"\u{1a}".contains(letter)
}

fn words(line: &str) -> Vec<&str> {
    match line.split(is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        // An 8-puzzle is often written as its nine digits.
        [digits] if digits.len() == 9 && digits.is_ascii() => (0..9).map(|at| &digits[at..=at]).collect(),
        ref words => words.to_vec(),
    }
}

fn number(word: &str) -> Option<usize> {
    if word.is_empty() || GAP_SIGNS.iter().any(|sign| sign.eq_ignore_ascii_case(word)) {
        return Some(0);
    }
    // Numerical programs write 4 as `4.0` or `4e+00`.
    let number: f64 = word.parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

/// A grid's rows. In one from a spreadsheet, the gap may be an empty cell.
fn grid_rows<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let rows: Vec<_> = lines.iter().map(|line| words(line)).collect();
    let cells = |line: &&'a str| {
        line.split([',', ';']).map(|cell| cell.trim_matches(is_separator)).collect::<Vec<_>>()
    };
    let has_gap = rows.iter().flatten().any(|word| number(word) == Some(0));
    let blanks = lines.iter().flat_map(cells).filter(|cell| cell.is_empty()).count();
    if !has_gap && blanks == 1 { lines.iter().map(cells).collect() } else { rows }
}

/// A grid has one gap in all, and a list has one on every line.
fn is_list(lines: &[&str]) -> bool {
    let has_gap = |line: &&&str| words(line).iter().any(|word| number(word) == Some(0));
    lines.len() == 1 || 2 * lines.iter().filter(has_gap).count() > lines.len()
}

/// `3`, `3x4`, or `3 4` where that is not itself a row of the grid.
fn size_line(first: &str, rest: &[&str]) -> Option<Grid> {
    let sides =
        first.split(|letter| is_separator(letter) || "xX×".contains(letter)).filter(|side| !side.is_empty());
    let sides: Vec<usize> = sides.map(str::parse).collect::<Result<_, _>>().ok()?;
    let next = words(rest.first()?);
    match (&sides[..], words(first).len()) {
        (&[side], 1) => Some(Grid::new(side, side)),
        (&[rows, columns], written) => {
            let is_repeated = rest.iter().flat_map(|line| words(line)).any(|word| number(word) == Some(rows));
            (written != 2 || next.len() != 2 || is_repeated).then_some(Grid::new(rows, columns))
        }
        _ => None,
    }
}

/// The rows of a puzzle on one line, without any index before them.
fn listed_rows<'a>(
    source: &Source,
    line: &'a str,
    size: Option<Grid>,
) -> Result<Vec<Vec<&'a str>>, Vec<Problem>> {
    let mut rows: Vec<_> = line.split('/').map(words).filter(|row| !row.is_empty()).collect();
    if let [first, second, ..] = &mut rows[..] {
        first.drain(..usize::from(first.len() == second.len() + 1));
        return Ok(rows);
    }
    let words = rows.concat();
    let grid = size.unwrap_or(Grid::new(words.len().isqrt(), words.len().isqrt()));
    let refused = |problem| vec![problem];
    if size.is_some() {
        check_size(grid).map_err(|cause| refused(Problem::at(source.span_of(line), cause)))?;
    }
    let index = words.len().checked_sub(grid.cells()).filter(|&extra| extra <= 1).ok_or_else(|| {
        let problem = Problem::at(source.span_of(line), phrase!("tiles-list-count", count = words.len()));
        refused(problem.hint(phrase!("tiles-list-count.hint")))
    })?;
    Ok(words[index..].chunks(grid.columns).map(<[&str]>::to_vec).collect())
}

fn level(
    source: &Source,
    rows: &[Vec<&str>],
    first_line: &str,
    goal: Goal,
) -> Result<TilesLevel, Vec<Problem>> {
    // A board far too large is refused before its numbers are looked at.
    if rows.iter().map(Vec::len).sum::<usize>() > 2 * SIDES.end().pow(2) {
        let grid = Grid::new(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        check_size(grid).map_err(|cause| vec![Problem::at(source.span_of(first_line), cause)])?;
    }
    let strange = rows.iter().flatten().filter(|word| number(word).is_none());
    let problems: Vec<_> = strange
        .map(|word| Problem::at(source.span_of(word), phrase!("tiles-not-a-number", word = *word)))
        .collect();
    if !problems.is_empty() {
        return Err(problems);
    }
    let locate = |row: &Vec<&str>| {
        let read = |word: &&str| Some(Located { value: number(word)?, span: source.span_of(word) });
        let span = source.span_of(row[0]).start..source.span_of(row[row.len() - 1]).end;
        Located { value: row.iter().filter_map(read).collect(), span }
    };
    let (grid, tiles) =
        check_arrangement(&rows.iter().map(locate).collect::<Vec<_>>(), source.span_of(first_line))?;
    Ok(TilesLevel::new(Tiles::solved(grid, goal.tiles(grid)).arranged(tiles)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn source(text: &str) -> Source {
        Source { file: "puzzle.txt".into(), text: text.into() }
    }

    fn boards(text: &str, size: Option<(usize, usize)>) -> Vec<(usize, Vec<u16>)> {
        assert!(recognises(&source(text)), "{text}");
        let levels = read(&source(text), &Hints { size, ..Hints::default() }).unwrap();
        levels.iter().map(|level| (level.start.grid().columns, level.start.tiles().to_vec())).collect()
    }

    #[test]
    fn every_way_of_writing_a_board_reads_the_same() {
        for text in [
            "1 2 3\n4 0 6\n7 5 8",
            "# by me\n3\n\n1 2   3 # 9 9\n4 _ 6\n7 5 8\n",
            "3x3\n1,2,3\n4,0,6\n7,5,8\n,,\n",
            "3 3\n1 2 3 4 0 6 7 5 8",
            "1 2 3/4 0 6/7 5 8",
            "17. 1 2 3 / 4 0 6 / 7 5 8",
            "17: 1 2 3 4 0 6 7 5 8",
            "[[1, 2, 3],\n [4, 0, 6],\n [7, 5, 8]]",
            "123406758",
            "sep=;\n1;2;3\n4;;6\n7;5;8",
            "1.0 2.0 3.0\n4e+00 0.0 6.0\n7.0 5.0 8.0",
        ] {
            assert_eq!(boards(text, None), [(3, vec![1, 2, 3, 4, 0, 6, 7, 5, 8])], "{text}");
        }
    }

    #[test]
    fn a_narrow_grid_is_not_taken_for_a_size_line() {
        assert_eq!(boards("3 2\n1 0\n4 5\n6 7", None), [(2, vec![3, 2, 1, 0, 4, 5, 6, 7])]);
        assert_eq!(boards("3 2\n1 0\n4 5\n3 2", None), [(2, vec![1, 0, 4, 5, 3, 2])]);
    }

    #[test]
    fn a_list_takes_its_shape_from_the_hint() {
        let expected = [(3, vec![1, 2, 3, 4, 0, 5]), (3, vec![0, 1, 2, 3, 4, 5])];
        assert_eq!(boards("1 1 2 3 4 0 5\n2 0 1 2 3 4 5", Some((2, 3))), expected);
    }

    #[test]
    fn faults_are_found_on_their_lines() {
        for (text, line, key) in [
            ("1 2 3\n4 0 6\n7 5 5", 3, "tiles-repeated"),
            ("1 2 3\n4 0\n7 5 8", 2, "puzzle-uneven-row"),
            ("1 2 3\n4 0 6\n7 five 8", 3, "tiles-not-a-number"),
            ("4\n1 2 3\n4 0 6\n7 5 8", 1, "tiles-size-line"),
            ("1 2 3 0\n1 2 3 4 5 0", 2, "tiles-list-count"),
        ] {
            let finding = read(&source(text), &Hints::default()).unwrap_err().findings.remove(0);
            assert_eq!((finding.place.unwrap().line, finding.cause.key()), (line, key), "{text}");
        }
    }

    #[test]
    fn mazes_are_not_claimed() {
        for text in ["1,0,1\n0,0,1\n1,0,2\n3,0,1", "###\nS.E\n###", "0 0 0 1 1 1\n0 1 1 0 0 1"] {
            assert!(!recognises(&source(text)), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(3000))]

        #[test]
        fn whatever_is_read_holds_each_tile_once(text in "([0-3x·/,#][ \n]?){0,12}", size in prop::option::of((0..4_usize, 0..4_usize))) {
            recognises(&source(&text));
            for level in read(&source(&text), &Hints { size, ..Hints::default() }).unwrap_or_default() {
                let mut tiles = level.start.tiles().to_vec();
                tiles.sort_unstable();
                prop_assert_eq!(tiles, Goal::GapFirst.tiles(level.start.grid()));
            }
        }
    }
}
