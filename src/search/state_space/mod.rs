//! Searches for a way from one state to a goal, written once for any problem.
//!
//! Each search takes one node a step and can say what it did, so the run that a student watches is
//! the run that is measured.

mod beam;
mod bidirectional;
mod deepening;
mod frontier_search;
mod layers;
mod plan;
mod problem;
mod reached;
mod step;
#[cfg(test)]
mod tests;

use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use frontier_search::FrontierSearch;
pub(crate) use layers::layers;
pub(crate) use plan::{GoalTest, Plan, Repeats, Strategy, Ties};
pub(crate) use problem::{Cost, NodeIndex, Reached, SearchProblem};
pub(crate) use reached::NodeTable;
pub(crate) use step::{Measures, Search, SearchEnd};

/// A search that has taken no step yet, and will hold at most `memory` bytes.
pub(crate) fn begin<P: SearchProblem>(
    plan: Plan,
    problem: Arc<P>,
    start: P::State,
    memory: usize,
) -> Box<dyn Search<P::State>> {
    fn with_table<P: SearchProblem, R: Reached<P>>(
        plan: Plan,
        problem: Arc<P>,
        start: P::State,
        memory: usize,
    ) -> Box<dyn Search<P::State>> {
        match plan.strategy {
            Strategy::BreadthFirst | Strategy::DepthFirst => {
                Box::new(FrontierSearch::<P, R, VecDeque<_>>::new(plan, problem, start, memory))
            }
            _ => Box::new(FrontierSearch::<P, R, BinaryHeap<_>>::new(plan, problem, start, memory)),
        }
    }
    match plan.strategy {
        Strategy::Beam(width) => Box::new(beam::Beam::new(problem, start, width, memory)),
        Strategy::Bidirectional => Box::new(bidirectional::Bidirectional::new(problem, start, memory)),
        Strategy::IterativeDeepening | Strategy::IdaStar => {
            Box::new(deepening::Deepening::new(plan, problem, start, memory))
        }
        _ if plan.repeats.is_tree_search() => with_table::<P, NodeTable<P>>(plan, problem, start, memory),
        _ => with_table::<P, P::Reached>(plan, problem, start, memory),
    }
}
