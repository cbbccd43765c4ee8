//! What the sliding puzzle and Blocks share: solvers, their reports, hints and verdicts.

mod agents;
mod attempt;
pub(crate) mod bench;
pub(crate) mod board;
mod comparison;
mod external;
mod grid;
mod hint;
mod one_player;
mod python;
mod report;
mod solve;
mod solver;
mod verdict;

use std::hash::Hash;
use std::time::Duration;

pub(crate) use agents::{Heuristic, MEMORY, SearchPlan, THREADS, TIME, TableSize, roster};
pub(crate) use attempt::{Attempt, AttemptEnd, Space, search};
pub(crate) use comparison::{COLUMNS, Totals};
pub(crate) use grid::{Grid, Way, check_size, uneven_rows};
pub(crate) use hint::{Hint, hint};
pub(crate) use report::{Audit, Conclusion, Limit, Report, amount_of_memory, amount_of_time};
pub(crate) use solver::{Approach, Observer, Solver, Unwatched, play_out, quietly};
pub(crate) use verdict::verdict;

use super::posed::Posed;
use crate::engine::{Entry, Rng, Spec};
use crate::words::Phrase;

/// A position of a puzzle for one player, which knows its own goal.
pub(crate) trait Sliding: Posed + Eq + Hash {
    /// The game's name, for outside programs.
    const NAME: &'static str;
    /// The size of board that is generated unless another is asked for.
    const USUAL_GRID: Grid;
    /// The agent that soon finds some solution, when a shortest one is out of reach.
    const QUICK_AGENT: &'static str;
    /// The one that takes a moment longer to find a good solution, which is what people are offered.
    const GOOD_AGENT: &'static str = Self::QUICK_AGENT;

    /// The position and its goal, each on one line with `/` between rows.
    fn written(&self) -> [String; 2];

    /// What else an outside program must know of it, a line each.
    fn further_rules(&self) -> Vec<String> {
        Vec::new()
    }

    /// The state that [`Self::written`] gives this text for.
    fn read_state(text: &str) -> Option<Self::State>;

    /// The agents that only this puzzle has, `best` first.
    fn own_agents() -> Vec<Entry<Solver<Self>>>;

    /// Sets a search going from here. `progress` hears the share that is done of any tables.
    fn begin(
        &self,
        plan: SearchPlan,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> impl Future<Output = Result<Box<dyn Attempt<Self>>, Limit>> + Send;

    /// A position whose shortest solution has exactly this many steps. It may give up when `time` runs out.
    fn generate(
        grid: Grid,
        steps: usize,
        time: Duration,
        rng: &mut Rng,
    ) -> impl Future<Output = Result<Self, Phrase>> + Send;

    /// The goal in use, where a file may not say it, and the usual goals that could be reached if that one cannot.
    fn goals(&self) -> Option<(String, Vec<&'static str>)> {
        None
    }

    /// Why it cannot be solved, if that can be told with no search.
    fn impossibility(&self) -> Option<Phrase>;

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;
}
