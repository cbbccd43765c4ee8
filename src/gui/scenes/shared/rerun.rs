//! A game in which a file of Python or of cards has a seat starts again when that file is saved.

use bevy::prelude::*;

use super::{GameRecord, Scene, Watched};
use crate::gui::app::scripts::Scripts;
use crate::gui::app::session::{OpenGame, Session};

pub(super) fn on_save<P: Scene>(
    mut commands: Commands,
    game: Single<Ref<GameRecord<P>>, With<Watched>>,
    session: Res<Session>,
    mut scripts: ResMut<Scripts>,
    mut saves: Local<u32>,
) {
    game.seats.iter().for_each(|seat| scripts.follow(seat));
    let is_stale = std::mem::replace(&mut *saves, scripts.saves) != scripts.saves && !game.is_added();
    if is_stale && game.seats.iter().any(|seat| seat.get("file").is_some()) {
        commands.trigger(OpenGame(session.clone().with_seats(game.seats.clone())));
    }
}
