//! A small residual network that says who is winning, and which moves are worth a look.
//!
//! Each layer works out a cell's channels from those of the cells around it, with the same weights
//! everywhere, so one network serves every board. In play the layers are quantised: they multiply
//! bytes and add whole numbers, which is several times as fast as floats.

mod file;
mod products;
mod quantised;
pub(super) mod row;
#[cfg(test)]
mod tests;
pub(super) mod view;
pub(super) mod weights;

pub(super) use file::MOST_LAYERS;
use quantised::Quantised;
use view::View;
use weights::{Evaluation, Weights};

use super::field::Field;
use super::grid::Grid;
use super::rules::{Hex, Move};
use crate::search::mcts::guided::Prediction;
use crate::search::vectors::Vectors;

/// A network that is ready to play.
pub(super) struct Model {
    pub weights: Weights,
    quantised: Quantised,
    vectors: Vectors,
}

impl Model {
    pub fn new(weights: Weights, vectors: Vectors) -> Self {
        Self { quantised: Quantised::new(&weights), weights, vectors }
    }

    /// The network errs differently in a position's two views, so a search draws `half_turn` by lot.
    pub fn evaluate(&self, field: &Field, half_turn: bool) -> Evaluation {
        let view = View::new(field, half_turn);
        self.vectors.run(
            #[inline(always)]
            || self.weights.evaluate(&view, &self.quantised.forward(&view, self.vectors)),
        )
    }

    /// About what an evaluation costs, in the analysis's steps.
    pub fn work(&self, grid: &Grid) -> u64 {
        ((2 * self.weights.depth() + 4) * grid.area) as u64
    }
}

/// What the shipped network makes of a position, for the Lab's search. It never suggests a swap.
pub(super) fn predict(position: &Hex) -> Prediction<Move> {
    let field = Field::new(position, [None; 2]);
    let Evaluation { priors, value } = Model::shipped().evaluate(&field, false);
    let moves = field.empty_cells().iter().map(|&cell| Move::Place(field.grid.cell(cell.into())));
    Prediction { priors: moves.zip(priors).collect(), value: 2.0 * value - 1.0 }
}
