//! The network in real numbers, and gradient descent on it.

use rand::RngExt;

use super::self_play::Example;
use crate::engine::Rng;
use crate::games::ultimate::network::features::{FEATURES, FIRST_HEAD, FeatureList, turned_features};
use crate::games::ultimate::network::{FILTERS, HEAD_UNIT, SUM_UNIT, SYMMETRIES, Vectors, Weights, squash};

/// How strongly weights shrink toward zero, which keeps the network from memorising games.
const DECAY: f32 = 0.1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; FILTERS]);

const ZERO: Row = Row([0.0; FILTERS]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: Self) {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum += term;
        }
    }
}

pub(super) struct Learner {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[Row; 2]>,
    /// Each feature's number under each symmetry.
    turned: Vec<[u16; SYMMETRIES]>,
    vectors: Vectors,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut row = |_| Row(std::array::from_fn(|_| rng.random_range(-0.05..0.06)));
        let mut weights: Vec<_> = (0..FIRST_HEAD).map(&mut row).collect();
        // The heads start alike, so that a filter means the same to all of them.
        weights.resize(FEATURES, Row(std::array::from_fn(|filter| [0.05, -0.05][filter % 2])));
        Self {
            weights,
            gradient: vec![ZERO; FEATURES],
            // Large first squares make the first steps small. Bold ones would switch filters off for good.
            moments: vec![[ZERO, Row([1.0; FILTERS])]; FEATURES],
            turned: turned_features(),
            vectors: Vectors::widest(),
        }
    }

    /// The weights, rounded for play.
    pub fn rounded(&self) -> Weights {
        let round = |(feature, row): (usize, &Row)| {
            let unit = if feature < FIRST_HEAD { SUM_UNIT } else { HEAD_UNIT };
            row.0.map(|weight| (weight * f32::from(unit)).round() as i16)
        };
        Weights(self.weights.iter().enumerate().map(round).collect())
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

        // Under a cross-entropy loss the slope at the total is simply the error.
        let error = squash(total) - example.value;
        let mut slopes = [ZERO; SYMMETRIES];
        for ((slopes, sums), head) in slopes.iter_mut().zip(&sums).zip(heads) {
            let (mut head_slopes, head_weights) = (ZERO, self.weights[head]);
            for filter in 0..FILTERS {
                let sum = sums.0[filter];
                head_slopes.0[filter] = error * sum * sum;
                slopes.0[filter] = if sum < 1.0 { 2.0 * error * sum * head_weights.0[filter] } else { 0.0 };
            }
            self.gradient[head].add(head_slopes);
        }
        for &feature in features.as_slice() {
            for (&slopes, turned) in slopes.iter().zip(self.turned[usize::from(feature)]) {
                self.gradient[usize::from(turned)].add(slopes);
            }
        }
        error
    }

    /// Moves each weight against its recent slope, scaled by how large that slope usually is.
    #[inline(always)]
    fn adam_step(&mut self, rate: f32) {
        /// Keeps the means of unused features from fading into slow, subnormal numbers.
        const FLOOR: f32 = 1e-12;
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for (feature, ((weights, gradient), [mean, square])) in rows.enumerate() {
            let (limit, rate) = if feature < FIRST_HEAD { (2.0, rate) } else { (1.0, rate / 4.0) };
            for filter in 0..FILTERS {
                let slope = gradient.0[filter] + FLOOR;
                mean.0[filter] += 0.1 * (slope - mean.0[filter]);
                square.0[filter] += 0.005 * (slope * slope - square.0[filter]);
                let step = rate * mean.0[filter] / (square.0[filter].sqrt() + 1e-3);
                weights.0[filter] = (weights.0[filter] * (1.0 - rate * DECAY) - step).max(-limit).min(limit);
            }
            *gradient = ZERO;
        }
    }
}
