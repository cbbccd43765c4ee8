//! Lets the window sleep whenever nothing moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

/// How long the window waits between frames while something is going on off screen.
const BUSY_WAIT: Duration = Duration::from_millis(25);
/// How long it waits while a clock is on show.
const TICKING_WAIT: Duration = Duration::from_millis(500);
const IDLE_WAIT: Duration = Duration::from_secs(3600);

/// When the next frame is wanted, if no input comes first. Ask again every frame.
#[derive(Resource)]
pub(crate) struct Wake(Duration);

impl Wake {
    /// For a worker that may have news, or a step that is about to fall due.
    pub fn soon(&mut self) {
        self.0 = BUSY_WAIT;
    }

    /// For a clock, or a notice that must go away.
    pub fn within_a_second(&mut self) {
        self.0 = self.0.min(TICKING_WAIT);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Wake(BUSY_WAIT))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Last, set_wait);
}

fn set_wait(mut wake: ResMut<Wake>, mut settings: ResMut<WinitSettings>, mut earlier: Local<Duration>) {
    // Panels are drawn before workers are polled, so the last news needs one frame more.
    let wanted = std::mem::replace(&mut wake.0, IDLE_WAIT);
    let mode =
        UpdateMode::reactive_low_power(wanted.min(std::mem::replace(&mut *earlier, wanted)).max(BUSY_WAIT));
    if settings.focused_mode != mode {
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
