//! The four directions.

use serde::{Deserialize, Serialize};

use crate::picture::{Vec2, vec2};
use crate::words::Phrase;

/// A direction on a grid. They are listed clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub const NAMES: [&str; 4] = ["up", "right", "down", "left"];

    /// Reads `U` or `up`, in either letter case.
    pub fn from_text(text: &str) -> Option<Self> {
        let spelt =
            |way: &Self| [way.letter(), way.name()].iter().any(|word| word.eq_ignore_ascii_case(text));
        Self::ALL.into_iter().find(spelt)
    }

    pub fn letter(self) -> &'static str {
        ["U", "R", "D", "L"][self as usize]
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn in_words(self) -> Phrase {
        Phrase::keyed(format!("maze-way-{}", self.name()))
    }

    /// After some quarter turns clockwise, or anticlockwise if negative.
    pub fn turned(self, quarters: i32) -> Self {
        Self::numbered(self as i32 + quarters)
    }

    /// Counting clockwise from up. Unlike a table, the match compiles to no memory access.
    pub fn numbered(number: i32) -> Self {
        match number & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change of row and of column.
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// One cell's length this way, in a picture.
    pub fn heading(self) -> Vec2 {
        let (down, right) = self.offset();
        vec2(right as f32, down as f32)
    }

    pub fn from_heading(heading: Vec2) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.heading() == heading)
    }
}
