//! The board, with the piece in hand and the hint's arrow.

use bevy::prelude::*;

use super::BlocksScene;
use crate::engine::Position;
use crate::games::blocks::{Plan, Slide};
use crate::games::sliding::board;
use crate::gui::stage::Stage;

pub(super) fn draw(mut scene: ResMut<BlocksScene>, mut stage: ResMut<Stage>) {
    let is_in_hand = !scene.table.shows_search() && !scene.table.position().is_over();
    let (chosen, lean) = (scene.hand.chosen.filter(|_| is_in_hand), scene.hand.lean);
    if !scene.needs_drawing((chosen, lean.to_array().map(f32::to_bits))) {
        return;
    }
    let blocks = scene.table.shown();
    let mut picture = Plan::of(blocks).drawn(chosen.map(|piece| (blocks.pieces()[piece].name, lean)));
    if let Some(Slide { piece, way }) = scene.hinted() {
        let reach = |&cell: &usize| board::centre(blocks.grid(), cell).dot(way.heading()).round() as i32;
        picture
            .marks
            .extend(blocks.cells(piece).max_by_key(reach).map(|cell| board::arrow(blocks.grid(), cell, way)));
    }
    stage.show(picture);
}
