//! The board as a picture and as text.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use super::grid::{Board, Cell, Grid, Stone};
use super::rules::{Hex, Move};
use crate::engine::History;
use crate::games::Depict;
use crate::games::two_player::layer;
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};
use crate::words::{Phrase, phrase};

/// A cell is 1 wide. This is its height, from corner to corner.
const CELL_HEIGHT: f32 = 1.154_700_5;
const ROW_PITCH: f32 = 0.75 * CELL_HEIGHT;
/// From the picture's top left corner to the centre of a cell there. The labels fit in it.
const MARGIN: Vec2 = vec2(1.35, 1.35);
const STONE_WIDTH: f32 = 0.8;
const WAX: Colour = Colour::hex(0xb57a22);
const HONEY: Colour = Colour::hex(0xffe7a8);

impl Stone {
    pub(crate) fn colour(self) -> Colour {
        [palette::FIRST, palette::SECOND][self.index()]
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::Red => phrase!("hex-red"),
            Self::Blue => phrase!("hex-blue"),
        }
    }

    pub(super) fn symbol(self) -> char {
        ['●', '○'][self.index()]
    }

    /// The stone as a piece. Red has a dot and Blue a ring, so that they differ without colour.
    pub(crate) fn marks(self, centre: Vec2, width: f32) -> Vec<Mark> {
        let art = ["hex-stone-red", "hex-stone-blue"][self.index()];
        // The art leaves room around the stone for its shadow.
        vec![Mark::art(art, centre, width * 1.12).layer(layer::PIECES)]
    }
}

impl Grid {
    /// Where a cell is in the picture.
    pub(crate) fn centre(&self, cell: Cell) -> Vec2 {
        let indent = self.indent(cell.row.into()) as f32 / 2.0;
        MARGIN + vec2(f32::from(cell.column) + indent, f32::from(cell.row) * ROW_PITCH)
    }

    /// Where a line from a cell to a point ends: at the point's centre, or straight out at its edge.
    pub(crate) fn towards(&self, cell: Cell, point: usize) -> Vec2 {
        let Some(owner) = self.edge_owner(point) else { return self.centre(self.cell(point)) };
        let far = point == self.edges(owner)[1];
        let (outward, line) = if far { (0.55, self.size as u8 - 1) } else { (-0.55, 0) };
        if owner == self.vertical() {
            return vec2(self.centre(cell).x, self.centre(Cell { row: line, ..cell }).y + outward);
        }
        let gap = f32::from(line) - f32::from(cell.column) + outward;
        let normal = if self.board == Board::Rhombus { vec2(0.75, -ROW_PITCH / 2.0) } else { Vec2::X };
        self.centre(cell) + normal * (gap + if self.board == Board::Rhombus { outward * 0.2 } else { 0.0 })
    }

    pub(crate) fn cell_mark(&self, cell: Cell) -> Mark {
        Mark::art("hex-cell", self.centre(cell), CELL_HEIGHT * 0.965)
    }

    /// How many half cells to the right a row sits.
    fn indent(&self, row: usize) -> usize {
        match self.board {
            Board::EvenR => 1 - row % 2,
            Board::Rhombus => row,
        }
    }
}

fn add_frame(picture: &mut Picture, grid: &Grid) {
    for (index, cell) in grid.cells().enumerate() {
        let centre = grid.centre(cell);
        for (direction, &point) in grid.rings[index].iter().enumerate() {
            let Some(owner) = grid.edge_owner(point.into()) else { continue };
            let corners = [-FRAC_PI_6, FRAC_PI_6].map(|turn| {
                centre + Vec2::from_angle(direction as f32 * FRAC_PI_3 + turn) * CELL_HEIGHT / 2.0
            });
            picture.add_path(&corners, 0.36, owner.colour(), layer::FRAME + owner.index() as u8);
            // The dot or ring of the owner's stones, so that edges too differ without colour.
            let outward = corners[0].midpoint(corners[1]) - centre;
            let art = ["hex-edge-red", "hex-edge-blue"][owner.index()];
            picture.add(Mark::art(art, centre + outward * 1.2, 0.15).layer(layer::FRAME + 3));
        }
        picture.add(Mark::art("hex-cell", centre, CELL_HEIGHT * 1.035).colour(WAX).layer(layer::FRAME + 2));
    }
    let font_size = (0.2 + grid.size as f32 * 0.022).min(0.5);
    let slant = if grid.board == Board::Rhombus { -0.3 } else { 0.0 };
    for line in 0..grid.size as u8 {
        let above = grid.centre(Cell { row: 0, column: line }) + vec2(slant, -1.05);
        let mut beside = grid.centre(Cell { row: line, column: 0 }) - vec2(1.05, 0.0);
        if grid.board == Board::EvenR {
            beside.x = MARGIN.x - 1.05;
        }
        for (text, place) in [(char::from(b'a' + line).to_string(), above), ((line + 1).to_string(), beside)]
        {
            picture.add(
                Mark::text(text, place, font_size)
                    .colour(palette::QUIET)
                    .layer(layer::LABELS)
                    .id(Identity::Notation),
            );
        }
    }
}

impl Hex {
    /// The stone on a cell, if it has one.
    pub(crate) fn marks_in(&self, cell: Cell) -> Vec<Mark> {
        let marks =
            self.owner(cell).into_iter().flat_map(|stone| stone.marks(self.grid().centre(cell), STONE_WIDTH));
        marks.map(|mark| mark.id(Identity::Piece(self.grid().index(cell)))).collect()
    }

    /// All but the stones.
    pub(crate) fn board_picture(game: &History<Self>) -> Picture {
        let (position, grid) = (game.position(), game.position().grid());
        let corner = grid.cells().map(|cell| grid.centre(cell)).fold(Vec2::ZERO, Vec2::max);
        let mut picture = Picture::new(corner + 0.9);
        add_frame(&mut picture, grid);
        let chain = position.winner().and_then(|winner| position.cheapest_path(winner));
        let chain = chain.map_or(Vec::new(), |path| path.cells);
        for cell in grid.cells() {
            let ground = if chain.contains(&cell) { palette::ACCENT.mix(WAX, 0.15) } else { HONEY };
            picture.add(
                Mark::art("hex-comb", grid.centre(cell), CELL_HEIGHT * 0.94)
                    .colour(ground)
                    .layer(layer::CELLS),
            );
        }
        for pair in chain.windows(2) {
            let link = Mark::line(grid.centre(pair[0]), grid.centre(pair[1]), 0.11);
            picture.add(
                link.colour(palette::WHITE).layer(layer::HIGHLIGHTS).id(Identity::Cell(grid.index(pair[0]))),
            );
        }
        for &cell in &chain {
            let joint = Mark::disc(grid.centre(cell), 0.2).layer(layer::HIGHLIGHTS);
            picture.add(joint.id(Identity::Cell(grid.index(cell))));
        }
        if let Some(&Move::Place(last)) = game.moves().iter().rfind(|&&action| action != Move::Swap) {
            let ring = Mark::art("outline", grid.centre(last), 0.97);
            picture.add(
                ring.colour(palette::GROUND)
                    .layer(layer::HIGHLIGHTS)
                    .id(Identity::Highlight(grid.index(last))),
            );
        }
        picture
    }
}

impl Depict for Hex {
    fn picture(game: &History<Self>) -> Picture {
        let mut picture = Self::board_picture(game);
        picture.marks.extend(game.position().grid().cells().flat_map(|cell| game.position().marks_in(cell)));
        picture
    }

    fn diagram(&self) -> String {
        let grid = self.grid();
        let letters: String =
            (0..grid.size as u8).flat_map(|column| [' ', char::from(b'a' + column)]).collect();
        let mut lines = vec![format!("  {}{letters}", " ".repeat(grid.indent(0)))];
        for row in 0..grid.size {
            let cells = grid.cells().skip(row * grid.size).take(grid.size);
            let stones: String =
                cells.flat_map(|cell| [' ', self.owner(cell).map_or('□', Stone::symbol)]).collect();
            let (number, indent) = (row + 1, " ".repeat(grid.indent(row)));
            lines.push(match grid.board {
                Board::EvenR => format!("{number:>2}{indent}{stones}"),
                Board::Rhombus => format!("{indent}{number:>2}{stones}"),
            });
        }
        lines.push(format!("   {} ↕  {} ↔", grid.vertical().symbol(), grid.vertical().other().symbol()));
        lines.join("\n")
    }
}
