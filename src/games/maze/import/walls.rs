//! Formats whose walls stand between cells. A maze of n × m cells becomes a map of 2n + 1 × 2m + 1.

use std::path::Path;

use super::Sketch;
use crate::files::{FileError, Source, extension};
use crate::games::maze::{Ground, LONGEST_SIDE, Way};
use crate::words::phrase;

const POSTS: [char; 2] = ['+', 'o'];

/// `+--+--+`, or micromouse text: `o---o---o`.
pub(super) fn is_drawing(lines: &[&str]) -> bool {
    lines[0].trim_start().starts_with(POSTS) && lines.iter().any(|line| line.contains(['-', '|']))
}

pub(super) fn read_drawing(source: &Source, lines: &[&str]) -> Result<Sketch, FileError> {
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
    let (rows, columns) = (2 * (lines.len() / cell_height) + 1, 2 * (width / cell_width) + 1);
    let mut sketch = Sketch::new(rows, columns).map_err(|cause| FileError::whole(&source.file, cause))?;
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (top, left) = (row / 2 * cell_height, column / 2 * cell_width);
        let inside = |start: usize, size: usize, index: usize| {
            if index % 2 == 1 { start + 1..start + size } else { start..start + 1 }
        };
        let mut letters = inside(top, cell_height, row)
            .flat_map(|y| inside(left, cell_width, column).map(move |x| at(y, x)));
        let middle = at(top + row % 2 * cell_height / 2, left + column % 2 * cell_width / 2);
        let ground = match (row % 2, column % 2) {
            (0, 0) => Ground::Tree,
            (1, 1) => letters.find_map(end_marked_by).unwrap_or(Ground::Path),
            _ => letters.find_map(end_marked_by).unwrap_or(if middle == b' ' {
                Ground::Path
            } else {
                Ground::Tree
            }),
        };
        sketch.set(row, column, ground);
    }
    sketch.is_micromouse = post == b'o' || cell_width == 4;
    Ok(sketch)
}

fn end_marked_by(letter: u8) -> Option<Ground> {
    match letter.to_ascii_uppercase() {
        b'S' | b'P' | b'A' => Some(Ground::Entrance),
        b'G' | b'E' | b'F' | b'B' => Some(Ground::House),
        _ => None,
    }
}

/// `x y north east south west`, with 1 for a wall.
fn listed_cell(line: &str) -> Option<[usize; 6]> {
    let numbers: Vec<usize> =
        line.split_whitespace().take(7).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let cell: [usize; 6] = numbers.try_into().ok()?;
    (cell[..2].iter().all(|&place| place < 1 << 30) && cell[2..].iter().all(|&wall| wall < 2)).then_some(cell)
}

/// The mms `.num` format. A grid of 0 and 1 that is six wide differs in having no larger number.
pub(super) fn is_list(source: &Source, lines: &[&str]) -> bool {
    let is_beyond_one = |line: &&str| listed_cell(line).is_some_and(|[x, y, ..]| x.max(y) > 1);
    extension(Path::new(&source.file)) == "num"
        || listed_cell(lines[0]).is_some() && lines.iter().any(is_beyond_one)
}

pub(super) fn read_list(source: &Source, lines: &[&str]) -> Result<Sketch, FileError> {
    let read = |line: &&str| {
        listed_cell(line).ok_or_else(|| source.error_at(line, phrase!("maze-import-list-line")))
    };
    let cells = lines.iter().filter(|line| !line.is_empty()).map(read).collect::<Result<Vec<_>, _>>()?;
    let [width, height] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0));
    let whole = |cause| FileError::whole(&source.file, cause);
    let mut sketch = Sketch::new(2 * height + 1, 2 * width + 1).map_err(whole)?;
    // A wall stands if either of its two cells lists it, so walls are set after openings.
    for (wanted, ground) in [(0, Ground::Path), (1, Ground::Tree)] {
        for &[x, y, ref walls @ ..] in &cells {
            let (row, column) = (2 * (height - y) - 1, 2 * x + 1);
            sketch.set(row, column, Ground::Path);
            for (way, _) in Way::ALL.into_iter().zip(walls).filter(|&(_, &wall)| wall == wanted) {
                let (down, across) = way.offset();
                sketch.set(row.wrapping_add_signed(down), column.wrapping_add_signed(across), ground);
            }
        }
    }
    let is_missing =
        |&(x, y): &(usize, usize)| !sketch.paths[(2 * (height - y) - 1) * sketch.columns + 2 * x + 1];
    if let Some((x, y)) = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).find(is_missing) {
        return Err(whole(phrase!("maze-import-list-gap", x = x, y = y)));
    }
    sketch.is_micromouse = true;
    Ok(sketch)
}
