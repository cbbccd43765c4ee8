//! An entity for each tile, with the run under the pointer lit and the hint's arrow.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::deal::BoardForm;
use crate::games::sliding::Way;
use crate::games::sliding::board::{self, layer};
use crate::games::tiles::Tiles;
use crate::gui::board::{Centre, Drawing, Foreground, Scenery};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::shared::Shown;
use crate::gui::scenes::sliding::PuzzleView;
use crate::picture::{Mark, palette};

type Board = Shown<Tiles>;

/// The gap is one too, since a picture's missing piece appears in it.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Tile(u16);

/// A row and a column.
#[derive(Component, PartialEq)]
pub(super) struct AtCell(usize, usize);

pub(super) fn place_tiles(
    mut commands: Commands,
    board: Single<&Board, Changed<Board>>,
    mut tiles: Query<(Entity, &Tile, &mut AtCell)>,
    mut scenery: Scenery,
) {
    scenery.show(board::tray(board.grid()));
    let mut places: HashMap<_, _> =
        board.tiles().iter().copied().zip((0..).map(|cell| board.grid().place(cell))).collect();
    for (entity, Tile(tile), mut at) in &mut tiles {
        match places.remove(tile) {
            Some((row, column)) => _ = at.set_if_neq(AtCell(row, column)),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(places.into_iter().map(|(tile, (row, column))| (Tile(tile), AtCell(row, column))));
}

pub(super) fn slide_moved_tiles(
    mut commands: Commands,
    board: Single<&Board>,
    moved: Query<(Entity, &AtCell), Changed<AtCell>>,
) {
    for (entity, &AtCell(row, column)) in &moved {
        commands.entity(entity).insert(Centre(board::centre(board.grid(), board.grid().cell(row, column))));
    }
}

pub(super) fn draw_tiles(
    board: Single<Ref<Board>>,
    form: Single<Ref<BoardForm>>,
    mut tiles: Query<(&Tile, &AtCell, &mut Drawing)>,
) {
    if board.is_changed() || form.is_changed() {
        let board = board.0.clone().with_artwork(form.artwork.clone());
        for (&Tile(tile), &AtCell(row, column), mut drawing) in &mut tiles {
            drawing.set_if_neq(Drawing(board.tile_marks(tile, board.grid().cell(row, column), Vec2::ZERO)));
        }
    }
}

pub(super) fn draw_foreground(
    view: PuzzleView<Tiles>,
    controls: Res<Controls>,
    mut overlay: Single<&mut Drawing, With<Foreground>>,
    mut aimed: Local<Option<usize>>,
) {
    let (board, grid) = (view.game.position(), view.game.position().grid());
    let pointed =
        controls.pointer.and_then(|point| board::cell_at(grid, point)).filter(|_| !view.is_solving());
    if std::mem::replace(&mut *aimed, pointed) == pointed && !view.has_changed() {
        return;
    }
    let run = pointed.map(|cell| board.run_to(cell)).unwrap_or_default();
    let glow = |cell| {
        Mark::rounded(board::centre(grid, cell), Vec2::splat(0.92), 0.13)
            .colour(palette::WHITE.alpha(0.12))
            .layer(layer::BADGES)
    };
    let glows = (0..board.tiles().len()).filter(|&cell| run.contains(&board.tiles()[cell])).map(glow);
    let hinted = view
        .hinted()
        .and_then(|tile| Way::ALL.into_iter().find(|&way| board.tile_sliding(way) == Some(tile)));
    let arrow =
        hinted.and_then(|way| Some(board::arrow(grid, grid.beside(board.gap(), way.opposite())?, way)));
    overlay.set_if_neq(Drawing(glows.chain(arrow).collect()));
}
