//! Blocks.

pub(crate) type BlocksLevel = super::duel::DuelLevel<super::TicTacToe>;
