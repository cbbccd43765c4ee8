//! Tic-tac-toe as a lab: each kind of AI opened up, side by side, and trained live.

mod compare;
mod drawing;
mod minimax;
mod network;
mod qlearning;
mod seated;
#[cfg(test)]
mod tests;
mod training;

use bevy::prelude::*;

use super::duel::{self, DuelScreen, Lens, mcts_view};
use super::tournament;
use crate::games::TicTacToe;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duel::plugin::<TicTacToe>);
}

impl DuelScreen for TicTacToe {
    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![
            Box::<compare::AllFour>::default(),
            Box::<minimax::TreeWalk>::default(),
            Box::<qlearning::ValueTable>::default(),
            mcts_view::lens(),
            Box::<network::Layers>::default(),
            Box::<training::Lab>::default(),
            tournament::lens(&["minimax", "qlearning", "mcts", "network", "random"], 100),
        ]
    }
}
