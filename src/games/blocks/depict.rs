//! The board as a picture and as text.

use std::f32::consts::FRAC_PI_2;

use super::{Axis, Blocks, EMPTY, Plan, WALL};
use crate::engine::History;
use crate::games::Depict;
use crate::games::sliding::board::{self, WOOD, layer};
use crate::games::sliding::{Grid, Way};
use crate::picture::{Colour, Identity, Mark, Picture, Shape, Vec2, palette, vec2};

/// For pieces that the goal names, in turn: a colour, and what it carries.
const CARGOES: [(Colour, &str); 4] = [
    (palette::FIRST, "basket"),
    (palette::SECOND, "apple"),
    (Colour::hex(0x6fbf73), "mushroom"),
    (Colour::hex(0xb48ad6), "acorn"),
];
const PLANKS: Colour = Colour::hex(0xd9a868);
const CART_PAINTS: [Colour; 4] =
    [Colour::hex(0xe8c88a), Colour::hex(0x9fc08a), Colour::hex(0xd8a06a), Colour::hex(0x9db8c9)];

impl Plan {
    pub fn drawn(&self) -> Picture {
        let mut picture = self.floor();
        picture.marks.extend(names(&self.start).into_iter().flat_map(|name| self.block_marks(name, false)));
        picture
    }

    /// The tray and its walls, with each goal outlined.
    pub fn floor(&self) -> Picture {
        let mut picture = board::tray(self.grid);
        for cell in cells_of(&self.start, WALL) {
            picture.add(Mark::art("blocks-wall", board::centre(self.grid, cell), 1.0).layer(layer::GOAL));
        }
        for (rank, name) in names(&self.goal).into_iter().enumerate() {
            let (cells, (colour, _)) = (cells_of(&self.goal, name), CARGOES[rank % CARGOES.len()]);
            outline(&mut picture, self.grid, &cells, colour);
            picture.add(
                cargo(name, rank, middle(self.grid, &cells))
                    .colour(palette::WHITE.alpha(0.4))
                    .layer(layer::GOAL + 1),
            );
        }
        picture
    }

    /// A cart if it keeps to an axis, and a crate if the goal names it. The rest are stumps, logs and planks.
    pub fn block_marks(&self, name: char, is_held: bool) -> Vec<Mark> {
        let (cells, rank) =
            (cells_of(&self.start, name), names(&self.goal).iter().position(|&known| known == name));
        let (slabs, paint) = (slabs(self.grid, &cells), rank.map(|rank| CARGOES[rank % CARGOES.len()].0));
        let lying = |art, centre, size: Vec2, is_upright: bool| {
            let (size, angle) = if is_upright { (vec2(size.y, size.x), FRAC_PI_2) } else { (size, 0.0) };
            Mark::new(Shape::Art(art), centre, size - 0.03).turned(angle).layer(layer::FACES)
        };
        let mut marks = match (&slabs[..], self.held.get(&name), paint) {
            (&[(centre, size)], Some(&axis), _) => {
                let paint = paint.unwrap_or(CART_PAINTS[name as usize % CART_PAINTS.len()]);
                vec![lying("blocks-cart", centre, size, axis == Axis::Vertical).colour(paint)]
            }
            (&[(centre, size)], _, None) if size.min_element() == 1.0 => {
                vec![lying(
                    if cells.len() == 1 { "blocks-stump" } else { "blocks-log" },
                    centre,
                    size,
                    size.y > size.x,
                )]
            }
            _ => planks(&slabs, paint.unwrap_or(PLANKS)),
        };
        let middle = middle(self.grid, &cells) - vec2(0.0, 0.03);
        let is_broad = slabs.iter().any(|(_, size)| size.min_element() > 1.0);
        let load = rank.map(|rank| cargo(name, rank, middle).layer(layer::BADGES));
        marks.extend(load.map(|mark| Mark { size: mark.size * if is_broad { 1.8 } else { 1.0 }, ..mark }));
        let glow = |&(centre, size)| {
            Mark::rounded(centre, size, 0.18).colour(palette::TEXT).layer(layer::EDGES - 1).id(Identity::Hint)
        };
        let corner = board::centre(self.grid, cells[0]) - 0.24;
        let tag = [
            Mark::disc(corner, 0.3).colour(palette::GROUND.alpha(0.8)).layer(layer::LABELS),
            Mark::text(name, corner, 0.2).colour(palette::TEXT).layer(layer::LABELS + 1),
        ];
        let marks = marks.into_iter().map(|mark| mark.id(Identity::Block(name)));
        marks
            .chain(tag.map(|mark| mark.id(Identity::Notation)))
            .chain(slabs.iter().filter(|_| is_held).map(glow))
            .collect()
    }
}

/// What tells one wanted piece from another without colour. When the pictures run out, its letter does.
fn cargo(name: char, rank: usize, centre: Vec2) -> Mark {
    CARGOES.get(rank).map_or_else(|| Mark::text(name, centre, 0.34), |(_, art)| Mark::art(art, centre, 0.56))
}

/// Boards nailed together, in any shape.
fn planks(slabs: &[(Vec2, Vec2)], colour: Colour) -> Vec<Mark> {
    let (mut marks, dark) = (Vec::new(), colour.mix(WOOD, 0.55));
    for &(centre, size) in slabs {
        let face = size - vec2(0.08, 0.13);
        marks.push(Mark::rounded(centre + vec2(0.0, 0.025), face, 0.11).colour(dark).layer(layer::EDGES));
        marks.push(Mark::rounded(centre - vec2(0.0, 0.03), face, 0.11).colour(colour).layer(layer::FACES));
        for third in 1..3 * size.y as u32 {
            let seam = centre + vec2(0.0, third as f32 / 3.0 - size.y / 2.0 - 0.03);
            marks.push(
                Mark::block(seam, vec2(face.x - 0.1, 0.025))
                    .colour(colour.mix(WOOD, 0.3))
                    .layer(layer::FACES + 1),
            );
        }
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let nail = centre - vec2(0.0, 0.03) + corner * (face / 2.0 - 0.13);
            marks.push(Mark::disc(nail, 0.07).colour(dark).layer(layer::FACES + 2));
        }
    }
    marks
}

fn cells_of(drawing: &[char], name: char) -> Vec<usize> {
    (0..drawing.len()).filter(|&cell| drawing[cell] == name).collect()
}

fn names(drawing: &[char]) -> Vec<char> {
    let names: std::collections::BTreeSet<_> =
        drawing.iter().filter(|letter| ![EMPTY, WALL].contains(letter)).collect();
    names.into_iter().copied().collect()
}

/// A goal: a tint on the floor, and a dashed border that shows over any piece that covers it.
fn outline(picture: &mut Picture, grid: Grid, cells: &[usize], colour: Colour) {
    for &cell in cells {
        let centre = board::centre(grid, cell);
        picture.add(Mark::block(centre, Vec2::ONE).colour(colour.mix(board::FLOOR, 0.7)).layer(layer::GOAL));
        for way in Way::ALL
            .into_iter()
            .filter(|&way| grid.beside(cell, way).is_none_or(|next| !cells.contains(&next)))
        {
            let (out, along) = (way.heading(), way.heading().perp());
            for offset in [-0.25, 0.25] {
                let dash =
                    Mark::rounded(centre + out * 0.5 + along * offset, along.abs() * 0.26 + 0.07, 0.035);
                picture.add(dash.colour(colour).layer(layer::BADGES));
            }
        }
    }
}

/// The largest rectangles within a piece, as centres and sizes. Together they cover it with no seam.
fn slabs(grid: Grid, cells: &[usize]) -> Vec<(Vec2, Vec2)> {
    let has = |row: usize, column: usize| {
        column < grid.columns && cells.binary_search(&grid.cell(row, column)).is_ok()
    };
    let mut rectangles = Vec::new();
    for (top, left) in cells.iter().map(|&cell| grid.place(cell)) {
        let mut right = grid.columns;
        for bottom in (top..grid.rows).take_while(|&row| has(row, left)) {
            right = (left..right).take_while(|&column| has(bottom, column)).last().unwrap_or(left) + 1;
            let fills_row = |row| (left..right).all(|column| has(row, column));
            let grows_left = left > 0 && (top..=bottom).all(|row| has(row, left - 1));
            if !(grows_left || top > 0 && fills_row(top - 1) || fills_row(bottom + 1)) {
                let [first, last] = [grid.cell(top, left), grid.cell(bottom, right - 1)]
                    .map(|cell| board::centre(grid, cell));
                rectangles.push((first.midpoint(last), (last - first).round() + 1.0));
            }
        }
    }
    rectangles
}

/// Where a piece's cargo goes: the middle of its largest rectangle.
fn middle(grid: Grid, cells: &[usize]) -> Vec2 {
    let area = |(_, size): &(Vec2, Vec2)| size.element_product() as u32;
    slabs(grid, cells).into_iter().max_by_key(area).map_or(Vec2::ZERO, |(centre, _)| centre)
}

impl Depict for Blocks {
    fn picture(game: &History<Self>) -> Picture {
        Plan::of(game.position()).drawn()
    }

    /// The position, beside it the goal, and below them the pieces that keep to an axis.
    fn diagram(&self) -> String {
        let spaced = |row: &String| row.chars().flat_map(|letter| [' ', letter]).collect::<String>();
        let plan = Plan::of(self);
        let [start, goal] = plan.rows();
        let arrow = |row| if row == start.len() / 2 { '→' } else { ' ' };
        let rows = (0..start.len())
            .map(|row| format!("{}   {}  {}", spaced(&start[row]), arrow(row), spaced(&goal[row])));
        let held = plan
            .held_letters()
            .map(|(axis, letters)| format!(" {}{}", ['↔', '↕'][axis as usize], spaced(&letters)));
        rows.chain(held).collect::<Vec<_>>().join("\n")
    }
}
