//! The wooden tray that both puzzles are drawn in. A cell is one board unit.

use super::{Grid, Way};
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, vec2};

pub(crate) const WOOD: Colour = Colour::hex(0x6b4726);
pub(crate) const FLOOR: Colour = Colour::hex(0x46301a);
const RIM: f32 = 0.16;

/// Layers of a puzzle's picture.
pub(crate) mod layer {
    pub const RIM: u8 = 0;
    pub const FLOOR: u8 = 1;
    pub const GOAL: u8 = 5;
    pub const EDGES: u8 = 10;
    pub const FACES: u8 = 20;
    pub const BADGES: u8 = 25;
    pub const LABELS: u8 = 30;
    pub const HIGHLIGHTS: u8 = 40;
}

/// An empty tray.
pub(crate) fn tray(grid: Grid) -> Picture {
    let inside = vec2(grid.columns as f32, grid.rows as f32);
    let mut picture = Picture::new(inside + 2.0 * RIM);
    let middle = picture.size / 2.0;
    picture.add(Mark::rounded(middle, picture.size, 0.24).colour(WOOD).layer(layer::RIM));
    picture.add(Mark::rounded(middle, inside + 0.08, 0.16).colour(FLOOR).layer(layer::FLOOR));
    picture
}

pub(crate) fn centre(grid: Grid, cell: usize) -> Vec2 {
    let (row, column) = grid.place(cell);
    vec2(column as f32, row as f32) + 0.5 + RIM
}

/// The cell under a point of the picture.
pub(crate) fn cell_at(grid: Grid, point: Vec2) -> Option<usize> {
    let place = (point - RIM).floor();
    let inside = place.min_element() >= 0.0 && place.x < grid.columns as f32 && place.y < grid.rows as f32;
    inside.then(|| grid.cell(place.y as usize, place.x as usize))
}

/// The arrow of a hint, on the edge of `cell` that leads.
pub(crate) fn arrow(grid: Grid, cell: usize, way: Way) -> Mark {
    let place = centre(grid, cell) + way.heading() * 0.52;
    Mark::art("puzzle-arrow", place, 0.5)
        .turned(way.heading().to_angle())
        .layer(layer::HIGHLIGHTS)
        .id(Identity::Hint)
}
