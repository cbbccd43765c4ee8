//! The sliding puzzle's scene.

mod deal;
mod draft;
mod hud;
mod input;
mod play;
mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::{Scene, only_in};
use super::sliding::{self, Note, PuzzleScene};
use crate::games::tiles::{Tiles, TilesLevel};
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::screens::editor::Draft;
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    type P = Tiles;
    let systems = (
        (deal::adopt_picture, input::slide).chain().in_set(GameSystems::Input),
        (render::place_tiles, render::slide_moved_tiles, render::draw_tiles, render::draw_foreground)
            .chain()
            .in_set(GameSystems::Render),
    );
    app.add_plugins(sliding::plugin::<P>)
        .add_observer(deal::deal)
        .add_systems(Update, only_in::<P, _>(systems));
    app.add_systems(OnEnter(Screen::Game(P::KIND)), deal::spawn_form).add_observer(deal::use_picture);
    app.add_systems(Hud, only_in::<P, _>(play::show_goal.in_set(HudSystems::Play)));
    app.add_systems(Hud, only_in::<P, _>(hud::panels.in_set(HudSystems::Scene)));
}

impl Scene for Tiles {
    const KIND: GameKind = GameKind::Tiles;
    const STEPS_A_SECOND: f32 = 4.0;
    type Setup = TilesLevel;
    type Note = Note<Self>;

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        sliding::shortcuts([
            (phrase!("key-click"), phrase!("tiles-key-click")),
            (phrase!("puzzle-key-arrows"), phrase!("tiles-key-arrows")),
        ])
    }

    fn draft(level: &TilesLevel) -> Box<dyn Draft> {
        Box::new(draft::TilesDraft::new(level))
    }
}

impl PuzzleScene for Tiles {
    fn sketch(&self) -> Picture {
        self.clone().with_artwork(None).drawn()
    }
}
