//! What the editor does alike to any grid of cells.

use crate::games::sliding::{Grid, board};
use crate::gui::screens::editor::step_in_grid;
use crate::picture::Vec2;

/// The same letters on a grid of another size. New cells are `blank`.
pub(crate) fn resized(letters: &[char], old: Grid, new: Grid, blank: char) -> Vec<char> {
    let kept = |(row, column)| {
        if row < old.rows && column < old.columns { letters[old.cell(row, column)] } else { blank }
    };
    (0..new.cells()).map(|cell| kept(new.place(cell))).collect()
}

/// An unbroken line of cells, with both its ends. A quick pointer skips cells, which would leave gaps.
pub(crate) fn cells_between(grid: Grid, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let nearer = move |&cell: &usize| {
        grid.around(cell).min_by_key(|&next| grid.distance(next, to)).filter(|_| cell != to)
    };
    std::iter::successors(Some(from), nearer)
}

pub(crate) fn step_in_tray(grid: Grid, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
    step_in_grid(from, direction, [0, grid.cells() - 1].map(|cell| board::centre(grid, cell)))
}
