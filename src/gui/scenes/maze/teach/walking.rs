//! The wood on show takes up the timeline. From one that she wins she goes on to the next.

use bevy::prelude::*;

use super::teaching::Teaching;
use crate::gui::app::intents::{Resume, StartOver, StepForward};
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::app::wake::Wake;
use crate::gui::sound::Effect;

/// A long walk is played faster, so that none takes much more than this.
const WALK_SECONDS: f32 = 5.0;
const SECONDS_AT_THE_DOOR: f64 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Resume>, mut teaching: If<ResMut<Teaching>>| go_on(&mut teaching, true));
    app.add_observer(|_: On<StepForward>, mut teaching: If<ResMut<Teaching>>| go_on(&mut teaching, false));
    app.add_observer(|_: On<StartOver>, mut teaching: If<ResMut<Teaching>>| teaching.forget_walks(0));
}

fn go_on(teaching: &mut Teaching, walks: bool) {
    (teaching.remark, teaching.held) = (None, None);
    if teaching.is_at_end() && (walks || teaching.next_wood().is_some()) {
        teaching.show(teaching.next_wood().unwrap_or(teaching.wood), walks);
    } else if teaching.outing().steps.is_empty() {
        teaching.has_seen[teaching.wood] = true;
    }
}

pub(super) fn measure(
    mut teaching: ResMut<Teaching>,
    mut timeline: ResMut<Timeline>,
    mut transport: ResMut<Transport>,
) {
    let len = teaching.outing().steps.len();
    if let Some(walks) = teaching.sets_out.take() {
        *transport = Transport::new((len as f32 / WALK_SECONDS).max(4.0));
        if !walks {
            transport.pause();
        }
    }
    *timeline = Timeline { cursor: teaching.cursor, len, ..default() };
}

pub(super) fn follow(
    (teaching, mut transport): (ResMut<Teaching>, ResMut<Transport>),
    (timeline, time): (Res<Timeline>, Res<Time<Real>>),
    (mut effects, mut wake): (MessageWriter<Effect>, ResMut<Wake>),
) {
    let (teaching, now) = (teaching.into_inner(), time.elapsed_secs_f64());
    let has_moved = std::mem::replace(&mut teaching.cursor, timeline.cursor) != timeline.cursor;
    let is_at_end = timeline.cursor == timeline.len;
    teaching.has_seen[teaching.wood] |= is_at_end && (has_moved || transport.is_playing());
    let mut sound = has_moved.then_some("move-maze");
    if has_moved {
        (teaching.ended_at, teaching.remark) = (now, None);
        sound = is_at_end.then(|| if teaching.has_won(teaching.wood) { "hint" } else { "over" }).or(sound);
    }
    if teaching.won_at.is_none() && teaching.goals().is_some() {
        (teaching.won_at, sound) = (Some(now), Some("triumph"));
    }
    effects.write_batch(sound.map(|name| Effect(name.to_owned())));
    if is_at_end && transport.is_playing() {
        match teaching.next_wood() {
            None => transport.pause(),
            Some(wood) if now - teaching.ended_at >= SECONDS_AT_THE_DOOR => teaching.show(wood, true),
            Some(_) => {}
        }
        wake.soon();
    } else if has_moved {
        wake.soon();
    }
}
