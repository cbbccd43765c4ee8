//! Teaches the network, a batch of samples at a time.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::gradient::Gradient;
use super::muon;
use super::self_play::Sample;
use crate::engine::Rng;
use crate::games::hex::network::row::Channels;
use crate::games::hex::network::weights::{Kernel, LAYERS, Weights};
use crate::jobs;
use crate::search::vectors::Vectors;
use crate::training::Adam;

pub(super) const BATCH: usize = 96;
const KERNEL_RATE: f32 = 0.01;
const OTHER_RATE: f32 = 0.004;
/// Each step shrinks the weights by this share of their rate.
const DECAY: f32 = 0.03;
const KERNEL_WEIGHTS: usize = size_of::<[Kernel; LAYERS]>() / size_of::<f32>();

/// Random weights, with which every pair of layers starts by changing nothing.
pub(super) fn untrained(rng: &mut Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    let mut scatter = |rows: &mut [Channels], reach: f32| {
        rows.iter_mut().for_each(|row| row.0.fill_with(|| rng.random_range(-reach..reach)));
    };
    weights.kernels.iter_mut().step_by(2).for_each(|kernel| scatter(kernel.as_flattened_mut(), 0.16));
    scatter(&mut weights.features, 0.25);
    scatter(&mut weights.summary.from_mean, 0.3);
    scatter(&mut weights.from_peak, 0.1);
    scatter(std::slice::from_mut(&mut weights.to_move), 0.1);
    scatter(std::slice::from_mut(&mut weights.to_value), 0.1);
    weights
}

pub(super) struct Optimiser {
    pub weights: Box<Weights>,
    /// The kernels move by Muon, and the weights after them by Adam.
    velocities: Vec<Kernel>,
    adam: Adam,
    vectors: Vectors,
}

impl Optimiser {
    pub fn new(weights: Box<Weights>, vectors: Vectors) -> Self {
        let velocities = vec![[[Channels::ZERO; _]; _]; LAYERS];
        Self { weights, velocities, vectors, adam: Adam::new(Weights::COUNT - KERNEL_WEIGHTS, 0.995, 1e-3) }
    }

    /// Learns from a batch drawn from `samples`, at a `pace` from 0 to 1.
    pub async fn step(&mut self, samples: &[Sample], pace: f32, rng: &mut Rng) {
        let (vectors, mut gradient) = (self.vectors, Gradient::new(&self.weights, self.vectors));
        for _ in 0..BATCH {
            let Some(sample) = samples.choose(rng) else { return };
            vectors.run(
                #[inline(always)]
                || gradient.add(sample, rng.random()),
            );
            jobs::yield_now().await;
        }
        let mut slopes = gradient.slopes;
        vectors.run(
            #[inline(always)]
            || {
                for (layer, kernel) in self.weights.kernels.iter_mut().enumerate() {
                    muon::step(
                        kernel,
                        &slopes.kernels[layer],
                        &mut self.velocities[layer],
                        pace * KERNEL_RATE,
                        vectors,
                    );
                }
                let (kernels, others) = self.weights.numbers_mut().split_at_mut(KERNEL_WEIGHTS);
                for (weights, rate) in [(kernels, KERNEL_RATE), (&mut *others, OTHER_RATE)] {
                    weights.iter_mut().for_each(|weight| *weight *= 1.0 - pace * rate * DECAY);
                }
                self.adam.step(others, &mut slopes.numbers_mut()[KERNEL_WEIGHTS..], pace * OTHER_RATE);
            },
        );
    }
}
