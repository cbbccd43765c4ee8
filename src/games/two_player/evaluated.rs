//! Games whose positions alpha-beta can judge.

use super::TwoPlayer;
use crate::search::alphabeta::Evaluator;
use crate::search::mcts::guided::Network;

pub(crate) trait Evaluated: TwoPlayer {
    /// Whether its whole tree can be searched while a person watches.
    const IS_SMALL: bool = false;
    /// One that can guide a tree search.
    const NETWORK: Option<Network<Self>> = None;

    /// What scores the positions of a search from here, which looks `depth` moves ahead.
    fn evaluator(&self, depth: u32) -> impl Evaluator<Self>;
}
