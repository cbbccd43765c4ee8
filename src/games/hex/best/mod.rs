//! `best`: tree search guided by a network and by proofs.

mod node;
mod prover;
mod report;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use prover::Prover;
use rand::RngExt;
use rand::seq::SliceRandom;
use tree::PuctTree;

use super::field::Field;
use super::maths::exp;
use super::network::Model;
use super::rules::{Hex, Move};
use crate::engine::{
    Agent, Budget, Entry, History, Insight, Meter, OptionInfo, Options, Progress, Rng, Stop, seeded,
};
use crate::games::two_player::BoxedAgent;
use crate::games::two_player::allowance::{Allowance, OPTIONS};
use crate::jobs;
use crate::platform::Instant;
use crate::platform::threads::in_parallel;
use crate::words::Phrase;

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    const WITH_NOISE: &[OptionInfo] = {
        let &[time, iterations, threads, memory, model] = OPTIONS else { unreachable!() };
        &[time, iterations, threads, memory, model, OptionInfo::new("noise", "0")]
    };
    Entry { name: "best", card: "agent-hex-best", options: WITH_NOISE, build }
}

fn build(options: &Options, rng: Rng) -> Result<BoxedAgent<Hex>, Phrase> {
    let model = match options.optional::<PathBuf>("model")? {
        Some(path) => Arc::new(Model::load(&path)?),
        None => Model::shipped(),
    };
    let (agent, noise) =
        (HexBest::new(model, Allowance::from_options(options)?, rng), options.within("noise", 0.0..=50.0)?);
    Ok(Box::new(HexBest { noise, is_calibrated: agent.is_calibrated && noise == 0.0, ..agent }))
}

pub(super) struct HexBest {
    tree: PuctTree,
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
    /// Up to so much is added at random to the logit of each move at the root, to make it fallible.
    noise: f32,
    /// Whether it looks more widely than is best for winning, in order to learn.
    pub explores: bool,
}

impl HexBest {
    pub fn new(model: Arc<Model>, Allowance { budget, threads, memory }: Allowance, mut rng: Rng) -> Self {
        let position = Hex::default();
        let is_calibrated = Arc::ptr_eq(&model, &Model::shipped()) && budget.is_more_than_a_glance();
        let prover = Mutex::new(Prover::new(Arc::clone(&model), memory / 5));
        let tree = PuctTree::new(model, memory - memory / 5, Field::new(&position, [None; 2]));
        let rngs = (0..threads).map(|_| seeded(rng.random())).collect();
        Self {
            tree,
            prover,
            is_calibrated,
            position,
            budget,
            meter: budget.start(),
            rngs,
            iterations: 0,
            noise: 0.0,
            explores: false,
        }
    }
}

impl Agent<Hex> for HexBest {
    fn begin(&mut self, game: &History<Hex>) {
        (self.meter, self.iterations, self.position) = (self.budget.start(), 0, *game.position());
        let field = Field::of(game);
        self.prover.get_mut().unwrap_or_else(PoisonError::into_inner).move_to(&field);
        let rng = &mut self.rngs[0];
        self.tree.move_to(field, self.position.risks_swap(), rng);
        let mut root = self.tree.root.lock();
        if self.tree.seeks_balance {
            // Each opening is tried in turn, and a short search does not get to them all.
            root.branches.shuffle(rng);
        }
        if self.explores {
            // The power ¾ evens the priors out, so that moves which the network overlooks get a try.
            root.reweigh(|prior| (prior * prior.sqrt()).sqrt());
        }
        if self.noise > 0.0 {
            root.reweigh(|prior| prior * exp(self.noise * rng.random::<f32>()));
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
        // A forced move gets its time too, since the tree is kept for the next.
        let is_done = self.tree.root.lock().proof.is_some() || self.meter.is_spent(self.iterations);
        Ok(if is_done { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<Move>> {
        report::insight(&self.tree, &self.position, self.iterations, self.is_calibrated)
    }
}
