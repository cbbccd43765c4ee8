//! Teaches `best` from its own games.
//!
//! Search finds better moves than the priors and patterns that guide it. Fitting them to those
//! moves gives a better search, whose games are the next round's lessons.

mod adam;
mod patterns;
mod priors;
mod self_play;

use std::path::Path;
use std::sync::Arc;

use rand::RngExt;

use super::best::model::Model;
use super::best::playout::bridge_logits;
use super::{Board, Hex};
use crate::engine::{OptionInfo, Options, Rng, Spec, seeded};
use crate::files::{FileError, save_atomically};
use crate::words::Phrase;
use self_play::Lesson;

/// How many times each lesson is gone over in a round, on average.
const PASSES: usize = 10;
/// The share of games played on the even-r board.
const EVEN_R_GAMES: f64 = 0.2;

/// How much to train. The defaults made the shipped model.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub rounds: u32,
    /// In the last round. Each earlier one has half as many, on smaller boards.
    games: u32,
    /// For each move.
    playouts: u64,
}

impl Recipe {
    pub fn read(spec: &Spec) -> Result<Self, Phrase> {
        const OPTIONS: &[OptionInfo] = &[
            OptionInfo::new("rounds", "4"),
            OptionInfo::new("games", "600"),
            OptionInfo::new("iterations", "1500"),
        ];
        let options = Options::check(spec, OPTIONS)?;
        Ok(Self {
            rounds: options.within("rounds", 1..=16)?,
            games: options.within("games", 1..=20_000)?,
            playouts: options.within("iterations", 1..=1_000_000)?,
        })
    }

    /// Rounds count from 1.
    pub fn games_in(&self, round: u32) -> u32 {
        (self.games >> (self.rounds - round)).max(1)
    }
}

/// What a round of training came to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub games: u32,
    /// From this round and those before it.
    pub lessons: usize,
    /// How often the network's first guess was the search's move, in games that it had not yet seen.
    pub agreement: f32,
}

pub(crate) struct Training {
    recipe: Recipe,
    model: Arc<Model>,
    lessons: Vec<Lesson>,
    rng: Rng,
}

impl Training {
    /// Starts from a model file, or else from a random network and playouts that only mend bridges.
    pub fn new(recipe: Recipe, from: Option<&Path>, seed: u64) -> Result<Self, FileError> {
        let mut rng = seeded(seed);
        let model =
            from.map_or_else(|| Ok(Model::new(bridge_logits(), priors::untrained(&mut rng))), Model::load)?;
        Ok(Self { recipe, model: Arc::new(model), lessons: Vec::new(), rng })
    }

    pub fn run_round(&mut self, round: u32, mut after_each_game: impl FnMut()) -> Round {
        let (games, known) = (self.recipe.games_in(round), self.lessons.len());
        let largest = 11 - (self.recipe.rounds - round).min(3) as usize;
        for _ in 0..games {
            let board = if self.rng.random_bool(EVEN_R_GAMES) { Board::EvenR } else { Board::Rhombus };
            let start = Hex::new(board, self.rng.random_range(largest - 1..=largest), false);
            self.lessons.extend(self_play::play(&self.model, start, self.recipe.playouts, &mut self.rng));
            after_each_game();
        }
        let (mut logits, mut network) = (self.model.logits.clone(), self.model.network.clone());
        let agreement = priors::agreement(&network, &self.lessons[known..]);
        priors::fit(&mut network, &self.lessons, PASSES, &mut self.rng);
        patterns::imitate(&mut logits, &self.lessons, PASSES, &mut self.rng);
        self.model = Arc::new(Model::new(logits, network));
        Round { games, lessons: self.lessons.len(), agreement }
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        save_atomically(path, &self.model.to_bytes())
    }
}

#[test]
fn a_little_self_play_improves_the_guesses_and_repeats() {
    let train = || {
        let recipe = Recipe { rounds: 5, games: 128, playouts: 40 };
        let mut training = Training::new(recipe, None, 1).unwrap();
        let rounds = [1, 2].map(|round| training.run_round(round, || ()).agreement);
        (rounds, training.model.to_bytes())
    };
    let ([before, after], model) = train();
    assert!(after > before + 0.05, "{before} {after}");
    assert!(model == train().1);
}
