//! Teaches the network from its own games, starting from random weights.
//!
//! A search knows more than the network that guides it. So each round plays some games, and then
//! moves the network toward the values that the searches found.

mod learner;
mod self_play;

use std::collections::VecDeque;

use rand::RngExt;

use super::best::tree::Tree;
use super::network::{Network, Vectors, Weights};
use crate::engine::{Rng, seeded};
use learner::Learner;
use self_play::Example;

/// The games that the shipped network was trained on.
pub(crate) const USUAL_GAMES: &str = "45000";
const GAMES_A_ROUND: u32 = 50;
/// Iterations a move, in the first round and the last. Deep searches are wasted on a poor network.
const ITERATIONS: [f32; 2] = [50.0, 270.0];
/// The learning rate falls steadily from the first to the last.
const RATE: [f32; 2] = [0.0015, 0.00003];
const BATCH: usize = 1024;
/// How many times an example is drawn, on average.
const REUSE: usize = 5;
/// Examples are drawn from this latest share of all so far, up to a limit.
const FRESH_SHARE: f32 = 0.5;
const MOST_EXAMPLES: usize = 3_000_000;

/// A training run, a round at a time.
pub(crate) struct Training {
    learner: Learner,
    examples: VecDeque<Example>,
    examples_made: usize,
    tree: Tree,
    rng: Rng,
    played: u32,
    games: u32,
}

/// How a round went.
pub(crate) struct RoundReport {
    pub games: u32,
    pub examples: usize,
    /// The mean squared difference between the network and the searches.
    pub error: f32,
}

impl Training {
    pub fn new(games: u32, seed: u64) -> Self {
        let mut rng = seeded(seed);
        let (learner, tree) = (Learner::new(&mut rng), Tree::new(100_000_000));
        Self { learner, examples: VecDeque::new(), examples_made: 0, tree, rng, played: 0, games }
    }

    pub fn weights(&self) -> Weights {
        self.learner.rounded()
    }

    fn scheduled(&self, [first, last]: [f32; 2]) -> f32 {
        first + (last - first) * self.played as f32 / self.games as f32
    }

    /// Plays some games, and returns how many examples they gave.
    fn play(&mut self, games: u32) -> usize {
        let network = Network::new(&self.weights(), Vectors::widest());
        let (iterations, before) = (self.scheduled(ITERATIONS) as u32, self.examples.len());
        for _ in 0..games {
            self.examples.extend(self_play::play(&mut self.tree, &network, iterations, &mut self.rng));
        }
        let new = self.examples.len() - before;
        self.examples_made += new;
        let fresh = ((self.examples_made as f32 * FRESH_SHARE) as usize).clamp(new, MOST_EXAMPLES);
        self.examples.drain(..self.examples.len().saturating_sub(fresh));
        new
    }

    /// Learns from some batches, and returns their mean error.
    fn study(&mut self, batches: usize) -> f32 {
        let rate = self.scheduled(RATE);
        let learn = |_| {
            let draw = |_| self.examples[self.rng.random_range(0..self.examples.len())];
            let batch: Vec<_> = (0..BATCH).map(draw).collect();
            self.learner.learn(&batch, rate)
        };
        (0..batches).map(learn).sum::<f32>() / batches as f32
    }

    /// Plays a few games and learns from them, unless all have been played.
    pub fn play_round(&mut self) -> Option<RoundReport> {
        let games = Some(GAMES_A_ROUND.min(self.games - self.played)).filter(|&games| games > 0)?;
        let new = self.play(games);
        let error = self.study((new * REUSE).div_ceil(BATCH));
        self.played += games;
        Some(RoundReport { games: self.played, examples: self.examples_made, error })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;

    #[test]
    fn studying_fits_the_examples_and_rounding_keeps_what_was_learnt() {
        let mut training = Training::new(1000, 1);
        training.play(2);
        let [before, _, after] = [1, 30, 1].map(|batches| training.study(batches));
        assert!(after < before / 2.0, "{before} became {after}");

        let network = Network::new(&training.weights(), Vectors::widest());
        let mut moves = Vec::new();
        network.appraise_moves(&training.examples[0].position, &mut moves);
        let after_move = |square| training.examples[0].position.after(square);
        let guesses = moves.iter().filter(|one| one.limits[0] != one.limits[1]);
        let rounded: Vec<_> =
            guesses.map(|one| Example { position: after_move(one.square), value: one.value }).collect();
        assert!(training.learner.learn(&rounded, 0.0) < 0.002);
    }

    #[test]
    fn a_seed_gives_the_same_weights() {
        let train = |seed| {
            let mut training = Training::new(1, seed);
            assert_eq!(training.play_round().map(|round| round.games), Some(1));
            assert!(training.play_round().is_none());
            training.weights()
        };
        assert!(train(1) == train(1) && train(1) != train(2));
    }
}
