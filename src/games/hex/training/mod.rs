//! Teaches `best` from its own games.
//!
//! Search finds better moves and values than the network and patterns that guide it. Fitting them
//! to what it found gives a better search, whose games are the next lessons.

mod adam;
mod gradient;
mod learner;
mod muon;
mod patterns;
mod products;
mod self_play;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::best::model::Model;
use super::best::playout::bridge_logits;
use super::{Board, Hex};
use crate::engine::{OptionInfo, Options, Rng, Spec, seeded};
use crate::files::{FileError, save_atomically};
use crate::search::vectors::Vectors;
use crate::words::Phrase;
use learner::{BATCH, Learner};
use self_play::Lesson;

/// The network learns after this many games.
const GAMES_A_BOUT: u32 = 16;
/// How many times a lesson is learned from, on average.
const DRAWS_A_LESSON: usize = 8;
/// Only this share of all the lessons so far is kept, and no more than the most: the older ones
/// came from a weaker player.
const SHARE_KEPT: f64 = 0.4;
const MOST_KEPT: usize = 500_000;
/// The share of games played on the even-r board.
const EVEN_R_GAMES: f64 = 0.15;
/// From nothing, the boards grow to their full sizes over this share of the games. Small ones teach
/// the same shapes for less.
const GROWING_UP: f32 = 0.35;
const SIZES: [usize; 16] = [9, 9, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 13];

/// How much to train. The defaults made the shipped model.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub rounds: u32,
    /// In each round.
    pub games: u32,
    /// For each move, by the end. The first games get half as many.
    iterations: u64,
}

impl Recipe {
    pub fn read(spec: &Spec) -> Result<Self, Phrase> {
        const OPTIONS: &[OptionInfo] = &[
            OptionInfo::new("rounds", "20"),
            OptionInfo::new("games", "600"),
            OptionInfo::new("iterations", "90"),
        ];
        let options = Options::check(spec, OPTIONS)?;
        Ok(Self {
            rounds: options.within("rounds", 1..=10_000)?,
            games: options.within("games", 1..=100_000)?,
            iterations: options.within("iterations", 2..=1_000_000)?,
        })
    }
}

/// What a round of training came to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    pub lessons: usize,
    /// How often the network's first guess was the search's move, before it learned from that game.
    pub agreement: f32,
    /// How far off its chance of winning was, on average, in the same positions.
    pub error: f32,
}

pub(crate) struct Training {
    recipe: Recipe,
    starts_small: bool,
    model: Arc<Model>,
    learner: Learner,
    lessons: Vec<Lesson>,
    games_played: u32,
    lessons_seen: usize,
    rng: Rng,
}

impl Training {
    /// Starts from a model file, or else from a random network and playouts that only mend bridges.
    pub fn new(recipe: Recipe, from: Option<&Path>, seed: u64) -> Result<Self, FileError> {
        let mut rng = seeded(seed);
        let model =
            from.map_or_else(|| Ok(Model::new(bridge_logits(), learner::untrained(&mut rng))), Model::load)?;
        Ok(Self {
            recipe,
            starts_small: from.is_none(),
            learner: Learner::new(model.network.weights.clone(), Vectors::widest()),
            model: Arc::new(model),
            lessons: Vec::new(),
            games_played: 0,
            lessons_seen: 0,
            rng,
        })
    }

    /// From 0 to 1.
    fn progress(&self) -> f32 {
        self.games_played as f32 / (self.recipe.rounds * self.recipe.games) as f32
    }

    pub fn run_round(&mut self, mut after_each_game: impl FnMut()) -> Round {
        let (mut round, mut fresh) = (Round::default(), 0);
        for game in 1..=self.recipe.games {
            let lessons = self.play_game();
            lessons.iter().for_each(|lesson| self.mark(lesson, &mut round));
            fresh += lessons.len();
            self.lessons.extend(lessons);
            if game % GAMES_A_BOUT == 0 || game == self.recipe.games {
                self.learn(std::mem::take(&mut fresh));
            }
            after_each_game();
        }
        let mut logits = self.model.logits.clone();
        patterns::imitate(&mut logits, &self.lessons, &mut self.rng);
        self.model = Arc::new(Model::new(logits, self.learner.weights.clone()));
        let count = round.lessons.max(1) as f32;
        Round { agreement: round.agreement / count, error: round.error / count, ..round }
    }

    fn play_game(&mut self) -> Vec<Lesson> {
        let progress = self.progress();
        let youth = if self.starts_small { (1.0 - progress / GROWING_UP).max(0.0) } else { 0.0 };
        let size = SIZES.choose(&mut self.rng).map_or(11, |size| size - (youth * 4.5).ceil() as usize);
        let board = if self.rng.random_bool(EVEN_R_GAMES) { Board::EvenR } else { Board::Rhombus };
        let iterations = (self.recipe.iterations as f32 * (1.0 + progress) / 2.0) as u64;
        self.games_played += 1;
        self_play::play(&self.model, Hex::new(board, size, false), iterations, &mut self.rng)
    }

    /// Adds to a round's totals.
    fn mark(&self, lesson: &Lesson, round: &mut Round) {
        let top = |shares: &[f32]| (0..shares.len()).max_by_key(|&index| shares[index].to_bits());
        let guess = self.model.network.judge(&lesson.field(), false);
        round.lessons += 1;
        round.agreement += f32::from(top(&guess.priors) == top(&lesson.shares));
        round.error += (guess.chance - lesson.chance).abs();
    }

    /// Learns in proportion to the `fresh` lessons, from all those that are kept.
    fn learn(&mut self, fresh: usize) {
        self.lessons_seen += fresh;
        let kept = ((self.lessons_seen as f64 * SHARE_KEPT) as usize).min(MOST_KEPT).max(fresh);
        self.lessons.drain(..self.lessons.len().saturating_sub(kept));
        let pace = 1.02 - self.progress();
        for _ in 0..(fresh * DRAWS_A_LESSON).div_ceil(BATCH) {
            self.learner.step(&self.lessons, pace, &mut self.rng);
        }
        self.model = Arc::new(Model::new(self.model.logits.clone(), self.learner.weights.clone()));
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        save_atomically(path, &self.model.to_bytes())
    }
}
