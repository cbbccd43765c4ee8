//! The board, with the run under the pointer lit and the hint's arrow.

use bevy::prelude::*;

use super::TilesScene;
use crate::games::sliding::Way;
use crate::games::sliding::board::{self, layer};
use crate::games::tiles::Artwork;
use crate::gui::controls::Controls;
use crate::gui::stage::Stage;
use crate::picture::{Mark, palette};

pub(super) fn draw(mut scene: ResMut<TilesScene>, controls: Res<Controls>, mut stage: ResMut<Stage>) {
    let grid = scene.table.position().grid();
    let aimed =
        controls.pointer.and_then(|point| board::cell_at(grid, point)).filter(|_| !scene.table.is_solving());
    let run = aimed.map(|cell| scene.table.position().run_to(cell)).unwrap_or_default();
    let artwork = scene.hand.artwork.clone();
    if !scene.needs_drawing((&run, artwork.as_ref().map(Artwork::name))) {
        return;
    }
    let shown = scene.table.shown().clone().with_artwork(artwork);
    let mut picture = shown.drawn();
    for (cell, _) in shown.tiles().iter().enumerate().filter(|(_, tile)| run.contains(tile)) {
        let glow = Mark::rounded(board::centre(grid, cell), Vec2::splat(0.92), 0.13);
        picture.add(glow.colour(palette::WHITE.alpha(0.12)).layer(layer::BADGES));
    }
    let hinted = Way::ALL
        .into_iter()
        .find(|&way| scene.hinted().is_some_and(|tile| shown.tile_sliding(way) == Some(tile)));
    picture.marks.extend(
        hinted.and_then(|way| Some(board::arrow(grid, grid.beside(shown.gap(), way.opposite())?, way))),
    );
    stage.show(picture);
}
