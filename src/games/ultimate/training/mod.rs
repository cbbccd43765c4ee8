//! Teaches the network from its own games, starting from random weights.
//!
//! A search knows more than the network that guides it. So each round plays some games, and then
//! moves the network toward the values that the searches found.

mod learner;
mod self_play;

use std::collections::VecDeque;

use learner::FloatNetwork;
use rand::RngExt;
use self_play::Example;
use serde_json::json;

use super::best::tree::BestFirstTree;
use super::network::{FILE, Network, Vectors};
use super::{OptionInfo, TwoPlayer, Ultimate};
use crate::engine::{Options, Rng, seeded};
use crate::jobs::{self, BoxFuture};
use crate::terminal::rounded;
use crate::training::{CurvePoint, Learner, Training};
use crate::words::{Decimal, phrase};

/// The games that the shipped network was trained on.
const USUAL_GAMES: &str = "45000";
const GAMES_A_ROUND: u32 = 50;
/// Iterations a move, in the first round and the last. Deep searches are wasted on a poor network.
const ITERATIONS: [f32; 2] = [50.0, 270.0];
/// The learning rate falls steadily from the first to the last.
const RATE: [f32; 2] = [0.0015, 0.00003];
/// A network that has been trained before skips this share of both schedules.
const HEAD_START: f32 = 0.5;
const BATCH: usize = 1024;
/// How many times an example is drawn, on average.
const REUSE: usize = 5;
/// Examples are drawn from this latest share of all so far, up to a limit.
const FRESH_SHARE: f32 = 0.5;
const MOST_EXAMPLES: usize = 3_000_000;

/// A long run is reported this many times.
const CURVE_POINTS: u32 = 20;

pub(super) const LEARNER: Learner = Learner {
    name: "ultimate",
    agent: "best",
    begin: |options, from, seed| {
        const OPTIONS: &[OptionInfo] = &[OptionInfo::new("episodes", USUAL_GAMES), super::ENDING];
        let options = Options::check(options, OPTIONS)?;
        let mut training = UltimateTraining::new(options.within("episodes", 1..=100_000_000)?, seed);
        training.board = Ultimate::from_options(&options)?;
        if let Some(path) = from {
            training.learner.load(&FILE.load(path)?);
            training.head_start = HEAD_START;
        }
        Ok(Box::new(training))
    },
};

/// A training run, a round at a time.
pub(crate) struct UltimateTraining {
    learner: FloatNetwork,
    examples: VecDeque<Example>,
    examples_made: usize,
    tree: BestFirstTree,
    rng: Rng,
    played: u32,
    games: u32,
    board: Ultimate,
    head_start: f32,
}

impl UltimateTraining {
    pub fn new(games: u32, seed: u64) -> Self {
        let mut rng = seeded(seed);
        let (learner, tree) = (FloatNetwork::new(&mut rng), BestFirstTree::new(100_000_000));
        Self {
            learner,
            examples: VecDeque::new(),
            examples_made: 0,
            tree,
            rng,
            played: 0,
            games,
            board: Ultimate::default(),
            head_start: 0.0,
        }
    }

    fn scheduled(&self, [first, last]: [f32; 2]) -> f32 {
        let first = first + (last - first) * self.head_start;
        first + (last - first) * self.played as f32 / self.games as f32
    }

    /// Plays some games, and returns how many examples they gave.
    async fn play(&mut self, games: u32) -> usize {
        let network = Network::new(&self.learner.rounded(), Vectors::widest());
        let (iterations, before) = (self.scheduled(ITERATIONS) as u32, self.examples.len());
        for _ in 0..games {
            self.examples.extend(
                self_play::play(self.board, &mut self.tree, &network, iterations, &mut self.rng).await,
            );
        }
        let new = self.examples.len() - before;
        self.examples_made += new;
        let fresh = ((self.examples_made as f32 * FRESH_SHARE) as usize).clamp(new, MOST_EXAMPLES);
        self.examples.drain(..self.examples.len().saturating_sub(fresh));
        new
    }

    /// Learns from some batches, and returns their mean error.
    async fn train_batches(&mut self, batches: usize) -> f32 {
        let (rate, mut error) = (self.scheduled(RATE), 0.0);
        for _ in 0..batches {
            let draw = |_| self.examples[self.rng.random_range(0..self.examples.len())];
            let batch: Vec<_> = (0..BATCH).map(draw).collect();
            error += self.learner.learn(&batch, rate);
            jobs::yield_now().await;
        }
        error / batches as f32
    }
}

impl Training for UltimateTraining {
    fn is_finished(&self) -> bool {
        self.played == self.games
    }

    /// Plays a few games and learns from them.
    fn learn(&mut self) -> BoxFuture<'_, Option<CurvePoint>> {
        Box::pin(async {
            let (before, games) = (self.played, GAMES_A_ROUND.min(self.games - self.played));
            let new = self.play(games).await;
            let error = self.train_batches((new * REUSE).div_ceil(BATCH)).await;
            self.played += games;
            let [before_point, point] =
                [before, self.played].map(|played| played * CURVE_POINTS / self.games);
            let (games, examples) = (self.played, self.examples_made);
            (before == 0 || point != before_point).then(|| CurvePoint {
                json: json!({ "episodes": games, "examples": examples, "loss": rounded(error, 5) }),
                words: phrase!("ultimate-training", games, examples, error = Decimal(error.into(), 4)),
            })
        })
    }

    fn progress(&self) -> f32 {
        self.played as f32 / self.games as f32
    }

    fn to_file(&self) -> Vec<u8> {
        FILE.write(&self.learner.rounded())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::jobs::block_on;

    #[test]
    fn training_fits_the_samples_and_rounding_keeps_what_was_learnt() {
        let mut training = UltimateTraining::new(1000, 1);
        block_on(training.play(2));
        let [before, _, after] = [1, 30, 1].map(|batches| block_on(training.train_batches(batches)));
        assert!(after < before / 2.0, "{before} became {after}");

        let network = Network::new(&training.learner.rounded(), Vectors::widest());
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
            let mut training = UltimateTraining::new(1, seed);
            assert!(block_on(training.learn()).is_some() && training.is_finished());
            training.learner.rounded()
        };
        assert!(train(1) == train(1) && train(1) != train(2));
    }
}
