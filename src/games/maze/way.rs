//! The four directions.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::engine::Rng;
use crate::words::Phrase;

/// A direction on the map. They are listed clockwise.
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
    fn numbered(number: i32) -> Self {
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
    pub fn shift(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

/// The hand that she keeps on the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hand {
    Left,
    Right,
}

impl Hand {
    /// Where she looks after some quarter turns toward this hand, or away from it if negative.
    pub fn turn(self, facing: Way, quarters: i32) -> Way {
        facing.turned(if self == Self::Right { quarters } else { -quarters })
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ways(pub(super) u8);

impl Ways {
    pub fn contains(self, way: Way) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    pub fn without(self, way: Way) -> Self {
        Self(self.0 & !(1 << way as u8))
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn len(self) -> usize {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.0 & 15)]
    }

    /// The first of up, right, down and left.
    pub fn first(self) -> Option<Way> {
        (self.0 != 0).then(|| Way::numbered(self.0.trailing_zeros() as i32))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Way> {
        std::iter::from_fn(move || self.first().inspect(|&way| self = self.without(way)))
    }

    /// One of them at random. No number is drawn unless there is a choice.
    pub fn pick(self, rng: &mut Rng) -> Option<Way> {
        match self.len() as u32 {
            0 | 1 => self.first(),
            count => self.iter().nth(rng.random_range(0..count) as usize),
        }
    }
}
