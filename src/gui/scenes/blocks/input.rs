//! Turns drags, clicks and keys into slides.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::BlocksScene;
use crate::engine::Position;
use crate::games::blocks::{Blocks, Slide};
use crate::games::sliding::{Way, board};
use crate::gui::controls::Controls;

/// How far the pointer must pull, in cells, before a piece steps. Over a half, so that it cannot flicker.
const PULL: f32 = 0.55;

fn is_playable(scene: &BlocksScene) -> bool {
    !scene.table.shows_search() && !scene.table.position().is_over()
}

/// Each step counts as it is made, so it does not matter where a drag ends.
pub(super) fn drag(controls: Res<Controls>, mut scene: ResMut<BlocksScene>) {
    let blocks = scene.table.position().clone();
    let under = |point| blocks.owners()[board::cell_at(blocks.grid(), point)?];
    if let Some((point, piece)) = controls.pressed.and_then(|point| Some((point, under(point)?))) {
        (scene.hand.chosen, scene.hand.grip) = (Some(piece), Some(point - anchor(&blocks, piece)));
    }
    scene.hand.lean = Vec2::ZERO;
    let Some(piece) = scene.hand.chosen.filter(|_| is_playable(&scene)) else { return };
    if let Some(point) = controls.clicked {
        if let Some(slide) = slide_for_click(&blocks, piece, point) {
            scene.play(slide);
        }
    } else if let Some((grip, pointer)) = scene.hand.grip.zip(controls.pointer) {
        while let Some((slide, pull)) = strongest_pull(scene.table.position(), piece, pointer - grip) {
            if pull < PULL {
                scene.hand.lean = if controls.is_held { slide.way.heading() * pull } else { Vec2::ZERO };
                break;
            }
            scene.play(slide);
            if !is_playable(&scene) {
                break;
            }
        }
    }
    scene.hand.grip.take_if(|_| !controls.is_held);
}

fn anchor(blocks: &Blocks, piece: usize) -> Vec2 {
    board::centre(blocks.grid(), blocks.anchors()[piece].into())
}

fn slides(blocks: &Blocks, piece: usize) -> impl Iterator<Item = Slide> {
    Way::ALL.into_iter().map(move |way| Slide { piece, way }).filter(|&slide| blocks.allows(slide))
}

/// The legal slide that best takes a piece's anchor towards `wanted`, and how far off that is.
fn strongest_pull(blocks: &Blocks, piece: usize, wanted: Vec2) -> Option<(Slide, f32)> {
    let pulls =
        slides(blocks, piece).map(|slide| (slide, (wanted - anchor(blocks, piece)).dot(slide.way.heading())));
    pulls.filter(|&(_, pull)| pull > 0.0).max_by(|one, other| one.1.total_cmp(&other.1))
}

/// The one slide that leaves the piece on the clicked cell; or its only slide, if it was clicked.
fn slide_for_click(blocks: &Blocks, piece: usize, point: Vec2) -> Option<Slide> {
    let cell = board::cell_at(blocks.grid(), point)?;
    let covers = |blocks: &Blocks| blocks.cells(piece).any(|covered| covered == cell);
    let mut meant = slides(blocks, piece).filter(|&slide| covers(blocks) || covers(&blocks.after(slide)));
    meant.next().filter(|_| meant.next().is_none())
}

pub(super) fn use_keys(controls: Res<Controls>, mut scene: ResMut<BlocksScene>) {
    if !is_playable(&scene) {
        return;
    }
    let (legal, chosen) = (scene.table.position().legal_moves(), scene.hand.chosen);
    if controls.key(Key::Enter) {
        let next = legal.iter().find(|slide| Some(slide.piece) > chosen).or(legal.first());
        scene.hand.chosen = next.map(|slide| slide.piece);
    }
    // If the chosen piece cannot go that way, another that can does.
    let way = controls.arrow().and_then(|arrow| Way::from_heading(arrow.as_vec2()));
    let that_way = legal.iter().filter(|slide| Some(slide.way) == way);
    if let Some(&slide) = that_way.min_by_key(|slide| Some(slide.piece) != chosen) {
        scene.hand.chosen = Some(slide.piece);
        scene.play(slide);
    }
}
