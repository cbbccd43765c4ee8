//! Learns the heuristic from its own solutions, starting from the Manhattan distance.
//!
//! A beam only compares boards of one depth. So each sample says that the board which led to the goal
//! should have looked nearer than the others in its layer.

use std::sync::Arc;

use super::frame::{Cell, Frame};
use super::heuristic::{LearnedHeuristic, STEP, WEIGHTS, features};
use super::sweep::{Sweep, SweepEnd};
use super::symmetry::representatives;
use crate::engine::{Position, Rng};
use crate::games::sliding::Grid;
use crate::games::tiles::{Goal, Tiles};
use crate::search::state_space::Measures;
use crate::training::Adam;

/// About this many boards of each layer are compared with the solution's.
const RIVALS: usize = 4;
/// How hard the estimate is also pulled towards the steps that were left. Much more spoils the comparisons.
const PULL: f32 = 0.01;

pub(super) struct FloatHeuristic {
    /// For each weight of the heuristic, which of `weights` it is.
    representatives: Vec<usize>,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    adam: Adam,
}

impl FloatHeuristic {
    pub fn new() -> Self {
        Self {
            representatives: representatives(),
            weights: vec![0.0; WEIGHTS],
            gradient: vec![0.0; WEIGHTS],
            adam: Adam::new(WEIGHTS, 0.999, 0.5),
        }
    }

    pub fn rounded(&self) -> Vec<i16> {
        self.representatives.iter().map(|&at| (self.weights[at] * STEP).round() as i16).collect()
    }

    /// Solves a board with a beam and learns from that. It gives the steps taken, unless the beam was lost.
    pub fn practise(
        &mut self,
        heuristic: &Arc<LearnedHeuristic>,
        start: &Tiles,
        (width, rate): (usize, f32),
        rng: &mut Rng,
    ) -> Option<usize> {
        let Grid { rows, columns } = start.grid();
        let mut sweep = Sweep::new(heuristic, start, width, (rows * columns * (rows + columns)) as u32);
        let mut rivals = Vec::new();
        let ways = loop {
            match sweep.step(&mut Measures::default()) {
                Some(SweepEnd::Found(ways)) => break ways,
                Some(SweepEnd::Nothing) => return None,
                None if rng.below(width) < RIVALS => rivals.push((sweep.depth(), sweep.board().to_vec())),
                None => {}
            }
        };
        let (mut board, mut rivals) = (start.clone(), rivals.into_iter().peekable());
        for (depth, way) in ways.iter().enumerate() {
            let (own, estimate) = self.appraise(&sweep.frame, &sweep.frame.cells(&board));
            let left = (ways.len() - depth) as f32;
            let mut gradient = PULL * (estimate - left) / left.sqrt().max(3.0);
            while let Some((_, rival)) = rivals.next_if(|&(layer, _)| layer == depth) {
                let (theirs, rivals_estimate) = self.appraise(&sweep.frame, &rival);
                let doubt = 1.0 / (1.0 + (rivals_estimate - estimate).exp());
                theirs.into_iter().for_each(|at| self.gradient[at] -= doubt);
                gradient += doubt;
            }
            own.into_iter().for_each(|at| self.gradient[at] += gradient);
            board.play(board.tile_sliding(way.opposite())?);
        }
        self.adam.step(&mut self.weights, &mut self.gradient, rate);
        Some(ways.len())
    }

    fn appraise(&self, frame: &Frame, cells: &[Cell]) -> (Vec<usize>, f32) {
        let features: Vec<_> =
            features(frame, cells).into_iter().map(|at| self.representatives[at]).collect();
        let manhattan: u32 = cells.iter().map(|cell| cell.distance()).sum();
        let estimate = manhattan as f32 + features.iter().map(|&at| self.weights[at]).sum::<f32>();
        (features, estimate)
    }
}

/// A board of 4 to `longest` cells a side, with any of the usual goals, mixed a little or thoroughly.
pub(super) fn exercise(longest: usize, rng: &mut Rng) -> Tiles {
    let rows = 4 + rng.below(longest - 3);
    let grid = Grid::new(rows, if rng.below(5) == 0 { 3 + rng.below(longest - 2) } else { rows });
    let mut board = Tiles::solved(grid, Goal::ALL[rng.below(5) % 3].tiles(grid));
    for _ in 0..grid.cells().pow(2) << rng.below(4) {
        let moves = board.legal_moves();
        board.play(moves[rng.below(moves.len())]);
    }
    board
}
