//! The scene of a gridworld. An agent's moments are the first steps of the record, and her walk follows them.

mod draft;
mod hud;
mod input;
mod play;
mod render;
mod sliders;
mod study;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::GameKind;
use super::shared::{Scene, only_in, scene_plugin};
use crate::games::gridworld::{Gridworld, Trek};
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::frame::Layout;
use crate::gui::screens::editor::Draft;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scene_plugin::<Trek>, study::plugin));
    let systems = (
        (input::steer, hud::fold_setup).in_set(GameSystems::Input),
        render::announce.in_set(GameSystems::Announce),
        render::draw.in_set(GameSystems::Render),
    );
    app.add_systems(Update, only_in::<Trek, _>(systems));
    let panels = (
        hud::panels.in_set(HudSystems::Scene),
        hud::comparison.in_set(HudSystems::Banners),
        play::page.in_set(HudSystems::Play),
    );
    app.add_systems(Hud, only_in::<Trek, _>(panels));
    app.add_systems(OnExit(Screen::Game(Trek::KIND)), |mut layout: ResMut<Layout>| {
        layout.folds_setup = false
    });
}

impl Scene for Trek {
    const KIND: GameKind = GameKind::Gridworld;
    const STEPS_A_SECOND: f32 = 2.0;
    type Setup = Gridworld;
    type Note = ();

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("gridworld-key"), phrase!("gridworld-key.does")),
            (Phrase::verbatim("Q"), phrase!("gridworld-button.show-q")),
            (Phrase::verbatim("T"), phrase!("gridworld-button.walk")),
        ]
    }

    fn draft(world: &Gridworld) -> Box<dyn Draft> {
        Box::new(draft::GridworldDraft::new(world.clone()))
    }
}
