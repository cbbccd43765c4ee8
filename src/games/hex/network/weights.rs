//! The network's shape, and its two heads.

use std::slice;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

use super::row::{CHANNELS, Channels};
use super::view::{FEATURES, TAPS, View};
use crate::games::hex::maths::{exp, softmax};

/// A row for each input channel.
pub(crate) type Matrix = [Channels; CHANNELS];
pub(crate) type Kernel = [Matrix; TAPS];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Layer {
    /// From the mean of all cells, which carries news across the board.
    pub from_mean: Matrix,
    pub bias: Channels,
}

#[derive(Clone)]
pub(crate) struct Weights {
    /// In pairs. Each pair is a residual block: it adds a correction to what the cells held before it.
    pub kernels: Vec<Kernel>,
    /// One for each kernel.
    pub layers: Vec<Layer>,
    pub ends: Box<Ends>,
}

/// The weights before the layers and after them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Ends {
    pub features: [Channels; FEATURES],
    /// From a cell's channels to its logit as a move.
    pub to_move: Channels,
    /// The value has a hidden layer of its own, over the mean and the peak of each channel.
    pub summary: Layer,
    pub from_peak: Matrix,
    pub to_value: Channels,
}

/// What the network makes of a position, before any search.
#[derive(Debug, PartialEq)]
pub(crate) struct Evaluation {
    /// How likely each of the field's empty cells is to be the best move.
    pub priors: Vec<f32>,
    /// The mover's chance of winning.
    pub value: f32,
}

impl Layer {
    /// What every cell gets, given the `mean` of the layer's inputs.
    #[inline(always)]
    pub fn offset(&self, mean: &Channels) -> Channels {
        mean.times(&self.from_mean).with(&self.bias, |sum, bias| sum + bias)
    }
}

impl Weights {
    pub fn zero(depth: usize) -> Self {
        let (kernels, layers) = (vec![Kernel::zeroed(); depth], vec![Layer::zeroed(); depth]);
        Self { kernels, layers, ends: Box::new(Ends::zeroed()) }
    }

    pub fn depth(&self) -> usize {
        self.kernels.len()
    }

    /// The numbers of the kernels, of the layers, and of the ends.
    pub fn parts(&self) -> [&[f32]; 3] {
        [cast_slice(&self.kernels), cast_slice(&self.layers), cast_slice(slice::from_ref(&*self.ends))]
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 3] {
        let ends = slice::from_mut(&mut *self.ends);
        [cast_slice_mut(&mut self.kernels), cast_slice_mut(&mut self.layers), cast_slice_mut(ends)]
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts_mut().into_iter().flatten()
    }

    /// Moves each weight by a function of it and of the same weight of `other`.
    #[inline(always)]
    pub fn combine(&mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) {
        for (own, other) in self.parts_mut().into_iter().zip(other.parts()) {
            own.iter_mut().zip(other).for_each(|(own, other)| *own = combine(*own, *other));
        }
    }

    /// The value's hidden layer, before it is rectified.
    #[inline(always)]
    pub fn summarise(&self, cells: &[Channels]) -> Channels {
        Channels::peak(cells)
            .times(&self.ends.from_peak)
            .with(&self.ends.summary.offset(&Channels::mean(cells)), |peak, mean| peak + mean)
    }

    /// From each cell's channels after all the layers.
    #[inline(always)]
    pub fn evaluate(&self, view: &View, cells: &[Channels]) -> Evaluation {
        let mut priors = Vec::with_capacity(view.field.empty_cells().len());
        for &cell in view.field.empty_cells() {
            priors.push(cells[usize::from(cell)].rectified().dot(&self.ends.to_move));
        }
        softmax(&mut priors);
        let value = 1.0 / (1.0 + exp(-self.summarise(cells).rectified().dot(&self.ends.to_value)));
        Evaluation { priors, value }
    }
}
