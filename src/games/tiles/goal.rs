//! The usual ways to put tiles in order.

use std::str::FromStr;

use super::{GAP, Tile};
use crate::games::sliding::{Grid, Way};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Goal {
    #[default]
    GapLast,
    /// As in research papers.
    GapFirst,
    /// Clockwise from the top left, with the gap at the spiral's end.
    Spiral,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::GapLast, Self::GapFirst, Self::Spiral];

    pub fn name(self) -> &'static str {
        ["gap-last", "gap-first", "spiral"][self as usize]
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("tiles-goal.{}", self.name()))
    }

    /// The tiles in reading order.
    pub fn tiles(self, grid: Grid) -> Vec<Tile> {
        let numbers = 1..grid.cells() as Tile;
        match self {
            Self::GapLast => numbers.chain([GAP]).collect(),
            Self::GapFirst => [GAP].into_iter().chain(numbers).collect(),
            Self::Spiral => {
                let mut tiles = vec![GAP; grid.cells()];
                let (mut cell, mut way) = (0, Way::Right);
                for tile in numbers {
                    tiles[cell] = tile;
                    if grid.beside(cell, way).is_none_or(|next| tiles[next] != GAP) {
                        way = way.turned(1);
                    }
                    cell = grid.beside(cell, way).unwrap_or(cell);
                }
                tiles
            }
        }
    }
}

impl FromStr for Goal {
    type Err = Phrase;

    fn from_str(name: &str) -> Result<Self, Phrase> {
        let known = Self::ALL.into_iter().find(|goal| goal.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| phrase!("expected-one-of", choices = Self::ALL.map(Self::name).join(", ")))
    }
}
