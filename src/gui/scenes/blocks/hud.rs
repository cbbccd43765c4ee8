//! The panels of Blocks.

use bevy::prelude::*;

use super::Blocks;
use crate::engine::Position;
use crate::gui::frame::Frame;
use crate::gui::scenes::sliding::{PuzzleView, hud};
use crate::words::phrase;

pub(super) fn panels(mut frame: Frame, mut commands: Commands, view: PuzzleView<Blocks>) {
    let blocks = view.game.position();
    let wanted: Vec<_> = blocks
        .pieces()
        .iter()
        .filter(|piece| piece.goal.is_some())
        .map(|piece| piece.name.to_string())
        .collect();
    let state = match blocks.is_over() {
        true => phrase!("blocks-in-place"),
        false => phrase!("blocks-aim", pieces = wanted.join(", "), count = wanted.len()),
    };
    hud::panels(&mut frame, &mut commands, &view, state, |_, _| {});
    hud::banners(&mut frame, &mut commands, &view);
}
