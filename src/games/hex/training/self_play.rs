//! Games of `best` against itself, kept as samples.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Budget, History, Insight, Position, Proof, Rng, seeded, think_out};
use crate::games::hex::best::HexBest;
use crate::games::hex::field::Field;
use crate::games::hex::network::Model;
use crate::games::hex::{Hex, Move};
use crate::games::two_player::allowance::Allowance;
use crate::jobs;

/// How often a random stone is thrown in, so that there are odd positions to learn from too.
const STRAY_MOVES: f64 = 0.02;
/// So many moves of a game are drawn by their shares of the search, for variety.
const VARIED_MOVES: usize = 8;
/// The chance of one more move in a game whose result is proven.
const PLAYS_ON: f64 = 0.7;
/// TD(λ): how much a position's value owes to what followed, against its own search.
const LAMBDA: f32 = 0.9;
/// A lopsided game teaches little, so a game starts from the most even of so many random openings.
const OPENINGS_DRAWN: usize = 5;
const MEMORY: usize = 200_000_000;

/// A position, and what a search made of it.
pub(super) struct Sample {
    pub position: Hex,
    pub recent: [Option<u16>; 2],
    /// The share of the search that each of the field's empty cells had.
    pub shares: Box<[f32]>,
    /// The mover's chance of winning.
    pub value: f32,
}

impl Sample {
    fn new(game: &History<Hex>, insight: &Insight<Move>) -> Self {
        let field = Field::of(game);
        let mut efforts = vec![0.0; field.grid.area];
        for candidate in &insight.candidates {
            let Move::Place(cell) = candidate.action else { continue };
            let counts = insight.proven != Some(Proof::Win) && candidate.proven == insight.proven;
            let effort = if counts { candidate.effort } else { 0.0 };
            // The choice has a little extra, which is all that there is when a proof came at once.
            efforts[field.grid.index(cell)] =
                effort + if candidate.action == insight.choice { 0.1 } else { 0.0 };
        }
        let total: f32 = efforts.iter().sum();
        let shares = field.empty_cells().iter().map(|&cell| efforts[usize::from(cell)] / total).collect();
        Self { position: *game.position(), recent: field.recent, shares, value: (insight.value + 1.0) / 2.0 }
    }

    pub fn field(&self) -> Field {
        Field::new(&self.position, self.recent)
    }
}

fn opening(model: &Model, start: Hex, rng: &mut Rng) -> History<Hex> {
    let stones = *[0, 1, 1, 1, 2, 2, 3, 4].choose(rng).unwrap_or(&1);
    let draw = |_| {
        let mut game = History::new(start);
        start.legal_moves().sample(rng, stones).for_each(|&stone| game.play(stone));
        ((model.evaluate(&Field::of(&game), false).value - 0.5).abs(), game)
    };
    let evenest = (0..OPENINGS_DRAWN).map(draw).min_by(|a, b| a.0.total_cmp(&b.0));
    evenest.map_or_else(|| History::new(start), |(_, game)| game)
}

/// Plays from a few random stones until a little after the result is proven.
pub(super) async fn play(model: Arc<Model>, start: Hex, iterations: u64, seed: u64) -> Vec<Sample> {
    let rng = &mut seeded(seed);
    let mut game = opening(&model, start, rng);
    let budget = Budget { time: None, iterations: Some(iterations) };
    let mut agent =
        HexBest::new(model, Allowance { budget, threads: 1, memory: MEMORY }, seeded(rng.random()));
    agent.explores = true;
    // Each sample, and whether what followed it says more about it than its search did.
    let mut samples: Vec<(Sample, bool)> = Vec::new();
    while let Some(&stray) = game.position().legal_moves().choose(rng) {
        let Ok(insight) = think_out(&mut agent, &game).await else { break };
        let drawn = insight.candidates.choose_weighted(rng, |candidate| candidate.effort);
        let action = match drawn {
            _ if rng.random_bool(STRAY_MOVES) => stray,
            Ok(drawn) if game.moves().len() < VARIED_MOVES => drawn.action,
            _ => insight.choice,
        };
        samples.push((Sample::new(&game, &insight), action == insight.choice && insight.proven.is_none()));
        if insight.proven.is_some() && !rng.random_bool(PLAYS_ON) {
            break;
        }
        game.play(action);
        jobs::yield_now().await;
    }
    for next in (1..samples.len()).rev() {
        let later = 1.0 - samples[next].0.value;
        if let (sample, true) = &mut samples[next - 1] {
            sample.value += LAMBDA * (later - sample.value);
        }
    }
    samples.into_iter().map(|(sample, _)| sample).collect()
}
