//! The moment on show as a link, and back.

use bevy::prelude::*;

use super::{GameRecord, Pace, Scene, Watched, saved_game};
use crate::gui::app::intents::ShareLink;
use crate::gui::app::lab::LabState;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Transport};
use crate::levels::{Link, SharedLab, SharedView};

/// Not in a lesson, whose link is to the lesson.
pub(super) fn copy<P: Scene>(
    _: On<ShareLink>,
    mut commands: Commands,
    game: Query<&GameRecord<P>, With<Watched>>,
    (session, timeline, transport): (Res<Session>, Res<Timeline>, Res<Transport>),
    persistence: Res<Persistence>,
    lab: LabState,
) {
    let level = saved_game(game.single().ok(), &session);
    let view = SharedView {
        // An agent that played on would take the moment away. A person's turn waits by itself.
        paused: timeline.can_advance && (timeline.cursor > 0 || !transport.is_playing()),
        speed: Some(transport.speed().min(f32::MAX)),
        thoughts: if level.replay.played.is_empty() { timeline.cursor } else { 0 },
        lab: lab.is_open().then(|| SharedLab { view: lab.view.name(), seed: session.seed, ..default() }),
    };
    persistence.copy_link(Link { level, view }, &mut commands);
}

pub(super) fn restore_view<P: Scene>(
    mut pace: Single<&mut Pace, (With<GameRecord<P>>, With<Watched>)>,
    (mut session, mut transport): (ResMut<Session>, ResMut<Transport>),
) {
    let Some(view) = session.bypass_change_detection().view.take() else { return };
    *transport = Transport::new(view.speed.unwrap_or(transport.speed()));
    pace.skips_thoughts &= view.thoughts == 0;
    if view.paused || view.thoughts > 0 {
        transport.pause_at(Some(view.thoughts));
    }
}
