//! The parts of a forest's picture.

use std::ops::Range;
use std::sync::Arc;

use super::{Cell, Forest, Ground, Trail, Walk, Way};
use crate::picture::{Bitmap, Colour, Identity, Mark, Picture, Shape, Vec2, palette, vec2};

/// With more cells than this in view, trees are specks, and one bitmap stands for them all.
pub(crate) const MOST_DRAWN_CELLS: usize = 4500;
const LONGEST_BITMAP_SIDE: usize = 1024;
const PATH_WIDTH: f32 = 0.76;
pub(crate) const TRAIL_WIDTH: f32 = 0.17;
const VERGE: Colour = Colour::hex(0x8f8f56);
/// Duller than a path seen close up, so that the trail stands out from the pattern.
const DISTANT_PATH: Colour = Colour::hex(0x8d9460);
pub(crate) const FOG: Colour = Colour::hex(0xb9c9c6);
pub(crate) const MUD: Colour = Colour::hex(0x7d5a36);
const DISTANT_TREES: Colour = Colour::hex(0x27502f);

/// Layers of a maze's picture. The scene draws its own marks between them.
pub(crate) mod layer {
    pub const GRASS: u8 = 0;
    pub const VERGE: u8 = 2;
    pub const PATH: u8 = 4;
    pub const MUD: u8 = 6;
    pub const TINT: u8 = 8;
    pub const TREES: u8 = 10;
    pub const TRAIL: u8 = 14;
    pub const FOG: u8 = 20;
    pub const ROUTE: u8 = 24;
    pub const NOTES: u8 = 30;
    pub const HOUSE: u8 = 40;
    pub const WALKER: u8 = 50;
}

pub(crate) fn size(forest: &Forest) -> Vec2 {
    vec2(forest.columns() as f32, forest.rows() as f32)
}

pub(crate) fn centre(forest: &Forest, cell: Cell) -> Vec2 {
    let (row, column) = forest.row_and_column(cell);
    vec2(column as f32, row as f32) + 0.5
}

/// A rectangle of cells: those that are in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Patch {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Patch {
    pub fn whole(forest: &Forest) -> Self {
        Self { rows: 0..forest.rows(), columns: 0..forest.columns() }
    }

    /// The cells between two corners, with one more all round for whatever overhangs.
    pub fn between(forest: &Forest, least: Vec2, most: Vec2) -> Self {
        let [least, most] = [least - 1.0, most + 2.0].map(|corner| corner.clamp(Vec2::ZERO, size(forest)));
        Self { rows: least.y as usize..most.y as usize, columns: least.x as usize..most.x as usize }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn holds(&self, point: Vec2) -> bool {
        self.rows.contains(&(point.y as usize)) && self.columns.contains(&(point.x as usize))
    }

    pub fn is_drawn_in_detail(&self) -> bool {
        self.area() <= MOST_DRAWN_CELLS
    }

    pub fn cells(&self, forest: &Forest) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(move |row| self.columns.clone().map(move |column| forest.cell(row, column)))
    }
}

/// Grass, paths, mud and trees, each a mark.
pub(crate) fn add_scenery(picture: &mut Picture, forest: &Forest, patch: &Patch) {
    picture.add(
        Mark::rounded(size(forest) / 2.0, size(forest) + 0.2, 0.5).colour(palette::GRASS).layer(layer::GRASS),
    );
    for cell in patch.cells(forest) {
        if forest.is_path(cell) {
            add_path(picture, forest, patch, cell);
        } else {
            picture.add(tree(centre(forest, cell), cell));
        }
        if forest.is_mud(cell) {
            add_mud(picture, forest, cell);
        }
    }
}

/// Neighbouring cells of mud run together into one bog, with a puddle or its cost on each.
fn add_mud(picture: &mut Picture, forest: &Forest, cell: Cell) {
    let at = centre(forest, cell);
    let joins = |cell, way| forest.ways(cell).contains(way) && forest.is_mud(forest.beside(cell, way));
    let mut add = |mark: Mark| picture.add(mark.colour(MUD).layer(layer::MUD));
    add(Mark::rounded(at, Vec2::splat(PATH_WIDTH + 0.06), 0.3));
    for way in [Way::Right, Way::Down].into_iter().filter(|&way| joins(cell, way)) {
        add(Mark::block(at + way.heading() / 2.0, Vec2::splat(PATH_WIDTH + 0.06).max(way.heading())));
    }
    if joins(cell, Way::Right) && joins(cell, Way::Down) && joins(cell + 1, Way::Down) {
        add(Mark::block(at + 0.5, Vec2::splat(0.5)));
    }
    let (row, column) = forest.row_and_column(cell);
    if forest.letter(cell) == '~' {
        let puddle = Mark::art("mud", at, 0.8).layer(layer::MUD + 1);
        return picture.add(Mark { flipped: (row + column) % 2 == 1, ..puddle });
    }
    // The dearer, the darker. The figure stands in a corner, clear of her trail and of a search's figures.
    let (cost, corner) = (forest.step_cost(cell), at + vec2(0.29, 0.29));
    let depth = Colour::hex(0xb08a55).mix(Colour::hex(0x33210f), (cost - 2) as f32 / 7.0);
    picture.add(Mark::rounded(at, Vec2::splat(PATH_WIDTH - 0.06), 0.26).colour(depth).layer(layer::MUD + 1));
    picture.add(Mark::disc(corner, 0.42).colour(palette::GROUND).layer(layer::TRAIL + 3));
    picture.add(Mark::text(cost, corner, 0.36).colour(palette::WHITE).layer(layer::TRAIL + 4));
}

/// The same cell always grows the same tree.
fn tree(centre: Vec2, cell: Cell) -> Mark {
    let mixed = (cell as u32 + 1).wrapping_mul(0x9e37_79b9);
    let [kind, height, lean, _] = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).to_be_bytes();
    let side = 1.08 + f32::from(height) / 255.0 * 0.14;
    let foot = centre + vec2((f32::from(lean) / 255.0 - 0.5) * 0.08, 0.52);
    let art = match kind >> 4 {
        0..5 => "pine",
        5..9 => "fir",
        9..14 => "oak",
        14 => "apple-tree",
        _ => "bush",
    };
    Mark::art(art, foot - vec2(0.0, side / 2.0), side).layer(layer::TREES)
}

/// A straight run of path is one block, added at its first cell in view. Discs round its ends.
fn add_path(picture: &mut Picture, forest: &Forest, patch: &Patch, cell: Cell) {
    let (ways, at) = (forest.ways(cell), centre(forest, cell));
    let (row, column) = forest.row_and_column(cell);
    let mut add = |shape: Shape, centre: Vec2, length: Vec2| {
        for (width, colour, layer) in
            [(PATH_WIDTH + 0.1, VERGE, layer::VERGE), (PATH_WIDTH, palette::PATH, layer::PATH)]
        {
            let size = Vec2::select(length.cmpgt(Vec2::ZERO), length, Vec2::splat(width));
            picture.add(Mark::new(shape.clone(), centre, size).colour(colour).layer(layer));
        }
    };
    let mut is_mid_run = false;
    for (way, first_in_view, room) in [
        (Way::Right, column == patch.columns.start, patch.columns.end - column),
        (Way::Down, row == patch.rows.start, patch.rows.end - row),
    ] {
        let continues = ways.contains(way.opposite());
        is_mid_run |= continues && ways.contains(way);
        if ways.contains(way) && (first_in_view || !continues) {
            let onward = |&cell: &Cell| forest.ways(cell).contains(way).then(|| forest.beside(cell, way));
            let length =
                way.heading() * std::iter::successors(Some(cell), onward).skip(1).take(room).count() as f32;
            add(Shape::Block, at + length / 2.0, length);
        }
    }
    if !is_mid_run {
        add(Shape::Art("disc"), at, Vec2::ZERO);
    }
    let opens_right_and_down = ways.contains(Way::Right) && ways.contains(Way::Down);
    if opens_right_and_down && forest.ways(cell + 1).contains(Way::Down) {
        picture.add(Mark::block(at + 0.5, Vec2::splat(0.5)).colour(palette::PATH).layer(layer::PATH));
    }
}

/// The stone at the entrance, and the houses. `scale` enlarges them when the view is far away.
pub(crate) fn add_ends(picture: &mut Picture, forest: &Forest, scale: f32, is_shown: impl Fn(Cell) -> bool) {
    picture.add(
        Mark::art("stepping-stone", centre(forest, forest.entrance()), 0.7 * scale).layer(layer::TINT + 1),
    );
    for &house in forest.houses().iter().filter(|&&house| is_shown(house)) {
        picture.add(
            Mark::art("house", centre(forest, house) - vec2(0.0, 0.2 * scale), 1.5 * scale)
                .layer(layer::HOUSE),
        );
    }
}

/// A bank of cloud over every cell that she has not seen.
pub(crate) fn add_fog(picture: &mut Picture, forest: &Forest, patch: &Patch, is_seen: impl Fn(Cell) -> bool) {
    for cell in patch.cells(forest).filter(|&cell| !is_seen(cell)) {
        let (at, lot) = (centre(forest, cell), (cell.wrapping_mul(2_654_435_761) >> 8 & 7) as f32 / 7.0);
        // Its puffs stand proud of the cell, to scallop the edge and hide the tops of the trees.
        let corners = [vec2(-1.0, -1.2), vec2(1.0, -1.2), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        let puffs = corners.map(|corner| Mark::disc(at + corner * 0.27, 0.68 + 0.1 * lot));
        let cloud = puffs.into_iter().chain([Mark::block(at, Vec2::splat(1.02))]);
        picture.marks.extend(cloud.map(|part| part.colour(FOG).layer(layer::FOG)));
        let light = palette::WHITE.alpha(0.12 + 0.2 * lot);
        picture.add(Mark::art("mist", at, 1.3).colour(light).layer(layer::FOG + 1));
    }
}

/// Bright for a stretch walked once, and darker with each repeat.
fn trail_colour(times: u32) -> Colour {
    const SHADES: [u32; 6] = [0xee6a4f, 0xb23a2c, 0x8a2a25, 0x681f20, 0x4a171b, 0x2e1015];
    let shade = if times <= 3 { times.max(1) - 1 } else { times.ilog2() + 1 };
    Colour::hex(SHADES[(shade as usize).min(SHADES.len() - 1)])
}

/// A stretch of trail that has been walked so many times.
pub(crate) fn stretch(from: Vec2, to: Vec2, width: f32, times: u32) -> Mark {
    Mark::block(from.midpoint(to), (to - from).abs() + width)
        .colour(trail_colour(times))
        .layer(layer::TRAIL + u8::from(times > 1))
}

/// `left_out` are the middles of the last few steps, which whoever animates her draws behind her.
pub(crate) fn add_trail(
    picture: &mut Picture,
    forest: &Forest,
    trail: &Trail,
    patch: &Patch,
    width: f32,
    left_out: &[Vec2],
) {
    for cell in patch.cells(forest) {
        for (way, times) in [Way::Right, Way::Down].into_iter().zip(trail.crossings(cell)) {
            let (from, to) = (centre(forest, cell), centre(forest, cell) + way.heading());
            let times = times - left_out.iter().filter(|&&middle| middle == from.midpoint(to)).count() as u32;
            picture.marks.extend((times > 0).then(|| stretch(from, to, width, times)));
        }
    }
}

/// Caperucita. `stride` runs from 0 to 1 over two steps; with none she stands still.
pub(crate) fn caperucita(walk: &Walk, stride: Option<f32>, scale: f32) -> Mark {
    let (mut at, mut facing) = (centre(&walk.forest, walk.cell), walk.facing);
    if walk.forest.is_house(walk.cell) {
        // On the doorstep, so that she does not hide the house.
        (at, facing) = (at + vec2(-0.45, 0.3) * scale, Way::Down);
    }
    let [standing, striding] = match facing {
        Way::Up => ["caperucita-back", "caperucita-back-step"],
        Way::Down => ["caperucita-front", "caperucita-front-step"],
        Way::Left | Way::Right => ["caperucita-side", "caperucita-side-step"],
    };
    let frame = stride.map_or(0, |stride| (stride * 8.0) as usize % 4);
    let (art, hop) = if frame % 2 == 1 { (striding, 0.04) } else { (standing, 0.0) };
    let sway = [0.0, 0.06, 0.0, -0.06][frame];
    let mark =
        Mark::art(art, at - vec2(0.0, 0.24 + hop) * scale, 1.3 * scale).turned(sway).layer(layer::WALKER);
    Mark { flipped: facing == Way::Left, ..mark.id(Identity::Walker) }
}

/// How many cells, along each side, one pixel of a bitmap stands for.
fn cells_per_pixel(forest: &Forest) -> usize {
    forest.rows().max(forest.columns()).div_ceil(LONGEST_BITMAP_SIDE)
}

/// A mark that covers the map, with each pixel coloured after one of the cells under it.
pub(crate) fn bitmap_mark(forest: &Forest, colour_of: impl Fn(Cell) -> Colour) -> Mark {
    bitmap_band(forest, 0, 1, colour_of)
}

/// One of so many bands of that mark, counted from the top.
pub(crate) fn bitmap_band(
    forest: &Forest,
    band: usize,
    bands: usize,
    colour_of: impl Fn(Cell) -> Colour,
) -> Mark {
    let stride = cells_per_pixel(forest);
    let (height, width) = (forest.rows().div_ceil(stride), forest.columns().div_ceil(stride));
    let [top, bottom] = [band, band + 1].map(|edge| edge * height / bands);
    let mut pixels = Vec::with_capacity(4 * width * (bottom - top));
    // A fixed choice would land on the same kind of cell each time in a regular maze.
    let (offsets, rows) = (Vec::from_iter((0..width + height).map(|sum| sum % stride)), forest.rows());
    for y in top..bottom {
        for x in 0..width {
            let row = (y * stride + offsets[x + y]).min(rows - 1);
            let column = (x * stride + offsets[x / 2 + y]).min(forest.columns() - 1);
            pixels.extend(colour_of(forest.cell(row, column)).0);
        }
    }
    let bitmap = Arc::new(Bitmap { width: width as u32, height: (bottom - top) as u32, pixels });
    let shape = Shape::Bitmap { bitmap, crop: [Vec2::ZERO, Vec2::ONE], smooth: false };
    let [top, bottom] = [top, bottom].map(|y| y as f32 / height as f32);
    Mark::new(shape, size(forest) * vec2(1.0, top + bottom) / 2.0, size(forest) * vec2(1.0, bottom - top))
}

/// How many bands a map's bitmap needs, for each to be painted well within a frame.
pub(crate) fn bands(forest: &Forest) -> usize {
    (forest.area() / cells_per_pixel(forest).pow(2)).div_ceil(1 << 18).max(1)
}

/// A cell as seen from too far away to make out a tree.
pub(crate) fn distant_colour(ground: Ground, visits: u32) -> Colour {
    match (ground, visits) {
        (Ground::Tree, _) => DISTANT_TREES,
        (Ground::Mud, 0) => MUD,
        (_, 0) => DISTANT_PATH,
        (_, visits) => trail_colour(visits),
    }
}
