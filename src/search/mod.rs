//! Algorithms that know no game.

pub(crate) mod alphabeta;
pub(crate) mod mcts;
pub(crate) mod state_space;
pub(crate) mod trace;
pub(crate) mod vectors;
