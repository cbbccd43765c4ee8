//! The one random generator.

use std::convert::Infallible;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng, TryRng};

/// Random numbers that are the same for a seed on every platform. [`seeded`] makes one.
// A type of our own, so that the library's users are not tied to our version of `rand`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A number from 0 up to `bound`, and never `bound` itself.
    ///
    /// ```
    /// let mut rng = recreo::engine::seeded(7);
    /// let throws: Vec<_> = (0..100).map(|_| 1 + rng.below(6)).collect();
    /// assert_eq!((throws.iter().min(), throws.iter().max()), (Some(&1), Some(&6)));
    /// ```
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random_range(0..bound)
    }
}

#[doc(hidden)]
impl TryRng for Rng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// A generator that always gives the same numbers for the same seed.
pub fn seeded(seed: u64) -> Rng {
    Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
}
