//! Teach Caperucita: the player gives her rule cards, and watches her obey them in three woods.
//! There are no lanes, since nobody makes a move: each walk follows from the deck.

mod chips;
mod draft;
mod elsewhere;
mod input;
mod keeping;
mod page;
mod panel;
mod plan;
mod render;
mod speech;
mod teaching;
#[cfg(test)]
mod tests;
mod walking;

use bevy::prelude::*;
pub(super) use draft::Woods;
use teaching::Teaching;

use crate::games::GameKind;
use crate::gui::app::session::Session;
use crate::gui::app::transport::Winding;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};

const MAZE: Screen = Screen::Game(GameKind::Maze);

pub(super) fn plugin(app: &mut App) {
    let is_teaching = || resource_exists::<Teaching>;
    app.add_systems(OnEnter(MAZE), keeping::begin);
    app.add_systems(OnExit(MAZE), |mut commands: Commands| commands.remove_resource::<Teaching>());
    app.add_plugins((input::plugin, walking::plugin, elsewhere::plugin));
    let systems = (
        input::keys.in_set(GameSystems::Input),
        (walking::measure.before(Winding), walking::follow.after(Winding)).in_set(GameSystems::Wind),
        (input::hear_search, keeping::keep).chain().in_set(GameSystems::Ai),
        (render::draw_wood, render::draw_walk).chain().in_set(GameSystems::Render),
    );
    app.add_systems(Update, systems.run_if(is_teaching()));
    app.add_systems(Hud, page::show.in_set(HudSystems::Play).run_if(is_teaching()));
    app.add_systems(Hud, elsewhere::python_sheet.in_set(HudSystems::Overlays).run_if(is_teaching()));
}

pub(super) fn is_card_stop(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.level.card_stop().is_some())
}
