//! Outwit the machine: the wolf, Fool it and Be it.

pub(super) mod draft;
mod hints;
mod input;
mod page;
mod render;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::games::maze::{MazeLevel, Walk};
use crate::gui::app::session::Session;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::scenes::shared::{Scene, is_live, only_in};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<input::Pointing>().init_resource::<hints::Hints>();
    app.add_observer(input::take_turn).add_observer(hints::ask.run_if(is_live::<Walk>).run_if(has_puzzle));
    app.add_systems(OnEnter(Screen::Game(Walk::KIND)), |mut commands: Commands| {
        commands.insert_resource(input::Pointing::default());
        commands.insert_resource(hints::Hints::default());
    });
    let drawing = (render::furnish, render::run_wolves, render::draw_boards, page::announce);
    let systems = (
        input::read.in_set(GameSystems::Input),
        hints::hear.in_set(GameSystems::Apply),
        drawing.chain().after(super::traces::catch_up).in_set(GameSystems::Render),
    );
    app.add_systems(Update, only_in::<Walk, _>(systems.run_if(has_puzzle)));
    app.add_systems(Hud, only_in::<Walk, _>(page::page.run_if(has_puzzle).in_set(HudSystems::Play)));
}

/// A run condition: the open level asks more than walking home.
pub(super) fn has_puzzle(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| {
        session.level.setup.get().is_some_and(|maze: &MazeLevel| maze.puzzle.is_some())
    })
}
