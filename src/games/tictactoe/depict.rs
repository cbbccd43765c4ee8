//! The board as a picture and as text.

use super::rules::{Cell, TicTacToe};
use crate::engine::{History, Side};
use crate::games::Depict;
use crate::games::duel::{layer, side_colour};
use crate::picture::{Mark, Picture, Vec2, palette, vec2};

pub(crate) fn symbol(side: Side) -> char {
    ['X', 'O'][side.index()]
}

pub(crate) fn piece_marks(side: Side, centre: Vec2, size: f32) -> Vec<Mark> {
    let art = ["cross", "ring"][side.index()];
    vec![Mark::art(art, centre, size * 0.66).colour(side_colour(side)).layer(layer::PIECES)]
}

pub(crate) fn cell_mark(cell: Cell) -> Mark {
    Mark::rounded(centre(cell), Vec2::splat(0.94), 0.12)
}

fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.0 % 3), f32::from(cell.0 / 3)) + 0.5
}

impl Depict for TicTacToe {
    fn picture(game: &History<Self>) -> Picture {
        let board = game.position();
        let line = board.winning_line().map_or(0, |(_, line)| line);
        let mut picture = Picture::new(Vec2::splat(3.0));
        for cell in Cell::all() {
            let ground = match (line & cell.bit() != 0, game.moves().last() == Some(&cell)) {
                (true, _) => palette::ACCENT,
                (false, true) => palette::BOARD.mix(palette::WHITE, 0.6),
                (false, false) => palette::BOARD,
            };
            picture.add(cell_mark(cell).colour(ground).layer(layer::CELLS));
            let label = Mark::text(cell.letter(), centre(cell) - 0.38, 0.09);
            picture.add(label.colour(palette::GROUND.alpha(0.55)).layer(layer::LABELS));
            if let Some(side) = board.owner(cell) {
                let marks = piece_marks(side, centre(cell), 0.94);
                picture.marks.extend(marks.into_iter().map(|mark| mark.id((cell, side))));
            }
        }
        picture
    }

    fn diagram(&self) -> String {
        let shown: Vec<_> = Cell::all().map(|cell| self.owner(cell).map_or(cell.letter(), symbol)).collect();
        let rows: Vec<_> =
            shown.chunks(3).map(|row| format!(" {} │ {} │ {}", row[0], row[1], row[2])).collect();
        rows.join("\n───┼───┼───\n")
    }
}
