//! The agent `best`: a best-first search guided by a value network, which proves what it can.

mod report;
pub(super) mod search;
#[cfg(test)]
mod tests;
pub(super) mod tree;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use report::OpeningNoise;
use search::Searcher;
use tree::BestFirstTree;

use super::Ultimate;
use super::network::{FILE, Network, Vectors};
use super::rules::Ending;
use crate::engine::{Agent, Budget, Entry, History, Insight, Meter, Options, Progress, Rng, Stop};
use crate::games::two_player::BoxedAgent;
use crate::games::two_player::allowance::{Allowance, OPTIONS};
use crate::jobs;
use crate::platform::Instant;
use crate::platform::threads::in_parallel;
use crate::words::{ErrorKind, Phrase, phrase};

/// Iterations between looks at the clock.
const BATCH: u64 = 128;

/// The network that was trained for an ending.
pub(super) fn shipped(ending: Ending) -> Vec<i16> {
    let file = ["models/ultimate.bin", "models/ultimate-boards.bin"][ending as usize];
    FILE.read(&crate::assets::bytes(file)).expect("the embedded network is valid")
}

pub(super) fn entry() -> Entry<BoxedAgent<Ultimate>> {
    Entry {
        name: "best",
        card: "ultimate-agent-best",
        options: OPTIONS,
        build: |options, rng| Ok(Box::new(UltimateBest::from_options(options, rng)?)),
    }
}

struct UltimateBest {
    network: Network,
    /// Whether the network was chosen for it, and so stays whatever the ending.
    has_own_model: bool,
    tree: BestFirstTree,
    /// The game whose position is at the root.
    game: History<Ultimate>,
    threads: u64,
    budget: Budget,
    meter: Meter,
    /// Iterations for this move, without those kept from the last.
    iterations: u64,
    noise: OpeningNoise,
    rng: Rng,
}

impl UltimateBest {
    fn from_options(options: &Options, rng: Rng) -> Result<Self, Phrase> {
        let given = FILE.given(options)?;
        let Allowance { budget, threads, memory } = Allowance::from_options(options)?;
        if memory < BestFirstTree::LEAST_MEMORY {
            return Err(phrase!("option-ultimate-memory").of_kind(ErrorKind::Usage));
        }
        Ok(Self {
            has_own_model: given.is_some(),
            network: Network::new(&given.unwrap_or_else(|| shipped(Ending::Draw)), Vectors::widest()),
            tree: BestFirstTree::new(memory),
            game: History::new(Ultimate::default()),
            threads: threads.into(),
            budget,
            meter: budget.start(),
            iterations: 0,
            noise: OpeningNoise::NONE,
            rng,
        })
    }

    fn is_proven(&self) -> bool {
        self.tree.root().figures().proof().is_some()
    }

    /// One thread's work in a step. `claimed` counts the iterations that any thread has taken on.
    fn work(&self, claimed: &AtomicU64, allowed: u64, stop: &Stop) -> u64 {
        let mut searcher = Searcher::new(&self.tree, &self.network);
        let (mut done, started, slice) = (0, Instant::now(), jobs::shared_slice(self.threads as usize));
        loop {
            let quota = allowed.saturating_sub(claimed.fetch_add(BATCH, Relaxed)).min(BATCH);
            if quota == 0 {
                return done;
            }
            done += u64::from(searcher.grow(self.tree.root(), self.game.position(), quota as u32));
            let is_late = started.elapsed() >= slice || self.meter.is_spent(self.iterations);
            if is_late || self.is_proven() || self.tree.fullness() >= 1.0 || stop.is_requested() {
                return done;
            }
        }
    }
}

impl Agent<Ultimate> for UltimateBest {
    fn begin(&mut self, game: &History<Ultimate>) {
        self.meter = self.budget.start();
        if game.start().ending != self.game.start().ending && !self.has_own_model {
            self.network = Network::new(&shipped(game.start().ending), Vectors::widest());
        }
        match game.moves().strip_prefix(self.game.moves()).filter(|_| game.start() == self.game.start()) {
            Some(since) => since.iter().for_each(|&square| self.tree.descend(square)),
            None => self.tree.clear(),
        }
        // Between moves, most of what pruning frees is out of reach anyway.
        if self.tree.fullness() > 0.6 {
            self.tree.prune();
        }
        (self.game, self.iterations) = (game.clone(), 0);
        self.noise = OpeningNoise::new(game.position(), &mut self.rng);
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        if self.tree.fullness() >= 1.0 {
            self.tree.prune();
        }
        let allowed = self.meter.iterations_left(self.iterations).max(1);
        let (claimed, done) = (AtomicU64::new(0), AtomicU64::new(0));
        in_parallel(0..self.threads, |_| {
            done.fetch_add(self.work(&claimed, allowed, stop), Relaxed);
        });
        self.iterations += done.into_inner();
        let is_done = self.is_proven() || self.meter.is_spent(self.iterations);
        Ok(if is_done { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<super::rules::Square>> {
        let insight = report::insight(&self.tree, self.game.position(), &self.noise, self.iterations)?;
        Some(Insight { is_calibrated: !self.has_own_model && self.budget.is_more_than_a_glance(), ..insight })
    }
}
