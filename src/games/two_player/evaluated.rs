//! Games whose positions alpha-beta can judge.

use super::TwoPlayer;
use crate::search::alphabeta::Evaluator;

pub(crate) trait Evaluated: TwoPlayer {
    /// What scores the positions of a search from here, which looks `depth` moves ahead.
    fn evaluator(&self, depth: u32) -> impl Evaluator<Self>;
}
