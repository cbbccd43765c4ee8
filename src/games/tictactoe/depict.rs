//! The board as a picture and as text.

use super::rules::{Cell, TicTacToe};
use crate::engine::{History, Side};
use crate::games::Depict;
use crate::games::two_player::{layer, side_colour};
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};

const PAVING: Colour = Colour::hex(0xe9e5da);
const MORTAR: Colour = Colour::hex(0x56626b);

pub(crate) fn symbol(side: Side) -> char {
    ['X', 'O'][side.index()]
}

pub(crate) fn piece_marks(side: Side, centre: Vec2, size: f32) -> Vec<Mark> {
    let art = ["chalk-cross", "chalk-ring"][side.index()];
    vec![
        Mark::art(art, centre, size * 0.7)
            .colour(side_colour(side).mix(palette::GROUND, 0.08))
            .layer(layer::PIECES),
    ]
}

pub(crate) fn cell_mark(cell: Cell) -> Mark {
    Mark::rounded(centre(cell), Vec2::splat(0.94), 0.12)
}

fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.0 % 3), f32::from(cell.0 / 3)) + 0.5
}

impl TicTacToe {
    /// The cross or nought in a cell, if it has one.
    pub(crate) fn marks_in(&self, cell: Cell) -> Vec<Mark> {
        let marks = self.owner(cell).into_iter().flat_map(|side| piece_marks(side, centre(cell), 0.94));
        marks.map(|mark| mark.id(Identity::Piece(cell.index()))).collect()
    }

    /// All but the crosses and noughts.
    pub(crate) fn board_picture(game: &History<Self>) -> Picture {
        let board = game.position();
        let line = board.winning_line().map_or(0, |(_, line)| line);
        let mut picture = Picture::new(Vec2::splat(3.0));
        picture.add(
            Mark::rounded(picture.size / 2.0, picture.size + 0.04, 0.1).colour(MORTAR).layer(layer::FRAME),
        );
        for cell in Cell::all() {
            let ground = match (line & cell.bit() != 0, game.moves().last() == Some(&cell)) {
                (true, _) => palette::ACCENT,
                (false, true) => palette::WHITE,
                (false, false) => PAVING,
            };
            picture.add(
                Mark::art("paving", centre(cell), 0.97)
                    .colour(ground)
                    .layer(layer::CELLS)
                    .id(Identity::Cell(cell.index())),
            );
            let label = Mark::text(cell.letter(), centre(cell) - 0.38, 0.09);
            picture
                .add(label.colour(palette::GROUND.alpha(0.55)).layer(layer::LABELS).id(Identity::Notation));
        }
        picture
    }
}

impl Depict for TicTacToe {
    fn picture(game: &History<Self>) -> Picture {
        let mut picture = Self::board_picture(game);
        picture.marks.extend(Cell::all().flat_map(|cell| game.position().marks_in(cell)));
        picture
    }

    fn diagram(&self) -> String {
        let shown: Vec<_> = Cell::all().map(|cell| self.owner(cell).map_or(cell.letter(), symbol)).collect();
        let rows: Vec<_> =
            shown.chunks(3).map(|row| format!(" {} │ {} │ {}", row[0], row[1], row[2])).collect();
        rows.join("\n───┼───┼───\n")
    }
}
