//! Looking for a way to a goal, in any game: our own searches, a student's, and what each reports.

mod agents;
mod attempt;
mod estimated;
mod footprint;
mod formula;
mod python;
mod report;
mod routes;
mod searchable;
mod solver;
mod tracer;

pub(crate) use agents::{searches, solvers};
pub(crate) use attempt::{Attempt, Space, search};
pub(crate) use estimated::Estimated;
pub(crate) use footprint::Footprint;
pub(crate) use formula::Formula;
pub(crate) use python::Retelling;
pub(crate) use report::{
    AttemptEnd, Audit, Conclusion, Limit, Report, amount_of_memory, amount_of_time, shown_figures,
};
pub(crate) use routes::appraise_route;
pub(crate) use searchable::{Breakdown, ByFormula, Heuristic, SearchPlan, Searchable, TableSize};
pub(crate) use solver::{Approach, MEMORY, Observer, Solver, THREADS, TIME, Unwatched, play_out, quietly};
pub(crate) use tracer::Tracer;
