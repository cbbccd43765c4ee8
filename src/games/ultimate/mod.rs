//! Ultimate.

pub use super::tictactoe::TicTacToe as Ultimate;
