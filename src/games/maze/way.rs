//! Her moves, her hands, and sets of directions.

use rand::RngExt;

use crate::engine::Rng;
pub(crate) use crate::games::way::Way;

/// What the player does in a turn. In a plain maze it is always a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Step(Way),
    /// She lets the wolf come.
    Wait,
    /// Plants a tree on this cell or digs it up; or takes it from the frontier.
    Pick(u16),
    /// The trees are planted, and the agent sets out.
    Go,
}

impl Move {
    pub fn way(self) -> Option<Way> {
        if let Self::Step(way) = self { Some(way) } else { None }
    }
}

impl From<Way> for Move {
    fn from(way: Way) -> Self {
        Self::Step(way)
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
