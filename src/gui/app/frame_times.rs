//! With `RECREO_FRAME_TIMES` set, times each frame but for its rendering, and reports on exit.

use std::time::Duration;

use bevy::prelude::*;

use super::Screen;
use crate::platform::Instant;

pub(crate) fn plugin(app: &mut App) {
    if *crate::jobs::IS_TIMED {
        app.init_resource::<Stopwatch>().add_systems(First, start.run_if(not(in_state(Screen::Loading))));
        app.add_systems(Last, (stop, report.run_if(on_message::<AppExit>)).chain());
    }
}

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    frames: Vec<Duration>,
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Some(Instant::now());
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let took = stopwatch.started.take().map(|started| started.elapsed());
    stopwatch.frames.extend(took);
}

fn report(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.frames.sort();
    let frames = &stopwatch.frames;
    let at = |percent: usize| {
        frames.get(frames.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    eprintln!(
        "{} frames: median {:.2?}, 99th percentile {:.2?}, longest {:.2?}, {} over 16 ms",
        frames.len(),
        at(50),
        at(99),
        at(100),
        frames.iter().filter(|took| took.as_millis() >= 16).count()
    );
}
