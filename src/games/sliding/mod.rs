//! What the sliding puzzle and Blocks share: their grid, hints, verdicts and commands.

pub(crate) mod bench;
pub(crate) mod board;
mod comparison;
mod external;
mod grid;
mod hint;
mod one_player;
mod solve;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

use std::time::Duration;

pub(crate) use grid::{Grid, Way, check_size, uneven_rows};
pub(crate) use hint::{Hint, hint};
pub(crate) use verdict::{appraise, try_agents, verdict};

pub(crate) use super::solving::*;
use super::{Appraisal, Depict};
use crate::engine::{Entry, Rng, Roster, Spec};
use crate::words::Phrase;

/// The ways in which a puzzle's ties may go. Its states have no names.
pub(crate) const TIES: &[&str] = &["estimate", "oldest", "newest"];

pub(crate) fn roster<P: Sliding>() -> Roster<Solver<P>> {
    Roster(solvers(P::own_agents()).into_iter().chain([external::entry()]).collect())
}

/// A position of a puzzle for one player, which knows its own goal.
pub(crate) trait Sliding: Searchable + Depict {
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

    /// A position whose shortest solution has exactly this many steps. It may give up when `time` runs out.
    fn generate(
        grid: Grid,
        steps: usize,
        time: Duration,
        rng: &mut Rng,
    ) -> impl Future<Output = Result<Self, Phrase>> + Send;

    /// By a solution, which may be known to be a shortest one.
    fn appraise(&self, moves: &[Self::Move], is_best: bool) -> impl Future<Output = Appraisal> + Send;

    /// The goal in use, where a file may not say it, and the usual goals that could be reached if that one cannot.
    fn goals(&self) -> Option<(String, Vec<&'static str>)> {
        None
    }
}
