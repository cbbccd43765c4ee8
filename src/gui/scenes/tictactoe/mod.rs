//! Tic-tac-toe.

use bevy::prelude::*;

use super::duel::{self, DuelScreen};
use crate::games::TicTacToe;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duel::plugin::<TicTacToe>);
}

impl DuelScreen for TicTacToe {}
