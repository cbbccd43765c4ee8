//! A search in progress, and what it has cost.

use super::SearchProblem;
use crate::search::trace::Log;

/// It must not be stepped again once it has ended.
pub(crate) trait Search<State>: Send {
    /// Takes one node, and tells the log what it did.
    fn step(&mut self, log: Log<State>) -> Option<SearchEnd<State>>;

    fn measures(&self) -> Measures;

    /// Does a little of the growing of a large table, which a step would have to do all at once. If it
    /// says that it did any, it must be called again before the next step.
    fn tidy(&mut self) -> bool {
        false
    }

    /// Takes up to `steps` nodes. Each search has its `step` inlined here, where the log is known to
    /// be off, so that a search that nobody watches pays nothing for events.
    fn run(&mut self, steps: u32) -> Option<SearchEnd<State>> {
        for _ in 0..steps {
            if let Some(end) = self.step(Log::OFF) {
                return Some(end);
            }
        }
        None
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchEnd<State> {
    /// The states from the start to a goal, both included.
    Found(Vec<State>),
    /// No state that can be reached is a goal.
    Exhausted,
    /// The frontier is empty, but nodes were thrown away.
    Lost,
    OutOfMemory,
}

/// What a search has cost and learned so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Measures {
    /// Nodes whose children were made.
    pub expanded: u64,
    /// Children made, repeats included.
    pub generated: u64,
    /// The greatest g that was taken.
    pub max_depth: u32,
    /// Nodes that wait to be taken.
    pub frontier: usize,
    pub peak_bytes: usize,
    /// It has proved that no solution is shorter than this.
    pub at_least: u32,
    /// The length of the best solution so far, in a search that goes on after its first.
    pub at_most: Option<u32>,
}

impl Measures {
    /// Replaces `children` with those of a node, and counts the work.
    #[inline(always)]
    pub(super) fn expand<P: SearchProblem>(
        &mut self,
        problem: &P,
        state: &P::State,
        children: &mut Vec<P::State>,
    ) {
        children.clear();
        problem.successors(state, children);
        self.count(children.len());
    }

    #[inline(always)]
    pub(super) fn count(&mut self, children: usize) {
        self.expanded += 1;
        self.generated += children as u64;
    }
}
