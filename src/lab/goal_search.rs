//! Runs a search for a goal, in any problem, and records what it says.

use super::portray::Positions;
use super::study::{MOST_MEMORY, MOST_TIME, Recorded};
use super::{Findings, Study};
use crate::engine::{Roster, Spec};
use crate::games::solving::{self, Conclusion, Report, Searchable, Solver, Tracer};
use crate::search::trace::Costs;
use crate::words::{Phrase, phrase};

/// A puzzle's search that fills this has gone far past what is drawn, and has taken about half a second.
const USUAL_MEMORY: usize = 50_000_000;

pub(crate) fn searches<P: Searchable>() -> Roster<()> {
    Roster(solving::searches::<P, Solver<P>>()).described()
}

pub(super) async fn study<P: Searchable>(start: &P, search: &Spec) -> Result<Study, Phrase> {
    let mut solver = Solver::<P>::from_spec(search)?;
    let is_usual = P::IS_PUZZLE && search.get("memory").is_none() && !search.starts_program();
    let memory = if is_usual { USUAL_MEMORY } else { MOST_MEMORY };
    (solver.time, solver.memory) = (solver.time.min(MOST_TIME), solver.memory.min(memory));
    let mut tracer = Tracer::new(solver.method, start);
    let report = solver.solve(start, &mut tracer).await;
    Study::of_goal_search(search, tracer, Findings::of(start, &report))
}

impl Study {
    /// Whoever ran the search: the Lab, or a seat in a game.
    pub fn of_goal_search<P: Searchable>(
        search: &Spec,
        tracer: Tracer<P>,
        findings: Findings,
    ) -> Result<Self, Phrase> {
        let (trace, nodes) = tracer.finish();
        Self::new(search, &searches::<P>(), Recorded(trace, findings, 0, Box::new(Positions(nodes))))
    }
}

impl Findings {
    pub fn route<P: Searchable>(start: &P, moves: &[P::Move]) -> Self {
        let step = |position: &mut P, &action: &P::Move| {
            position.play(action);
            Some(position.step_cost())
        };
        Self::Route { steps: moves.len(), cost: Costs::sum(moves.iter().scan(start.clone(), step)) }
    }

    pub fn of<P: Searchable>(start: &P, report: &Report<P::Move>) -> Self {
        match &report.conclusion {
            Conclusion::Solved if P::IS_PUZZLE && report.audit.is_some() => {
                let and = |first, second| phrase!("exam-and", first, second);
                let briefly = phrase!("lab-result.steps", steps = report.moves.len());
                Self::Told(report.caveat().into_iter().fold(report.summary(), and), briefly)
            }
            Conclusion::Solved => Self::route(start, &report.moves),
            // Its bound is on the cost, which the summary would call steps.
            Conclusion::GaveUp(limit) if !P::IS_PUZZLE => {
                Self::Nothing(phrase!("search-gave-up", cause = limit.cause()))
            }
            _ => Self::Nothing(report.summary()),
        }
    }
}
