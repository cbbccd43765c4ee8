//! Formats whose walls stand between cells. A maze of n × m cells becomes a map of 2n + 1 × 2m + 1.
//!
//! Each reader gives `None` for a file that is not of its format.

use std::path::Path;

use super::chart::{Chart, Symbol, UsualEnds};
use super::symbols::{Legend, convention};
use crate::files::{FileError, Source, extension};
use crate::games::maze::{Ground, Way};
use crate::words::{Phrase, phrase};

impl Chart {
    /// All trees, for `rows` × `columns` cells. Its first symbols are [`Ground::ALL`].
    fn walled(
        form: &'static str,
        rows: usize,
        columns: usize,
        usual_ends: UsualEnds,
    ) -> Result<Self, Phrase> {
        let symbols = Ground::ALL.map(|ground| Symbol::new(Legend::role(ground), Some(ground)));
        let [rows, columns] = [rows, columns].map(|cells| 2 * cells + cells.min(1));
        Ok(Self { usual_ends, ..Self::new(form, rows, columns, symbols.into())? })
    }

    fn set(&mut self, row: usize, column: usize, ground: Ground) {
        self.cells[row * self.columns + column] = ground as u8;
    }
}

/// A chart as the one that these lines give, or its fault as the file's.
fn found_in(source: &Source, lines: &[&str], chart: Result<Chart, Phrase>) -> Result<Chart, FileError> {
    let chart = chart.map_err(|cause| FileError::whole(&source.file, cause))?;
    Ok(Chart { span: source.span_over(lines), ..chart })
}

/// A letter of a drawing as `+`, `-` or `|`, if it is a line.
fn stroke(letter: char) -> char {
    match letter {
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '+',
        letter => letter,
    }
}

/// `+--+--+`, `┌──┬──┐`, or micromouse text: `o---o---o`.
pub(super) fn read_drawing(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let is_post = |letter| letter == 'o' || stroke(letter) == '+';
    let is_posted = |line: &&str| {
        let letters = line.matches(char::is_lowercase).filter(|&letter| letter != "o");
        line.trim().starts_with(is_post) && line.ends_with(is_post) && letters.count() < 2
    };
    let is_side = |letter| stroke(letter) == '|';
    let first = lines
        .iter()
        .position(|line| is_posted(line) && line.contains(|letter| "- ".contains(stroke(letter))))?;
    let last = lines.iter().rposition(|line| is_posted(line) || line.trim_start().starts_with(is_side))?;
    let lines = &lines[first..=last];
    // A frame round a grid of characters has posts only at its corners.
    let has_post =
        |line: &&str| is_posted(line) || line.contains(|letter: char| !letter.is_ascii() && is_post(letter));
    let has_cells = lines.len() <= 3 || lines[1..lines.len() - 1].iter().take(4).any(has_post);
    (has_cells && lines.iter().any(|line| line.contains(is_side))).then(|| read_posts(source, lines))
}

fn read_posts(source: &Source, lines: &[&str]) -> Result<Chart, FileError> {
    let is_micromouse = lines[0].trim_start().starts_with('o');
    let margin = lines[0].chars().take_while(|letter| letter.is_whitespace()).count();
    let plain = |letter| if is_micromouse && letter == 'o' { '+' } else { stroke(letter) };
    let drawing: Vec<Vec<char>> =
        lines.iter().map(|line| line.chars().skip(margin).map(plain).collect()).collect();
    let at = |y: usize, x: usize| drawing[y].get(x).copied().unwrap_or(' ');
    // The nearest posts give the size of a cell, in lines and in characters.
    let width = drawing[0].len() - 1;
    let cell_height = (1..lines.len()).find(|&y| drawing[y].contains(&'+')).unwrap_or(0);
    let next_post =
        |line: &Vec<char>| Some(line.iter().skip(1).position(|letter| "+|".contains(*letter))? + 1);
    let cell_width = drawing.iter().filter_map(next_post).min().unwrap_or(0);
    let is_askew = |&y: &usize| {
        let is_wall_line = y.is_multiple_of(cell_height);
        let is_astray = |(x, letter): (usize, &char)| match letter {
            '+' => !is_wall_line || !x.is_multiple_of(cell_width) || x > width,
            '|' => !x.is_multiple_of(cell_width) || x > width,
            letter => *letter == '\t',
        };
        cell_height.min(cell_width) < 2
            || drawing[y].iter().enumerate().any(is_astray)
            || if is_wall_line { at(y, 0) == ' ' || at(y, width) == ' ' } else { y + 1 == lines.len() }
    };
    if let Some(y) = (0..lines.len()).find(is_askew) {
        return Err(source.error_at(lines[y], phrase!("maze-import-posts")));
    }
    let chart = Chart::walled("drawing", lines.len() / cell_height, width / cell_width, UsualEnds::None);
    let mut chart = found_in(source, lines, chart)?;
    let (rows, columns) = (chart.rows(), chart.columns);
    for cell in (0..rows * columns).filter(|cell| cell / columns % 2 == 1 || cell % columns % 2 == 1) {
        let inside = |index: usize, size: usize| {
            index / 2 * size + index % 2..index / 2 * size + if index % 2 == 1 { size } else { 1 }
        };
        let (down, across) = (inside(cell / columns, cell_height), inside(cell % columns, cell_width));
        let middle = at(down.start + down.len() / 2, across.start + across.len() / 2);
        // Dots and stars are a route drawn in. Any other letter is a mark, which the legend must explain.
        let mark = down
            .clone()
            .flat_map(|y| across.clone().map(move |x| at(y, x)))
            .find(|letter| !" .*-=|".contains(*letter));
        chart.cells[cell] = match mark.map(String::from) {
            _ if cell % 2 == 1 && "-=|".contains(middle) => Ground::Tree as u8,
            None => Ground::Path as u8,
            Some(_) if chart.symbols.len() > 64 => return Err(FileError::unknown_format(&source.file)),
            Some(name) => chart.symbols.iter().position(|known| known.name == name).unwrap_or_else(|| {
                let place = Some(source.span_of(lines[down.start]));
                chart.symbols.push(Symbol { place, ..Symbol::new(&name, None) });
                chart.symbols.len() - 1
            }) as u8,
        };
    }
    // Other programs draw walls as mms does, but only a micromouse maze has a room of four cells in its centre.
    let centre = rows / 2 * columns + columns / 2;
    let has_room = [centre - 1, centre + 1, centre - columns, centre + columns]
        .iter()
        .all(|&side| chart.cells[side] != Ground::Tree as u8);
    if is_micromouse || cell_width == 4 && rows == columns && rows % 4 == 1 && has_room {
        chart.usual_ends = UsualEnds::Micromouse;
    }
    Ok(chart)
}

fn end_marked_by(letter: u8) -> Option<Ground> {
    convention(str::from_utf8(&[letter]).ok()?)
        .filter(|ground| matches!(ground, Ground::Entrance | Ground::House))
}

/// A line a row: `|` is a cell's left wall, and `_` its floor.
pub(super) fn read_underscores(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let is_drawn =
        |line: &&str| line.bytes().all(|letter| b"_|. ".contains(&letter) || end_marked_by(letter).is_some());
    let first = lines.iter().position(|line| is_drawn(line) && line.contains('_') && !line.contains('|'))?;
    let rows = lines[first + 1..].iter().take_while(|line| is_drawn(line) && line.contains('|')).count();
    // A row with a strange letter must not cut the maze short.
    if lines.get(first + rows + 1).is_some_and(|line| line.contains('|')) {
        return None;
    }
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
    Some(found_in(source, lines, chart))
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
        let missing = |row, x| phrase!("maze-import-list-gap", x, y = top - row);
        found_in(source, lines, from_cells("mms", &cells, UsualEnds::Micromouse, missing))
    }))
}

/// pyamaze's CSV: `"(row, column)"` from 1, and then 1 for each side that is open.
pub(super) fn read_pyamaze(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    fn fields(line: &str) -> impl Iterator<Item = &str> {
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '.')
            .filter(|field| !field.is_empty())
    }
    // The cell's heading stands for two numbers.
    let columns_named = |line: &str| {
        let names = fields(line).take(6).flat_map(|name| {
            if name.eq_ignore_ascii_case("cell") { vec!["row", "column"] } else { vec![name] }
        });
        let names: Vec<_> = names.collect();
        let places = ["row", "column", "N", "E", "S", "W"]
            .map(|due| names.iter().position(|name| name.eq_ignore_ascii_case(due)));
        places
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .filter(|_| names.len() == 6 && line.to_lowercase().contains("cell"))
    };
    let (header, order) =
        lines.iter().take(10).enumerate().find_map(|(at, line)| Some((at, columns_named(line)?)))?;
    let read = |line: &&str| {
        let written: Vec<_> = fields(line).take(7).collect();
        let cell = (written.len() == 6).then(|| six_numbers(order.iter().map(|&at| written[at]))).flatten();
        let ([row, column], open) = cell
            .filter(|(place, _)| !place.contains(&0))
            .ok_or_else(|| source.error_at(line, phrase!("maze-import-pyamaze-line")))?;
        Ok(((row - 1, column - 1), open.map(|is_open| !is_open)))
    };
    let rows = lines[header + 1..].iter().filter(|line| fields(line).next().is_some());
    Some(rows.map(read).collect::<Result<Vec<_>, _>>().and_then(|cells| {
        let missing = |row: usize, column: usize| {
            phrase!("maze-import-pyamaze-gap", row = row + 1, column = column + 1)
        };
        found_in(source, &lines[header..], from_cells("pyamaze", &cells, UsualEnds::Pyamaze, missing))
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
