//! Ultimate tic-tac-toe's scene.

mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::only_in;
use super::two_player::render::draw_overlay;
use super::two_player::{self, Lens, TwoPlayerScene, tournament};
use crate::games::Ultimate;
use crate::gui::app::{GameSystems, Screen};

pub(super) fn plugin(app: &mut App) {
    type G = Ultimate;
    let render = (
        render::draw_board,
        render::place_marks,
        render::draw_small_boards,
        render::draw_marks,
        draw_overlay::<G>,
    );
    app.add_plugins(two_player::plugin::<G>);
    app.add_systems(Update, only_in::<G, _>(render.chain().in_set(GameSystems::Render)));
    app.add_systems(OnEnter(Screen::Game(G::GAME)), render::spawn_small_boards);
}

impl TwoPlayerScene for Ultimate {
    const GAME: GameKind = GameKind::Ultimate;

    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![tournament::lens(&["easy", "medium", "hard", "random"], 10)]
    }
}
