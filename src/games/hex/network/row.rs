//! The network's unit of work: a number for each channel.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{f32x4_pmax, f32x4_pmin, v128};

use bytemuck::{Pod, Zeroable};

pub(crate) const CHANNELS: usize = 32;
/// Activations are clipped to this, so that they fit in a byte.
pub(crate) const CEILING: f32 = 4.0;

/// Every sum has a fixed order, so the results are the same with any vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Channels(pub [f32; CHANNELS]);

impl Channels {
    pub const ZERO: Self = Self([0.0; CHANNELS]);

    #[inline(always)]
    pub fn with(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        // Without this the compiler gathers one channel of many rows into a vector, which is far
        // slower than taking many channels of one row.
        std::hint::black_box(());
        for channel in 0..CHANNELS {
            self.0[channel] = combine(self.0[channel], other.0[channel]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.with(&Self::ZERO, |value, _| change(value))
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        *self = self.with(other, |own, other| own + other);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, scale: f32, other: &Self) {
        let (mut own, other) = (self.0, other.0);
        for channel in 0..CHANNELS {
            // WebAssembly has no fused instruction. A double holds the product exactly, at far less cost.
            own[channel] = match cfg!(target_family = "wasm") {
                true => (f64::from(other[channel]) * f64::from(scale) + f64::from(own[channel])) as f32,
                false => other[channel].mul_add(scale, own[channel]),
            };
        }
        self.0 = own;
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for channel in 0..CHANNELS {
            sums[channel % 8] += self.0[channel] * other.0[channel];
        }
        ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))
    }

    /// The product with a matrix that has a row for each of this one's channels.
    #[inline(always)]
    pub fn times(&self, matrix: &[Self; CHANNELS]) -> Self {
        let mut product = Self::ZERO;
        for (&scale, row) in self.0.iter().zip(matrix) {
            product.add_scaled(scale, row);
        }
        product
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.at_least(&Self::ZERO).at_most(&Self([CEILING; _]))
    }

    #[inline(always)]
    fn at_least(self, floor: &Self) -> Self {
        cfg_select! {
            target_feature = "simd128" => { self.by_fours(floor, |value, floor| f32x4_pmax(floor, value)) }
            _ => { self.with(floor, |value, floor| if value > floor { value } else { floor }) }
        }
    }

    #[inline(always)]
    fn at_most(self, ceiling: &Self) -> Self {
        cfg_select! {
            target_feature = "simd128" => { self.by_fours(ceiling, |value, ceiling| f32x4_pmin(ceiling, value)) }
            _ => { self.with(ceiling, |value, ceiling| if value < ceiling { value } else { ceiling }) }
        }
    }

    /// For WebAssembly the compiler makes no vectors of comparisons, and branches on each channel.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn by_fours(self, other: &Self, combine: impl Fn(v128, v128) -> v128) -> Self {
        let [own, other]: [[v128; CHANNELS / 4]; 2] = bytemuck::cast([self, *other]);
        bytemuck::cast::<[v128; CHANNELS / 4], _>(std::array::from_fn(|at| combine(own[at], other[at])))
    }

    /// Of each channel's rectified values.
    #[inline(always)]
    pub fn mean(rows: &[Self]) -> Self {
        let mut total = Self::ZERO;
        for row in rows {
            total.add(&row.rectified());
        }
        total.map(|total| total / rows.len() as f32)
    }

    /// Of each channel's rectified values.
    #[inline(always)]
    pub fn peak(rows: &[Self]) -> Self {
        let mut peak = Self::ZERO;
        for row in rows {
            peak = row.at_least(&peak);
        }
        peak.rectified()
    }
}
