//! One thing drawn on a board.

use std::io::Write;
use std::sync::Arc;

use super::{Colour, Vec2, palette};
use crate::jobs;

/// Pixels, four bytes each (RGBA, not premultiplied), row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub fn to_png(&self) -> Vec<u8> {
        jobs::block_on(self.to_png_in_slices())
    }

    pub async fn to_png_in_slices(&self) -> Vec<u8> {
        const BYTES_IN_A_SLICE: usize = 1 << 16;
        let mut bytes = Vec::new();
        let written = async {
            let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
            encoder.set_color(png::ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            let mut stream = writer.stream_writer_with_size(BYTES_IN_A_SLICE)?;
            for pixels in self.pixels.chunks(BYTES_IN_A_SLICE) {
                stream.write_all(pixels)?;
                jobs::yield_now().await;
            }
            stream.finish()
        };
        written.await.expect("a whole bitmap can be written to memory");
        bytes
    }
}

/// What a mark looks like. It is stretched to the mark's size and multiplied by its colour.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// `assets/art/<name>.svg`. White art takes the mark's colour.
    Art(&'static str),
    /// A rectangle with hard edges, so that neighbours join with no seam.
    Block,
    /// A rectangle whose long edges are smoothed, for lines at any angle.
    Line,
    /// A rectangle with round corners of this radius, in board units.
    Rounded(f32),
    /// One line of text, centred. The mark's height is the font size.
    Text(String),
    /// Part of a bitmap, between two corners given as shares of its size. The window uploads a
    /// bitmap once, so keep the same `Arc` from frame to frame.
    Bitmap { bitmap: Arc<Bitmap>, crop: [Vec2; 2], smooth: bool },
}

impl Shape {
    /// Equal for shapes that can be drawn together.
    pub(super) fn batch(&self) -> (std::mem::Discriminant<Self>, &'static str) {
        (std::mem::discriminant(self), if let Self::Art(name) = self { name } else { "" })
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rounded(one), Self::Rounded(other)) => one == other,
            (Self::Text(one), Self::Text(other)) => one == other,
            // Comparing pixels would cost more than drawing them.
            (Self::Bitmap { bitmap, crop, smooth }, Self::Bitmap { bitmap: b, crop: c, smooth: s }) => {
                Arc::ptr_eq(bitmap, b) && crop == c && smooth == s
            }
            _ => self.batch() == other.batch(),
        }
    }
}

/// The lasting thing that a mark is part of. Places are numbered as their game likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Walker,
    /// Something that a walker holds.
    Instrument,
    Tile(u16),
    Block(char),
    /// A stone, a cross or a nought, by its cell.
    Piece(usize),
    Cell(usize),
    /// A group of cells.
    Region(usize),
    /// What points a cell out, such as the last move's ring.
    Highlight(usize),
    Hint,
    /// The name of a cell, a row or a piece, as moves are written. Play leaves these out.
    Notation,
}

/// A shape in a place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub shape: Shape,
    pub centre: Vec2,
    pub size: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    /// Mirrored left to right.
    pub flipped: bool,
    pub colour: Colour,
    /// Higher layers cover lower ones.
    pub layer: u8,
    pub id: Option<Identity>,
}

impl Mark {
    pub fn new(shape: Shape, centre: Vec2, size: Vec2) -> Self {
        Self { shape, centre, size, angle: 0.0, flipped: false, colour: palette::WHITE, layer: 0, id: None }
    }

    /// Square art from `assets/art`.
    pub fn art(name: &'static str, centre: Vec2, side: f32) -> Self {
        Self::new(Shape::Art(name), centre, Vec2::splat(side))
    }

    pub fn disc(centre: Vec2, diameter: f32) -> Self {
        Self::art("disc", centre, diameter)
    }

    pub fn block(centre: Vec2, size: Vec2) -> Self {
        Self::new(Shape::Block, centre, size)
    }

    pub fn rounded(centre: Vec2, size: Vec2, radius: f32) -> Self {
        Self::new(Shape::Rounded(radius), centre, size)
    }

    /// A straight line with square ends.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        Self::new(Shape::Line, from.midpoint(to), Vec2::new(from.distance(to), width))
            .turned((to - from).to_angle())
    }

    pub fn text(text: impl ToString, centre: Vec2, font_size: f32) -> Self {
        Self::new(Shape::Text(text.to_string()), centre, Vec2::splat(font_size))
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn layer(self, layer: u8) -> Self {
        Self { layer, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// In the window, a mark with an identity grows in when it first appears, and glides when its
    /// place, angle or colour changes.
    pub fn id(self, identity: Identity) -> Self {
        Self { id: Some(identity), ..self }
    }

    /// Two corners of a box that the mark stays inside.
    pub(super) fn bounds(&self) -> [Vec2; 2] {
        let size = match &self.shape {
            // No letter is much wider than its font size.
            Shape::Text(text) => self.size * 1.25 * Vec2::new(text.chars().count() as f32, 1.0),
            _ => self.size.abs(),
        };
        let (sine, cosine) = self.angle.sin_cos();
        let reach = (size * cosine.abs() + Vec2::new(size.y, size.x) * sine.abs()) / 2.0;
        [self.centre - reach, self.centre + reach]
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }
}
