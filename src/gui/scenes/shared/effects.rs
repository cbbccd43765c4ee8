//! The sounds of a game: its moves, its hints and its end.

use bevy::prelude::*;

use super::{Moved, Scene};
use crate::gui::app::requests::GameRequest;
use crate::gui::frame::Finale;
use crate::gui::sound::Effect;

pub(super) fn of_moves<P: Scene>(mut moves: MessageReader<Moved<P>>, mut effects: MessageWriter<Effect>) {
    let made = moves.read().filter(|moved| moved.action.is_some());
    effects.write_batch(made.map(|_| Effect(format!("move-{}", P::KIND.name()))));
}

pub(super) fn of_hints_and_endings(
    mut requests: MessageReader<GameRequest>,
    finale: Res<Finale>,
    mut effects: MessageWriter<Effect>,
    mut had_ended: Local<bool>,
) {
    let hints = requests.read().filter(|request| **request == GameRequest::Hint).map(|_| "hint");
    let is_news = !std::mem::replace(&mut *had_ended, finale.0.is_some());
    let ending =
        finale.0.iter().filter(|_| is_news).map(|ending| if ending.is_triumph { "triumph" } else { "over" });
    effects.write_batch(hints.chain(ending).map(|name| Effect(name.to_owned())));
}
