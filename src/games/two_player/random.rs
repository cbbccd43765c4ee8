//! The agent that plays any legal move.

use rand::seq::IndexedRandom;

use super::BoxedAgent;
use crate::engine::{Agent, Candidate, Entry, Game, History, Insight, Progress, Rng, Spec, Stop};
use crate::words::{Phrase, phrase};

pub(super) fn entry<G: Game>() -> Entry<BoxedAgent<G>> {
    Entry {
        name: Spec::RANDOM,
        card: "agent-random",
        options: &[],
        build: |_, rng| Ok(Box::new(Random { rng, insight: None })),
    }
}

struct Random<G: Game> {
    rng: Rng,
    insight: Option<Insight<G::Move>>,
}

impl<G: Game> Agent<G> for Random<G> {
    fn begin(&mut self, game: &History<G>) {
        let moves = game.position().legal_moves();
        self.insight = moves.choose(&mut self.rng).map(|&choice| {
            let reason =
                phrase!("reason-random", move = game.position().move_name(choice), count = moves.len());
            Insight { candidates: vec![Candidate::new(choice, 0.0, 1.0)], ..Insight::new(choice, reason) }
        });
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.insight.clone()
    }
}
