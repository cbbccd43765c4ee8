//! Small boards in a panel.

use bevy_egui::egui::{self, Painter, Rect, Stroke};

use crate::engine::Side;
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::{TicTacToe, cell_mark};
use crate::games::two_player::{layer, side_colour};
use crate::gui::ui::theme::to_egui;
use crate::lab::learners::shade;
use crate::picture::Picture;

pub(super) fn tint(picture: &mut Picture, cell: Cell, worth: f32) {
    picture.add(cell_mark(cell).colour(shade(worth)).layer(layer::HEAT));
}

/// Where a cell lies in a small board.
pub(super) fn small_cell(board: Rect, cell: Cell) -> Rect {
    let (size, index) = (board.size() / 3.0, cell.index());
    let corner = board.min + size * egui::vec2((index % 3) as f32, (index / 3) as f32);
    Rect::from_min_size(corner, size).shrink((size.x * 0.04).max(0.5))
}

/// A small board, each cell shaded by its `worth`.
pub(super) fn small_board(painter: &Painter, place: Rect, board: &TicTacToe, worth: impl Fn(Cell) -> f32) {
    for cell in Cell::all() {
        let square = small_cell(place, cell);
        painter.rect_filled(square, square.width() * 0.12, to_egui(shade(worth(cell))));
        let Some(side) = board.owner(cell) else { continue };
        let stroke = Stroke::new((square.width() * 0.11).max(1.4), to_egui(side_colour(side)));
        let piece = square.shrink(square.width() * 0.24);
        if side == Side::First {
            painter.line_segment([piece.left_top(), piece.right_bottom()], stroke);
            painter.line_segment([piece.right_top(), piece.left_bottom()], stroke);
        } else {
            painter.circle_stroke(piece.center(), piece.width() * 0.45, stroke);
        }
    }
}
