//! Maze.

pub(crate) type MazeLevel = super::duel::DuelLevel<super::TicTacToe>;
