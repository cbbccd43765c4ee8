//! A solver at work on one position, seen in positions and moves and not in packed states.

use std::sync::Arc;
use std::time::Duration;

use super::{Audit, Limit, Sliding};
use crate::games::posed::Expansion;
use crate::search::puzzle::{Event, Measures, Puzzle, Search, SearchEnd, Strategy, Visit};
use crate::search::trace::{Child, Costs, SearchEvent};
use crate::words::{Phrase, phrase};

pub(crate) trait Attempt<P: Sliding>: Send {
    /// Takes up to `steps` small steps. It must not be called again once it has finished.
    fn advance(&mut self, steps: u32) -> Option<AttemptEnd<P::Move>>;

    /// Hears how much time it has used and has left, after each advance. With none left it must end.
    fn keep_time(&mut self, _used: Duration, left: Duration) -> Option<AttemptEnd<P::Move>> {
        left.is_zero().then_some(AttemptEnd::GaveUp(Limit::Time))
    }

    /// The node that the last step took.
    fn visit(&self) -> Option<Visit<P>>;

    /// What the last call of [`Self::advance`] did, for the Lab, which asks for one step at a time.
    fn events(&self) -> Vec<SearchEvent<P>> {
        Vec::new()
    }

    fn measures(&self) -> Measures;

    /// Only somebody else's solver has one.
    fn audit(&self) -> Option<Audit> {
        None
    }
}

/// A node of somebody else's search, as our own tell of theirs.
pub(super) fn as_visit<P: Clone>(node: &Expansion<P>) -> Visit<P> {
    let event = match &node.children {
        None => Event::Goal,
        Some(children) if children.is_empty() => Event::DeadEnd,
        Some(_) => Event::Grew,
    };
    let Expansion { position, parent, costs, .. } = node.clone();
    Visit { state: position, parent, depth: costs.g.unwrap_or(0), estimate: costs.h, backward: false, event }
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
            SearchEnd::Exhausted => AttemptEnd::Unsolvable(phrase!("puzzle-exhausted")),
            SearchEnd::Lost => AttemptEnd::GaveUp(Limit::Other(phrase!("puzzle-beam-lost"))),
            SearchEnd::OutOfMemory => AttemptEnd::GaveUp(Limit::Memory),
        })
    }

    fn visit(&self) -> Option<Visit<P>> {
        Some(self.search.visit()?.map(|state| self.space.unpack(state)))
    }

    fn events(&self) -> Vec<SearchEvent<P>> {
        let Some(Visit { state, parent, depth, estimate, event, .. }) = self.visit() else {
            return Vec::new();
        };
        let unpacked =
            |Child { state, costs, is_kept }| Child { state: self.space.unpack(&state), costs, is_kept };
        let children = || SearchEvent::Generated(self.search.children().into_iter().map(unpacked).collect());
        let dropped: Vec<_> = self.search.dropped().iter().map(|state| self.space.unpack(state)).collect();
        let events = [
            (!dropped.is_empty()).then_some(SearchEvent::Dropped(dropped)),
            (event == Event::Deepened)
                .then(|| SearchEvent::Restarted { bound: self.search.measures().at_least }),
            Some(SearchEvent::Expanded { state, parent, costs: Costs { g: Some(depth), h: estimate } }),
            (event != Event::Goal).then(children),
        ];
        events.into_iter().flatten().collect()
    }

    fn measures(&self) -> Measures {
        let measures = self.search.measures();
        Measures { peak_bytes: measures.peak_bytes + self.space.table_bytes(), ..measures }
    }
}
