//! The boards as a picture and as text.

use super::grid::{self, LINES};
use super::rules::{Square, Ultimate, board_letter};
use crate::engine::{Game, History, Outcome, Position, Side};
use crate::games::Depict;
use crate::games::tictactoe::symbol;
use crate::games::two_player::{layer, side_colour};
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};

/// The space between boards, in cells. The boards' letters stand in it.
const GAP: f32 = 0.42;
const CELL: f32 = 0.93;
const DEAD: char = 'G';
const LAWN: Colour = Colour::hex(0x356b3c);
/// The planks around a bed.
const EDGING: Colour = Colour::hex(0x7a4d28);
const SOIL: Colour = Colour::hex(0xdcc5a0);

/// A flower of four petals, or a wreath.
pub(super) fn piece_marks(side: Side, centre: Vec2, size: f32) -> Vec<Mark> {
    let art = ["flower-cross", "flower-ring"][side.index()];
    vec![Mark::art(art, centre, size * 0.74).colour(side_colour(side)).layer(layer::PIECES)]
}

pub(super) fn cell_mark(square: Square) -> Mark {
    Mark::rounded(centre(square), Vec2::splat(CELL), 0.13)
}

/// A place in a 3 × 3 grid, measured from its middle.
fn offset(place: usize) -> Vec2 {
    vec2((place % 3) as f32, (place / 3) as f32) - 1.0
}

fn board_centre(board: usize) -> Vec2 {
    offset(board) * (3.0 + GAP) + 4.5 + 2.0 * GAP
}

fn centre(square: Square) -> Vec2 {
    board_centre(square.board()) + offset(square.cell())
}

fn ground(position: &Ultimate, board: usize) -> Colour {
    match position.board_winner(board) {
        Some(winner) => palette::TEXT.mix(side_colour(winner), 0.2),
        None if position.open >> board & 1 == 0 => palette::QUIET.mix(palette::CONTROL, 0.45),
        None if position.playable >> board & 1 != 0 => palette::ACCENT.mix(palette::WHITE, 0.62),
        None => SOIL,
    }
}

fn add_winning_line(picture: &mut Picture, won: u16) {
    for line in LINES.into_iter().filter(|line| won & line == *line) {
        let [from, to] = [0, 2].map(|rank| board_centre(grid::nth(line, rank)));
        let beyond = (to - from).normalize() * 0.9;
        let ends = [from - beyond, to + beyond];
        picture.add_path(&ends, 0.42, palette::GROUND, layer::HIGHLIGHTS + 1);
        picture.add_path(&ends, 0.28, palette::ACCENT, layer::HIGHLIGHTS + 2);
    }
}

/// One row of one board in the terminal. A closed board shows only its result.
fn diagram_row(position: &Ultimate, board: usize, row: usize) -> String {
    if position.open >> board & 1 == 0 {
        let result = position.board_winner(board).map_or(DEAD, symbol);
        return ["┌───┐".to_owned(), format!("│ {result} │"), "└───┘".to_owned()][row].clone();
    }
    let shown = [0, 1, 2].map(|column| {
        let square = Square::new(board, 3 * row + column);
        match position.owner(square) {
            Some(side) => symbol(side).to_string(),
            None if position.playable >> board & 1 != 0 => position.move_name(square)[1..].to_owned(),
            None => "·".to_owned(),
        }
    });
    shown.join(" ")
}

impl Ultimate {
    pub(crate) fn all_squares() -> impl Iterator<Item = Square> {
        (0..81).map(|index| Square::new(index / 9, index % 9))
    }

    /// One of the nine boards, with all but the marks in its cells.
    pub(crate) fn small_board_marks(&self, board: usize) -> Vec<Mark> {
        let mut picture = Picture::default();
        let (middle, ground) = (board_centre(board), ground(self, board));
        let is_playable = self.playable >> board & 1 != 0;
        let is_open = self.open >> board & 1 != 0;
        // A rim as well as a colour says where to play. A closed board melts into one tile.
        let tray = match (is_playable, is_open) {
            (true, _) => palette::ACCENT,
            (false, true) => EDGING,
            (false, false) => ground,
        };
        let rim = Mark::rounded(middle, Vec2::splat(if is_playable { 3.3 } else { 3.15 }), 0.22);
        picture.add(rim.colour(tray).layer(layer::FRAME + 1).id(Identity::Region(board)));
        let letter = Mark::text(board_letter(board), middle + vec2(-1.76, -1.3), 0.22);
        picture.add(
            letter
                .colour(if is_playable { palette::ACCENT } else { palette::QUIET })
                .layer(layer::LABELS)
                .id(Identity::Notation),
        );

        for square in (0..9).map(|cell| Square::new(board, cell)) {
            picture.add(
                cell_mark(square)
                    .colour(ground)
                    .layer(layer::CELLS)
                    .id(Identity::Cell(9 * board + square.cell())),
            );
            if is_playable && self.owner(square).is_none() {
                let name = Mark::text(&self.move_name(square)[1..], centre(square) - 0.3, 0.2);
                picture
                    .add(name.colour(palette::GROUND.alpha(0.5)).layer(layer::LABELS).id(Identity::Notation));
            }
        }
        if let Some(winner) = self.board_winner(board) {
            let marks = piece_marks(winner, middle, 3.5).into_iter();
            picture.marks.extend(marks.map(|mark| mark.layer(layer::PIECES + 1).id(Identity::Region(board))));
        } else if !is_open {
            let letter = Mark::text(DEAD, middle, 2.2).colour(palette::CONTROL);
            picture.add(letter.layer(layer::PIECES + 1).id(Identity::Region(board)));
        }
        picture.marks
    }

    /// The cross or nought in a square, if it has one. It fades once its board is closed.
    pub(crate) fn marks_in(&self, square: Square) -> Vec<Mark> {
        let Some(side) = self.owner(square) else { return Vec::new() };
        let fading = if self.open >> square.board() & 1 != 0 { 0.0 } else { 0.72 };
        let colour = side_colour(side).mix(ground(self, square.board()), fading);
        let identity = Identity::Piece(9 * square.board() + square.cell());
        piece_marks(side, centre(square), CELL)
            .into_iter()
            .map(|mark| mark.colour(colour).id(identity))
            .collect()
    }

    /// What spans the boards: the last move, and the winning line.
    pub(crate) fn board_picture(game: &History<Self>) -> Picture {
        let position = game.position();
        let mut picture = Picture::new(Vec2::splat(9.0 + 4.0 * GAP));
        picture.add(Mark::rounded(picture.size / 2.0, picture.size, 0.45).colour(LAWN));
        if let Some(&last) = game.moves().last() {
            let rim = Mark::rounded(centre(last), Vec2::splat(CELL + 0.07), 0.16).colour(palette::GROUND);
            picture.add(rim.layer(layer::CELLS + 1));
            let face = Mark::rounded(centre(last), Vec2::splat(CELL - 0.06), 0.1).colour(palette::WHITE);
            picture.add(face.layer(layer::CELLS + 2));
        }
        if let Some(Outcome::Win(winner)) = position.outcome() {
            add_winning_line(&mut picture, position.won[winner.index()]);
        }
        picture
    }
}

impl Depict for Ultimate {
    fn picture(game: &History<Self>) -> Picture {
        let (mut picture, position) = (Self::board_picture(game), game.position());
        picture.marks.extend((0..9).flat_map(|board| position.small_board_marks(board)));
        picture.marks.extend(Self::all_squares().flat_map(|square| position.marks_in(square)));
        picture
    }

    fn diagram(&self) -> String {
        let mut lines = Vec::new();
        for (band, [left, middle, right]) in
            [['┌', '┬', '┐'], ['├', '┼', '┤'], ['├', '┼', '┤']].iter().enumerate()
        {
            let boards = [0, 1, 2].map(|column| 3 * band + column);
            let headings = boards.map(|board| format!("── {} ──", board_letter(board)));
            lines.push(format!("{left}{}{right}", headings.join(&middle.to_string())));
            for row in 0..3 {
                lines.push(format!("│ {} │", boards.map(|board| diagram_row(self, board, row)).join(" │ ")));
            }
        }
        lines.push("└───────┴───────┴───────┘".to_owned());
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::tests::after;
    use super::*;

    #[test]
    fn the_diagram_names_legal_cells_and_sums_up_closed_boards() {
        let diagram = after("Ea Ae Eb Be Ec").position().diagram();
        let lines: Vec<_> = diagram.lines().collect();
        assert_eq!(lines[2], "│ · O · │ · O · │ d e f │");
        assert_eq!(lines[6], "│ · · · │ │ X │ │ · · · │");
    }
}
