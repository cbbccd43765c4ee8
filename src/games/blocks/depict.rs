//! The board as a picture and as text.

use super::{Blocks, EMPTY, Plan, WALL};
use crate::engine::History;
use crate::games::Depict;
use crate::games::sliding::board::{self, WOOD, layer};
use crate::games::sliding::{Grid, Way};
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};

/// For pieces that the goal names, in turn.
const GOAL_COLOURS: [Colour; 4] =
    [palette::FIRST, palette::SECOND, Colour::hex(0x6fbf73), Colour::hex(0xb48ad6)];
/// For the others, by their number of cells.
const WOOD_COLOURS: [Colour; 3] = [palette::BOARD, palette::ACCENT, Colour::hex(0xd99a5b)];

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
        for (name, colour) in names(&self.goal).into_iter().zip(GOAL_COLOURS.into_iter().cycle()) {
            outline(&mut picture, self.grid, &cells_of(&self.goal, name), name, colour);
        }
        picture
    }

    pub fn block_marks(&self, name: char, is_held: bool) -> Vec<Mark> {
        let (cells, mut marks) = (cells_of(&self.start, name), Vec::new());
        let wanted = names(&self.goal).iter().position(|&known| known == name);
        let wood = WOOD_COLOURS[cells.len().min(WOOD_COLOURS.len()) - 1];
        let colour = wanted.map_or(wood, |rank| GOAL_COLOURS[rank % GOAL_COLOURS.len()]);
        let colour = colour.mix(palette::WHITE, if is_held { 0.25 } else { 0.0 });
        for (centre, size) in slabs(self.grid, &cells) {
            for (lift, colour, layer) in
                [(-0.025, colour.mix(WOOD, 0.55), layer::EDGES), (0.03, colour, layer::FACES)]
            {
                marks.push(
                    Mark::rounded(centre - vec2(0.0, lift), size - vec2(0.08, 0.13), 0.13)
                        .colour(colour)
                        .layer(layer),
                );
            }
        }
        let middle = middle(self.grid, &cells) - vec2(0.0, 0.03);
        marks.extend(
            wanted.map(|_| Mark::art("outline", middle, 0.66).colour(palette::TEXT).layer(layer::BADGES)),
        );
        let ink = if wanted.is_some() { palette::TEXT } else { palette::GROUND.alpha(0.8) };
        marks.push(Mark::text(name, middle, 0.34).colour(ink).layer(layer::LABELS));
        marks.into_iter().map(|mark| mark.id(Identity::Block(name))).collect()
    }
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
fn outline(picture: &mut Picture, grid: Grid, cells: &[usize], name: char, colour: Colour) {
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
    picture.add(Mark::text(name, middle(grid, cells), 0.34).colour(colour).layer(layer::GOAL + 1));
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

/// Where a piece's name goes: the middle of its largest rectangle.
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
