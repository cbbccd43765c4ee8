//! A student's `search` or `heuristic` as a solver.

use super::attempt::as_visit;
use super::{Approach, Attempt, AttemptEnd, Audit, Limit, Sliding, Solver};
use crate::engine::{Entry, OptionInfo};
use crate::external::python::{self, Script};
use crate::games::posed::{Claim, Expansion, Found, Witness};
use crate::jobs::{self, BoxFuture};
use crate::search::puzzle::{Measures, Visit};
use crate::search::trace::SearchEvent;
use crate::words::phrase;

pub(super) fn entry<P: Sliding>() -> Entry<Solver<P>> {
    const OPTIONS: [OptionInfo; 7] = python::options("10000");
    python::entry(&OPTIONS, |options, rng| {
        let script = Script::from_options(P::NAME, options, rng)?;
        Solver::new(Approach::External, options, move |start: &P, _| {
            let (file, script, root) = (script.name(), script.clone(), start.clone());
            let stage = Stage::Searching(Box::pin(async move {
                match script.start().await {
                    Ok(mut kit) => Found::by(&mut kit, &root).await,
                    Err(cause) => Found::failed(cause),
                }
            }));
            Ok(Box::new(Scripted {
                file,
                start: start.clone(),
                stage,
                last: None,
                measures: Measures::default(),
            }))
        })
    })
}

enum Stage<P: Sliding> {
    Searching(BoxFuture<'static, Found<P>>),
    /// It has ended, and its nodes are told one by one to whoever watches.
    Retelling(Found<P>, Box<dyn Iterator<Item = Expansion<P>> + Send>),
}

struct Scripted<P: Sliding> {
    file: String,
    start: P,
    stage: Stage<P>,
    last: Option<Expansion<P>>,
    measures: Measures,
}

impl<P: Sliding> Attempt<P> for Scripted<P> {
    fn advance(&mut self, steps: u32) -> Option<AttemptEnd<P::Move>> {
        let (found, nodes) = match &mut self.stage {
            Stage::Searching(search) => {
                let mut found = jobs::run_slice(search.as_mut()).ok()?;
                let nodes = Box::new(Witness::retell(&self.start, &mut found));
                self.stage = Stage::Retelling(found, nodes);
                return None;
            }
            Stage::Retelling(found, nodes) => (found, nodes),
        };
        self.last = (steps == 1).then(|| nodes.next()).flatten();
        if let Some(node) = &self.last {
            self.measures.expanded += u64::from(node.children.is_some());
            return None;
        }
        [self.measures.expanded, self.measures.generated] = found.counts.unwrap_or_default();
        Some(match found.claim.clone() {
            Claim::Solved => {
                AttemptEnd::Solved { moves: found.moves.clone(), optimal: false, reasons: Vec::new() }
            }
            Claim::NoSolution => {
                AttemptEnd::GaveUp(Limit::Other(phrase!("puzzle-external-gave-up", program = &self.file)))
            }
            Claim::Failed(cause) => AttemptEnd::GaveUp(Limit::Other(cause)),
        })
    }

    fn visit(&self) -> Option<Visit<P>> {
        self.last.as_ref().map(as_visit)
    }

    fn events(&self) -> Vec<SearchEvent<P>> {
        self.last.as_ref().map(|node| node.events(P::clone)).unwrap_or_default()
    }

    fn measures(&self) -> Measures {
        self.measures
    }

    fn audit(&self) -> Option<Audit> {
        let Stage::Retelling(found, _) = &self.stage else { return Some(Audit::default()) };
        Some(Audit {
            is_reported: [found.counts.is_some(), found.counts.is_some(), false, false],
            is_uncounted: found.is_uncounted,
            estimates: found.estimates.clone(),
            ..Audit::default()
        })
    }
}
