//! Opens the real window: on the desktop, or in a page.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;

use std::sync::OnceLock;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

use super::Launch;
use super::app::loading;
use super::app::persistence::Persistence;
use super::input::chords;
use super::ui::theme;
use crate::picture::palette;
use crate::words::{Phrase, phrase};

/// Why the graphics driver gave up. The app is gone by the time that we can say so.
static RENDER_FAILURE: OnceLock<String> = OnceLock::new();

/// Runs the game until the window is closed. In a page it returns at once, and the game goes on.
pub(crate) fn run(launch: Launch) -> Result<(), Phrase> {
    let window = Window { title: "Recreo".to_owned(), ..system::window() };
    let plugins = DefaultPlugins
        // Closing is an intent like any other, so that what is being kept is written first.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off,pulseaudio=off".to_owned(), ..default() })
        // A window that sleeps must have its shaders by the frame that needs them.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins(loading::embedded_source);
    system::open(&mut app, plugins)?;
    app.insert_resource(Persistence::from_disk(launch.language)).insert_resource(launch);
    app.insert_resource(ClearColor(theme::to_bevy(palette::GROUND)));
    app.add_plugins((EguiPlugin::default(), chords::plugin, super::plugin));
    app.add_systems(First, read_the_clock.before(TimeSystems));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.world().resource::<super::sound::Sound>().connect();
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        RENDER_FAILURE.get_or_init(|| error.description.clone());
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    match (app.run(), RENDER_FAILURE.get()) {
        (AppExit::Success, _) => Ok(()),
        (_, Some(cause)) => Err(phrase!("window-drawing-failed", cause)),
        (_, None) => Err(phrase!("window-display-lost")),
    }
}

/// Bevy dates a frame by the end of the one before it. The tap that ends a sleep would be dated before it.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(crate::platform::Instant::now());
}
