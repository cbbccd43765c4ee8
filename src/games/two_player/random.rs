//! The agent that plays any legal move.

use rand::seq::IndexedRandom;

use super::{BoxedAgent, at_once};
use crate::engine::{Candidate, Entry, Game, Insight, Rng, Spec};
use crate::words::phrase;

pub(super) fn entry<G: Game>() -> Entry<BoxedAgent<G>> {
    Entry {
        name: Spec::RANDOM,
        card: "agent-random",
        options: &[],
        build: |_, mut rng| Ok(at_once(move |position| choose(position, &mut rng))),
    }
}

fn choose<G: Game>(position: &G, rng: &mut Rng) -> Option<Insight<G::Move>> {
    let moves = position.legal_moves();
    let &choice = moves.choose(rng)?;
    let reason = phrase!("reason-random", move = position.move_name(choice), count = moves.len());
    Some(Insight { candidates: vec![Candidate::new(choice, 0.0, 1.0)], ..Insight::new(choice, reason) })
}
