//! Teaches `best` from its own games.
//!
//! Search finds better moves and values than the network that guides it. Fitting the network
//! to what it found gives a better search, whose games are the next samples.

mod gradient;
mod learner;
mod muon;
mod products;
mod self_play;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use learner::{BATCH, Optimiser};
use rand::RngExt;
use rand::seq::IndexedRandom;
use self_play::Sample;
use serde_json::json;

use super::network::{MOST_LAYERS, Model};
use super::{Board, Hex};
use crate::engine::{OptionInfo, Options, Rng, Spec, seeded};
use crate::files::FileError;
use crate::jobs::{self, BoxFuture};
use crate::search::vectors::Vectors;
use crate::terminal::{Failure, rounded};
use crate::training::{CurvePoint, Learner, Training};
use crate::words::{Decimal, Phrase, phrase};

/// The network learns after this many games.
const GAMES_A_BOUT: u32 = 16;
/// How many times a sample is learned from, on average.
const DRAWS_A_SAMPLE: usize = 8;
/// Only this share of all the samples so far is kept, and no more than the most: the older ones
/// came from a weaker player.
const SHARE_KEPT: f64 = 0.4;
const MOST_KEPT: usize = 500_000;
/// A trained network would forget what it knows by poring over a few games. So it keeps at least
/// this many samples, and learns more slowly until it has them.
const FEWEST_KEPT: usize = 60_000;
/// The share of games played on the even-r board.
const EVEN_R_GAMES: f64 = 0.15;
/// From nothing, the boards grow to their full sizes over this share of the games. Small ones teach
/// the same shapes for less.
const GROWING_UP: f32 = 0.35;
const SIZES: [usize; 16] = [9, 9, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 13];

pub(super) const LEARNER: Learner = Learner {
    name: "hex",
    agent: "best",
    begin: |options, from, seed| {
        let schedule = Schedule::read(options).map_err(Failure::Usage)?;
        if schedule.first_round > 1 && from.is_none() {
            return Err(Failure::Usage(phrase!("hex-train-nothing-to-resume")));
        }
        Ok(Box::new(HexTraining::new(schedule, from, seed)?))
    },
};

/// How much to train.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    pub rounds: u32,
    /// In each round.
    pub games: u32,
    /// For each move, by the end. The first games get half as many.
    iterations: u64,
    /// A model that has fewer is given more.
    layers: usize,
    threads: usize,
    /// Where a run that was stopped goes on from.
    first_round: u32,
}

impl Schedule {
    pub fn read(spec: &Spec) -> Result<Self, Phrase> {
        const OPTIONS: &[OptionInfo] = &[
            OptionInfo::new("rounds", "20"),
            OptionInfo::new("games", "600"),
            OptionInfo::new("iterations", "90"),
            OptionInfo::new("layers", "8"),
            OptionInfo::new("threads", "1"),
            OptionInfo::new("first-round", "1"),
        ];
        let options = Options::check(spec, OPTIONS)?;
        let rounds = options.within("rounds", 1..=10_000)?;
        Ok(Self {
            rounds,
            layers: options.within("layers", 2..=MOST_LAYERS)?,
            threads: options.within("threads", 1..=64)?,
            first_round: options.within("first-round", 1..=rounds)?,
            games: options.within("games", 1..=100_000)?,
            iterations: options.within("iterations", 2..=1_000_000)?,
        })
    }
}

/// What a round of training came to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    pub samples: usize,
    /// How often the network's first guess was the search's move, before it learned from that game.
    pub agreement: f32,
    /// How far off its chance of winning was, on average, in the same positions.
    pub error: f32,
}

pub(crate) struct HexTraining {
    schedule: Schedule,
    starts_small: bool,
    fewest_kept: usize,
    model: Arc<Model>,
    optimiser: Optimiser,
    samples: Vec<Sample>,
    games_played: u32,
    round: Round,
    /// Samples that the network has yet to learn from.
    fresh: usize,
    samples_seen: usize,
    rng: Rng,
}

impl HexTraining {
    /// Starts from a model file, or else from a random network.
    pub fn new(schedule: Schedule, from: Option<&Path>, seed: u64) -> Result<Self, FileError> {
        let rounds_done = schedule.first_round - 1;
        let mut rng = seeded(seed.wrapping_add(u64::from(rounds_done) << 32));
        let weights = match from.map(Model::load).transpose()? {
            Some(model) => model.weights,
            None => learner::untrained(&mut rng),
        };
        let weights = learner::deepened(weights, schedule.layers, &mut rng);
        Ok(Self {
            schedule,
            starts_small: from.is_none() || rounds_done > 0,
            fewest_kept: if from.is_some() { FEWEST_KEPT } else { 1 },
            optimiser: Optimiser::new(weights.clone(), Vectors::widest()),
            model: Arc::new(Model::new(weights, Vectors::widest())),
            samples: Vec::new(),
            games_played: rounds_done * schedule.games,
            round: Round::default(),
            fresh: 0,
            samples_seen: 0,
            rng,
        })
    }

    /// Plays a game, or on several threads a whole bout, and learns if it is time to. At the end of a
    /// round, it says what that came to.
    async fn advance(&mut self) -> Option<Round> {
        let Schedule { games, threads, .. } = self.schedule;
        let count = if threads > 1 { GAMES_A_BOUT.min(games - self.games_played % games) } else { 1 };
        let bout = (0..count).map(|_| self.next_game()).collect();
        let samples: Vec<_> = jobs::on_threads(threads, bout).await.into_iter().flatten().collect();
        for sample in &samples {
            self.mark(sample);
            jobs::yield_now().await;
        }
        self.fresh += samples.len();
        self.samples.extend(samples);
        let game = self.games_played % games;
        if game.is_multiple_of(GAMES_A_BOUT) {
            self.fit().await;
        }
        if game != 0 {
            return None;
        }
        let round = std::mem::take(&mut self.round);
        let count = round.samples.max(1) as f32;
        Some(Round { agreement: round.agreement / count, error: round.error / count, ..round })
    }

    fn next_game(&mut self) -> impl Future<Output = Vec<Sample>> + use<> {
        let progress = self.progress();
        let youth = if self.starts_small { (1.0 - progress / GROWING_UP).max(0.0) } else { 0.0 };
        let size = SIZES.choose(&mut self.rng).map_or(11, |size| size - (youth * 4.5).ceil() as usize);
        let board = if self.rng.random_bool(EVEN_R_GAMES) { Board::EvenR } else { Board::Rhombus };
        let iterations = (self.schedule.iterations as f32 * (1.0 + progress) / 2.0) as u64;
        self.games_played += 1;
        self_play::play(Arc::clone(&self.model), Hex::new(board, size, false), iterations, self.rng.random())
    }

    /// Adds to a round's totals.
    fn mark(&mut self, sample: &Sample) {
        let round = &mut self.round;
        let top = |shares: &[f32]| (0..shares.len()).max_by_key(|&index| shares[index].to_bits());
        let guess = self.model.evaluate(&sample.field(), false);
        round.samples += 1;
        round.agreement += f32::from(top(&guess.priors) == top(&sample.shares));
        round.error += (guess.value - sample.value).abs();
    }

    /// Learns in proportion to the `fresh` samples, from all those that are kept.
    async fn fit(&mut self) {
        let fresh = std::mem::take(&mut self.fresh);
        self.samples_seen += fresh;
        let kept = ((self.samples_seen as f64 * SHARE_KEPT) as usize).clamp(self.fewest_kept, MOST_KEPT);
        self.samples.drain(..self.samples.len().saturating_sub(kept.max(fresh)));
        let warmth = (self.samples_seen as f32 / self.fewest_kept as f32).min(1.0);
        let (rate_share, draws) =
            (warmth * (1.02 - self.progress()), warmth * (fresh * DRAWS_A_SAMPLE) as f32);
        for _ in 0..(draws as usize).div_ceil(BATCH) {
            self.optimiser.step(&self.samples, rate_share, self.schedule.threads, &mut self.rng).await;
        }
        self.model = Arc::new(Model::new(self.optimiser.average.clone(), Vectors::widest()));
    }
}

impl Training for HexTraining {
    fn is_finished(&self) -> bool {
        self.games_played == self.schedule.rounds * self.schedule.games
    }

    fn learn(&mut self) -> BoxFuture<'_, Option<CurvePoint>> {
        Box::pin(async {
            let Round { samples, agreement, error } = self.advance().await?;
            let (round, games) = (self.games_played / self.schedule.games, self.schedule.games);
            let percent = |share: f32| Decimal(f64::from(share) * 100.0, 0);
            Some(CurvePoint {
                json: json!({
                    "round": round,
                    "games": games,
                    "positions": samples,
                    "agreement": rounded(agreement, 4),
                    "value_error": rounded(error, 4),
                }),
                words: phrase!(
                    "hex-train-round",
                    round,
                    games,
                    positions = samples,
                    agreement = percent(agreement),
                    error = percent(error)
                ),
            })
        })
    }

    fn progress(&self) -> f32 {
        self.games_played as f32 / (self.schedule.rounds * self.schedule.games) as f32
    }

    fn to_file(&self) -> Vec<u8> {
        self.model.to_bytes()
    }
}
