//! A small convolutional network that says who is winning, and which moves are worth a look.
//!
//! Each layer works out a cell's channels from those of the cells around it, with the same weights
//! everywhere, so one network serves every board. In play the layers multiply bytes, four times as
//! many at once as they could floats.

mod products;
pub(super) mod row;
#[cfg(test)]
mod tests;
pub(super) mod view;
pub(super) mod weights;

use products::{ByteChannels, ByteKernel, LARGEST};
use row::{CEILING, Channels};
use view::{CELLS_AT_ONCE, View};
use weights::{Convolve, Judgement, Kernel, Weights};

use super::field::Field;
use crate::search::vectors::Vectors;

/// A kernel rounded to bytes.
struct Rounded {
    bytes: ByteKernel,
    /// What a product of 1 is worth in each output channel.
    units: Channels,
}

impl Rounded {
    fn new(kernel: &Kernel) -> Self {
        let rows = kernel.as_flattened();
        let steps = rows
            .iter()
            .fold(Channels([1e-9; _]), |largest, row| {
                largest.with(row, |largest, weight| largest.max(weight.abs()))
            })
            .map(|largest| largest / LARGEST);
        let round = |row: Channels| row.with(&steps, |weight, step| (weight / step).round());
        let bytes = ByteKernel::new(kernel.map(|matrix| matrix.map(round)));
        Self { bytes, units: steps.map(|step| step * CEILING / LARGEST) }
    }
}

pub(super) struct Network {
    pub weights: Weights,
    kernels: Vec<Rounded>,
    vectors: Vectors,
}

impl Network {
    pub fn new(weights: Weights, vectors: Vectors) -> Self {
        Self { kernels: weights.kernels.iter().map(Rounded::new).collect(), weights, vectors }
    }

    pub fn judge(&self, field: &Field, half_turn: bool) -> Judgement {
        let view = View::new(field, half_turn);
        let mut kernels = InBytes { network: self, cells: vec![[0; _]; field.grid.area + 1] };
        self.vectors.run(
            #[inline(always)]
            || self.weights.judge(&view, &self.weights.study(&view, &mut kernels)),
        )
    }
}

struct InBytes<'a> {
    network: &'a Network,
    /// The last stays zero, for the places off the board.
    cells: Vec<ByteChannels>,
}

impl Convolve for InBytes<'_> {
    #[inline(always)]
    fn convolve(&mut self, layer: usize, cells: &[Channels], view: &View, sums: &mut [Channels]) {
        // Adding this leaves a small float's nearest whole number in its lowest bits.
        const ROUNDER: f32 = (1 << 23) as f32;
        for (bytes, row) in self.cells.iter_mut().zip(cells) {
            let rounded = row.rectified().map(|value| value * (LARGEST / CEILING) + ROUNDER);
            for (byte, value) in bytes.iter_mut().zip(&rounded.0) {
                *byte = value.to_bits() as u8;
            }
        }
        let Rounded { bytes, units } = &self.network.kernels[layer];
        for (taps, sums) in view.taps.as_chunks().0.iter().zip(sums.chunks_mut(CELLS_AT_ONCE)) {
            let products = bytes.multiply(&self.cells, taps, self.network.vectors);
            for (sum, products) in sums.iter_mut().zip(&products) {
                let mut row = Channels::ZERO;
                for (value, &product) in row.0.iter_mut().zip(products) {
                    *value = product as f32;
                }
                sum.add(&row.with(units, |product, unit| product * unit));
            }
        }
    }
}
