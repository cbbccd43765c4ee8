//! The sounds of a game: its moves, its hints and its end.

use bevy::prelude::*;

use super::{Moved, Scene};
use crate::gui::app::intents::AskHint;
use crate::gui::frame::Finale;
use crate::gui::sound::Effect;

pub(super) fn of_moves<P: Scene>(mut moves: MessageReader<Moved<P>>, mut effects: MessageWriter<Effect>) {
    let made = moves.read().filter(|moved| moved.action.is_some());
    effects.write_batch(made.map(|_| Effect(format!("move-{}", P::KIND.name()))));
}

pub(super) fn of_hints(_: On<AskHint>, mut effects: MessageWriter<Effect>) {
    effects.write(Effect("hint".to_owned()));
}

pub(super) fn of_endings(
    finale: Res<Finale>,
    mut effects: MessageWriter<Effect>,
    mut had_ended: Local<bool>,
) {
    let is_news = !std::mem::replace(&mut *had_ended, finale.0.is_some());
    if let Some(ending) = finale.0.as_ref().filter(|_| is_news) {
        effects.write(Effect(if ending.is_triumph { "triumph" } else { "over" }.to_owned()));
    }
}
