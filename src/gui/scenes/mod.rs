//! A folder a game, each a Bevy state with systems for input, AI, rendering and the HUD.

mod blocks;
mod gridworld;
mod hex;
mod maze;
pub(super) mod shared;
mod sliding;
mod tictactoe;
mod tiles;
mod two_player;
mod ultimate;

use bevy::prelude::*;
#[cfg(test)]
pub(super) use two_player::agent::Thinking;

use crate::games::GameKind;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(shared::plugin);
    for kind in GameKind::ALL {
        match kind {
            GameKind::Maze => app.add_plugins(maze::plugin),
            GameKind::Tiles => app.add_plugins(tiles::plugin),
            GameKind::Blocks => app.add_plugins(blocks::plugin),
            GameKind::TicTacToe => app.add_plugins(tictactoe::plugin),
            GameKind::Ultimate => app.add_plugins(ultimate::plugin),
            GameKind::Hex => app.add_plugins(hex::plugin),
            GameKind::Gridworld => app.add_plugins(gridworld::plugin),
        };
    }
}
