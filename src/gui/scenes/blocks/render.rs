//! An entity for each block, and the hint's arrow.

use bevy::prelude::*;

use super::input::{Grip, anchor};
use crate::games::Setup;
use crate::games::blocks::{Blocks, Plan, Slide};
use crate::games::sliding::board;
use crate::gui::app::session::Session;
use crate::gui::board::{Centre, Drawing, Foreground, Scenery};
use crate::gui::scenes::shared::{Shown, setup_of};
use crate::gui::scenes::sliding::PuzzleView;

type Board = Shown<Blocks>;

/// A piece, by its number.
#[derive(Component)]
pub(super) struct Block(usize);

pub(super) fn spawn_blocks(mut commands: Commands, session: Res<Session>) {
    let pieces = setup_of::<Blocks>(&session).opening().position().pieces().len();
    commands.spawn_batch((0..pieces).map(|piece| (Block(piece), Centre(Vec2::ZERO))));
    commands.spawn(Grip::default());
}

pub(super) fn draw_floor(board: Single<&Board, Added<Board>>, mut scenery: Scenery) {
    scenery.show(Plan::of(&board).floor());
}

pub(super) fn place_blocks(
    board: Single<Ref<Board>>,
    grip: Single<Ref<Grip>>,
    mut blocks: Query<(&Block, &mut Centre, &mut Drawing)>,
) {
    if !board.is_changed() && !grip.is_changed() {
        return;
    }
    let plan = Plan::of(&board);
    for (&Block(piece), mut centre, mut drawing) in &mut blocks {
        let (anchor, is_held) = (anchor(&board, piece), grip.chosen == Some(piece));
        centre.set_if_neq(Centre(if is_held { anchor + grip.lean } else { anchor }));
        let marks = plan.block_marks(board.pieces()[piece].name, is_held);
        drawing.set_if_neq(Drawing(marks.into_iter().map(|mark| mark.shifted(-anchor)).collect()));
    }
}

pub(super) fn draw_hint(view: PuzzleView<Blocks>, mut overlay: Single<&mut Drawing, With<Foreground>>) {
    if view.has_changed() {
        let (blocks, grid) = (view.game.position(), view.game.position().grid());
        let arrow = view.hinted().and_then(|Slide { piece, way }| {
            let reach = |&cell: &usize| board::centre(grid, cell).dot(way.heading()).round() as i32;
            Some(board::arrow(grid, blocks.cells(piece).max_by_key(reach)?, way))
        });
        overlay.set_if_neq(Drawing(Vec::from_iter(arrow)));
    }
}
