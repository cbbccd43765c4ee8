//! The scene of Blocks.

mod draft;
mod hud;
mod input;
mod render;

use bevy::prelude::*;

use super::sliding::{self, SlidingScene, SlidingScreen};
use crate::games::blocks::{Blocks, BlocksLevel, Plan};
use crate::gui::editor::Draft;
use crate::gui::{Hud, HudStep, Step};
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

type BlocksScene = SlidingScene<Blocks>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(sliding::plugin::<Blocks>);
    app.add_systems(Hud, hud::panels.in_set(HudStep::Scene).run_if(resource_exists::<BlocksScene>));
    let systems =
        ((input::drag, input::use_keys).chain().in_set(Step::Input), render::draw.in_set(Step::Render));
    app.add_systems(Update, systems.run_if(resource_exists::<BlocksScene>));
}

#[derive(Default)]
pub(crate) struct Hand {
    /// The piece last touched, which the arrow keys move.
    chosen: Option<usize>,
    /// While it is dragged: from its anchor's centre to where it is held.
    grip: Option<Vec2>,
    /// How far it leans from its cells towards the pointer.
    lean: Vec2,
}

impl SlidingScreen for Blocks {
    type Level = BlocksLevel;
    type Hand = Hand;

    fn hand(_: &BlocksLevel) -> Hand {
        Hand::default()
    }

    fn sketch(&self) -> Picture {
        Plan::of(self).drawn(None)
    }

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("blocks-key-drag"), phrase!("blocks-key-drag.effect")),
            (phrase!("key-click"), phrase!("blocks-key-click")),
            (phrase!("key-arrows-enter"), phrase!("blocks-key-arrows")),
        ]
    }

    fn draft(level: &BlocksLevel) -> Box<dyn Draft> {
        Box::new(draft::BlocksDraft::new(level))
    }
}
