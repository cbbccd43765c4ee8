//! A solver at work on one position, seen in positions and moves and not in packed states.

use std::sync::Arc;
use std::time::Duration;

use super::{AttemptEnd, Audit, Limit};
use crate::engine::Position;
use crate::search::state_space::{self, Measures, Plan, Search, SearchEnd, SearchProblem};
use crate::search::trace::Log;
use crate::words::phrase;

pub(crate) trait Attempt<P: Position>: Send {
    /// Takes up to `steps` small steps, and tells the log of the last. It must not be called again
    /// once it has finished.
    fn advance(&mut self, steps: u32, log: Log<P>) -> Option<AttemptEnd<P::Move>>;

    /// Hears how much time it has used and has left, after each advance. With none left it must end.
    fn keep_time(&mut self, _used: Duration, left: Duration) -> Option<AttemptEnd<P::Move>> {
        left.is_zero().then_some(AttemptEnd::GaveUp(Limit::Time))
    }

    fn measures(&self) -> Measures;

    /// Only somebody else's solver has one.
    fn audit(&self) -> Option<Audit> {
        None
    }
}

/// A game's positions packed for searching.
pub(crate) trait Space<P: Position>: SearchProblem {
    fn pack(&self, position: &P) -> Self::State;

    /// A position that packs to `state`.
    fn unpack(&self, state: &Self::State) -> P;

    /// The moves that walk `path` from `start`.
    fn moves_along(&self, start: &P, path: &[Self::State]) -> Vec<P::Move> {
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

/// Runs a search over a space, within `memory` bytes.
pub(crate) fn search<P: Position, S: Space<P>>(
    space: S,
    start: &P,
    plan: Plan,
    memory: usize,
) -> Box<dyn Attempt<P>> {
    let space = Arc::new(space);
    let memory = memory.saturating_sub(space.table_bytes());
    let search = state_space::begin(plan, Arc::clone(&space), space.pack(start), memory);
    Box::new(Searching { space, search, start: start.clone(), plan })
}

struct Searching<P, S: SearchProblem> {
    space: Arc<S>,
    search: Box<dyn Search<S::State>>,
    start: P,
    plan: Plan,
}

impl<P: Position, S: Space<P>> Attempt<P> for Searching<P, S> {
    fn advance(&mut self, steps: u32, mut log: Log<P>) -> Option<AttemptEnd<P::Move>> {
        if self.search.tidy() {
            return None;
        }
        let mut end = self.search.run(steps - u32::from(log.is_on()));
        if end.is_none() && log.is_on() {
            let mut events = Vec::new();
            end = self.search.step(Log::to(&mut events));
            let unpacked =
                events.into_iter().filter_map(|event| event.map(|state| self.space.unpack(&state)));
            unpacked.for_each(|event| log.tell(|| event));
        }
        Some(match end? {
            SearchEnd::Found(path) => AttemptEnd::Solved {
                moves: self.space.moves_along(&self.start, &path),
                optimal: self.plan.finds_shortest() && !S::HAS_COSTS,
                reasons: Vec::new(),
            },
            SearchEnd::Exhausted => AttemptEnd::Unsolvable(phrase!("puzzle-exhausted")),
            SearchEnd::Lost => AttemptEnd::GaveUp(Limit::Lost(phrase!("puzzle-beam-lost"))),
            SearchEnd::OutOfMemory => AttemptEnd::GaveUp(Limit::Memory),
        })
    }

    fn measures(&self) -> Measures {
        let measures = self.search.measures();
        Measures { peak_bytes: measures.peak_bytes + self.space.table_bytes(), ..measures }
    }
}
