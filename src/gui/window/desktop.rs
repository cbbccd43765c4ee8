//! The game in a window of its own, or why it cannot have one.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;

use crate::gui::app::intents::{Exit, OpenText, Paste};
use crate::jobs::{self, Job, panic_text};
use crate::picture::{Shape, paint_shape};
use crate::platform::{interrupt, shell};
use crate::words::{Phrase, phrase};

pub(super) fn window() -> Window {
    Window {
        name: Some("recreo".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        ..default()
    }
}

/// Bevy panics when the display or the graphics driver is no use. Those panics become advice.
pub(super) fn open(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), Phrase> {
    if !shell::has_display() {
        return Err(phrase!("window-no-display"));
    }
    shell::prefer_x11();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(
            plugins.disable::<PipelinedRenderingPlugin>().disable::<TerminalCtrlCHandlerPlugin>(),
        );
    }));
    panic::set_hook(usual_hook);
    added.map_err(|panic| match panic_text(&*panic) {
        // Only Linux can lack the libraries of its display.
        message
            if !cfg!(target_os = "linux") || message.contains("GPU") || message.contains("RequestDevice") =>
        {
            phrase!("window-no-driver")
        }
        message if message.contains("XOpenDisplayFailed") => phrase!("window-no-display"),
        message => phrase!("window-failed", cause = message),
    })?;
    interrupt::catch();
    app.insert_resource(Interruption(Some(Job::start(async {
        while !interrupt::is_heard() {
            jobs::sleep(Duration::from_millis(250)).await;
        }
    }))));
    app.add_systems(Update, (settle_in, exit_when_interrupted)).add_observer(paste);
    Ok(())
}

/// Waits for Ctrl+C in the terminal. It is a job because a job's end wakes the window.
#[derive(Resource)]
struct Interruption(Option<Job<()>>);

fn exit_when_interrupted(mut commands: Commands, mut interruption: ResMut<Interruption>) {
    if Job::take_output(&mut interruption.0).is_some() {
        commands.trigger(Exit);
    }
}

fn settle_in(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        shell::become_windowed();
        let icon = paint_shape(&Shape::Art("icon"), Vec2::splat(64.0), 1.0);
        let icon = winit::window::Icon::from_rgba(icon.pixels, icon.width, icon.height).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(icon)));
    }
}

fn paste(_: On<Paste>, mut commands: Commands, mut clipboard: ResMut<EguiClipboard>) {
    commands.trigger(OpenText(clipboard.get_text().unwrap_or_default()));
}
