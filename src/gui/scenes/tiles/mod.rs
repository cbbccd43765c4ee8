//! The sliding puzzle's scene.

mod deal;
mod draft;
mod hud;
mod input;
mod play;
mod render;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::GameKind;
use super::shared::{Scene, only_in};
use super::sliding::{self, Note, PuzzleScene};
use crate::engine::Position;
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

    /// A tile has settled once the solution moves it no more.
    fn advice(&self, solution: &[Self::Move]) -> [Phrase; 2] {
        let distance = |board: &Self, tile| {
            let cell = board.tiles().iter().position(|&own| own == tile);
            cell.map_or(0, |cell| board.grid().distance(cell, board.home(tile)))
        };
        let last_moves: HashMap<_, _> = solution.iter().copied().zip(1_usize..).collect();
        let astray = last_moves.into_iter().filter(|&(tile, _)| distance(self, tile) > 0);
        let first = solution[0];
        let (settles, steps) = astray.min_by_key(|&(_, steps)| steps).unwrap_or((first, 1));
        let reason = match distance(&self.after(first), first) {
            0 => phrase!("hint-tiles.home"),
            nearer if nearer < distance(self, first) => phrase!("hint-tiles.nearer"),
            _ if settles == first => phrase!("hint-tiles.round"),
            _ => phrase!("hint-tiles.aside", other = u32::from(settles)),
        };
        [phrase!("hint-tiles.plan", tile = u32::from(settles), steps), reason.with("tile", u32::from(first))]
    }
}
