//! The sliding puzzle's scene.

mod draft;
mod hud;
mod input;
mod render;

use bevy::prelude::*;

use super::sliding::{self, SlidingScene, SlidingScreen};
use crate::games::sliding::Grid;
use crate::games::tiles::{Artwork, Tiles, TilesLevel};
use crate::gui::editor::Draft;
use crate::gui::{Hud, HudStep, Step};
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

type TilesScene = SlidingScene<Tiles>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(sliding::plugin::<Tiles>);
    app.add_systems(Hud, hud::panels.in_set(HudStep::Scene).run_if(resource_exists::<TilesScene>));
    let systems =
        ((input::deal, input::slide).chain().in_set(Step::Input), render::draw.in_set(Step::Render));
    app.add_systems(Update, systems.run_if(resource_exists::<TilesScene>));
}

pub(crate) struct Hand {
    /// What the fields say. Reset and Random apply it.
    size: Grid,
    artwork: Option<Artwork>,
    deal: Option<Deal>,
}

/// A new board that a button has asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deal {
    InOrder,
    Random,
}

impl SlidingScreen for Tiles {
    type Level = TilesLevel;
    type Hand = Hand;

    fn hand(level: &TilesLevel) -> Hand {
        Hand { size: level.start.grid(), artwork: level.start.artwork().cloned(), deal: None }
    }

    fn sketch(&self) -> Picture {
        self.clone().with_artwork(None).drawn()
    }

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("key-click"), phrase!("tiles-key-click")),
            (phrase!("puzzle-key-arrows"), phrase!("tiles-key-arrows")),
        ]
    }

    fn draft(level: &TilesLevel) -> Box<dyn Draft> {
        Box::new(draft::TilesDraft::new(level))
    }
}
