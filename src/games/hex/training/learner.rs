//! Teaches the network, a batch of lessons at a time.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::adam::Adam;
use super::gradient::Gradient;
use super::muon;
use super::self_play::Lesson;
use crate::engine::Rng;
use crate::games::hex::network::row::Row;
use crate::games::hex::network::weights::{Kernel, LAYERS, Weights};
use crate::search::vectors::Vectors;

pub(super) const BATCH: usize = 96;
const KERNEL_RATE: f32 = 0.01;
const OTHER_RATE: f32 = 0.004;
/// Each step shrinks the weights by this share of their rate.
const DECAY: f32 = 0.03;
const KERNEL_WEIGHTS: usize = size_of::<[Kernel; LAYERS]>() / size_of::<f32>();

/// Random weights, with which every pair of layers starts by changing nothing.
pub(super) fn untrained(rng: &mut Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    let mut scatter = |rows: &mut [Row], reach: f32| {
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

pub(super) struct Learner {
    pub weights: Box<Weights>,
    /// The kernels move by Muon, and the weights after them by Adam.
    velocities: Vec<Kernel>,
    adam: Adam,
    vectors: Vectors,
}

impl Learner {
    pub fn new(weights: Box<Weights>, vectors: Vectors) -> Self {
        let velocities = vec![[[Row::ZERO; _]; _]; LAYERS];
        Self { weights, velocities, vectors, adam: Adam::new(Weights::COUNT - KERNEL_WEIGHTS) }
    }

    /// Learns from a batch drawn from `lessons`, at a `pace` from 0 to 1.
    pub fn step(&mut self, lessons: &[Lesson], pace: f32, rng: &mut Rng) {
        let vectors = self.vectors;
        vectors.run(
            #[inline(always)]
            || {
                let mut gradient = Gradient::new(&self.weights, vectors);
                for _ in 0..BATCH {
                    let Some(lesson) = lessons.choose(rng) else { return };
                    gradient.add(lesson, rng.random());
                }
                let slopes = gradient.slopes;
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
                self.adam.gradient.copy_from_slice(&slopes.numbers()[KERNEL_WEIGHTS..]);
                self.adam.step(others, pace * OTHER_RATE, 1e-3);
            },
        );
    }
}
