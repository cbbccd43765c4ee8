//! Algorithms that know no game.

pub(crate) mod alphabeta;
pub(crate) mod mcts;
pub(crate) mod puzzle;
pub(crate) mod trace;
pub(crate) mod vectors;
