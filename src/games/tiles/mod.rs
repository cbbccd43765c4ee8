//! Tiles.

pub(crate) type TilesLevel = super::duel::DuelLevel<super::TicTacToe>;
