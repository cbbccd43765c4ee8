//! The scene of Blocks.

mod draft;
mod hud;
mod input;
mod render;

use bevy::prelude::*;

use super::GameKind;
use super::shared::{Scene, only_in};
use super::sliding::{self, Note, PuzzleScene};
use crate::games::blocks::{Blocks, BlocksLevel, Plan};
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::screens::editor::Draft;
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    type P = Blocks;
    let systems = (
        input::slide.in_set(GameSystems::Input),
        (render::draw_floor, render::place_blocks, render::draw_hint).in_set(GameSystems::Render),
    );
    app.add_plugins(sliding::plugin::<P>).add_systems(Update, only_in::<P, _>(systems));
    app.add_systems(OnEnter(Screen::Game(P::KIND)), render::spawn_blocks);
    app.add_systems(Hud, only_in::<P, _>(hud::panels.in_set(HudSystems::Scene)));
}

impl Scene for Blocks {
    const KIND: GameKind = GameKind::Blocks;
    const STEPS_A_SECOND: f32 = 4.0;
    type Setup = BlocksLevel;
    type Note = Note<Self>;

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        sliding::shortcuts([
            (phrase!("blocks-key-drag"), phrase!("blocks-key-drag.effect")),
            (phrase!("key-click"), phrase!("blocks-key-click")),
            (phrase!("key-arrows-enter"), phrase!("blocks-key-arrows")),
        ])
    }

    fn draft(level: &BlocksLevel) -> Box<dyn Draft> {
        Box::new(draft::BlocksDraft::new(level))
    }
}

impl PuzzleScene for Blocks {
    fn sketch(&self) -> Picture {
        Plan::of(self).drawn()
    }
}
