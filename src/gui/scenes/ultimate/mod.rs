//! Ultimate tic-tac-toe's scene.

mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::only_in;
use super::two_player::render::draw_foreground;
use super::two_player::{self, TwoPlayerScene, tournament};
use crate::games::Ultimate;
use crate::gui::app::{GameSystems, Screen};

pub(super) fn plugin(app: &mut App) {
    type G = Ultimate;
    let render = (
        render::draw_board,
        render::place_marks,
        render::draw_small_boards,
        render::draw_marks,
        draw_foreground::<G>,
    );
    app.add_plugins(two_player::plugin::<G>);
    tournament::add::<G>(app, &["easy", "medium", "hard", "random"], 10);
    app.add_systems(Update, only_in::<G, _>(render.chain().in_set(GameSystems::Render)));
    app.add_systems(OnEnter(Screen::Game(G::GAME)), render::spawn_small_boards);
}

impl TwoPlayerScene for Ultimate {
    const GAME: GameKind = GameKind::Ultimate;
}
