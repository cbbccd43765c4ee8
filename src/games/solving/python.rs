//! A student's `search` or `heuristic` as a solver.

use super::{Approach, Attempt, AttemptEnd, Audit, Limit, Searchable, Solver};
use crate::engine::{Entry, OptionInfo};
use crate::external::python::{self, Script};
use crate::games::python_problem::{Claim, Found, TreeBuilder};
use crate::jobs::{self, BoxFuture};
use crate::search::state_space::Measures;
use crate::search::trace::Log;
use crate::words::phrase;

pub(super) fn entry<P: Searchable>() -> Entry<Solver<P>> {
    const OPTIONS: [OptionInfo; 7] = python::options("10000");
    python::entry(&OPTIONS, |options, rng| {
        let script = Script::from_options(P::NAME, options, rng)?;
        Solver::new(Approach::External, options, move |start: &P, _| {
            let (file, script, root) = (script.name(), script.clone(), start.clone());
            let search = async move {
                match script.start().await {
                    Ok(kit) if !kit.role.has_tree() => Found::failed(phrase!("lab-outside.no-tree")),
                    Ok(mut kit) => Found::by(&mut kit, &root).await,
                    Err(cause) => Found::failed(cause),
                }
            };
            Ok(Box::new(Retelling::new(file, start, Box::pin(search))))
        })
    })
}

/// Awaits a student's search, and then tells its nodes one by one to whoever listens.
pub(crate) struct Retelling<P: Searchable> {
    file: String,
    start: P,
    search: BoxFuture<'static, Found<P>>,
    found: Option<Found<P>>,
    tree: TreeBuilder<P>,
    told: usize,
    measures: Measures,
}

impl<P: Searchable> Retelling<P> {
    pub fn new(file: String, start: &P, search: BoxFuture<'static, Found<P>>) -> Self {
        let (tree, measures) = (TreeBuilder::new(start), Measures::default());
        Self { file, start: start.clone(), search, found: None, tree, told: 0, measures }
    }
}

impl<P: Searchable> Attempt<P> for Retelling<P> {
    fn advance(&mut self, steps: u32, mut log: Log<P>) -> Option<AttemptEnd<P::Move>> {
        let Some(found) = &self.found else {
            self.found = jobs::run_slice(self.search.as_mut()).ok();
            return None;
        };
        if let Some((state, estimate)) = found.expanded.get(self.told).filter(|_| steps == 1 && log.is_on()) {
            self.tree.expand(state, *estimate, log);
            (self.told, self.measures.expanded) = (self.told + 1, self.measures.expanded + 1);
            return None;
        }
        [self.measures.expanded, self.measures.generated] = found.counts.unwrap_or_default();
        Some(match found.claim.clone() {
            Claim::Solved => {
                let goal =
                    found.moves.iter().fold(self.start.clone(), |position, &action| position.after(action));
                self.tree.end_at(&goal.state(), log.again());
                AttemptEnd::Solved { moves: found.moves.clone(), optimal: false, reasons: Vec::new() }
            }
            Claim::NoSolution => {
                AttemptEnd::GaveUp(Limit::Lost(phrase!("puzzle-external-gave-up", program = &self.file)))
            }
            Claim::Failed(cause) => AttemptEnd::GaveUp(Limit::Other(cause)),
        })
    }

    fn measures(&self) -> Measures {
        self.measures
    }

    fn audit(&self) -> Option<Audit> {
        let Some(found) = &self.found else { return Some(Audit::default()) };
        Some(Audit {
            is_reported: [found.counts.is_some(), found.counts.is_some(), false, false],
            is_uncounted: found.is_uncounted,
            estimates: found.estimates.clone(),
            ..Audit::default()
        })
    }
}
