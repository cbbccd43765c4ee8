//! A small network that says who is ahead, in whole numbers so that every machine agrees.
//!
//! Each feature has a row of weights. The rows of a position's features are summed; each sum is
//! clipped to 0..1 and squared; and a last row, the head, weighs those into one value. A move
//! changes few features, so a child's sums are its parent's with a few rows added and removed.
//!
//! The same [`FILTERS`] units look at all eight turns and mirrors of the position. So the network
//! is exactly symmetric, and one training example teaches as much as eight.

pub(super) mod features;
mod file;
#[cfg(test)]
mod tests;

use features::{FEATURES, FeatureList, View, turned_features};
pub(crate) use file::Weights;

use super::grid;
use super::rules::{Square, Ultimate};
use crate::engine::{Game, Position, Proof};
pub(super) use crate::search::vectors::Vectors;

pub(super) const FILTERS: usize = 64;
pub(super) const SYMMETRIES: usize = 8;
/// What 1 is in a sum, and in a head. Their product just fits in 16 bits.
pub(super) const SUM_UNIT: i16 = 255;
pub(super) const HEAD_UNIT: i16 = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Filters([i16; FILTERS]);

/// A power of two, so that a remainder can stand in for a bounds check.
const ROWS: usize = FEATURES.next_power_of_two();

type Sums = [Filters; SYMMETRIES];

/// What a glance says about a move, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub square: Square,
    /// From -1 to 1, and within `limits`.
    pub value: f32,
    /// The worst and the best result that are still possible.
    pub limits: [Proof; 2],
}

pub(crate) struct Network {
    rows: Box<[Filters; ROWS]>,
    turned: Vec<[u16; SYMMETRIES]>,
    vectors: Vectors,
}

impl Network {
    pub fn new(weights: &Weights, vectors: Vectors) -> Self {
        let row = |feature| Filters(weights.0.get(feature).copied().unwrap_or([0; FILTERS]));
        Self { rows: Box::new(std::array::from_fn(row)), turned: turned_features(), vectors }
    }

    /// Replaces `moves` with every legal move and its value.
    pub fn appraise_moves(&self, position: &Ultimate, moves: &mut Vec<Appraisal>) {
        self.vectors.run(
            #[inline(always)]
            || self.appraise(position, moves),
        );
    }

    #[inline(always)]
    fn appraise(&self, position: &Ultimate, moves: &mut Vec<Appraisal>) {
        let view = View::new(position, position.turn());
        let (mut gained, mut lost) = (FeatureList::new(), FeatureList::new());
        let mut facts = [0; 9];
        for (board, facts) in facts.iter_mut().enumerate() {
            *facts = view.board_facts(position, board);
            gained.push_facts(board, *facts);
        }
        let sums = self.changed(&[Filters([0; FILTERS]); SYMMETRIES], gained.as_slice(), &[]);

        moves.clear();
        for square in position.squares() {
            let next = position.after(square);
            let (view, changed_boards) = view.after(&next, square.board());
            let limits @ [worst, best] = view.limits(&next);
            if worst == best {
                moves.push(Appraisal { square, value: worst.value(), limits });
                continue;
            }
            gained.clear();
            lost.clear();
            for board in grid::places(changed_boards) {
                let now = view.board_facts(&next, board);
                gained.push_facts(board, now & !facts[board]);
                lost.push_facts(board, facts[board] & !now);
            }
            let turn = view.turn_facts(&next);
            for feature in turn.features {
                gained.push(feature);
            }
            let value = self.output(&self.changed(&sums, gained.as_slice(), lost.as_slice()), turn.head);
            moves.push(Appraisal { square, value: value.clamp(worst.value(), best.value()), limits });
        }
    }

    #[inline(always)]
    fn changed(&self, sums: &Sums, gained: &[u16], lost: &[u16]) -> Sums {
        let mut sums = *sums;
        for &feature in gained {
            self.merge(&mut sums, feature, i16::wrapping_add);
        }
        for &feature in lost {
            self.merge(&mut sums, feature, i16::wrapping_sub);
        }
        sums
    }

    #[inline(always)]
    fn merge(&self, sums: &mut Sums, feature: u16, operation: impl Fn(i16, i16) -> i16) {
        for (sums, &turned) in sums.iter_mut().zip(&self.turned[usize::from(feature)]) {
            let row = self.rows[usize::from(turned) % ROWS];
            for (sum, weight) in sums.0.iter_mut().zip(row.0) {
                *sum = operation(*sum, weight);
            }
        }
    }

    #[inline(always)]
    fn output(&self, sums: &Sums, head: u16) -> f32 {
        let mut total = 0_i32;
        for (sums, &turned) in sums.iter().zip(&self.turned[usize::from(head)]) {
            for (sum, weight) in sums.0.iter().zip(&self.rows[usize::from(turned) % ROWS].0) {
                let clipped = (*sum).clamp(0, SUM_UNIT);
                total = total.wrapping_add(i32::from(clipped.wrapping_mul(*weight)) * i32::from(clipped));
            }
        }
        squash(total as f32 * (1.0 / (f32::from(SUM_UNIT).powi(2) * f32::from(HEAD_UNIT))))
    }
}

/// Close to tanh, in arithmetic that rounds alike on every platform.
#[inline(always)]
pub(super) fn squash(total: f32) -> f32 {
    let x = total.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
