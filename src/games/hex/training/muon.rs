//! Muon: gradient descent that moves a matrix equally far in every direction in which its gradient
//! points. Kernels learn from fewer samples this way than by Adam.

use super::products::{SUMS, add_products};
use crate::games::hex::network::row::{CHANNELS, Channels};
use crate::games::hex::network::weights::{Kernel, Matrix};
use crate::search::vectors::Vectors;

const MOMENTUM: f32 = 0.9;

/// Moves a kernel against its `gradient`, of which `velocity` keeps a fading sum.
#[inline(always)]
pub(super) fn step(
    kernel: &mut Kernel,
    gradient: &Kernel,
    velocity: &mut Kernel,
    rate: f32,
    vectors: Vectors,
) {
    let mut change = *gradient;
    for (change, velocity) in change.as_flattened_mut().iter_mut().zip(velocity.as_flattened_mut()) {
        // The tiny term keeps an idle velocity from decaying into subnormal floats, which are slow.
        *velocity = velocity.with(change, |velocity, gradient| MOMENTUM * velocity + gradient + 1e-12);
        change.add_scaled(MOMENTUM, velocity);
    }
    even_out(change.as_flattened_mut(), vectors);
    for (weights, change) in kernel.as_flattened_mut().iter_mut().zip(change.as_flattened()) {
        weights.add_scaled(-rate, change);
    }
}

/// Brings all the singular values of a matrix near 1, by Newton-Schulz iteration.
#[inline(always)]
fn even_out(rows: &mut [Channels], vectors: Vectors) {
    // An odd polynomial that takes small values up quickly, and keeps those near 1 there.
    const TERMS: [f32; 3] = [3.4445, -4.7750, 2.0315];
    let size = rows.iter().map(|row| row.dot(row)).sum::<f32>().sqrt() + 1e-6;
    rows.iter_mut().for_each(|row| *row = row.map(|value| value / size));
    for _ in 0..5 {
        let mut square: Matrix = [Channels::ZERO; CHANNELS];
        for (group, sums) in square.as_chunks_mut().0.iter_mut().enumerate() {
            add_products(sums, rows.len(), vectors, |row| (rows[row].0.as_chunks().0[group], &rows[row]));
        }
        let mut factor = square;
        for (channel, row) in factor.iter_mut().enumerate() {
            *row = row.with(&row.times(&square), |once, twice| TERMS[1] * once + TERMS[2] * twice);
            row.0[channel] += TERMS[0];
        }
        for group in rows.as_chunks_mut().0 {
            let [a, b, c, d] = std::mem::replace(group, [Channels::ZERO; SUMS]);
            add_products(group, CHANNELS, vectors, |at| ([a.0[at], b.0[at], c.0[at], d.0[at]], &factor[at]));
        }
    }
}
