//! A multilayer perceptron: nine inputs, layers of ReLU units, and a softmax over the nine cells.

mod file;
mod trainer;

use rand::RngExt;
pub(crate) use trainer::{Trainer, TrainerSettings};

use super::rules::{Cell, Cells};
use super::{TicTacToe, insight};
use crate::engine::{Candidate, Insight, Rng};
use crate::words::{Decimal, phrase};

pub(crate) const USUAL_HIDDEN_LAYERS: [usize; 2] = [64, 64];
pub(crate) const MOST_HIDDEN_LAYERS: usize = 4;
pub(crate) const WIDEST_LAYER: usize = 256;
/// With the two limits above, no sum can overflow.
const LARGEST_WEIGHT: f32 = 10_000.0;

/// Units that each hear every unit of the layer before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    /// A row for each input, with that input's weight in each unit. The last row is the biases.
    weights: Vec<f32>,
    units: usize,
}

impl Layer {
    /// He's scale, which keeps the signal about as strong from layer to layer.
    fn random(inputs: usize, units: usize, rng: &mut Rng) -> Self {
        let reach = (6.0 / inputs as f32).sqrt();
        let mut weights: Vec<_> = (0..inputs * units).map(|_| rng.random_range(-reach..reach)).collect();
        weights.resize((inputs + 1) * units, 0.0);
        Self { weights, units }
    }

    /// An input's weight in each unit.
    pub fn row(&self, input: usize) -> &[f32] {
        &self.weights[input * self.units..][..self.units]
    }

    fn weigh(&self, inputs: &[f32], sums: &mut [f32]) {
        sums.copy_from_slice(self.row(inputs.len()));
        for (input, &strength) in inputs.iter().enumerate().filter(|(_, strength)| **strength != 0.0) {
            add_scaled(sums, strength, self.row(input));
        }
    }
}

fn add_scaled(sums: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// Shares that add up to 1 over `cells`, and are 0 elsewhere.
fn softmax(scores: &[f32], cells: Cells) -> [f32; 9] {
    let highest = cells.iter().map(|cell| scores[cell.index()]).fold(f32::MIN, f32::max);
    let mut shares = [0.0; 9];
    for cell in cells.iter() {
        shares[cell.index()] = (scores[cell.index()] - highest).exp();
    }
    let total: f32 = shares.iter().sum();
    shares.map(|share| share / total)
}

/// What every unit says about one position: the inputs, each hidden layer, and the cells' scores.
#[derive(Clone, Debug)]
pub(crate) struct Activations(pub Vec<Vec<f32>>);

impl Activations {
    fn scores(&self) -> &[f32] {
        &self.0[self.0.len() - 1]
    }

    /// Over all nine cells: that a taken cell is no move is something that it has to learn.
    pub fn softmax(&self) -> [f32; 9] {
        softmax(self.scores(), Cell::all().collect())
    }

    /// The likeliest legal cell, or several if they tie.
    pub fn favourites(&self, board: &TicTacToe) -> Cells {
        board.empty_cells().best_by(|cell| self.scores()[cell.index()])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    layers: Vec<Layer>,
    /// Passes over the training positions.
    pub epochs: u64,
}

impl Network {
    pub fn random(hidden: &[usize], rng: &mut Rng) -> Self {
        let widths = [&[9], hidden, &[9]].concat();
        Self {
            layers: widths.windows(2).map(|pair| Layer::random(pair[0], pair[1], rng)).collect(),
            epochs: 0,
        }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn hidden_widths(&self) -> Vec<usize> {
        self.layers[..self.layers.len() - 1].iter().map(|layer| layer.units).collect()
    }

    pub fn activations(&self, board: &TicTacToe) -> Activations {
        let mut activations = self.zero_activations();
        self.forward(board, &mut activations);
        activations
    }

    fn zero_activations(&self) -> Activations {
        let widths = std::iter::once(9).chain(self.layers.iter().map(|layer| layer.units));
        Activations(widths.map(|width| vec![0.0; width]).collect())
    }

    fn forward(&self, board: &TicTacToe, Activations(signals): &mut Activations) {
        for cell in Cell::all() {
            signals[0][cell.index()] = board.owner(cell).map_or(0.0, |side| [1.0, -1.0][side.index()]);
        }
        for (depth, layer) in self.layers.iter().enumerate() {
            let (before, after) = signals.split_at_mut(depth + 1);
            layer.weigh(&before[depth], &mut after[0]);
            if let [hidden, _, ..] = after {
                hidden.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            }
        }
    }

    pub(super) fn think(&self, board: &TicTacToe, rng: &mut Rng) -> Insight<Cell> {
        let activations = self.activations(board);
        let (choice, shares) = (activations.favourites(board).pick(rng), activations.softmax());
        let share = Decimal(f64::from(shares[choice.index()]) * 100.0, 0);
        // It has no idea who is winning, so every value is 0.
        let candidates =
            board.empty_cells().iter().map(|cell| Candidate::new(cell, 0.0, shares[cell.index()]));
        let reason = phrase!("tictactoe-network-reason", move = choice.letter(), share);
        insight(choice, reason, candidates.collect())
    }
}
