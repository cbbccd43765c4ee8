//! Plain Monte Carlo tree search as the agent `mcts` of any two-player game.

use super::BoxedAgent;
use crate::engine::{
    Agent, Budget, Bytes, Candidate, Entry, Game, History, Insight, Meter, OptionInfo, Options, Progress,
    Proof, Rng, Stop,
};
use crate::search::mcts::{Mcts, MctsSettings, NodeId, ROOT};
use crate::words::{Decimal, Phrase, phrase};

/// Few enough that the clock is read every millisecond or so on the largest board.
const ITERATIONS_A_STEP: u64 = 128;

/// The agent's options with a game's defaults. Leave `iterations` or `time` empty.
pub(crate) const fn options(
    iterations: &'static str,
    time: &'static str,
    exploration: &'static str,
) -> [OptionInfo; 4] {
    [
        OptionInfo::new("iterations", iterations),
        OptionInfo::new("time", time),
        OptionInfo::new("exploration", exploration),
        OptionInfo::memory("500MB"),
    ]
}

/// `options` comes from [`options`].
pub(crate) fn entry<G: Game + Default>(options: &'static [OptionInfo]) -> Entry<BoxedAgent<G>> {
    Entry {
        name: "mcts",
        card: "agent-mcts",
        options,
        build: |options, rng| Ok(agent(settings(options)?, Budget::from_options(options)?, rng)),
    }
}

pub(crate) fn settings(options: &Options) -> Result<MctsSettings, Phrase> {
    Ok(MctsSettings {
        exploration: options.within("exploration", 0.0..=100.0)?,
        memory: options.value::<Bytes>("memory")?.0,
    })
}

pub(crate) fn agent<G: Game + Default>(settings: MctsSettings, budget: Budget, rng: Rng) -> BoxedAgent<G> {
    let search = Mcts::new(G::default(), settings, rng);
    Box::new(MctsAgent { search, budget, meter: budget.start(), done: 0 })
}

struct MctsAgent<G: Game> {
    search: Mcts<G>,
    budget: Budget,
    meter: Meter,
    /// Iterations for this move, without those kept from the last.
    done: u64,
}

impl<G: Game> MctsAgent<G> {
    fn candidate(&self, child: NodeId) -> Candidate<G::Move> {
        let (root, tree) = (self.search.root(), self.search.tree());
        let node = tree[child];
        // Playouts prove nothing, so only a move that ends the game is certain.
        let proven = root.after(node.action()).outcome().map(|outcome| Proof::of(outcome, root.turn()));
        let effort = node.visits as f32 / tree[ROOT].visits as f32;
        Candidate {
            proven,
            line: tree.expected_line(child),
            ..Candidate::new(node.action(), node.mean, effort)
        }
    }
}

impl<G: Game> Agent<G> for MctsAgent<G> {
    fn begin(&mut self, game: &History<G>) {
        self.meter = self.budget.start();
        self.done = 0;
        self.search.move_to(game.position());
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        let iterations = self.meter.iterations_left(self.done).clamp(1, ITERATIONS_A_STEP);
        self.search.run(iterations);
        self.done += iterations;
        Ok(if self.meter.is_spent(self.done) { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        let tree = self.search.tree();
        let mut candidates: Vec<_> =
            tree.ranked_children(ROOT).into_iter().map(|child| self.candidate(child)).collect();
        candidates.sort_by_key(|candidate| candidate.proven != Some(Proof::Win));
        let best = candidates.first()?;
        let name = self.search.root().move_name(best.action);
        let wins_now = best.proven == Some(Proof::Win);
        let reason = if wins_now {
            phrase!("mcts-reason-wins", move = name)
        } else {
            let playouts = u64::from(tree[ROOT].visits);
            phrase!(
                "mcts-reason",
                move = name,
                share = Decimal(f64::from(best.effort) * 100.0, 0),
                playouts = Decimal(playouts as f64, 0),
                score = Decimal(f64::from(best.value + 1.0) * 50.0, 0),
                kept = playouts.saturating_sub(self.done)
            )
        };
        let chosen = Insight::new(best.action, reason);
        let (value, proven) = (best.value, wins_now.then_some(Proof::Win));
        Some(Insight { value, proven, iterations: self.done, candidates, ..chosen })
    }
}
