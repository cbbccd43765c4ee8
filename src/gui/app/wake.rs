//! Lets the window sleep whenever nothing moves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::jobs;
use crate::platform::IS_BROWSER;

/// How long the window waits between frames while something is going on off screen.
const BUSY_WAIT: Duration = Duration::from_millis(25);
/// How long it waits while a clock is on show.
const TICKING_WAIT: Duration = Duration::from_millis(500);
const IDLE_WAIT: Duration = Duration::from_secs(3600);

/// When the next frame is wanted, if no input comes first. Ask again every frame.
#[derive(Resource)]
pub(crate) struct Wake(Duration);

impl Wake {
    /// For a step that is about to fall due.
    pub fn soon(&mut self) {
        self.0 = BUSY_WAIT;
    }

    /// For a clock, or a notice that must go away.
    pub fn within_a_second(&mut self) {
        self.0 = self.0.min(TICKING_WAIT);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Wake(BUSY_WAIT)).insert_resource(WinitSettings::desktop_app());
    app.add_systems(Startup, wake_on_news).add_systems(Last, (run_jobs, set_wait).chain());
    // egui learns the new size a frame late, when the window would be asleep again.
    app.add_systems(Update, (|mut wake: ResMut<Wake>| wake.soon()).run_if(on_message::<WindowResized>));
}

/// Whether a job has spoken since the last frame.
static HAS_NEWS: AtomicBool = AtomicBool::new(false);

fn wake_on_news(event_loop: Option<Res<EventLoopProxyWrapper>>) {
    let Some(event_loop) = event_loop.map(|proxy| (**proxy).clone()) else { return };
    let wake = move || {
        if !HAS_NEWS.swap(true, Ordering::Relaxed) {
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    };
    // A page runs jobs between frames, so that they neither wait for one nor cost one.
    #[cfg(target_family = "wasm")]
    let wake = {
        jobs::worker::join_event_loop(wake.clone());
        move || {
            crate::platform::page::nudge();
            wake();
        }
    };
    jobs::on_news(wake);
}

/// Elsewhere, jobs that have no thread get the end of each frame.
fn run_jobs(mut wake: ResMut<Wake>, mut redraw: MessageWriter<RequestRedraw>) {
    match if IS_BROWSER { None } else { jobs::run_slices(3 * jobs::SLICE) } {
        Some(Duration::ZERO) => drop(redraw.write(RequestRedraw)),
        wait => wake.0 = wake.0.min(wait.unwrap_or(IDLE_WAIT)),
    }
    if HAS_NEWS.swap(false, Ordering::Relaxed) {
        wake.soon();
    }
}

fn set_wait(mut wake: ResMut<Wake>, mut settings: ResMut<WinitSettings>, mut earlier: Local<Duration>) {
    // Panels are drawn before jobs are polled, so the last news needs one frame more.
    let wanted = std::mem::replace(&mut wake.0, IDLE_WAIT);
    let mode =
        UpdateMode::reactive_low_power(wanted.min(std::mem::replace(&mut *earlier, wanted)).max(BUSY_WAIT));
    if settings.focused_mode != mode {
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
