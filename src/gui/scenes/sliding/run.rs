//! One search on a worker thread, and the record of it that can be watched.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::engine::{Reporter, Worker};
use crate::games::sliding::{Attempt, Method, Observer, Report, Sliding, Solver};
use crate::search::puzzle::{Measures, Visit};

/// The first nodes are recorded one by one. After them, the gaps between records widen.
const NODES_ONE_BY_ONE: usize = 2000;
/// A later moment is recorded once the work has grown by one part in this many.
const GROWTH: u64 = 50;

/// The search just after one of its steps.
pub(super) struct Moment<P> {
    /// An outside program does not say which node it took.
    pub visit: Option<Visit<P>>,
    /// The moment that took its parent, if that was recorded.
    pub parent: Option<usize>,
    pub measures: Measures,
    pub time: Duration,
}

type Inbox<P> = Arc<Mutex<Vec<Moment<P>>>>;

pub(super) struct Run<P: Sliding> {
    /// How many moves had been made when it began.
    pub origin: usize,
    pub method: Method,
    pub moments: Vec<Moment<P>>,
    /// The share of the tables that is built, while they are being built.
    pub building: Option<f32>,
    pub report: Option<Arc<Report<P::Move>>>,
    worker: Worker<f32, Report<P::Move>>,
    inbox: Inbox<P>,
}

impl<P: Sliding> Run<P> {
    pub fn begin(solver: Solver<P>, start: P, origin: usize) -> Self {
        let (method, inbox) = (solver.method, Inbox::default());
        let outbox = Arc::clone(&inbox);
        let worker = Worker::spawn(move |reporter| {
            let stop = reporter.stop.clone();
            let mut recorder =
                Recorder { reporter, outbox, recorded: 0, expanded: 0, taken_at: HashMap::new() };
            solver.solve(&start, &stop, &mut recorder)
        });
        Self { origin, method, moments: Vec::new(), building: None, report: None, worker, inbox }
    }

    /// Collects the news. Gives the report once, when the search has ended.
    pub fn poll(&mut self) -> Option<Arc<Report<P::Move>>> {
        let report = self.worker.poll(|share| self.building = Some(share)).map(Arc::new);
        self.moments.append(&mut self.inbox.lock().unwrap_or_else(PoisonError::into_inner));
        let is_preparing = self.moments.is_empty() && report.is_none();
        self.building = self.building.filter(|_| is_preparing);
        report.inspect(|report| self.report = Some(Arc::clone(report)))
    }
}

struct Recorder<'a, P> {
    reporter: &'a mut Reporter<f32>,
    outbox: Inbox<P>,
    recorded: usize,
    /// Nodes expanded by the last recorded moment.
    expanded: u64,
    taken_at: HashMap<(P, bool), usize>,
}

impl<P: Sliding> Observer<P> for Recorder<'_, P> {
    fn building(&mut self, share: f32) {
        self.reporter.offer(|| share);
    }

    fn stride(&self) -> u32 {
        if self.recorded < NODES_ONE_BY_ONE {
            1
        } else {
            (self.expanded / GROWTH).try_into().unwrap_or(u32::MAX)
        }
    }

    fn searched(&mut self, attempt: &dyn Attempt<P>, time: Duration, has_ended: bool) {
        let (measures, is_early) = (attempt.measures(), self.recorded < NODES_ONE_BY_ONE);
        if !(is_early || has_ended || measures.expanded > self.expanded + self.expanded / GROWTH) {
            return;
        }
        let visit = attempt.visit();
        if visit.is_none() && measures.expanded == self.expanded {
            return;
        }
        let parent = visit.as_ref().filter(|_| is_early).and_then(|visit| {
            self.taken_at.insert((visit.state.clone(), visit.backward), self.recorded);
            self.taken_at.get(&(visit.parent.clone()?, visit.backward)).copied()
        });
        (self.recorded, self.expanded) = (self.recorded + 1, measures.expanded);
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner).push(Moment {
            visit,
            parent,
            measures,
            time,
        });
    }
}
