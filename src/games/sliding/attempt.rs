//! A solver at work on one position, seen in positions and moves and not in packed states.

use std::sync::Arc;

use super::{Limit, Sliding};
use crate::search::puzzle::{Measures, Puzzle, Search, SearchEnd, Strategy, Visit};
use crate::words::Phrase;

pub(crate) trait Attempt<P: Sliding>: Send {
    /// Takes up to `steps` small steps. It must not be called again once it has finished.
    fn advance(&mut self, steps: u32) -> Option<AttemptEnd<P::Move>>;

    /// The node that the last step took.
    fn visit(&self) -> Option<Visit<P>>;

    fn measures(&self) -> Measures;
}

/// How an attempt ended.
pub(crate) enum AttemptEnd<M> {
    /// Each reason holds from the move that it names until the next reason.
    Solved {
        moves: Vec<M>,
        optimal: bool,
        reasons: Vec<(usize, Phrase)>,
    },
    Unsolvable(Phrase),
    GaveUp(Limit),
}

/// A puzzle's positions packed for searching.
pub(crate) trait Space<P>: Puzzle {
    fn pack(&self, position: &P) -> Self::State;

    /// A position that packs to `state`.
    fn unpack(&self, state: &Self::State) -> P;

    /// The moves that walk `path` from `start`.
    fn moves_along(&self, start: &P, path: &[Self::State]) -> Vec<P::Move>
    where
        P: Sliding,
    {
        let mut position = start.clone();
        let step_to = |next: &Self::State| {
            let mut moves = position.legal_moves().into_iter();
            let step = moves.find(|&step| self.pack(&position.after(step)) == *next);
            step.inspect(|&step| position.play(step)).expect("neighbouring states are a move apart")
        };
        path[1..].iter().map(step_to).collect()
    }

    /// The memory of the tables that its estimates read.
    fn table_bytes(&self) -> usize {
        0
    }
}

/// Runs a strategy over a space, within `memory` bytes.
pub(crate) fn search<P: Sliding, S: Space<P>>(
    space: S,
    start: &P,
    strategy: Strategy,
    memory: usize,
) -> Box<dyn Attempt<P>> {
    let space = Arc::new(space);
    let search =
        strategy.begin(Arc::clone(&space), space.pack(start), memory.saturating_sub(space.table_bytes()));
    Box::new(Searching { space, search, start: start.clone(), strategy })
}

struct Searching<P, S: Puzzle> {
    space: Arc<S>,
    search: Box<dyn Search<S::State>>,
    start: P,
    strategy: Strategy,
}

impl<P: Sliding, S: Space<P>> Attempt<P> for Searching<P, S> {
    fn advance(&mut self, steps: u32) -> Option<AttemptEnd<P::Move>> {
        Some(match self.search.run(steps)? {
            SearchEnd::Found(path) => AttemptEnd::Solved {
                moves: self.space.moves_along(&self.start, &path),
                optimal: self.strategy.finds_shortest(),
                reasons: Vec::new(),
            },
            SearchEnd::Exhausted => AttemptEnd::Unsolvable(crate::words::phrase!("puzzle-exhausted")),
            SearchEnd::OutOfMemory => AttemptEnd::GaveUp(Limit::Memory),
        })
    }

    fn visit(&self) -> Option<Visit<P>> {
        Some(self.search.visit()?.map(|state| self.space.unpack(state)))
    }

    fn measures(&self) -> Measures {
        let measures = self.search.measures();
        Measures { peak_bytes: measures.peak_bytes + self.space.table_bytes(), ..measures }
    }
}
