//! An agent that needs no time to think.

use super::BoxedAgent;
use crate::engine::{Agent, Game, History, Insight, Progress, Stop};
use crate::words::Phrase;

pub(crate) fn at_once<G: Game>(
    think: impl FnMut(&G) -> Option<Insight<G::Move>> + Send + 'static,
) -> BoxedAgent<G> {
    Box::new(AtOnce { think, insight: None })
}

struct AtOnce<Think, Move> {
    think: Think,
    insight: Option<Insight<Move>>,
}

impl<G: Game, Think: FnMut(&G) -> Option<Insight<G::Move>> + Send> Agent<G> for AtOnce<Think, G::Move> {
    fn begin(&mut self, game: &History<G>) {
        self.insight = (self.think)(game.position());
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.insight.clone()
    }
}
