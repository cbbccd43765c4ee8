//! The question whether a file's seats may have more time or memory than we allow a stranger.

use bevy::prelude::*;

use crate::engine::Spec;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::{Egui, Hud, HudSystems, in_game};
use crate::gui::ui::widgets::{Answer, ask};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Hud, question.in_set(HudSystems::Overlays).run_if(in_game));
}

/// `refused` holds the seats last turned down, so that starting again does not ask again.
fn question(mut commands: Commands, egui: Res<Egui>, session: Res<Session>, mut refused: Local<Vec<Spec>>) {
    let replay = &session.level.replay;
    let Some((asked, demand)) = replay.demanding_seats.as_ref().zip(replay.demand()) else { return };
    // A seat that the player has since given to another is not in question.
    let lifted = |(index, seat): (usize, &Spec)| {
        asked.get(index).filter(|_| replay.seats.get(index) == Some(seat)).unwrap_or(seat).clone()
    };
    let seats: Vec<_> = session.seats.iter().enumerate().map(lifted).collect();
    if *refused == *asked || seats == session.seats {
        return;
    }
    let texts = [say!("seat-question.title"), demand.to_string()];
    match ask(&egui, texts, [say!("seat-question.hold"), say!("seat-question.allow")]) {
        Some(Answer::Second) => commands.trigger(OpenGame(session.clone().with_seats(seats))),
        Some(Answer::First | Answer::Neither) => refused.clone_from(asked),
        None => {}
    }
}
