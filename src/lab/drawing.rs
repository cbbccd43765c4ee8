//! What the Lab's pictures are drawn with. Their unit is a point of the screen.

use crate::picture::{Colour, Mark, Picture, Shape, Vec2, vec2};

/// Layers of the Lab's pictures.
pub(crate) mod layer {
    pub const GUIDES: u8 = 2;
    pub const EDGES: u8 = 4;
    pub const LIT_EDGES: u8 = 6;
    pub const HALOS: u8 = 8;
    pub const NODES: u8 = 10;
    /// A board's own layers are counted from here.
    pub const BOARDS: u8 = 12;
    pub const CHIPS: u8 = 80;
    pub const WORDS: u8 = 82;
    /// Margins hide the nodes that overflow into them.
    pub const MARGINS: u8 = 90;
    pub const OVERVIEW: u8 = 92;
    pub const LABELS: u8 = 160;
    pub const POINTER: u8 = 200;
}

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    /// The size of a figure that has none of its own.
    pub const REPORT: Self = Self::of_size(vec2(1000.0, 560.0));

    pub const fn of_size(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    pub fn size(self) -> Vec2 {
        (self.max - self.min).max(Vec2::ONE)
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn holds(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Less so much at the left and the top, and at the right and the bottom.
    pub fn inset(self, before: Vec2, after: Vec2) -> Self {
        Self { min: self.min + before, max: (self.max - after).max(self.min + before) }
    }

    pub fn shrunk(self, by: f32) -> Self {
        self.inset(Vec2::splat(by), Vec2::splat(by))
    }

    /// The part that is `width` wide at the left, and the rest.
    pub fn split_x(self, width: f32) -> [Self; 2] {
        let x = self.min.x + width;
        [Self { max: self.max.with_x(x), ..self }, Self { min: self.min.with_x(x), ..self }]
    }

    pub fn split_y(self, height: f32) -> [Self; 2] {
        let y = self.min.y + height;
        [Self { max: self.max.with_y(y), ..self }, Self { min: self.min.with_y(y), ..self }]
    }

    /// The part of a line that lies inside.
    pub fn clip(self, from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
        let way = (to - from).map(|length| if length == 0.0 { 1e-6 } else { length });
        let [near, far] = [self.min, self.max].map(|side| (side - from) / way);
        let (enters, leaves) = (near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0));
        (enters < leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
    }

    /// The scale and the corner at which a picture of this size fits in the middle.
    pub fn fitting(self, size: Vec2) -> (f32, Vec2) {
        let scale = (self.size() / size).min_element();
        (scale, self.centre() - size * scale / 2.0)
    }
}

/// About how wide a line of bold text is.
pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    let width = |letter| match letter {
        ' ' | '.' | ',' | ':' | '·' | 'i' | 'l' | 'í' | 'j' => 0.28,
        'r' | 't' | 'f' | '(' | ')' | '1' => 0.43,
        'm' | 'M' | 'W' | 'w' | '∞' | '%' | '→' | '←' => 0.95,
        '0'..='9' | 'A'..='Z' | '+' | '−' | '=' | '≤' | '≥' | '×' | 'α' => 0.68,
        _ => 0.6,
    };
    text.chars().map(width).sum::<f32>() * size
}

/// At most so many letters of a name.
pub(crate) fn abridged(name: &str, most: usize) -> String {
    if name.chars().count() <= most {
        name.to_owned()
    } else {
        name.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Text at `size`, or smaller if it would be wider than `room`.
pub(crate) fn words(text: impl ToString, centre: Vec2, size: f32, room: f32, ink: Colour) -> Mark {
    let text = text.to_string();
    let size = size.min(room / text_width(&text, 1.0).max(0.1));
    Mark::text(text, centre, size).colour(ink).layer(layer::WORDS)
}

/// Text on a rounded chip.
pub(crate) fn chip(text: &str, centre: Vec2, size: f32, [fill, ink]: [Colour; 2]) -> [Mark; 2] {
    let ground = Mark::rounded(centre, chip_size(text, size), size * 0.45);
    [ground.colour(fill).layer(layer::CHIPS), words(text, centre, size, f32::MAX, ink)]
}

pub(crate) fn chip_size(text: &str, size: f32) -> Vec2 {
    vec2(text_width(text, size) + size * 1.1, size * 1.7)
}

pub(crate) fn dashes(from: Vec2, to: Vec2, width: f32, colour: Colour) -> impl Iterator<Item = Mark> {
    let count = (from.distance(to) / 13.0).clamp(1.0, 80.0).round();
    let along = move |dash: f32| from.lerp(to, dash / count);
    (0..count as u32).map(move |dash| {
        Mark::line(along(dash as f32), along(dash as f32 + 0.55), width).colour(colour).layer(layer::EDGES)
    })
}

/// A board's marks, fitted into an area, with their layers counted from `lowest`.
pub(crate) fn embedded(board: Picture, area: Area, lowest: u8) -> impl Iterator<Item = Mark> {
    /// Smaller writing is only specks.
    const SMALLEST_TEXT: f32 = 6.5;
    let (scale, corner) = area.fitting(board.size);
    board.marks.into_iter().filter_map(move |mark| {
        let shape = match mark.shape {
            Shape::Text(_) if mark.size.y * scale < SMALLEST_TEXT => return None,
            Shape::Rounded(radius) => Shape::Rounded(radius * scale),
            shape => shape,
        };
        let (centre, size) = (corner + mark.centre * scale, mark.size * scale);
        Some(Mark { shape, centre, size, layer: lowest + mark.layer, id: None, ..mark })
    })
}
