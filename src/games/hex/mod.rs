//! Hex.

pub use super::tictactoe::TicTacToe as Hex;
