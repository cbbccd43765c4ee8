//! Teaches the network to guess where the search will look.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::adam::Adam;
use super::self_play::Lesson;
use crate::engine::Rng;
use crate::games::hex::best::maths::softmax;
use crate::games::hex::best::prior::{HIDDEN, INPUTS, Network, inputs};

const BATCH: usize = 32;
const RATE: f32 = 0.006;
/// Each step shrinks the weights by this share of the rate.
const DECAY: f32 = 0.02;
/// A cell whose guess is closer than this is not worth the work of correcting.
const NEGLIGIBLE: f32 = 3e-4;

pub(super) fn untrained(rng: &mut Rng) -> Network {
    Network { layers: (0..=INPUTS).map(|_| std::array::from_fn(|_| rng.random_range(-0.1..0.1))).collect() }
}

/// Lowers the cross-entropy between the network's shares and the search's.
pub(super) fn fit(network: &mut Network, lessons: &[Lesson], passes: usize, rng: &mut Rng) {
    let (mut adam, steps) = (Adam::new((INPUTS + 1) * HIDDEN), passes * lessons.len() / BATCH);
    for step in 0..steps {
        for _ in 0..BATCH {
            let Some(lesson) = lessons.choose(rng) else { return };
            add_gradient(network, lesson, rng.random(), adam.gradient.as_chunks_mut().0);
        }
        let (weights, rate) = (network.layers.as_flattened_mut(), RATE * (1.0 - step as f32 / steps as f32));
        weights.iter_mut().for_each(|weight| *weight *= 1.0 - rate * DECAY);
        adam.step(weights, rate, 1e-3);
    }
}

fn add_gradient(network: &Network, lesson: &Lesson, turned_round: bool, gradient: &mut [[f32; HIDDEN]]) {
    let mut cells = Vec::with_capacity(lesson.shares.len());
    for mut inputs in inputs(&lesson.field) {
        if turned_round {
            inputs.turn_round();
        }
        cells.push((network.hidden(&inputs), inputs));
    }
    let mut guesses: Vec<_> = cells.iter().map(|(hidden, _)| network.logit(hidden)).collect();
    softmax(&mut guesses);
    for (((hidden, inputs), guess), share) in cells.iter().zip(guesses).zip(&lesson.shares) {
        let error = guess - share;
        if error.abs() < NEGLIGIBLE {
            continue;
        }
        let output = &network.layers[INPUTS];
        let blame: [f32; HIDDEN] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
        gradient[INPUTS].iter_mut().zip(hidden).for_each(|(slope, unit)| *slope += error * unit);
        for input in inputs.iter() {
            gradient[input].iter_mut().zip(&blame).for_each(|(slope, blame)| *slope += blame);
        }
    }
}

/// The share of the lessons in which the network's first guess is the search's choice.
pub(super) fn agreement(network: &Network, lessons: &[Lesson]) -> f32 {
    let top = |shares: &[f32]| (0..shares.len()).max_by_key(|&index| shares[index].to_bits());
    let agrees = |lesson: &&Lesson| top(&network.priors(&lesson.field)) == top(&lesson.shares);
    lessons.iter().filter(agrees).count() as f32 / lessons.len().max(1) as f32
}
