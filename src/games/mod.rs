//! The games: a folder each, with its rules, notation, level schema, picture and agents.

mod appraisal;
pub(crate) mod blocks;
#[cfg(test)]
mod conformance;
pub(crate) mod graph;
pub(crate) mod gridworld;
pub(crate) mod hex;
mod list;
pub(crate) mod maze;
pub(crate) mod one_player;
pub(crate) mod python_problem;
pub(crate) mod results;
mod setup;
pub(crate) mod sliding;
pub(crate) mod solving;
pub(crate) mod tictactoe;
pub(crate) mod tiles;
pub(crate) mod two_player;
pub(crate) mod ultimate;
mod way;

pub(crate) use appraisal::{Appraisal, Rating};
pub use hex::Hex;
pub(crate) use list::{AnySetup, GameKind, Listed, by_players, with_setup};
pub(crate) use setup::{Bench, Depict, Facts, MoveOf, Setup, Soundness, Verdict};
pub use tictactoe::TicTacToe;
pub use two_player::Named;
pub use ultimate::Ultimate;
