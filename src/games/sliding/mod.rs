//! What the sliding puzzle and Blocks share: solvers, their reports, hints and verdicts.

mod agents;
mod attempt;
pub(crate) mod board;
mod external;
mod grid;
mod hint;
mod report;
mod solver;
mod totals;
mod verdict;

use std::hash::Hash;

pub(crate) use agents::{Heuristic, MEMORY, Plan, THREADS, TIME, TableSize, roster};
pub(crate) use attempt::{Attempt, Finish, Space, search};
pub(crate) use grid::{Grid, Way, check_size, uneven_rows};
pub(crate) use hint::{Hint, hint};
pub(crate) use report::{Conclusion, Limit, Report, amount_of_memory, amount_of_time};
pub(crate) use solver::{Method, Observer, Preparation, Solver, Unwatched, play_out};
pub(crate) use totals::{COLUMNS, Totals};
pub(crate) use verdict::verdict;

use super::{Depict, GameKind};
use crate::engine::{Entry, Spec};
use crate::words::Phrase;

/// A position of a puzzle for one player, which knows its own goal.
pub(crate) trait Sliding: Depict + Eq + Hash {
    const KIND: GameKind;
    /// The agent that soon finds some solution, when a shortest one is out of reach.
    const QUICK_AGENT: &'static str;

    /// The position and its goal, each on one line with `/` between rows.
    fn written(&self) -> [String; 2];

    /// The agents that only this puzzle has, `best` first.
    fn own_agents() -> Vec<Entry<Solver<Self>>>;

    /// Sets a search going from here.
    fn begin(&self, plan: Plan, preparation: &mut Preparation) -> Result<Box<dyn Attempt<Self>>, Limit>;

    /// Why it cannot be solved, if that can be told with no search.
    fn impossibility(&self) -> Option<Phrase>;

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;
}

/// The agents that a comparison runs unless others are named.
pub(crate) fn usual_agents<P: Sliding>() -> Vec<Spec> {
    let names = roster::<P>().0.into_iter().map(|entry| entry.name);
    names.filter(|&name| name != Spec::EXTERNAL).map(Spec::named).collect()
}
