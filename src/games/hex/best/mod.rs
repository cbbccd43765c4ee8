//! `best`: tree search with RAVE, learned patterns and priors, and proofs.

pub(super) mod field;
pub(super) mod maths;
pub(super) mod model;
mod node;
pub(super) mod playout;
pub(super) mod prior;
mod report;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rand::Rng as _;

use super::rules::{Hex, Move};
use crate::engine::{
    Agent, Budget, Bytes, Entry, History, Insight, Meter, OptionInfo, Options, Progress, Rng, Stop, seeded,
};
use crate::games::duel::BoxedAgent;
use crate::words::Phrase;
use field::Field;
use model::Model;
use tree::Tree;

/// How long a step lasts: long enough to be worth starting threads for.
const STEP: Duration = Duration::from_millis(15);
/// A move that is forced is still searched this much, for the sake of its value.
const PLAYOUTS_IF_FORCED: u64 = 20_000;

const OPTIONS: &[OptionInfo] = &[
    OptionInfo::new("time", "1s"),
    OptionInfo::new("iterations", ""),
    OptionInfo::new("threads", "1"),
    OptionInfo::new("memory", "500MB"),
    OptionInfo::new("model", ""),
];

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    Entry { name: "best", card: "agent-hex-best", options: OPTIONS, build }
}

fn build(options: &Options, rng: Rng) -> Result<BoxedAgent<Hex>, Phrase> {
    let model = match options.optional::<PathBuf>("model")? {
        Some(path) => Arc::new(Model::load(&path).map_err(|error| error.summary())?),
        None => Model::shipped(),
    };
    let (threads, Bytes(memory)) = (options.within("threads", 1..=256)?, options.value("memory")?);
    Ok(Box::new(Best::new(model, Budget::from_options(options)?, threads, memory, rng)))
}

pub(super) struct Best {
    tree: Tree,
    position: Hex,
    budget: Budget,
    meter: Meter,
    /// One for each thread.
    rngs: Vec<Rng>,
    /// For this move, without those kept from the last.
    playouts: u64,
}

impl Best {
    pub fn new(model: Arc<Model>, budget: Budget, threads: usize, memory: usize, mut rng: Rng) -> Self {
        let position = Hex::default();
        let tree = Tree::new(model, memory, Field::new(&position, [None; 2]));
        let rngs = (0..threads).map(|_| seeded(rng.next_u64())).collect();
        Self { tree, position, budget, meter: budget.start(), rngs, playouts: 0 }
    }
}

/// The game's position, with its last two stones.
pub(super) fn field_of(game: &History<Hex>) -> Field {
    let grid = game.position().grid();
    let mut stones = game.moves().iter().rev().filter_map(|action| match *action {
        Move::Place(cell) => Some(grid.index(cell) as u16),
        Move::Swap => None,
    });
    Field::new(game.position(), [stones.next(), stones.next()])
}

impl Agent<Hex> for Best {
    fn begin(&mut self, game: &History<Hex>) {
        (self.meter, self.playouts, self.position) = (self.budget.start(), 0, *game.position());
        self.tree.move_to(field_of(game), self.position.risks_swap());
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        let (tree, meter, started) = (&self.tree, self.meter, Instant::now());
        let playouts = AtomicU64::new(self.playouts);
        let search = |rng: &mut Rng| {
            // A copy, since generators side by side in memory would slow each other's threads.
            let mut own_rng = rng.clone();
            while let Some(more) = tree.iterate(&mut own_rng) {
                let done = playouts.fetch_add(more, Ordering::Relaxed) + more;
                if meter.is_spent(done) || started.elapsed() >= STEP || stop.is_requested() {
                    break;
                }
            }
            *rng = own_rng;
        };
        std::thread::scope(|scope| {
            let mut rngs = self.rngs.iter_mut();
            let own = rngs.next();
            for rng in rngs {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || search(rng));
            }
            own.map(search)
        });
        self.playouts = playouts.into_inner();
        let root = self.tree.root.lock();
        // With a count of iterations, stopping wherever a step happens to end would not repeat.
        let is_forced =
            root.open == 1 && self.playouts >= PLAYOUTS_IF_FORCED && self.budget.iterations.is_none();
        let is_done = root.proof.is_some() || is_forced || self.meter.is_spent(self.playouts);
        Ok(if is_done { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<Move>> {
        report::insight(&self.tree, &self.position, self.playouts)
    }
}
