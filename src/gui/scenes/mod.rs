//! A folder a game, each a Bevy state with systems for input, AI, rendering and the HUD.

mod blocks;
pub(super) mod duel;
mod hex;
mod maze;
mod sliding;
mod tictactoe;
mod tiles;
mod tournament;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tictactoe::plugin);
    app.add_plugins(duel::plugin::<crate::games::Ultimate>);
    app.add_plugins(hex::plugin);
    app.add_plugins(maze::plugin);
    app.add_plugins((tiles::plugin, blocks::plugin));
}
