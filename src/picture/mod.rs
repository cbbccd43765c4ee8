//! A board as a list of marks.
//!
//! Each game describes a position once. The window turns the marks into entities, and
//! `recreo render` paints the same marks with no display.

mod colour;
mod mark;
mod paint;
mod photo;
mod svg;

use std::collections::HashMap;

pub(crate) use colour::{Colour, palette};
pub(crate) use glam::{Vec2, vec2};
pub(crate) use mark::{Bitmap, Identity, Mark, Shape};
pub(crate) use paint::{Painter, paint, paint_art, paint_backdrop, paint_shape};
pub(crate) use photo::Photo;
pub(crate) use svg::{escaped, svg};

/// A drawing in board units: x runs right and y runs down from the top left corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub size: Vec2,
    pub marks: Vec<Mark>,
}

impl Picture {
    pub fn new(size: Vec2) -> Self {
        Self { size, marks: Vec::new() }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Adds a line with round ends through `points`. Use an opaque colour: the pieces overlap.
    pub fn add_path(&mut self, points: &[Vec2], width: f32, colour: Colour, layer: u8) {
        for pair in points.windows(2) {
            self.add(Mark::line(pair[0], pair[1], width).colour(colour).layer(layer));
        }
        for &point in points {
            self.add(Mark::disc(point, width).colour(colour).layer(layer));
        }
    }
}

/// Marks from back to front: by layer, and within a layer by shape, in order of first use.
/// Keeping like shapes together lets the window draw each kind in one batch.
pub(crate) fn in_draw_order(marks: &[Mark]) -> Vec<&Mark> {
    let mut first_use = HashMap::new();
    let mut ranked: Vec<_> = (marks.iter().enumerate())
        .map(|(index, mark)| {
            (mark.layer, *first_use.entry((mark.layer, mark.shape.batch())).or_insert(index), mark)
        })
        .collect();
    ranked.sort_by_key(|&(layer, first_use, _)| (layer, first_use));
    ranked.into_iter().map(|(_, _, mark)| mark).collect()
}
