//! The network in real numbers, and gradient descent on it.

use rand::RngExt;

use super::self_play::Example;
use crate::engine::Rng;
use crate::games::ultimate::network::features::{FEATURES, FIRST_HEAD, FeatureList, turned_features};
use crate::games::ultimate::network::{FILTERS, HEAD_UNIT, SUM_UNIT, SYMMETRIES, Vectors, squash};
use crate::training::Adam;

/// How strongly weights shrink toward zero, which keeps the network from memorising games.
const DECAY: f32 = 0.1;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct FloatFilters([f32; FILTERS]);

const ZERO: FloatFilters = FloatFilters([0.0; FILTERS]);

impl FloatFilters {
    #[inline(always)]
    fn add(&mut self, other: Self) {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum += term;
        }
    }
}

/// What a feature's weight of 1 is rounded to.
fn unit(feature: usize) -> f32 {
    f32::from(if feature < FIRST_HEAD { SUM_UNIT } else { HEAD_UNIT })
}

pub(super) struct FloatNetwork {
    weights: Vec<FloatFilters>,
    gradient: Vec<FloatFilters>,
    /// For the features, and for the heads.
    adams: [Adam; 2],
    /// Each feature's number under each symmetry.
    turned: Vec<[u16; SYMMETRIES]>,
    vectors: Vectors,
}

impl FloatNetwork {
    pub fn new(rng: &mut Rng) -> Self {
        let mut row = |_| FloatFilters(std::array::from_fn(|_| rng.random_range(-0.05..0.06)));
        let mut weights: Vec<_> = (0..FIRST_HEAD).map(&mut row).collect();
        // The heads start alike, so that a filter means the same to all of them.
        weights.resize(FEATURES, FloatFilters(std::array::from_fn(|filter| [0.05, -0.05][filter % 2])));
        Self {
            weights,
            gradient: vec![ZERO; FEATURES],
            // Bold first steps would switch filters off for good.
            adams: [FIRST_HEAD, FEATURES - FIRST_HEAD]
                .map(|rows| Adam::new(rows * FILTERS, 0.995, 1e-3).with_warm_up()),
            turned: turned_features(),
            vectors: Vectors::widest(),
        }
    }

    pub fn load(&mut self, weights: &[i16]) {
        for (feature, (row, saved)) in
            self.weights.iter_mut().zip(weights.as_chunks::<FILTERS>().0).enumerate()
        {
            row.0 = saved.map(|weight| f32::from(weight) / unit(feature));
        }
    }

    /// The weights, rounded for play.
    pub fn rounded(&self) -> Vec<i16> {
        let round = |(feature, row): (usize, &FloatFilters)| {
            row.0.map(|weight| (weight * unit(feature)).round() as i16)
        };
        self.weights.iter().enumerate().flat_map(round).collect()
    }

    /// Takes one step toward a batch of examples. Returns their mean squared error before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        self.vectors.run(
            #[inline(always)]
            || {
                let mut squared_error = 0.0;
                for example in batch {
                    let error = self.add_gradient(example);
                    squared_error += error * error;
                }
                self.adam_step(rate);
                squared_error / batch.len() as f32
            },
        )
    }

    /// Runs the network forward, then passes its error back to every weight that had a part.
    #[inline(always)]
    fn add_gradient(&mut self, example: &Example) -> f32 {
        let (features, head) = FeatureList::of(&example.position);
        let heads = self.turned[usize::from(head)].map(usize::from);
        let mut sums = [ZERO; SYMMETRIES];
        for &feature in features.as_slice() {
            for (sums, &turned) in sums.iter_mut().zip(&self.turned[usize::from(feature)]) {
                sums.add(self.weights[usize::from(turned)]);
            }
        }
        let mut terms = ZERO;
        for (sums, head) in sums.iter_mut().zip(heads) {
            let head = self.weights[head];
            for filter in 0..FILTERS {
                sums.0[filter] = sums.0[filter].clamp(0.0, 1.0);
                terms.0[filter] += sums.0[filter] * sums.0[filter] * head.0[filter];
            }
        }
        // Without the black box the compiler arranges all the vectors to suit this one sum.
        let total = std::hint::black_box(terms).0.iter().sum();

        // Under a cross-entropy loss the gradient at the total is simply the error.
        let error = squash(total) - example.value;
        let mut gradients = [ZERO; SYMMETRIES];
        for ((gradients, sums), head) in gradients.iter_mut().zip(&sums).zip(heads) {
            let (mut head_gradient, head_weights) = (ZERO, self.weights[head]);
            for filter in 0..FILTERS {
                let sum = sums.0[filter];
                head_gradient.0[filter] = error * sum * sum;
                gradients.0[filter] =
                    if sum < 1.0 { 2.0 * error * sum * head_weights.0[filter] } else { 0.0 };
            }
            self.gradient[head].add(head_gradient);
        }
        for &feature in features.as_slice() {
            for (&gradients, turned) in gradients.iter().zip(self.turned[usize::from(feature)]) {
                self.gradient[usize::from(turned)].add(gradients);
            }
        }
        error
    }

    #[inline(always)]
    fn adam_step(&mut self, rate: f32) {
        let weights =
            bytemuck::cast_slice_mut::<_, f32>(&mut self.weights).split_at_mut(FIRST_HEAD * FILTERS);
        let gradients = bytemuck::cast_slice_mut(&mut self.gradient).split_at_mut(FIRST_HEAD * FILTERS);
        let parts = [(weights.0, gradients.0, rate, 2.0), (weights.1, gradients.1, rate / 4.0, 1.0)];
        for (adam, (weights, gradients, rate, limit)) in self.adams.iter_mut().zip(parts) {
            adam.step(weights, gradients, rate);
            weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight * (1.0 - rate * DECAY)).max(-limit).min(limit));
        }
    }
}
