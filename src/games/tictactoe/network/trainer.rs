//! Supervised learning: minimax marks the right cells, and backpropagation moves the softmax onto them.

use rand::seq::SliceRandom;

use super::{Activations, LARGEST_WEIGHT, Network, add_scaled, softmax};
use crate::engine::Rng;
use crate::games::tictactoe::{exam, positions};
use crate::training::Adam;

const BATCH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrainerSettings {
    pub learning_rate: f32,
    /// The share of positions that it is never shown.
    pub held_out: f32,
}

impl Default for TrainerSettings {
    fn default() -> Self {
        Self { learning_rate: 0.003, held_out: 0.0 }
    }
}

/// Something for each weight of each layer.
type PerWeight = Vec<Vec<f32>>;

pub(crate) struct Trainer {
    pub network: Network,
    pub learning_rate: f32,
    rng: Rng,
    /// Position numbers. Those of the training set are shuffled for each epoch, and `seen` of them are done.
    pub training_set: Vec<usize>,
    pub held_out: Vec<usize>,
    seen: usize,
    activations: Activations,
    /// For each unit, the gradient of the loss with respect to its sum.
    deltas: Activations,
    gradient: PerWeight,
    /// One for each layer.
    adams: Vec<Adam>,
}

impl Trainer {
    pub fn new(network: Network, settings: TrainerSettings, mut rng: Rng) -> Self {
        let mut training_set: Vec<_> = (0..positions::unfinished().len()).collect();
        training_set.shuffle(&mut rng);
        let held_out =
            training_set.drain(..(training_set.len() as f32 * settings.held_out) as usize).collect();
        let zeros: PerWeight = network.layers.iter().map(|layer| vec![0.0; layer.weights.len()]).collect();
        Self {
            activations: network.zero_activations(),
            deltas: network.zero_activations(),
            network,
            learning_rate: settings.learning_rate,
            rng,
            training_set,
            held_out,
            seen: 0,
            adams: zeros.iter().map(|layer| Adam::new(layer.len(), 0.999, 1e-6)).collect(),
            gradient: zeros,
        }
    }

    /// Learns from the next few positions. The last batch of an epoch counts it.
    pub fn learn_batch(&mut self) {
        let batch = self.seen..(self.seen + BATCH).min(self.training_set.len());
        for place in batch.clone() {
            self.add_gradient(self.training_set[place]);
        }
        self.descend();
        self.seen = batch.end % self.training_set.len();
        if self.seen == 0 {
            self.network.epochs = self.network.epochs.saturating_add(1);
            self.training_set.shuffle(&mut self.rng);
        }
    }

    /// Minus the logarithm of the share that the right cells get between them.
    pub fn loss(activations: &Activations, number: usize) -> f32 {
        let shares = activations.softmax();
        let right: f32 = exam::answer_key()[number].iter().map(|cell| shares[cell.index()]).sum();
        -right.clamp(f32::MIN_POSITIVE, 1.0).ln()
    }

    /// Backpropagation for one position.
    fn add_gradient(&mut self, number: usize) {
        self.network.forward(&positions::unfinished()[number], &mut self.activations);
        let given = self.activations.softmax();
        let wanted = softmax(self.activations.scores(), exam::answer_key()[number]);
        let output_deltas: [f32; 9] = std::array::from_fn(|cell| given[cell] - wanted[cell]);
        // Late in training most positions have nothing left to teach.
        if output_deltas.iter().all(|delta| delta.abs() < 1e-4) {
            return;
        }
        self.deltas.0[self.network.layers.len()].copy_from_slice(&output_deltas);
        for (depth, layer) in self.network.layers.iter().enumerate().rev() {
            let (before, after) = self.deltas.0.split_at_mut(depth + 1);
            let (input_deltas, deltas) = (&mut before[depth], &after[0]);
            let inputs = &self.activations.0[depth];
            // A bias is the weight of an input that is always 1.
            let rows = self.gradient[depth].chunks_exact_mut(layer.units);
            for (row, &activation) in rows.zip(inputs.iter().chain(&[1.0])) {
                if activation != 0.0 {
                    add_scaled(row, activation, deltas);
                }
            }
            if depth > 0 {
                for (input, &activation) in inputs.iter().enumerate() {
                    // A silent ReLU unit passes no gradient back.
                    input_deltas[input] = if activation > 0.0 { dot(layer.row(input), deltas) } else { 0.0 };
                }
            }
        }
    }

    fn descend(&mut self) {
        for ((layer, gradient), adam) in
            self.network.layers.iter_mut().zip(&mut self.gradient).zip(&mut self.adams)
        {
            adam.step(&mut layer.weights, gradient, self.learning_rate);
            layer
                .weights
                .iter_mut()
                .for_each(|weight| *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT));
        }
    }
}

/// Eight sums side by side, so that the compiler may use vector instructions.
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let ((one, one_rest), (other, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in one.iter().zip(other) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum::<f32>() + one_rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f32>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::seeded;

    #[test]
    fn backpropagation_agrees_with_nudging_each_weight() {
        const NUDGE: f32 = 1e-3;
        let (number, network) = (700, Network::random(&[11, 10], &mut seeded(3)));
        let mut trainer = Trainer::new(network.clone(), TrainerSettings::default(), seeded(3));
        trainer.add_gradient(number);
        assert!(trainer.gradient.iter().all(|layer| layer.iter().any(|derivative| derivative.abs() > 0.05)));
        for (depth, gradient) in trainer.gradient.iter().enumerate() {
            for (index, derivative) in gradient.iter().enumerate() {
                let [lower, higher] = [-NUDGE, NUDGE].map(|nudge| {
                    let mut nudged = network.clone();
                    nudged.layers[depth].weights[index] += nudge;
                    Trainer::loss(&nudged.activations(&positions::unfinished()[number]), number)
                });
                let measured = (higher - lower) / (2.0 * NUDGE);
                assert!(
                    (measured - derivative).abs() < 0.005,
                    "layer {depth}, {index}: {measured} and {derivative}"
                );
            }
        }
    }

    #[test]
    fn held_out_positions_are_never_trained_on() {
        let settings = TrainerSettings { held_out: 0.25, ..TrainerSettings::default() };
        let trainer = Trainer::new(Network::random(&[4], &mut seeded(1)), settings, seeded(1));
        assert_eq!((trainer.training_set.len(), trainer.held_out.len()), (3390, 1130));
        assert!(trainer.held_out.iter().all(|number| !trainer.training_set.contains(number)));
    }
}
