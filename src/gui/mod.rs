//! The window. Its rooms are listed from the top down: each imports only from those after it.

mod window;

mod scenes;

mod screens;

mod frame;

mod input;

mod board;

mod sound;

mod ui;

mod app;

#[cfg(test)]
mod tests;

pub(crate) use app::Launch;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
pub(crate) use window::run;

/// The whole game, apart from the window and the renderer, so that tests can run it headless.
fn plugin(app: &mut App) {
    app.add_plugins((
        app::plugin,
        ui::plugin,
        sound::plugin,
        board::plugin,
        frame::plugin,
        screens::plugin,
        scenes::plugin,
    ));
    // Our systems are short and ordered: handing them to other threads would only make them
    // queue behind the agents.
    for schedule in [Update.intern(), app::Hud.intern()] {
        app.edit_schedule(schedule, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}
