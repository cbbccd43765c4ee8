//! A small network that says who is ahead, in whole numbers so that every machine agrees.
//!
//! Each feature has a row of weights. The rows of a position's features are summed; each sum is
//! clipped to 0..1 and squared; and a last row, the head, weighs those into one value. A move
//! changes few features, so a child's sums are its parent's with a few rows added and removed.
//!
//! The same [`FILTERS`] units look at all eight turns and mirrors of the position. So the network
//! is exactly symmetric, and one training example teaches as much as eight.

pub(super) mod features;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
use features::{FEATURES, FeatureList, View, turned_features};

use super::grid;
use super::rules::{Square, Ultimate};
use crate::engine::{Game, Position, Proof};
pub(super) use crate::search::vectors::Vectors;
use crate::training::WeightsFile;

/// Its weights are a row of [`FILTERS`] for each feature.
pub(super) const FILE: WeightsFile =
    WeightsFile { title: "Recreo Ultimate network", learner: "ultimate", formats: &[FILTERS * FEATURES] };

pub(super) const FILTERS: usize = 64;
pub(super) const SYMMETRIES: usize = 8;
/// What 1 is in a sum, and in a head. Their product just fits in 16 bits.
pub(super) const SUM_UNIT: i16 = 255;
pub(super) const HEAD_UNIT: i16 = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Filters([i16; FILTERS]);

/// A power of two, so that a remainder can stand in for a bounds check.
const ROWS: usize = FEATURES.next_power_of_two();

/// How many symmetries are worked out together: as many as stay in the registers.
const AT_ONCE: usize = if cfg!(target_family = "wasm") { 1 } else { 2 };

type Sums = [Filters; AT_ONCE];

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
    pub fn new(weights: &[i16], vectors: Vectors) -> Self {
        let row =
            |feature: usize| Filters(weights.as_chunks().0.get(feature).copied().unwrap_or([0; FILTERS]));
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
        let mut sums = [[Filters([0; FILTERS]); AT_ONCE]; SYMMETRIES / AT_ONCE];
        for (group, sums) in sums.iter_mut().enumerate() {
            *sums = self.merged(*sums, group, gained.as_slice(), i16::wrapping_add);
        }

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
            let value = self.output(&sums, gained.as_slice(), lost.as_slice(), turn.head);
            moves.push(Appraisal { square, value: value.clamp(worst.value(), best.value()), limits });
        }
    }

    #[inline(always)]
    fn row(&self, feature: u16, symmetry: usize) -> &Filters {
        &self.rows[usize::from(self.turned[usize::from(feature)][symmetry]) % ROWS]
    }

    #[inline(always)]
    fn merged(&self, mut sums: Sums, group: usize, features: &[u16], by: impl Fn(i16, i16) -> i16) -> Sums {
        for &feature in features {
            for (at, sums) in sums.iter_mut().enumerate() {
                for (sum, &weight) in sums.0.iter_mut().zip(&self.row(feature, group * AT_ONCE + at).0) {
                    *sum = by(*sum, weight);
                }
            }
        }
        sums
    }

    /// A child's value, from its parent's sums.
    #[inline(always)]
    fn output(&self, sums: &[Sums; SYMMETRIES / AT_ONCE], gained: &[u16], lost: &[u16], head: u16) -> f32 {
        let mut total = 0_i32;
        for (group, &sums) in sums.iter().enumerate() {
            let sums = self.merged(sums, group, gained, i16::wrapping_add);
            for (at, sums) in self.merged(sums, group, lost, i16::wrapping_sub).iter().enumerate() {
                total = total.wrapping_add(sums.weighed(self.row(head, group * AT_ONCE + at)));
            }
        }
        squash(total as f32 * (1.0 / (f32::from(SUM_UNIT).powi(2) * f32::from(HEAD_UNIT))))
    }
}

impl Filters {
    /// Each sum is clipped, squared and multiplied by its weight in the head.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn weighed(&self, head: &Self) -> i32 {
        let mut total = 0_i32;
        for (sum, weight) in self.0.iter().zip(&head.0) {
            let clipped = (*sum).clamp(0, SUM_UNIT);
            total = total.wrapping_add(i32::from(clipped.wrapping_mul(*weight)) * i32::from(clipped));
        }
        total
    }

    /// For WebAssembly the compiler does not find the dot product.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn weighed(&self, head: &Self) -> i32 {
        use std::arch::wasm32::*;
        let [sums, head] = [self, head].map(bytemuck::cast_ref::<_, [v128; FILTERS / 8]>);
        let mut totals = i32x4_splat(0);
        for (&sums, &weights) in sums.iter().zip(head) {
            let clipped = i16x8_min(i16x8_max(sums, i16x8_splat(0)), i16x8_splat(SUM_UNIT));
            totals = i32x4_add(totals, i32x4_dot_i16x8(i16x8_mul(clipped, weights), clipped));
        }
        bytemuck::cast::<_, [i32; 4]>(totals).into_iter().fold(0, i32::wrapping_add)
    }
}

/// Close to tanh, in arithmetic that rounds alike on every platform.
#[inline(always)]
pub(super) fn squash(total: f32) -> f32 {
    let x = total.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
