//! A set of a grid's points, a bit each.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Words enough for a board up to 11 × 11. Most of the analysis is set operations, so it pays to
/// compile it for this width too.
pub(super) const NARROW: usize = 2;
/// Words enough for any board.
pub(super) const WIDE: usize = 6;

/// Calls a function with the least `WORDS` that hold so many points.
macro_rules! in_fewest_words {
    ($points:expr, $function:ident $arguments:tt) => {{
        use $crate::games::hex::points::{NARROW, WIDE};
        match $points.div_ceil(64) {
            1 => $function::<1> $arguments,
            NARROW => $function::<NARROW> $arguments,
            _ => $function::<WIDE> $arguments,
        }
    }};
}
pub(super) use in_fewest_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Points<const WORDS: usize = WIDE>([u64; WORDS]);

impl<const WORDS: usize> Points<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn only(point: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == point / 64) << (point % 64)))
    }

    pub fn with(self, point: usize) -> Self {
        self | Self::only(point)
    }

    pub fn without(self, point: usize) -> Self {
        self - Self::only(point)
    }

    pub fn contains(&self, point: usize) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// The same set in another number of words, which must be enough for it.
    pub fn resized<const OTHER: usize>(self) -> Points<OTHER> {
        Points(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Points<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<const WORDS: usize> BitOr for Points<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Points<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for Points<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Points<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
