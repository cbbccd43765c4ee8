//! Formats whose walls stand between cells. A maze of n × m cells becomes a map of 2n + 1 × 2m + 1.
//!
//! Each reader gives `None` for a file that is not of its format.

use std::path::Path;

use super::Chart;
use super::ends::UsualEnds;
use super::legend::convention;
use crate::files::{FileError, Source, extension};
use crate::games::maze::{Ground, LONGEST_SIDE, Way};
use crate::words::{Phrase, phrase};

const POSTS: [char; 2] = ['+', 'o'];

/// `+--+--+`, or micromouse text: `o---o---o`. Lines above and below it are passed over.
pub(super) fn read_drawing(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let is_posted = |line: &&str| {
        let line = line.trim();
        line.starts_with(POSTS)
            && line.ends_with(POSTS)
            && line.matches(char::is_lowercase).filter(|&letter| letter != "o").count() < 2
    };
    let first = lines.iter().position(|line| is_posted(line) && line.contains(['-', ' ']))?;
    let last = lines.iter().rposition(|line| is_posted(line) || line.trim_start().starts_with('|'))?;
    let lines = &lines[first..=last];
    // A frame round a grid of characters has posts only at its corners.
    let has_cells = lines.len() <= 3 || lines[1..lines.len() - 1].iter().take(4).any(is_posted);
    (has_cells && lines.iter().any(|line| line.contains('|'))).then(|| read_posts(source, lines))
}

fn read_posts(source: &Source, lines: &[&str]) -> Result<Chart, FileError> {
    let margin = lines[0].len() - lines[0].trim_start().len();
    let post = lines[0].as_bytes()[margin];
    if let Some(line) = lines.iter().find(|line| !line.is_ascii() || line.trim_start().contains('\t')) {
        return Err(source.error_at(line, phrase!("maze-import-drawing-letters")));
    }
    let at = |y: usize, x: usize| lines[y].as_bytes().get(margin + x).copied().unwrap_or(b' ');
    let width = lines[0].len() - margin - 1;
    // The posts give the size of a cell, in lines and in characters.
    let cell_height = (1..lines.len()).find(|&y| at(y, 0) == post).unwrap_or(0);
    let next_post = |y| (1..=width).find(|&x| at(y, x) == post);
    let cell_width = (0..lines.len())
        .step_by(cell_height.max(1))
        .take(LONGEST_SIDE)
        .filter_map(next_post)
        .min()
        .unwrap_or(0);
    if cell_height < 2 || cell_width < 2 || !width.is_multiple_of(cell_width) {
        return Err(source.error_at(lines[0], phrase!("maze-import-posts")));
    }
    let is_askew = |&y: &usize| {
        let is_wall_line = y.is_multiple_of(cell_height);
        is_wall_line != (at(y, 0) == post)
            || is_wall_line && at(y, width) != post
            || y + 1 == lines.len() && !is_wall_line
    };
    if let Some(y) = (0..lines.len()).find(is_askew) {
        return Err(source.error_at(lines[y], phrase!("maze-import-posts")));
    }
    let usual_ends = if post == b'o' || cell_width == 4 { UsualEnds::Micromouse } else { UsualEnds::None };
    let chart = Chart::walled("drawing", lines.len() / cell_height, width / cell_width, usual_ends);
    let mut chart = chart.map_err(|cause| FileError::whole(&source.file, cause))?;
    let (rows, columns) = (chart.rows(), chart.columns);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (top, left) = (row / 2 * cell_height, column / 2 * cell_width);
        let inside = |start: usize, size: usize, index: usize| {
            if index % 2 == 1 { start + 1..start + size } else { start..start + 1 }
        };
        let mut letters = inside(top, cell_height, row)
            .flat_map(|y| inside(left, cell_width, column).map(move |x| at(y, x)));
        let middle = at(top + row % 2 * cell_height / 2, left + column % 2 * cell_width / 2);
        // A route may be drawn through the openings.
        let is_open = row % 2 == 1 && column % 2 == 1 || b" .*".contains(&middle);
        if row % 2 == 1 || column % 2 == 1 {
            chart.set(
                row,
                column,
                letters.find_map(end_marked_by).unwrap_or(if is_open { Ground::Path } else { Ground::Tree }),
            );
        }
    }
    Ok(chart)
}

fn end_marked_by(letter: u8) -> Option<Ground> {
    let letter = Some(letter).filter(u8::is_ascii_alphabetic)?;
    convention(str::from_utf8(&[letter]).ok()?)
        .filter(|ground| matches!(ground, Ground::Entrance | Ground::House))
}

/// A line a row: `|` is a cell's left wall, and `_` its floor.
pub(super) fn read_underscores(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let is_drawn =
        |line: &&str| line.bytes().all(|letter| b"_|. ".contains(&letter) || end_marked_by(letter).is_some());
    let first = lines.iter().position(|line| is_drawn(line) && line.contains('_') && !line.contains('|'))?;
    let rows = lines[first + 1..].iter().take_while(|line| is_drawn(line) && line.contains('|')).count();
    let lines = &lines[first..=first + rows];
    let margin = lines.iter().filter_map(|line| line.find('|')).min()?;
    let columns = (lines.iter().filter_map(|line| line.rfind('|')).max()? - margin) / 2;
    let at = |y: usize, x: usize| lines[y].as_bytes().get(margin + x).copied().unwrap_or(b' ');
    let is_on_lattice = |line: &&str| line.match_indices('|').all(|(x, _)| (x - margin) % 2 == 0);
    if rows < 2 || columns < 2 || !lines.iter().all(is_on_lattice) {
        return None;
    }
    let open_unless = |is_wall| if is_wall { Ground::Tree } else { Ground::Path };
    let chart = Chart::walled("drawing", rows, columns, UsualEnds::None).map(|mut chart| {
        for (y, x) in (0..=rows).flat_map(|y| (0..=2 * columns).map(move |x| (y, x))) {
            if x % 2 == 1 {
                chart.set(2 * y, x, open_unless(at(y, x) == b'_'));
            }
            if y > 0 {
                chart.set(2 * y - 1, x, end_marked_by(at(y, x)).unwrap_or(open_unless(at(y, x) == b'|')));
            }
        }
        chart
    });
    Some(chart.map_err(|cause| FileError::whole(&source.file, cause)))
}

/// A cell's row and column from the top left, and whether it has a wall each way.
type WalledCell = ((usize, usize), [bool; 4]);

/// Gives the place of a cell that is missing, as its error, to `missing`.
fn from_cells(
    form: &'static str,
    cells: &[WalledCell],
    usual_ends: UsualEnds,
    missing: impl Fn(usize, usize) -> Phrase,
) -> Result<Chart, Phrase> {
    let rows = cells.iter().map(|((row, _), _)| row + 1).max().unwrap_or(0);
    let columns = cells.iter().map(|((_, column), _)| column + 1).max().unwrap_or(0);
    Chart::check_size(rows.min(1), columns.min(1))?;
    let mut chart = Chart::walled(form, rows, columns, usual_ends)?;
    // A wall stands if either of its two cells lists it, so walls are set after openings.
    for (wanted, ground) in [(false, Ground::Path), (true, Ground::Tree)] {
        for &((row, column), walls) in cells {
            let (row, column) = (2 * row + 1, 2 * column + 1);
            chart.set(row, column, Ground::Path);
            for (way, _) in Way::ALL.into_iter().zip(walls).filter(|&(_, wall)| wall == wanted) {
                let (down, across) = way.offset();
                chart.set(row.wrapping_add_signed(down), column.wrapping_add_signed(across), ground);
            }
        }
    }
    let is_missing = |&(row, column): &(usize, usize)| {
        chart.cells[(2 * row + 1) * chart.columns + 2 * column + 1] == Ground::Tree as u8
    };
    let gap = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).find(is_missing);
    gap.map_or(Ok(chart), |(row, column)| Err(missing(row, column)))
}

/// Two numbers for a place, and four of 0 or 1.
fn six_numbers<'a>(fields: impl Iterator<Item = &'a str>) -> Option<([usize; 2], [bool; 4])> {
    let numbers: Vec<usize> =
        fields.take(7).map(|field| field.trim_end_matches(".0").parse().ok()).collect::<Option<_>>()?;
    let [one, other, flags @ ..] = <[usize; 6]>::try_from(numbers).ok()?;
    (one.max(other) < 1 << 30 && flags.iter().all(|&flag| flag < 2))
        .then(|| ([one, other], flags.map(|flag| flag == 1)))
}

/// The mms `.num` format: `x y north east south west`, from the bottom left, with 1 for a wall.
pub(super) fn read_list(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let listed = |line: &&str| six_numbers(line.split_whitespace());
    // A grid of 0 and 1 that is six wide differs in having no larger number but for its two ends.
    let larger = || lines.iter().filter_map(listed).filter(|([x, y], _)| x.max(y) > &1).nth(1).is_some();
    if extension(Path::new(&source.file)) != "num"
        && !(lines.iter().take(20).all(|line| listed(line).is_some()) && larger())
    {
        return None;
    }
    let read =
        |line: &&str| listed(line).ok_or_else(|| source.error_at(line, phrase!("maze-import-list-line")));
    Some(lines.iter().map(read).collect::<Result<Vec<_>, _>>().and_then(|cells| {
        let top = cells.iter().map(|([_, y], _)| *y).max().unwrap_or(0);
        let cells: Vec<_> = cells.into_iter().map(|([x, y], walls)| ((top - y, x), walls)).collect();
        let missing = |row, x| phrase!("maze-import-list-gap", x = x, y = top - row);
        from_cells("mms", &cells, UsualEnds::Micromouse, missing)
            .map_err(|cause| FileError::whole(&source.file, cause))
    }))
}

/// pyamaze's CSV: `"(row, column)"` from 1, and then 1 for each side that is open.
pub(super) fn read_pyamaze(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    fn fields(line: &str) -> impl Iterator<Item = &str> {
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '.')
            .filter(|field| !field.is_empty())
    }
    let sides_named = |line: &str| {
        let names: Vec<_> = fields(line).take(6).collect();
        let sides = names
            .split_first()
            .filter(|(first, sides)| first.eq_ignore_ascii_case("cell") && sides.len() == 4)?
            .1;
        let place = |side| sides.iter().position(|name| name.eq_ignore_ascii_case(side));
        Some([place("N")?, place("E")?, place("S")?, place("W")?])
    };
    let (header, order) =
        lines.iter().take(10).enumerate().find_map(|(at, line)| Some((at, sides_named(line)?)))?;
    let read = |line: &&str| {
        let cell = six_numbers(fields(line)).filter(|(place, _)| !place.contains(&0));
        let ([row, column], open) =
            cell.ok_or_else(|| source.error_at(line, phrase!("maze-import-pyamaze-line")))?;
        Ok(((row - 1, column - 1), order.map(|side| !open[side])))
    };
    let rows = lines[header + 1..].iter().filter(|line| fields(line).next().is_some());
    Some(rows.map(read).collect::<Result<Vec<_>, _>>().and_then(|cells| {
        let missing = |row: usize, column: usize| {
            phrase!("maze-import-pyamaze-gap", row = row + 1, column = column + 1)
        };
        from_cells("pyamaze", &cells, UsualEnds::Pyamaze, missing)
            .map_err(|cause| FileError::whole(&source.file, cause))
    }))
}

/// A micromouse `.maz`: a byte a cell, column by column from the bottom left, with a bit for each wall.
pub(super) fn read_bytes(bytes: &[u8]) -> Option<Chart> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    // Some programs keep notes in the upper bits. The left column's own walls tell it from any text.
    let is_maze = bytes[..side].iter().all(|byte| byte & 8 != 0)
        && bytes.iter().filter(|&&byte| byte < 8).count() > side;
    let cell = |(at, byte): (usize, &u8)| {
        ((side - 1 - at % side, at / side), [1, 2, 4, 8].map(|bit| byte & bit != 0))
    };
    let cells: Vec<_> = bytes.iter().enumerate().map(cell).collect();
    is_maze.then(|| {
        from_cells("maz", &cells, UsualEnds::Micromouse, |_, _| phrase!("maze-import-no-cells")).ok()
    })?
}
