//! `best`: tree search guided by a network, by playouts with RAVE, and by proofs.

pub(super) mod model;
mod node;
pub(super) mod playout;
mod prover;
mod report;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use model::Model;
use prover::Prover;
use rand::Rng as _;
use rand::seq::SliceRandom;
use tree::Tree;

use super::field::Field;
use super::rules::{Hex, Move};
use crate::engine::{Agent, Budget, Entry, History, Insight, Meter, Options, Progress, Rng, Stop, seeded};
use crate::games::two_player::BoxedAgent;
use crate::games::two_player::allowance::{Allowance, OPTIONS};
use crate::jobs;
use crate::platform::Instant;
use crate::platform::threads::in_parallel;
use crate::words::Phrase;

/// A move that is forced is still searched this much, for the sake of its value.
const ITERATIONS_IF_FORCED: u64 = 2_000;

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    Entry { name: "best", card: "agent-hex-best", options: OPTIONS, build }
}

fn build(options: &Options, rng: Rng) -> Result<BoxedAgent<Hex>, Phrase> {
    let model = match options.optional::<PathBuf>("model")? {
        Some(path) => Arc::new(Model::load(&path).map_err(|error| error.summary())?),
        None => Model::shipped(),
    };
    Ok(Box::new(HexBest::new(model, Allowance::from_options(options)?, rng)))
}

pub(super) struct HexBest {
    tree: Tree,
    prover: Mutex<Prover>,
    /// Only the shipped model's values have been checked against results, and only after some search.
    is_calibrated: bool,
    position: Hex,
    budget: Budget,
    meter: Meter,
    /// One for each thread.
    rngs: Vec<Rng>,
    /// For this move, without those kept from the last.
    iterations: u64,
    /// Whether it looks more widely than is best for winning, in order to learn.
    pub explores: bool,
}

impl HexBest {
    pub fn new(model: Arc<Model>, Allowance { budget, threads, memory }: Allowance, mut rng: Rng) -> Self {
        let position = Hex::default();
        let is_calibrated = Arc::ptr_eq(&model, &Model::shipped()) && budget.is_more_than_a_glance();
        let prover = Mutex::new(Prover::new(Arc::clone(&model), memory / 5));
        let tree = Tree::new(model, memory - memory / 5, Field::new(&position, [None; 2]));
        let rngs = (0..threads).map(|_| seeded(rng.next_u64())).collect();
        Self {
            tree,
            prover,
            is_calibrated,
            position,
            budget,
            meter: budget.start(),
            rngs,
            iterations: 0,
            explores: false,
        }
    }
}

impl Agent<Hex> for HexBest {
    fn begin(&mut self, game: &History<Hex>) {
        (self.meter, self.iterations, self.position) = (self.budget.start(), 0, *game.position());
        let field = Field::of(game);
        self.prover.get_mut().unwrap_or_else(PoisonError::into_inner).move_to(&field);
        self.tree.move_to(field, self.position.risks_swap());
        if self.tree.seeks_balance {
            // Each opening is tried in turn, and a short search does not get to them all.
            self.tree.root.lock().branches.shuffle(&mut self.rngs[0]);
        }
        if self.explores {
            self.tree.root.lock().flatten_priors();
        }
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        if self.tree.is_full() {
            self.tree.prune();
        }
        let (tree, prover, meter, started) = (&self.tree, &self.prover, self.meter, Instant::now());
        let (iterations, slice) = (AtomicU64::new(self.iterations), jobs::shared_slice(self.rngs.len()));
        let search = |rng: &mut Rng| {
            // A copy, since generators side by side in memory would slow each other's threads.
            let mut own_rng = rng.clone();
            while tree.iterate(&mut own_rng) {
                let done = iterations.fetch_add(1, Ordering::Relaxed) + 1;
                if Prover::is_due(done)
                    && !tree.seeks_balance
                    && let Ok(mut prover) = prover.try_lock()
                {
                    prover.take_turn(&tree.root);
                }
                if meter.is_spent(done) || tree.is_full() || started.elapsed() >= slice || stop.is_requested()
                {
                    break;
                }
            }
            *rng = own_rng;
        };
        in_parallel(&mut self.rngs, search);
        self.iterations = iterations.into_inner();
        let root = self.tree.root.lock();
        // With a count of iterations, stopping wherever a step happens to end would not repeat.
        let is_forced =
            root.open == 1 && self.iterations >= ITERATIONS_IF_FORCED && self.budget.iterations.is_none();
        let is_done = root.proof.is_some() || is_forced || self.meter.is_spent(self.iterations);
        Ok(if is_done { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<Move>> {
        report::insight(&self.tree, &self.position, self.iterations, self.is_calibrated)
    }
}
