//! Ultimate tic-tac-toe's scene.

mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::only_in;
use super::two_player::render::draw_overlay;
use super::two_player::{self, Lens, TwoPlayerScene, ai, hud, input, tournament};
use crate::games::Ultimate;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};

pub(super) fn plugin(app: &mut App) {
    type G = Ultimate;
    let ai = (
        ai::let_coach_think::<G>,
        ai::start_thinking::<G>,
        ai::collect_decisions::<G>,
        ai::play_ready_move::<G>,
    );
    let render = (
        render::draw_board,
        render::place_marks,
        render::draw_small_boards,
        render::draw_marks,
        draw_overlay::<G>,
    );
    let systems = (
        input::choose_move::<G>.in_set(GameSystems::Input),
        ai.chain().in_set(GameSystems::Ai),
        render.chain().in_set(GameSystems::Render),
    );
    app.add_plugins(two_player::plugin::<G>).add_systems(Update, only_in::<G, _>(systems));
    app.add_systems(OnEnter(Screen::Game(G::GAME)), render::spawn_small_boards);
    app.add_systems(Hud, only_in::<G, _>(hud::panels::<G>.in_set(HudSystems::Scene)));
}

impl TwoPlayerScene for Ultimate {
    const GAME: GameKind = GameKind::Ultimate;

    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![tournament::lens(&["easy", "medium", "hard", "random"], 10)]
    }
}
