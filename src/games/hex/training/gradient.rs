//! Backpropagation: how each weight should change for the network to agree better with a sample.

use super::products::add_products;
use super::self_play::Sample;
use crate::games::hex::network::row::{CEILING, CHANNELS, Channels};
use crate::games::hex::network::view::{CELLS_AT_ONCE, View, opposite};
use crate::games::hex::network::weights::{Evaluation, Kernel, Layer, Matrix, Weights};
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

/// The forward pass in floats: each cell's channels after all the layers, and each layer's rectified
/// input, with a last row for off the board.
#[inline(always)]
fn forward(weights: &Weights, view: &View, vectors: Vectors) -> (Vec<Channels>, Vec<Vec<Channels>>) {
    let (mut cells, mut inputs) = (vec![Channels::ZERO; view.field.grid.area], Vec::new());
    for (cell, row) in cells.iter_mut().enumerate() {
        view.for_each_feature(cell, |feature| row.add(&weights.ends.features[feature]));
    }
    let mut inner = cells.clone();
    for (index, (kernel, layer)) in weights.kernels.iter().zip(&weights.layers).enumerate() {
        let (from, to) = if index % 2 == 0 { (&cells, &mut inner) } else { (&inner, &mut cells) };
        let (offset, mut input) = (layer.offset(&Channels::mean(from)), Vec::with_capacity(from.len() + 1));
        for (from, to) in from.iter().zip(to.iter_mut()) {
            input.push(from.rectified());
            *to = if index % 2 == 0 { offset } else { to.with(&offset, |own, offset| own + offset) };
        }
        input.push(Channels::ZERO);
        convolve(kernel, &input, view, to, vectors);
        inputs.push(input);
    }
    (cells, inputs)
}

/// A delta is the loss's gradient with respect to an activation. It passes back only through a
/// channel that was not clipped.
#[inline(always)]
fn unless_clipped(delta: Channels, activation: &Channels) -> Channels {
    delta.with(activation, |delta, value| if (value > 0.0) & (value < CEILING) { delta } else { 0.0 })
}

/// For a product of `input` and `matrix`: adds to the matrix's `gradient`, and returns the input's delta.
#[inline(always)]
fn through_matrix(delta: &Channels, input: &Channels, matrix: &Matrix, gradient: &mut Matrix) -> Channels {
    let mut passed = Channels::ZERO;
    for channel in 0..CHANNELS {
        gradient[channel].add_scaled(input.0[channel], delta);
        passed.0[channel] = matrix[channel].dot(delta);
    }
    passed
}

/// The same for a layer's bias and its part from the mean. Each cell has the delta that is returned.
#[inline(always)]
fn through_offset(delta: &Channels, cells: &[Channels], layer: &Layer, gradient: &mut Layer) -> Channels {
    gradient.bias.add(delta);
    through_matrix(delta, &Channels::mean(cells), &layer.from_mean, &mut gradient.from_mean)
        .map(|delta| delta / cells.len() as f32)
}

#[inline(always)]
fn total(rows: &[Channels]) -> Channels {
    let mut total = Channels::ZERO;
    for row in rows {
        total.add(row);
    }
    total
}

/// The gradient of the loss, added up over a batch of samples. The loss is the cross-entropy of the
/// priors plus that of the value.
pub(super) struct Backpropagation<'a> {
    weights: &'a Weights,
    /// Each kernel with its taps turned round and its inputs and outputs exchanged: convolving with
    /// it sends deltas back the way that the activations came.
    reversed: Vec<Kernel>,
    vectors: Vectors,
    pub gradient: Weights,
}

impl<'a> Backpropagation<'a> {
    pub fn new(weights: &'a Weights, vectors: Vectors) -> Self {
        use std::array::from_fn;
        let reverse = |kernel: &Kernel| {
            from_fn(|tap| from_fn(|output| Channels(from_fn(|input| kernel[opposite(tap)][input].0[output]))))
        };
        Self {
            weights,
            vectors,
            reversed: weights.kernels.iter().map(reverse).collect(),
            gradient: Weights::zero(weights.depth()),
        }
    }

    /// Returns what the network thought.
    #[inline(always)]
    pub fn add(&mut self, sample: &Sample, half_turn: bool) -> Evaluation {
        let field = sample.field();
        let view = View::new(&field, half_turn);
        let (cells, inputs) = forward(self.weights, &view, self.vectors);
        let evaluation = self.weights.evaluate(&view, &cells);

        let mut delta = self.through_heads(&view, &cells, &evaluation, sample);
        for first in (0..self.weights.depth()).step_by(2).rev() {
            let inner = self.through_layer(first + 1, &view, &inputs[first + 1], &delta);
            let outer = self.through_layer(first, &view, &inputs[first], &inner);
            for (delta, more) in delta.iter_mut().zip(&outer) {
                delta.add(more);
            }
        }
        for (cell, delta) in delta[..cells.len()].iter().enumerate() {
            view.for_each_feature(cell, |feature| self.gradient.ends.features[feature].add(delta));
        }
        evaluation
    }

    /// Each cell's delta for the errors of the evaluation, and a last row for off the board.
    #[inline(always)]
    fn through_heads(
        &mut self,
        view: &View,
        cells: &[Channels],
        guess: &Evaluation,
        sample: &Sample,
    ) -> Vec<Channels> {
        let (weights, gradient) = (&self.weights.ends, &mut self.gradient.ends);
        let (summary, error) = (self.weights.summarise(cells).rectified(), guess.value - sample.value);
        gradient.to_value.add_scaled(error, &summary);
        let of_summary = unless_clipped(weights.to_value.map(|weight| weight * error), &summary);
        let of_mean = through_offset(&of_summary, cells, &weights.summary, &mut gradient.summary);
        let peak = Channels::peak(cells);
        let of_peak = through_matrix(&of_summary, &peak, &weights.from_peak, &mut gradient.from_peak);

        let mut delta = vec![of_mean; cells.len()];
        for (place, &cell) in view.field.empty_cells().iter().enumerate() {
            let (cell, error) = (usize::from(cell), guess.priors[place] - sample.shares[place]);
            gradient.to_move.add_scaled(error, &cells[cell].rectified());
            delta[cell].add_scaled(error, &weights.to_move);
        }
        for (delta, cell) in delta.iter_mut().zip(cells) {
            let is_peak = cell.with(&peak, |value, peak| f32::from(value == peak));
            delta.add(&of_peak.with(&is_peak, |delta, share| delta * share));
            *delta = unless_clipped(*delta, cell);
        }
        delta.push(Channels::ZERO);
        delta
    }

    /// From the delta of a layer's output to that of its `input`.
    #[inline(always)]
    fn through_layer(
        &mut self,
        layer: usize,
        view: &View,
        input: &[Channels],
        delta: &[Channels],
    ) -> Vec<Channels> {
        let area = view.field.grid.area;
        for (tap, matrix) in self.gradient.kernels[layer].iter_mut().enumerate() {
            for (group, gradient) in matrix.as_chunks_mut().0.iter_mut().enumerate() {
                let tapped = |cell: usize| &input[usize::from(view.taps[cell][tap])];
                add_products(gradient, area, self.vectors, |cell| {
                    (tapped(cell).0.as_chunks().0[group], &delta[cell])
                });
            }
        }
        let (weights, gradient) = (&self.weights.layers[layer], &mut self.gradient.layers[layer]);
        let mut passed = vec![through_offset(&total(delta), &input[..area], weights, gradient); area + 1];
        convolve(&self.reversed[layer], delta, view, &mut passed[..area], self.vectors);
        for (delta, activation) in passed.iter_mut().zip(input) {
            *delta = unless_clipped(*delta, activation);
        }
        passed
    }
}
