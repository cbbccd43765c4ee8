//! The forward pass in whole numbers, which every processor works out alike.

use std::array::from_fn;

use bytemuck::Zeroable;

use super::products::{Activations, ByteKernel, DROPPED_BITS, LARGEST, Products};
use super::row::{CEILING, CHANNELS, Channels};
use super::view::View;
use super::weights::{Kernel, Layer, Weights};
use crate::search::vectors::Vectors;

/// A [`Fixed`] number has this many bits below an activation's lowest.
const FRACTION_BITS: i32 = 18;
const ONE: f32 = (1 << FRACTION_BITS) as f32 * LARGEST / CEILING;

/// A fixed-point number for each channel. Only a model far larger than any trained one makes them wrap.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
struct Fixed([i32; CHANNELS]);

impl Fixed {
    #[inline(always)]
    fn new(row: &Channels) -> Self {
        let mut fixed = Self::zeroed();
        for channel in 0..CHANNELS {
            fixed.0[channel] = (row.0[channel] * ONE) as i32;
        }
        fixed
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        // Copies, so that the compiler knows that the two do not overlap.
        let (mut own, other) = (self.0, other.0);
        for channel in 0..CHANNELS {
            own[channel] = own[channel].wrapping_add(other[channel]);
        }
        self.0 = own;
    }

    /// Adds `products` times `scales`. Returns itself rectified and rounded to bytes, which it adds to `totals`.
    #[inline(always)]
    fn activate(&mut self, products: &Products, scales: &Self, totals: &mut Self) -> Activations {
        let mut bytes = [0; _];
        for (at, byte) in bytes.iter_mut().enumerate() {
            self.0[at] = self.0[at].wrapping_add(i32::from(products.0[at]).wrapping_mul(scales.0[at]));
            let rounded = self.0[at].wrapping_add(1 << (FRACTION_BITS - 1)) >> FRACTION_BITS;
            let activation = rounded.clamp(0, LARGEST as i32);
            totals.0[at] = totals.0[at].wrapping_add(activation);
            *byte = activation as u8;
        }
        bytes
    }
}

struct QuantisedLayer {
    kernel: ByteKernel,
    /// What 1 in the kernel's sums is worth in each output.
    scales: Fixed,
    rest: Layer,
}

impl QuantisedLayer {
    fn new(kernel: &Kernel, rest: Layer) -> Self {
        let unit = (1 << (FRACTION_BITS + DROPPED_BITS)) as f32;
        let scales = ByteKernel::finest_steps(kernel).map(|step| (step * unit).floor() + 1.0);
        let in_steps = |row: Channels| row.with(&scales, |weight, scale| weight * unit / scale);
        let kernel = ByteKernel::new(&kernel.map(|matrix| matrix.map(in_steps)));
        Self { kernel, scales: Fixed(scales.0.map(|scale| scale as i32)), rest }
    }
}

pub(super) struct Quantised {
    features: Vec<Fixed>,
    layers: Vec<QuantisedLayer>,
}

impl Quantised {
    pub fn new(weights: &Weights) -> Self {
        let layers = weights.kernels.iter().zip(&weights.layers);
        Self {
            features: weights.ends.features.iter().map(Fixed::new).collect(),
            layers: layers.map(|(kernel, &rest)| QuantisedLayer::new(kernel, rest)).collect(),
        }
    }

    /// Each cell's channels after all the layers.
    #[inline(always)]
    pub fn forward(&self, view: &View, vectors: Vectors) -> Vec<Channels> {
        let area = view.field.grid.area;
        let (mut cells, mut inputs) = (vec![Fixed::zeroed(); area], vec![[0; _]; area + 1]);
        let (mut sums, mut totals) = (vec![Products::zeroed(); area + 1], Fixed::zeroed());
        for (index, (cell, input)) in cells.iter_mut().zip(&mut inputs).enumerate() {
            view.for_each_feature(
                index,
                #[inline(always)]
                |feature| cell.add(&self.features[feature]),
            );
            *input = cell.activate(&Products::zeroed(), &Fixed::zeroed(), &mut totals);
        }
        for (index, layer) in self.layers.iter().enumerate() {
            let mean = Channels(from_fn(|at| totals.0[at] as f32 * (CEILING / LARGEST / area as f32)));
            let (offset, scales) = (Fixed::new(&layer.rest.offset(&mean)), layer.scales);
            totals = Fixed::zeroed();
            layer.kernel.convolve(&inputs, &view.taps, &mut sums, vectors);
            for ((cell, input), sums) in cells.iter_mut().zip(&mut inputs).zip(&mut sums) {
                // As in `Channels::with`, this keeps a vector to the channels of one cell.
                std::hint::black_box(());
                let (mut row, products) = (offset, std::mem::replace(sums, Products::zeroed()));
                if index % 2 == 1 {
                    row.add(cell);
                }
                *input = row.activate(&products, &scales, &mut totals);
                if index % 2 == 1 {
                    *cell = row;
                }
            }
        }
        let mut floats = vec![Channels::ZERO; area];
        for (float, row) in floats.iter_mut().zip(&cells) {
            std::hint::black_box(());
            for (float, &fixed) in float.0.iter_mut().zip(&row.0) {
                *float = fixed as f32 * (1.0 / ONE);
            }
        }
        floats
    }
}
