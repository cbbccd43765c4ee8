//! A small network that guesses, before any search, how likely each move is to be the best.
//!
//! It judges one cell at a time, so it serves every size of board. It sees the 36 points within
//! three steps, where the last two stones fell, and how the cell lies on each colour's best ways.

use std::sync::OnceLock;

use super::field::Field;
use super::maths::softmax;
use crate::games::hex::analysis::Potentials;
use crate::games::hex::grid::{Grid, MAX_SIZE};

pub(crate) const HIDDEN: usize = 64;
/// The points that a cell sees. Those at `i` and `SEEN - 1 - i` are opposite.
const SEEN: usize = 36;
/// What may be at a point: own stone, rival's stone, own edge, rival's edge, and the last two moves.
const KINDS: usize = 6;
/// Slack in two-distance is told apart up to this, less one.
const SLACKS: usize = 6;
const LEADS: usize = 7;
/// Where each group of inputs starts, after those for the points.
const SLACK_INPUTS: usize = SEEN * KINDS;
const LEAD_INPUTS: usize = SLACK_INPUTS + SLACKS * SLACKS;
const BOARD_INPUTS: usize = LEAD_INPUTS + LEADS;
pub(crate) const INPUTS: usize = BOARD_INPUTS + 4;

pub(crate) type Layer = [f32; HIDDEN];

/// The inputs that are on for one cell.
pub(crate) struct Inputs {
    on: [u16; SEEN + 6],
    count: usize,
}

impl Inputs {
    fn push_if(&mut self, input: usize, is_on: bool) {
        self.on[self.count] = input as u16;
        self.count += usize::from(is_on);
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.on[..self.count].iter().map(|&input| input.into())
    }

    /// The same view with the board turned half round, which changes nothing in Hex.
    pub fn turn_round(&mut self) {
        for input in self.on[..self.count].iter_mut().filter(|input| usize::from(**input) < SLACK_INPUTS) {
            let (point, kind) = (usize::from(*input) / KINDS, usize::from(*input) % KINDS);
            *input = ((SEEN - 1 - point) * KINDS + kind) as u16;
        }
    }
}

/// For each cell, the points that it sees: mirrored for the colour that joins left and right.
fn sights(grid: &Grid, mover_is_vertical: bool) -> &'static [[u16; SEEN]] {
    static SIGHTS: [[[OnceLock<Vec<[u16; SEEN]>>; 2]; MAX_SIZE + 1]; 2] =
        [const { [const { [const { OnceLock::new() }; 2] }; _] }; 2];
    SIGHTS[grid.board as usize][grid.size][usize::from(mover_is_vertical)].get_or_init(|| {
        let steps = (-3..=3).flat_map(|down| (-3..=3).map(move |across| (down, across)));
        let steps = steps
            .filter(|&(down, across): &(i32, i32)| (down + across).abs() <= 3 && (down, across) != (0, 0));
        let steps: Vec<_> = steps
            .map(|(down, across)| if mover_is_vertical { (down, across) } else { (across, down) })
            .collect();
        (0..grid.area)
            .map(|cell| std::array::from_fn(|step| grid.point_from(cell, steps[step]) as u16))
            .collect()
    })
}

/// The inputs for each of the field's empty cells.
pub(crate) fn inputs(field: &Field) -> impl Iterator<Item = Inputs> {
    let (grid, is_vertical) = (field.grid, field.mover == field.grid.vertical());
    let [own, rival] =
        [field.mover, field.mover.other()].map(|stone| Potentials::new(grid, &field.owners, stone));
    let lead = (usize::from(rival.least) + LEADS / 2).saturating_sub(own.least.into()).min(LEADS - 1);
    let mut kinds =
        field.owners.map(|owner| owner.map_or(KINDS as u8, |stone| u8::from(stone != field.mover)));
    kinds[grid.area..grid.points()].iter_mut().for_each(|kind| *kind += 2);
    for (age, cell) in field.recent.into_iter().enumerate() {
        cell.into_iter().for_each(|cell| kinds[usize::from(cell)] = 4 + age as u8);
    }
    let sights = sights(grid, is_vertical);
    field.empty_cells().iter().map(move |&cell| {
        let mut inputs = Inputs { on: [0; _], count: 0 };
        for (step, &point) in sights[usize::from(cell)].iter().enumerate() {
            let kind = usize::from(kinds[usize::from(point)]);
            inputs.push_if(step * KINDS + kind, kind < KINDS);
        }
        // A recent stone is a stone too.
        for seen in 0..inputs.count {
            let (input, kind) = (usize::from(inputs.on[seen]), usize::from(inputs.on[seen]) % KINDS);
            if kind >= 4 {
                inputs.push_if(input - kind + (5 - kind), true);
            }
        }
        let slack = |side: &Potentials| usize::from(side.slack(cell.into())).min(SLACKS - 1);
        inputs.push_if(SLACK_INPUTS + slack(&own) * SLACKS + slack(&rival), true);
        inputs.push_if(LEAD_INPUTS + lead, true);
        inputs.push_if(BOARD_INPUTS + 2 * grid.board as usize + usize::from(is_vertical), true);
        inputs
    })
}

/// One hidden layer of rectified units.
#[derive(Clone)]
pub(crate) struct Network {
    /// The weights from each input, and last those to the output.
    pub layers: Vec<Layer>,
}

impl Network {
    #[inline(always)]
    pub fn hidden(&self, inputs: &Inputs) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for input in inputs.iter() {
            sums.iter_mut().zip(&self.layers[input]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum: f32| if sum > 0.0 { sum } else { 0.0 })
    }

    /// Eight running sums let the compiler use vectors without changing the order of additions.
    #[inline(always)]
    pub fn logit(&self, hidden: &Layer) -> f32 {
        let mut sums = [0.0; 8];
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(self.layers[INPUTS].as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += units[lane] * weights[lane]);
        }
        sums.iter().sum()
    }

    /// A share for each of the field's empty cells.
    pub fn priors(&self, field: &Field) -> Vec<f32> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn with_avx2(network: &Network, field: &Field) -> Vec<f32> {
                network.priors_on_any_processor(field)
            }
            // SAFETY: the processor has just been seen to have AVX2.
            return unsafe { with_avx2(self, field) };
        }
        self.priors_on_any_processor(field)
    }

    #[inline(always)]
    pub(super) fn priors_on_any_processor(&self, field: &Field) -> Vec<f32> {
        let mut shares = Vec::with_capacity(field.empty_cells().len());
        for inputs in inputs(field) {
            shares.push(self.logit(&self.hidden(&inputs)));
        }
        softmax(&mut shares);
        shares
    }
}
