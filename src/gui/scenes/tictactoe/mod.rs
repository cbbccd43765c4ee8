//! Tic-tac-toe as a lab: each kind of AI opened up, side by side, and trained live.

mod compare;
mod drawing;
mod network;
mod qlearning;
mod render;
mod seated;
#[cfg(test)]
mod tests;
mod training;

use bevy::prelude::*;

use super::GameKind;
use super::shared::only_in;
use super::two_player::render::draw_foreground;
use super::two_player::{self, TwoPlayerScene, tournament};
use crate::games::TicTacToe;
use crate::gui::app::GameSystems;

pub(super) fn plugin(app: &mut App) {
    type G = TicTacToe;
    let render = (render::draw_board, render::place_marks, render::draw_new_marks, draw_foreground::<G>);
    app.add_plugins((
        two_player::plugin::<G>,
        compare::plugin,
        network::plugin,
        qlearning::plugin,
        training::plugin,
    ));
    tournament::add::<G>(app, &["minimax", "qlearning", "mcts", "network", "random"], 100);
    app.add_systems(Update, only_in::<G, _>(render.chain().in_set(GameSystems::Render)));
}

impl TwoPlayerScene for TicTacToe {
    const GAME: GameKind = GameKind::TicTacToe;
}
