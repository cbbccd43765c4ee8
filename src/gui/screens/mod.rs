//! The screens that are no game, and the way from one screen to another.

mod class;
mod desk;
pub(crate) mod editor;
mod exit_prompt;
pub(crate) mod kept;
pub(crate) mod lab;
mod menu;
mod navigation;
pub(crate) mod play;
mod reading;
mod seat_prompt;
mod settings;
mod thumbnails;

use bevy::prelude::*;
pub(crate) use thumbnails::Thumbnails;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        menu::plugin,
        lab::plugin,
        play::plugin,
        thumbnails::plugin,
        editor::plugin,
        settings::plugin,
        class::plugin,
        desk::plugin,
        exit_prompt::plugin,
        reading::plugin,
        seat_prompt::plugin,
    ));
}
