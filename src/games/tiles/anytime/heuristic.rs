//! A learned guess at the steps left: a sum of weights, for each tile, each square of four cells and each line of three.
//!
//! It may be too high, so it proves nothing. A move changes only two cells, six squares and ten lines.

use std::array::from_fn;

use super::frame::{Cell, Frame, LOOKS};
use crate::games::sliding::Way;
use crate::training::WeightsFile;

pub(super) const FILE: WeightsFile =
    WeightsFile { title: "Recreo sliding-puzzle heuristic", learner: "tiles", formats: &[LINES, WEIGHTS] };

/// The weights count in this many parts of a step.
pub(super) const STEP: f32 = 512.0;

/// Where each table starts among the weights.
const SKETCHES: usize = 0;
const PAIRS: usize = SKETCHES + 11_usize.pow(4);
pub(super) const BY_EDGES: usize = PAIRS + 6 * LOOKS * LOOKS;
const BY_HOME: usize = BY_EDGES + 81 * 25;
const BY_PLACE: usize = BY_HOME + FAR * FAR;
const BY_GAP: usize = BY_PLACE + FAR * FAR;
const LINES: usize = BY_GAP + FAR;
const LINE_WEIGHTS: usize = 11_usize.pow(3) + LOOKS * LOOKS;
pub(super) const WEIGHTS: usize = LINES + 2 * LINE_WEIGHTS;
/// Distances from this on count as one.
const FAR: usize = 20;

/// Numbers some cells seen roughly: by the direction of each tile's home, and not its distance.
fn sketch(looks: &[usize]) -> usize {
    let rough = |look: usize| match look {
        25.. => look - 16,
        _ => 3 * ((look / 5).clamp(1, 3) - 1) + (look % 5).clamp(1, 3) - 1,
    };
    looks.iter().fold(0, |sketch, &look| 11 * sketch + rough(look))
}

/// Every way that so many cells can look.
pub(super) fn all_looks<const CELLS: usize>() -> impl Iterator<Item = [usize; CELLS]> {
    (0..LOOKS.pow(CELLS as u32))
        .map(|number| from_fn(|at| number / LOOKS.pow((CELLS - 1 - at) as u32) % LOOKS))
}

/// A line has a weight for its three cells seen roughly, and one for its ends seen closely.
pub(super) fn line_features(is_upright: bool, looks: [usize; 3]) -> [usize; 2] {
    let table = LINES + usize::from(is_upright) * LINE_WEIGHTS;
    [table + sketch(&looks), table + 11_usize.pow(3) + looks[0] * LOOKS + looks[2]]
}

/// A square has a weight for its four cells seen roughly, and one for each pair of them seen closely.
pub(super) fn square_features(looks: [usize; 4]) -> [usize; 7] {
    let sketch = SKETCHES + sketch(&looks);
    let pair =
        |table: usize, one: usize, other: usize| PAIRS + (table * LOOKS + looks[one]) * LOOKS + looks[other];
    [sketch, pair(0, 0, 1), pair(1, 2, 3), pair(2, 0, 2), pair(3, 1, 3), pair(4, 0, 3), pair(5, 1, 2)]
}

/// A tile's weights let it matter more when its home is a corner, or far from where the gap will end.
#[inline]
fn tile_features(frame: &Frame, at: usize, tile: Cell) -> [usize; 3] {
    let home = frame.sites[frame.shifted(at, (tile.down.into(), tile.right.into()))];
    let way_home = (9 * tile.down.clamp(-4, 4) + tile.right.clamp(-4, 4) + 40) as usize;
    let by_distance = |remoteness| FAR * near(tile.distance() as u8) + near(remoteness);
    [
        BY_EDGES + 25 * way_home + usize::from(home.edges),
        BY_HOME + by_distance(home.remoteness),
        BY_PLACE + by_distance(frame.sites[at].remoteness),
    ]
}

#[inline]
fn gap_feature(frame: &Frame, at: usize) -> usize {
    BY_GAP + near(frame.sites[at].remoteness)
}

#[inline]
fn near(distance: u8) -> usize {
    usize::from(distance).min(FAR - 1)
}

/// The weights that a board adds to its Manhattan distance.
pub(super) fn features(frame: &Frame, cells: &[Cell]) -> Vec<usize> {
    let mut features = Vec::with_capacity(14 * cells.len());
    for at in frame.squares() {
        // A finished part of the board adds nothing, however large it is.
        let looks = frame.square(cells, at);
        if !is_finished(&looks) {
            features.extend(square_features(looks));
        }
        for step in [1, frame.stride] {
            let looks = frame.line(cells, at, step);
            if counts(looks) {
                features.extend(line_features(step > 1, looks));
            }
        }
        match cells[at] {
            Cell::GAP => features.push(gap_feature(frame, at)),
            tile if tile.distance() > 0 => features.extend(tile_features(frame, at, tile)),
            _ => {}
        }
    }
    features
}

fn is_finished(looks: &[usize]) -> bool {
    looks.iter().all(|look| [12, 26].contains(look))
}

fn counts(line: [usize; 3]) -> bool {
    line[1] != 26 && !is_finished(&line)
}

pub(super) struct LearnedHeuristic {
    weights: Vec<i16>,
    /// The weights of each possible square, added beforehand. The same for lines, level and upright.
    squares: Vec<i16>,
    lines: [Vec<i16>; 2],
}

impl LearnedHeuristic {
    pub fn new(weights: Vec<i16>) -> Self {
        let sum =
            |features: &[usize]| features.iter().fold(0_i16, |sum, &at| sum.saturating_add(weights[at]));
        let square = |looks: [usize; 4]| if is_finished(&looks) { 0 } else { sum(&square_features(looks)) };
        let lines = [false, true].map(|is_upright| {
            let line = |looks| if counts(looks) { sum(&line_features(is_upright, looks)) } else { 0 };
            all_looks().map(line).collect()
        });
        Self { squares: all_looks().map(square).collect(), lines, weights }
    }

    pub fn estimate(&self, frame: &Frame, cells: &[Cell]) -> i32 {
        let learned: i32 = features(frame, cells).into_iter().map(|at| i32::from(self.weights[at])).sum();
        learned + cells.iter().map(|cell| cell.distance() as i32 * STEP as i32).sum::<i32>()
    }

    /// What the estimate gains if the gap goes that way. The board is left as it was.
    #[inline]
    pub fn change(&self, frame: &Frame, cells: &mut [Cell], gap: usize, way: Way) -> i32 {
        let from = frame.shifted(gap, way.offset());
        let (first, along) = (gap.min(from), gap.abs_diff(from));
        let across = frame.stride + 1 - along;
        let [lengthwise, crosswise] = [along, across].map(|step| &self.lines[usize::from(step > 1)][..]);
        let around = |cells: &[Cell]| {
            let mut sum = 0;
            for at in [first - along, first, first + along] {
                sum += entry(&self.squares, frame.square(cells, at - across));
                sum += entry(&self.squares, frame.square(cells, at));
            }
            for at in [first - along, first, first + along, first + 2 * along] {
                sum += entry(lengthwise, frame.line(cells, at, along));
            }
            for at in [gap - across, gap, gap + across, from - across, from, from + across] {
                sum += entry(crosswise, frame.line(cells, at, across));
            }
            sum
        };
        let (tile, moved) = (cells[from], cells[from].displaced(way));
        let before = around(cells) + self.tile(frame, from, tile) + self.gap(frame, gap);
        (cells[gap], cells[from]) = (moved, Cell::GAP);
        let after = around(cells) + self.tile(frame, gap, moved) + self.gap(frame, from);
        (cells[gap], cells[from]) = (Cell::GAP, tile);
        after - before
    }

    #[inline]
    fn tile(&self, frame: &Frame, at: usize, tile: Cell) -> i32 {
        let learned: i32 = tile_features(frame, at, tile).iter().map(|&at| i32::from(self.weights[at])).sum();
        tile.distance() as i32 * STEP as i32 + learned * i32::from(tile.distance() > 0)
    }

    #[inline]
    fn gap(&self, frame: &Frame, at: usize) -> i32 {
        self.weights[gap_feature(frame, at)].into()
    }
}

/// Of a table that is in the order of [`all_looks`].
#[inline(always)]
fn entry<const CELLS: usize>(table: &[i16], looks: [usize; CELLS]) -> i32 {
    table[looks.iter().fold(0, |number, look| number * LOOKS + look)].into()
}
