//! Ultimate tic-tac-toe's scene.

mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::only_in;
use super::two_player::{self, TwoPlayerScene, tournament};
use crate::engine::{History, Side};
use crate::games::Ultimate;
use crate::games::ultimate::Square;
use crate::gui::app::{GameSystems, Screen};
use crate::picture::{Mark, Picture};

pub(super) fn plugin(app: &mut App) {
    type G = Ultimate;
    app.add_plugins(two_player::plugin::<G>);
    tournament::add::<G>(app, &["easy", "medium", "hard", "random"], 10);
    app.add_systems(Update, only_in::<G, _>(render::draw_small_boards.in_set(GameSystems::Render)));
    app.add_systems(OnEnter(Screen::Game(G::GAME)), render::spawn_small_boards);
}

impl TwoPlayerScene for Ultimate {
    const GAME: GameKind = GameKind::Ultimate;

    type Cell = Square;

    fn scenery(game: &History<Self>) -> Picture {
        Self::board_picture(game)
    }

    fn pieces(&self) -> impl Iterator<Item = (Square, Side)> {
        Self::all_squares().filter_map(|square| Some((square, self.owner(square)?)))
    }

    fn piece_in(&self, square: Square) -> Vec<Mark> {
        self.marks_in(square)
    }
}
