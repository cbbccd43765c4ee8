//! Caperucita's forest: one walk, a race, or a maze that is growing.

mod ai;
mod camera;
mod draft;
mod finale;
mod growing;
mod hud;
mod input;
mod lane;
mod note;
mod outwit;
mod play;
mod render;
mod seats;
mod sight;
mod teach;
#[cfg(test)]
mod tests;
mod traces;

use bevy::prelude::*;

use super::GameKind;
use super::shared::{self, Scene, only_in};
use crate::games::maze::{MazeLevel, Walk};
use crate::gui::app::transport::Winding;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::scenes::shared::is_live;
use crate::gui::screens::editor::Draft;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(shared::scene_plugin::<Walk>)
        .init_resource::<render::Layers>()
        .init_resource::<hud::Forms>();
    app.add_message::<camera::CameraRequest>().add_plugins((seats::plugin, outwit::plugin));
    app.add_plugins(teach::plugin);
    app.add_observer(growing::sow)
        .add_observer(play::hint.run_if(is_live::<Walk>).run_if(not(outwit::has_puzzle)))
        .add_observer(play::declare_no_way)
        .add_observer(growing::start_over)
        .add_observer(growing::undo.run_if(is_live::<Walk>));
    let spawn = (
        seats::spawn_first_lane.run_if(not(teach::is_card_stop)),
        finale::survey,
        render::recall_layers,
        camera::reset,
        hud::spawn_comparison,
    );
    let systems = (
        input::steer.in_set(GameSystems::Input),
        (play::hear_route, render::remember_layers).in_set(GameSystems::Apply),
        (growing::measure.before(Winding), growing::follow.after(Winding)).in_set(GameSystems::Wind),
        (finale::collect_route, growing::sprout).in_set(GameSystems::Ai),
        // A walk's cost is read from its trail.
        finale::announce.after(traces::catch_up).in_set(GameSystems::Render),
        (
            render::furnish_lanes,
            traces::catch_up,
            camera::aim.run_if(not(teach::is_card_stop)),
            sight::look,
            render::systems(),
            growing::draw,
        )
            .chain()
            .in_set(GameSystems::Render),
    );
    let panels = (hud::panels, hud::growing_panels, hud::race_sheet, hud::comparison_sheet).chain();
    app.add_systems(OnEnter(Screen::Game(Walk::KIND)), spawn)
        .add_systems(Update, only_in::<Walk, _>(systems));
    // A search goes on while the Lab shows its tree.
    app.add_systems(
        Update,
        ai::record_walks.in_set(GameSystems::Ai).run_if(in_state(Screen::Game(Walk::KIND))),
    );
    app.add_systems(
        Hud,
        only_in::<Walk, _>(
            play::page
                .run_if(not(teach::is_card_stop))
                .run_if(not(outwit::has_puzzle))
                .in_set(HudSystems::Play),
        ),
    );
    app.add_systems(Hud, only_in::<Walk, _>(panels.in_set(HudSystems::Scene)));
}

impl Scene for Walk {
    const KIND: GameKind = GameKind::Maze;
    const STEPS_A_SECOND: f32 = 8.0;
    type Setup = MazeLevel;
    type Note = note::Note;

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("maze-key-arrows"), phrase!("maze-key-arrows.does")),
            (phrase!("key-click"), phrase!("maze-key-click")),
            (phrase!("key-space"), phrase!("outwit-wolf.key")),
            (Phrase::verbatim("Enter"), phrase!("outwit-fool.key")),
            (Phrase::verbatim("G"), phrase!("outwit-fool.key-go")),
            (Phrase::verbatim("T"), phrase!("maze-key-switch")),
            (phrase!("maze-key-wheel"), phrase!("maze-key-wheel.does")),
            (Phrase::verbatim("F   0"), phrase!("maze-key-camera")),
        ]
    }

    fn draft(level: &MazeLevel) -> Box<dyn Draft> {
        Box::new(teach::Woods::new(level))
    }
}
