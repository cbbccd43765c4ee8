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
use super::two_player::render::draw_overlay;
use super::two_player::{self, Lens, TwoPlayerScene, ai, hud, input, tournament};
use crate::games::TicTacToe;
use crate::gui::app::{GameSystems, Hud, HudSystems};

pub(super) fn plugin(app: &mut App) {
    type G = TicTacToe;
    let ai = (
        ai::let_coach_think::<G>,
        ai::start_thinking::<G>,
        ai::collect_decisions::<G>,
        ai::play_ready_move::<G>,
    );
    let render = (render::draw_board, render::place_marks, render::draw_new_marks, draw_overlay::<G>);
    let systems = (
        input::choose_move::<G>.in_set(GameSystems::Input),
        ai.chain().in_set(GameSystems::Ai),
        render.chain().in_set(GameSystems::Render),
    );
    app.add_plugins((two_player::plugin::<G>, network::plugin, qlearning::plugin, training::plugin));
    app.add_systems(Update, only_in::<G, _>(systems));
    app.add_systems(Hud, only_in::<G, _>(hud::panels::<G>.in_set(HudSystems::Scene)));
}

impl TwoPlayerScene for TicTacToe {
    const GAME: GameKind = GameKind::TicTacToe;

    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![
            Box::<compare::AllFour>::default(),
            tournament::lens(&["minimax", "qlearning", "mcts", "network", "random"], 100),
        ]
    }
}
