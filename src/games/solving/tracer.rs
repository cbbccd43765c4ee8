//! Keeps a solver's events as a tree.

use std::time::Duration;

use super::{Approach, Observer, Searchable};
use crate::search::state_space::Measures;
use crate::search::trace::{Algorithm, SearchEvent, Trace, TraceRecorder};

/// It hears one step at a time, until the trace is full.
pub(crate) struct Tracer<P>(TraceRecorder<P>, u64);

impl<P: Searchable> Tracer<P> {
    pub fn new(method: Approach, start: &P) -> Self {
        let algorithm = match method {
            Approach::Search(plan) => Algorithm::StateSpace(plan),
            _ => Algorithm::OutsidePuzzle,
        };
        Self(TraceRecorder::new(algorithm, start.clone()), 0)
    }

    /// The moment that it has come to.
    pub fn moment(&self) -> usize {
        self.0.moment() - 1
    }

    /// The trace, and the position of each of its nodes.
    pub fn finish(self) -> (Trace, Vec<P>) {
        let (mut trace, nodes) = self.0.finish_after(self.1);
        P::annotate(&nodes, &mut trace);
        (trace, nodes)
    }
}

impl<P: Searchable> Observer<P> for Tracer<P> {
    fn listens_after(&self) -> Option<u32> {
        (!self.0.is_full()).then_some(1)
    }

    fn searched(&mut self, events: Vec<SearchEvent<P>>, measures: Measures, _: Duration, _: bool) {
        events.into_iter().for_each(|event| self.0.record(event));
        self.1 = measures.expanded;
    }
}
