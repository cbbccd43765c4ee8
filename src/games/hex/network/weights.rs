//! The network's shape, and its way from a position to a judgement.

use bytemuck::{Pod, Zeroable};

use super::row::{CHANNELS, Channels};
use super::view::{FEATURES, TAPS, View};
use crate::games::hex::maths::{exp, softmax};

/// In pairs. Each pair adds a correction to what the cells held before it.
pub(crate) const LAYERS: usize = 8;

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

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Weights {
    pub kernels: [Kernel; LAYERS],
    pub layers: [Layer; LAYERS],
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
pub(crate) struct Judgement {
    /// How likely each of the field's empty cells is to be the best move.
    pub priors: Vec<f32>,
    /// The mover's chance of winning.
    pub chance: f32,
}

impl Layer {
    #[inline(always)]
    fn offset(&self, cells: &[Channels]) -> Channels {
        Channels::mean(cells).times(&self.from_mean).with(&self.bias, |sum, bias| sum + bias)
    }
}

/// Applies a layer's kernel: in floats for training, and in bytes for play.
pub(crate) trait Convolve {
    /// Adds to each of `sums` the weighted, rectified channels of the `cells` that it taps.
    fn convolve(&mut self, layer: usize, cells: &[Channels], view: &View, sums: &mut [Channels]);
}

impl Weights {
    pub const COUNT: usize = size_of::<Self>() / size_of::<f32>();

    pub fn zero() -> Box<Self> {
        Box::new(Self::zeroed())
    }

    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Each cell's channels after all the layers.
    #[inline(always)]
    pub fn study(&self, view: &View, kernels: &mut impl Convolve) -> Vec<Channels> {
        let mut board = Channels::ZERO;
        for feature in view.features_of_board() {
            board.add(&self.features[feature]);
        }
        let mut cells = vec![board; view.field.grid.area];
        for (cell, row) in cells.iter_mut().enumerate() {
            view.for_each_feature(
                cell,
                #[inline(always)]
                |feature| row.add(&self.features[feature]),
            );
        }
        let mut inner = cells.clone();
        for first in (0..LAYERS).step_by(2) {
            inner.fill(self.layers[first].offset(&cells));
            kernels.convolve(first, &cells, view, &mut inner);
            let offset = self.layers[first + 1].offset(&inner);
            for row in &mut cells {
                row.add(&offset);
            }
            kernels.convolve(first + 1, &inner, view, &mut cells);
        }
        cells
    }

    /// The value's hidden layer, before it is rectified.
    #[inline(always)]
    pub fn summarise(&self, cells: &[Channels]) -> Channels {
        Channels::peak(cells)
            .times(&self.from_peak)
            .with(&self.summary.offset(cells), |peak, mean| peak + mean)
    }

    #[inline(always)]
    pub fn judge(&self, view: &View, cells: &[Channels]) -> Judgement {
        let mut priors = Vec::with_capacity(view.field.empty_cells().len());
        for &cell in view.field.empty_cells() {
            priors.push(cells[usize::from(cell)].rectified().dot(&self.to_move));
        }
        softmax(&mut priors);
        let chance = 1.0 / (1.0 + exp(-self.summarise(cells).rectified().dot(&self.to_value)));
        Judgement { priors, chance }
    }
}
