//! Help for a player: the next move, and the steps left.

use std::time::Duration;

use super::{Conclusion, Sliding, quietly};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint<M> {
    /// A whole solution, so that a player who follows it is never led in a circle. It may be empty.
    pub way: Vec<M>,
    /// No solution is shorter than this.
    pub at_least: u32,
    /// Why there is no solution, if that is proven.
    pub unsolvable: Option<Phrase>,
}

/// Looks for a shortest solution for `time`, and then for a good one for half as long.
pub(crate) async fn hint<P: Sliding>(position: &P, time: Duration) -> Hint<P::Move> {
    let best = super::verdict::shortest(position, time).await;
    let at_least = best.measures.at_least;
    let report = if matches!(best.conclusion, Conclusion::GaveUp(_)) {
        quietly(P::GOOD_AGENT, time / 2, position).await
    } else {
        best
    };
    let unsolvable = matches!(report.conclusion, Conclusion::Unsolvable(_)).then(|| report.summary());
    Hint { way: report.moves, at_least, unsolvable }
}

impl<M: Copy> Hint<M> {
    pub fn is_exact(&self) -> bool {
        self.unsolvable.is_none() && self.way.len() == self.at_least as usize
    }

    /// What is left of it after its first `steps`.
    pub fn after(&self, steps: usize) -> Self {
        let way = self.way[steps..].to_vec();
        let at_least = self.at_least.saturating_sub(steps as u32).max(u32::from(!way.is_empty()));
        Self { way, at_least, unsolvable: None }
    }

    pub fn words<P: Sliding<Move = M>>(&self, position: &P) -> Phrase {
        let steps = self.at_least.max(position.lower_bound());
        match (&self.unsolvable, self.way.first().map(|&step| position.move_name(step))) {
            (Some(why), _) => why.clone(),
            _ if position.is_over() => phrase!("puzzle-hint-solved"),
            (_, Some(name)) if self.is_exact() => phrase!("puzzle-hint-exact", move = name, steps),
            (_, Some(name)) => phrase!("puzzle-hint-bound", move = name, steps),
            (_, None) => phrase!("puzzle-hint-none", steps),
        }
    }
}
