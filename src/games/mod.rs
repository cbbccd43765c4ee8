//! The games: a folder each, with its rules, notation, level schema, picture and agents.

pub(crate) mod blocks;
#[cfg(test)]
mod conformance;
pub(crate) mod duel;
pub(crate) mod hex;
mod kind;
pub(crate) mod maze;
mod setup;
pub(crate) mod sliding;
pub(crate) mod tictactoe;
pub(crate) mod tiles;
pub(crate) mod ultimate;
mod way;

pub use duel::Named;
pub use hex::Hex;
pub(crate) use kind::{GameKind, with_setup_type};
pub(crate) use setup::{Depict, Setup, Standing, Verdict};
pub use tictactoe::TicTacToe;
pub use ultimate::Ultimate;
