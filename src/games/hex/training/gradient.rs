//! Backpropagation: how each weight should change for the network to agree better with a sample.

use super::products::add_products;
use super::self_play::Sample;
use crate::games::hex::network::row::{CEILING, CHANNELS, Channels};
use crate::games::hex::network::view::{CELLS_AT_ONCE, View};
use crate::games::hex::network::weights::{Convolve, Judgement, Kernel, Layer, Matrix, Weights};
use crate::search::vectors::Vectors;

/// Adds to each of `sums` the weighted channels of the `cells` that it taps.
#[inline(always)]
fn convolve(kernel: &Kernel, cells: &[Channels], view: &View, sums: &mut [Channels], vectors: Vectors) {
    for (taps, sums) in view.taps.as_chunks::<CELLS_AT_ONCE>().0.iter().zip(sums.chunks_mut(CELLS_AT_ONCE)) {
        let mut products = [Channels::ZERO; CELLS_AT_ONCE];
        for (tap, matrix) in kernel.iter().enumerate() {
            let [a, b, c, d] = taps.map(|taps| &cells[usize::from(taps[tap])].0);
            let term = |input: usize| ([a[input], b[input], c[input], d[input]], &matrix[input]);
            add_products(&mut products, CHANNELS, vectors, term);
        }
        for (sum, product) in sums.iter_mut().zip(&products) {
            sum.add(product);
        }
    }
}

/// Convolves in floats, and remembers each layer's rectified input, with a last row for off the board.
struct InFloats<'a> {
    weights: &'a Weights,
    vectors: Vectors,
    inputs: Vec<Vec<Channels>>,
}

impl Convolve for InFloats<'_> {
    #[inline(always)]
    fn convolve(&mut self, layer: usize, cells: &[Channels], view: &View, sums: &mut [Channels]) {
        let mut input = Vec::with_capacity(cells.len() + 1);
        for row in cells {
            input.push(row.rectified());
        }
        input.push(Channels::ZERO);
        convolve(&self.weights.kernels[layer], &input, view, sums, self.vectors);
        self.inputs.push(input);
    }
}

/// Blame passes back only through a channel that was not clipped.
#[inline(always)]
fn unless_clipped(blame: Channels, activation: &Channels) -> Channels {
    blame.with(activation, |blame, value| if (value > 0.0) & (value < CEILING) { blame } else { 0.0 })
}

/// For a product of `input` and `matrix`: adds to the matrix's `slopes`, and returns the input's blame.
#[inline(always)]
fn through_matrix(blame: &Channels, input: &Channels, matrix: &Matrix, slopes: &mut Matrix) -> Channels {
    let mut passed = Channels::ZERO;
    for channel in 0..CHANNELS {
        slopes[channel].add_scaled(input.0[channel], blame);
        passed.0[channel] = matrix[channel].dot(blame);
    }
    passed
}

/// The same for a layer's bias and its part from the mean. Each cell has the blame that is returned.
#[inline(always)]
fn through_offset(blame: &Channels, cells: &[Channels], layer: &Layer, slopes: &mut Layer) -> Channels {
    slopes.bias.add(blame);
    through_matrix(blame, &Channels::mean(cells), &layer.from_mean, &mut slopes.from_mean)
        .map(|blame| blame / cells.len() as f32)
}

#[inline(always)]
fn total(rows: &[Channels]) -> Channels {
    let mut total = Channels::ZERO;
    for row in rows {
        total.add(row);
    }
    total
}

/// The slopes of the loss, added up over a batch of samples. The loss is the cross-entropy of the
/// priors plus that of the chance of winning.
pub(super) struct Gradient<'a> {
    weights: &'a Weights,
    /// Each kernel with its taps turned round and its inputs and outputs exchanged: convolving with
    /// it sends blame back the way that the activations came.
    reversed: Vec<Kernel>,
    vectors: Vectors,
    pub slopes: Weights,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a Weights, vectors: Vectors) -> Self {
        use std::array::from_fn;
        let reverse = |kernel: &Kernel| {
            from_fn(|tap| {
                let opposite = &kernel[if tap < 6 { (tap + 3) % 6 } else { tap }];
                from_fn(|output| Channels(from_fn(|input| opposite[input].0[output])))
            })
        };
        Self {
            weights,
            vectors,
            reversed: weights.kernels.iter().map(reverse).collect(),
            slopes: Weights::zero(weights.depth()),
        }
    }

    /// Returns what the network thought.
    #[inline(always)]
    pub fn add(&mut self, sample: &Sample, half_turn: bool) -> Judgement {
        let field = sample.field();
        let view = View::new(&field, half_turn);
        let mut forward = InFloats { weights: self.weights, vectors: self.vectors, inputs: Vec::new() };
        let cells = self.weights.study(&view, &mut forward);
        let judgement = self.weights.judge(&view, &cells);

        let mut blame = self.through_heads(&view, &cells, &judgement, sample);
        for first in (0..self.weights.depth()).step_by(2).rev() {
            let inner = self.through_layer(first + 1, &view, &forward.inputs[first + 1], &blame);
            let outer = self.through_layer(first, &view, &forward.inputs[first], &inner);
            for (blame, more) in blame.iter_mut().zip(&outer) {
                blame.add(more);
            }
        }
        for feature in view.features_of_board() {
            self.slopes.ends.features[feature].add(&total(&blame));
        }
        for (cell, blame) in blame[..cells.len()].iter().enumerate() {
            view.for_each_feature(cell, |feature| self.slopes.ends.features[feature].add(blame));
        }
        judgement
    }

    /// Each cell's blame for the errors of the judgement, and a last row for off the board.
    #[inline(always)]
    fn through_heads(
        &mut self,
        view: &View,
        cells: &[Channels],
        guess: &Judgement,
        sample: &Sample,
    ) -> Vec<Channels> {
        let (weights, slopes) = (&self.weights.ends, &mut self.slopes.ends);
        let (summary, error) = (self.weights.summarise(cells).rectified(), guess.chance - sample.chance);
        slopes.to_value.add_scaled(error, &summary);
        let of_summary = unless_clipped(weights.to_value.map(|weight| weight * error), &summary);
        let of_mean = through_offset(&of_summary, cells, &weights.summary, &mut slopes.summary);
        let peak = Channels::peak(cells);
        let of_peak = through_matrix(&of_summary, &peak, &weights.from_peak, &mut slopes.from_peak);

        let mut blame = vec![of_mean; cells.len()];
        for (place, &cell) in view.field.empty_cells().iter().enumerate() {
            let (cell, error) = (usize::from(cell), guess.priors[place] - sample.shares[place]);
            slopes.to_move.add_scaled(error, &cells[cell].rectified());
            blame[cell].add_scaled(error, &weights.to_move);
        }
        for (blame, cell) in blame.iter_mut().zip(cells) {
            let is_peak = cell.with(&peak, |value, peak| f32::from(value == peak));
            blame.add(&of_peak.with(&is_peak, |blame, share| blame * share));
            *blame = unless_clipped(*blame, cell);
        }
        blame.push(Channels::ZERO);
        blame
    }

    /// From the blame of a layer's output to that of its `input`.
    #[inline(always)]
    fn through_layer(
        &mut self,
        layer: usize,
        view: &View,
        input: &[Channels],
        blame: &[Channels],
    ) -> Vec<Channels> {
        let area = view.field.grid.area;
        for (tap, matrix) in self.slopes.kernels[layer].iter_mut().enumerate() {
            for (group, slopes) in matrix.as_chunks_mut().0.iter_mut().enumerate() {
                let tapped = |cell: usize| &input[usize::from(view.taps[cell][tap])];
                add_products(slopes, area, self.vectors, |cell| {
                    (tapped(cell).0.as_chunks().0[group], &blame[cell])
                });
            }
        }
        let (weights, slopes) = (&self.weights.layers[layer], &mut self.slopes.layers[layer]);
        let mut passed = vec![through_offset(&total(blame), &input[..area], weights, slopes); area + 1];
        convolve(&self.reversed[layer], blame, view, &mut passed[..area], self.vectors);
        for (blame, activation) in passed.iter_mut().zip(input) {
            *blame = unless_clipped(*blame, activation);
        }
        passed
    }
}
