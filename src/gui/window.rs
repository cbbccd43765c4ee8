//! Opens the real window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

use super::Launch;
use super::app::loading;
use super::app::persistence::Persistence;
use super::input::chords;
use super::ui::theme;
use crate::picture::{Shape, paint_shape, palette};
use crate::words::{Phrase, phrase};

/// Runs the game until the window is closed.
pub(crate) fn run(launch: Launch) -> Result<(), Phrase> {
    if !has_display() {
        return Err(phrase!("window-no-display"));
    }
    let mut app = App::new();
    app.insert_resource(Persistence::from_disk(launch.language)).insert_resource(launch);
    app.insert_resource(ClearColor(theme::to_bevy(palette::GROUND)));
    app.add_plugins(loading::embedded_source);
    add_platform(&mut app)?;
    app.add_plugins((EguiPlugin::default(), chords::plugin, super::plugin)).add_systems(Update, set_icon);
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    if app.run().is_error() { Err(phrase!("window-no-driver")) } else { Ok(()) }
}

fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| std::env::var_os(name).is_some_and(|display| !display.is_empty()))
}

/// Bevy panics when the display or the graphics driver is no use. Those panics become advice.
fn add_platform(app: &mut App) -> Result<(), Phrase> {
    let window = Window {
        title: "Recreo".to_owned(),
        name: Some("recreo".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 480.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        // Closing is a request like any other, so that the editor can ask about unsaved work.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off".to_owned(), ..default() })
        // A window that sleeps must have its shaders by the frame that needs them.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_hook);
    added.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        if message.contains("GPU") {
            phrase!("window-no-driver")
        } else if message.contains("XOpenDisplayFailed") {
            phrase!("window-no-display")
        } else {
            phrase!("window-failed", cause = message)
        }
    })
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: bevy::ecs::system::NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let icon = paint_shape(&Shape::Art("icon"), Vec2::splat(64.0), 1.0);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(*window) {
                window.set_window_icon(
                    winit::window::Icon::from_rgba(icon.pixels, icon.width, icon.height).ok(),
                );
            }
        });
    }
}
