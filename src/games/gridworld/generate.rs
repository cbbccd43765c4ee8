//! A new wood: she starts at the bottom left, the house is at the top right, and wolves and trees lie between.

use super::limits::steps_to;
use super::world::{Gridworld, PATH, START, TREE};
use crate::engine::Rng;
use crate::games::sliding::Grid;

/// There is a way to the house that passes no wolf. The grid has two cells or more.
pub(super) fn generate(grid: Grid, rng: &mut Rng) -> Gridworld {
    let (start, house) = (grid.cell(grid.rows - 1, 0), grid.columns - 1);
    // Each try is barer than the last, so that even a single row comes out.
    let woods = (12..).map(|sparseness| {
        let mut letter = || *[TREE, TREE, 'B'].get(rng.below(sparseness)).unwrap_or(&PATH);
        let mut map: Vec<_> = (0..grid.cells()).map(|_| letter()).collect();
        (map[start], map[house]) = (START, 'A');
        let discount = if grid.rows + grid.columns > 12 { 0.99 } else { 0.9 };
        Gridworld { grid, map, discount, ..Gridworld::default() }
    });
    let is_open = |world: &Gridworld| steps_to(world, [house].into_iter(), |_, _| true)[start].is_some();
    { woods }.find(is_open).expect("the tries never end")
}
