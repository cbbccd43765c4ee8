//! The board, and an entity for each piece on it.

use bevy::prelude::*;

use super::{Shown, TwoPlayerScene};
use crate::engine::{History, Side};
use crate::gui::board::{Drawing, Scenery, match_pieces};

/// A system that takes it runs only when the board has changed.
pub(crate) type NewBoard<'w, 's, G> = Single<'w, 's, &'static Shown<History<G>>, Changed<Shown<History<G>>>>;

#[derive(Component, PartialEq)]
#[require(Drawing)]
pub(super) struct Piece<Cell: Send + Sync + 'static> {
    cell: Cell,
    side: Side,
}

pub(super) fn draw_board<G: TwoPlayerScene>(board: NewBoard<G>, mut scenery: Scenery) {
    scenery.show(G::scenery(&board));
}

pub(super) fn place<G: TwoPlayerScene>(
    mut commands: Commands,
    board: NewBoard<G>,
    pieces: Query<(Entity, &Piece<G::Cell>)>,
) {
    match_pieces(&mut commands, &pieces, board.position().pieces().map(|(cell, side)| Piece { cell, side }));
}

/// Old pieces too, since Ultimate's fade when their board closes.
pub(super) fn draw<G: TwoPlayerScene>(
    board: NewBoard<G>,
    mut pieces: Query<(&Piece<G::Cell>, &mut Drawing)>,
) {
    for (piece, mut drawing) in &mut pieces {
        drawing.set_if_neq(Drawing(board.position().piece_in(piece.cell)));
    }
}
