//! Teaches the network, a batch of samples at a time.

use bytemuck::Zeroable;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::gradient::Backpropagation;
use super::muon;
use super::self_play::Sample;
use crate::engine::Rng;
use crate::games::hex::network::row::Channels;
use crate::games::hex::network::weights::{Kernel, Layer, Weights};
use crate::jobs;
use crate::search::vectors::Vectors;
use crate::training::Adam;

pub(super) const BATCH: usize = 96;
/// A batch is always split in the same way, so that its sum does not depend on the number of threads.
const SHARES: usize = 8;
const KERNEL_RATE: f32 = 0.01;
const OTHER_RATE: f32 = 0.004;
/// Each step shrinks the weights by this share of their rate.
const DECAY: f32 = 0.03;
/// The weights that play are a running mean over about so many steps, which evens out each batch's noise.
const STEPS_AVERAGED: f32 = 200.0;

fn scatter(rows: &mut [Channels], reach: f32, rng: &mut Rng) {
    rows.iter_mut().for_each(|row| row.0.fill_with(|| rng.random_range(-reach..reach)));
}

/// Random weights, with no layers yet.
pub(super) fn untrained(rng: &mut Rng) -> Weights {
    let mut weights = Weights::zero(0);
    let ends = &mut weights.ends;
    scatter(&mut ends.features, 0.25, rng);
    scatter(&mut ends.summary.from_mean, 0.3, rng);
    scatter(&mut ends.from_peak, 0.1, rng);
    scatter(std::slice::from_mut(&mut ends.to_move), 0.1, rng);
    scatter(std::slice::from_mut(&mut ends.to_value), 0.1, rng);
    weights
}

/// Adds pairs of layers up to `depth`. The second of each is zero, so they start by changing nothing.
pub(super) fn deepened(mut weights: Weights, depth: usize, rng: &mut Rng) -> Weights {
    while weights.depth() < depth {
        let mut pair = [Kernel::zeroed(); 2];
        scatter(pair[0].as_flattened_mut(), 0.16, rng);
        weights.kernels.extend(pair);
        weights.layers.extend([Layer::zeroed(); 2]);
    }
    weights
}

/// Each sample comes with whether to turn its board half round.
async fn gradient_of(weights: &Weights, samples: &[(&Sample, bool)], vectors: Vectors) -> Weights {
    let mut pass = Backpropagation::new(weights, vectors);
    for &(sample, half_turn) in samples {
        vectors.run(
            #[inline(always)]
            || pass.add(sample, half_turn),
        );
        jobs::yield_now().await;
    }
    pass.gradient
}

pub(super) struct Optimiser {
    weights: Weights,
    pub average: Weights,
    steps: f32,
    /// The kernels move by Muon, and the other two parts of the weights by Adam.
    velocities: Vec<Kernel>,
    adams: [Adam; 2],
    vectors: Vectors,
}

impl Optimiser {
    pub fn new(weights: Weights, vectors: Vectors) -> Self {
        let [_, others @ ..] = weights.parts();
        let adams = others.map(|part| Adam::new(part.len(), 0.995, 1e-3));
        let velocities = vec![Kernel::zeroed(); weights.depth()];
        Self { average: weights.clone(), weights, steps: 0.0, velocities, adams, vectors }
    }

    /// Learns from a batch drawn from `samples`, at a share of the full learning rate.
    pub async fn step(&mut self, samples: &[Sample], rate_share: f32, threads: usize, rng: &mut Rng) {
        let (vectors, weights) = (self.vectors, &self.weights);
        let batch: Vec<_> = (0..BATCH).filter_map(|_| Some((samples.choose(rng)?, rng.random()))).collect();
        let shares = batch.chunks(BATCH / SHARES).map(|share| gradient_of(weights, share, vectors)).collect();
        let mut gradient = Weights::zero(weights.depth());
        for share in jobs::on_threads(threads, shares).await {
            gradient.combine(&share, |sum, term| sum + term);
        }
        self.steps = STEPS_AVERAGED.min(self.steps + 1.0);
        vectors.run(
            #[inline(always)]
            || {
                for (layer, kernel) in self.weights.kernels.iter_mut().enumerate() {
                    muon::step(
                        kernel,
                        &gradient.kernels[layer],
                        &mut self.velocities[layer],
                        rate_share * KERNEL_RATE,
                        vectors,
                    );
                }
                let rates = [KERNEL_RATE, OTHER_RATE, OTHER_RATE];
                for (part, rate) in self.weights.parts_mut().into_iter().zip(rates) {
                    part.iter_mut().for_each(|weight| *weight *= 1.0 - rate_share * rate * DECAY);
                }
                let others = self.weights.parts_mut().into_iter().zip(gradient.parts_mut()).skip(1);
                for (adam, (part, gradient)) in self.adams.iter_mut().zip(others) {
                    adam.step(part, gradient, rate_share * OTHER_RATE);
                }
                self.average.combine(&self.weights, |mean, weight| mean + (weight - mean) / self.steps);
            },
        );
    }
}
