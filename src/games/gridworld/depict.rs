//! The wood as marks: each cell's value as a colour and a number, and its best ways as arrows.

use std::sync::Arc;

use super::course::{Event, Frame, highest};
use super::explain::{figure, reward};
use super::world::{Gridworld, Move, Trek};
use crate::engine::{History, Position};
use crate::games::Depict;
use crate::games::sliding::Way;
use crate::picture::{Bitmap, Colour, Identity, Mark, Picture, Shape, Vec2, palette, vec2};

/// With more cells there is room for arrows and no numbers; with more again, only for colours.
const MOST_WITH_NUMBERS: usize = 400;
const MOST_WITH_ARROWS: usize = 2500;
const RIM: f32 = 0.1;
const TILE: f32 = 0.95;
/// Of a longer walk, only the end leaves a trail.
const LONGEST_TRAIL: usize = 600;

mod layer {
    pub const RING: u8 = 2;
    pub const TILES: u8 = 4;
    pub const WEDGES: u8 = 6;
    pub const TRAIL: u8 = 8;
    pub const ART: u8 = 10;
    pub const WALKER: u8 = 20;
    pub const WORDS: u8 = 30;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Colours {
    ground: Colour,
    zero: Colour,
    gain: Colour,
    loss: Colour,
    ink: Colour,
    arrow: Colour,
    ring: Colour,
    trail: Colour,
}

impl Colours {
    pub const DARK: Self = Self {
        ground: palette::PANEL,
        zero: Colour::hex(0x2c4238),
        gain: Colour::hex(0x2b8f55),
        loss: Colour::hex(0xb0432f),
        ink: palette::TEXT,
        arrow: Colour::hex(0xffd463),
        ring: palette::ACCENT,
        trail: Colour::hex(0x7cc0f0),
    };

    /// For Play, a projector and paper.
    #[cfg(feature = "gui")]
    pub const LIGHT: Self = Self {
        ground: Colour::hex(0xfbfdfd),
        zero: Colour::hex(0xdde9ee),
        gain: Colour::hex(0x62cc8c),
        loss: Colour::hex(0xf48b78),
        ink: Colour::hex(0x0f1512),
        arrow: Colour::hex(0x5e3000),
        ring: Colour::hex(0xd98200),
        trail: Colour::hex(0x4f9fe0),
    };
}

pub(crate) fn centre(world: &Gridworld, cell: usize) -> Vec2 {
    let (row, column) = world.grid.place(cell);
    vec2(column as f32, row as f32) + 0.5 + RIM
}

#[cfg(feature = "gui")]
pub(crate) fn cell_at(world: &Gridworld, point: Vec2) -> Option<usize> {
    let Vec2 { x, y } = (point - RIM).floor();
    world.grid.shifted(0, (y as isize, x as isize))
}

/// What is drawn of a wood, besides Caperucita.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub world: &'a Gridworld,
    /// What an agent believes.
    pub frame: Option<&'a Frame>,
    /// Whether each cell shows its four Q, in place of its value.
    pub shows_q: bool,
    pub ringed: Option<usize>,
    pub colours: Colours,
}

impl<'a> Board<'a> {
    pub fn of(world: &'a Gridworld) -> Self {
        Self { world, frame: None, shows_q: false, ringed: None, colours: Colours::DARK }
    }

    pub fn picture(&self) -> Picture {
        let Self { world, colours, .. } = *self;
        let inside = vec2(world.grid.columns as f32, world.grid.rows as f32);
        let (mut picture, tint) = (Picture::new(inside + 2.0 * RIM), self.tints());
        let (middle, cells) = (picture.size / 2.0, world.map.len());
        picture.add(Mark::rounded(middle, picture.size, 0.14).colour(colours.ground));
        let shade = |cell| match (self.frame, world.exit(cell)) {
            _ if world.is_tree(cell) => colours.ground,
            (None, exit) => tint(exit.unwrap_or(0.0)),
            (Some(frame), _) => tint(frame.value(cell)),
        };
        if cells > MOST_WITH_ARROWS {
            let (width, height) = (world.grid.columns as u32, world.grid.rows as u32);
            let bitmap = Arc::new(Bitmap {
                width,
                height,
                pixels: (0..cells).flat_map(|cell| shade(cell).0).collect(),
            });
            let shape = Shape::Bitmap { bitmap, crop: [Vec2::ZERO, Vec2::ONE], smooth: false };
            picture.add(Mark::new(shape, middle, inside).layer(layer::TILES));
            let ring = |cell| Mark::art("outline", centre(world, cell), inside.max_element() / 30.0);
            picture.marks.extend(self.ringed.map(|cell| ring(cell).colour(colours.ring).layer(layer::WORDS)));
            return picture;
        }
        let ring = |cell| Mark::rounded(centre(world, cell), Vec2::splat(TILE + 0.1), 0.13);
        picture.marks.extend(self.ringed.map(|cell| ring(cell).colour(colours.ring).layer(layer::RING)));
        for cell in 0..cells {
            let here = centre(world, cell);
            if world.is_tree(cell) {
                picture.add(Mark::art("fir", here, 0.88).layer(layer::ART));
                continue;
            }
            let (fill, marks) = match (world.exit(cell), self.frame) {
                (Some(earned), _) => (shade(cell), self.exit(cell, earned)),
                (_, Some(frame)) if self.shows_q && self.has_numbers() => {
                    (colours.ground, self.wedges(frame, cell, &tint))
                }
                (_, Some(frame)) => (shade(cell), self.value(frame, cell)),
                _ => (shade(cell), Vec::new()),
            };
            picture.add(Mark::rounded(here, Vec2::splat(TILE), 0.08).colour(fill).layer(layer::TILES));
            picture.marks.extend(marks.into_iter().map(|mark| mark.shifted(here)));
        }
        picture
    }

    fn has_numbers(&self) -> bool {
        self.world.map.len() <= MOST_WITH_NUMBERS
    }

    /// The colour of each value. Gains and losses each have their own scale, which holds from sweep to sweep.
    fn tints(&self) -> impl Fn(f64) -> Colour + use<> {
        let Self { world, colours, .. } = *self;
        let believed = self.frame.into_iter().flat_map(|frame| world.states().map(|cell| frame.value(cell)));
        let all = believed
            .chain(world.states().filter_map(|cell| world.exit(cell)))
            .filter(|value| value.is_finite());
        let (least, most) =
            all.fold((-1e-9, 1e-9), |(least, most), value| (value.min(least), value.max(most)));
        move |value| match value < 0.0 {
            // A cliff's great loss would leave every other too faint to see.
            true => colours.zero.mix(colours.loss, (value / least).sqrt() as f32),
            false => colours.zero.mix(colours.gain, (value / most) as f32),
        }
    }

    /// Writing that is no wider than `room`.
    fn words(&self, text: String, at: Vec2, size: f32, room: f32) -> Mark {
        let fitting = size.min(room / (0.6 * text.chars().count() as f32));
        Mark::text(text, at, fitting).colour(self.colours.ink).layer(layer::WORDS)
    }

    /// Until an agent has found out what it is worth, its belief is written under its reward.
    fn exit(&self, cell: usize, earned: f64) -> Vec<Mark> {
        let is_best = self.world.exits.values().all(|&other| other <= earned);
        let art = match earned {
            ..0.0 => "rivals/wolf",
            _ if is_best => "house",
            _ => "basket",
        };
        let art = |at, side| Mark::art(art, at, side).layer(layer::ART);
        match self.frame.map(|frame| figure(frame.value(cell))).filter(|belief| *belief != figure(earned)) {
            _ if !self.has_numbers() => vec![art(Vec2::ZERO, 0.9)],
            None => vec![art(vec2(0.0, -0.14), 0.6), self.words(reward(earned), vec2(0.0, 0.3), 0.26, 0.85)],
            Some(belief) => vec![
                art(vec2(-0.21, -0.2), 0.44),
                self.words(reward(earned), vec2(0.22, -0.18), 0.2, 0.44),
                self.words(belief, vec2(0.0, 0.24), 0.27, 0.85),
            ],
        }
    }

    fn value(&self, frame: &Frame, cell: usize) -> Vec<Mark> {
        let (ways, has_number) = (frame.ways(self.world, cell), self.has_numbers());
        let (at, side) = if has_number { (vec2(0.0, 0.21), 0.36) } else { (Vec2::ZERO, 0.8) };
        let arrow = |way: &Way| {
            let arrow = match ways.len() {
                1 => Mark::art("arrow", at, side).id(Identity::Cell(cell)),
                _ => Mark::art("arrow", at + way.heading() * side * 0.28, side * 0.72),
            };
            arrow.turned(way.heading().to_angle()).colour(self.colours.arrow).layer(layer::WORDS)
        };
        let number = has_number.then(|| self.words(figure(frame.value(cell)), vec2(0.0, -0.15), 0.28, 0.85));
        // Where every way is as good, she has nothing to go by.
        ways.iter().filter(|_| ways.len() < 4).map(arrow).chain(number).collect()
    }

    fn wedges(&self, frame: &Frame, cell: usize, tint: impl Fn(f64) -> Colour) -> Vec<Mark> {
        let q = frame.q(self.world, cell);
        let wedge = |way: Way| {
            let (own, heading) = (q[way as usize], way.heading());
            let is_best = own == highest(q) && q.iter().any(|&other| other < own);
            let is_learnt = matches!(frame.event, Event::Step(step) if (step.cell, step.action.meant()) == (cell, Some(way)));
            let fill = if is_learnt { tint(own).mix(self.colours.ring, 0.4) } else { tint(own) };
            let room = if heading.x == 0.0 { 0.5 } else { 0.4 };
            let words = self.words(figure(own), heading * vec2(0.28, 0.33), 0.15, room);
            let wedge = Mark::art("wedge", Vec2::ZERO, TILE)
                .turned(heading.to_angle())
                .colour(fill)
                .layer(layer::WEDGES);
            let dart = Mark::art("arrowhead", heading * 0.03, 0.17).turned(heading.to_angle());
            [wedge, words]
                .into_iter()
                .chain(is_best.then(|| dart.colour(self.colours.arrow).layer(layer::ART)))
        };
        Way::ALL.into_iter().flat_map(wedge).collect()
    }

    /// Caperucita. Among numbers she keeps to a corner of her cell.
    pub fn walker(&self, cell: usize) -> Mark {
        let smallest = self.world.grid.rows.max(self.world.grid.columns) as f32 / 30.0;
        let (offset, side) = match self.frame.is_some() || !self.world.is_path(cell) {
            true if self.shows_q && self.has_numbers() => (vec2(-0.35, 0.28), 0.34),
            true if self.has_numbers() => (vec2(-0.31, 0.25), 0.44),
            _ => (Vec2::ZERO, smallest.max(0.8)),
        };
        Mark::art("caperucita-front", centre(self.world, cell) + offset, side)
            .layer(layer::WALKER)
            .id(Identity::Walker)
    }

    /// Where she has walked, and where she stands.
    pub fn walk(&self, moves: &[Move]) -> Vec<Mark> {
        let mut cells = vec![self.world.start()];
        for &action in moves {
            cells.extend(self.world.result(cells[cells.len() - 1], action).1);
        }
        cells.dedup();
        let mut trail = Picture::default();
        if cells.len() > 1 {
            // By where she set out, since on an exit she steps aside and the trail must not.
            let walker = self.walker(cells[0]);
            let offset = (walker.centre - centre(self.world, cells[0])) * vec2(1.38, 1.7);
            let places =
                cells.iter().rev().take(LONGEST_TRAIL).map(|&cell| centre(self.world, cell) + offset);
            trail.add_path(&Vec::from_iter(places), walker.size.x / 7.0, self.colours.trail, layer::TRAIL);
        }
        trail.add(self.walker(cells[cells.len() - 1]));
        trail.marks
    }

    /// With her on it: where a learner's step has left her, or at the end of a walk.
    pub fn with_her(&self, moves: &[Move]) -> Picture {
        let mut picture = self.picture();
        match self.frame.map(|frame| &frame.event).filter(|_| moves.is_empty()) {
            Some(Event::Step(step)) => {
                picture.add(self.walker(self.world.result(step.cell, step.action).1.unwrap_or(step.cell)))
            }
            _ => picture.marks.extend(self.walk(moves)),
        }
        picture
    }
}

impl Depict for Trek {
    fn picture(game: &History<Self>) -> Picture {
        Board::of(&game.position().world).with_her(game.moves())
    }

    fn diagram(&self) -> String {
        let world = &self.world;
        let letter =
            |(cell, &letter): (usize, &char)| if cell == self.cell && !self.is_over() { '@' } else { letter };
        let letters: Vec<_> = world.map.iter().enumerate().map(letter).collect();
        let rows = letters.chunks(world.grid.columns).map(String::from_iter);
        let exits = world.exits.iter().map(|(letter, &earned)| format!("{letter} {}", reward(earned)));
        Vec::from_iter(rows.chain([Vec::from_iter(exits).join("   ")])).join("\n")
    }
}
