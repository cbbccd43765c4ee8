//! What an outing leaves on its wood: her trail and pebbles, her own left and right, and where it went wrong.

use std::f32::consts::FRAC_PI_2;

use super::deck::{Go, Side};
use super::outing::{Moment, Wood};
use super::trouble::Trouble;
use crate::games::maze::depict::{self, Patch, TRAIL_WIDTH, centre, layer};
use crate::games::maze::{Forest, Trail, Way};
use crate::picture::{Colour, Mark, Picture, Vec2, palette, vec2};

const ALARM: Colour = Colour::hex(0xc43c28);

impl Go {
    /// The same on a card and on the ground around her.
    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Left => 0x2767b0,
            Self::Ahead => 0x2f7a3f,
            Self::Right => 0xb85a10,
            Self::Back => 0x7848a8,
            Self::Walked(0) => 0x137a80,
            Self::Walked(_) => 0x62594f,
            Self::Stop => 0xa82a4a,
        })
    }

    /// Its art, drawn for one who faces up.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Left => "signs/go-left",
            Self::Ahead => "signs/go-ahead",
            Self::Right => "signs/go-right",
            Self::Back => "signs/go-back",
            Self::Walked(0) => "signs/go-new",
            Self::Walked(_) => "pebble",
            Self::Stop => "signs/go-stop",
        }
    }
}

pub(crate) fn scenery(forest: &Forest) -> Picture {
    let mut picture = Picture::new(depict::size(forest));
    depict::add_scenery(&mut picture, forest, &Patch::whole(forest));
    depict::add_ends(&mut picture, forest, 1.0, |_| true);
    picture
}

/// A wood too small for trees: its paths, where she sets out, and the house.
pub(crate) fn plan(wood: &Wood) -> Picture {
    let forest = &wood.start.forest;
    let mut picture = Picture::new(depict::size(forest));
    let paths = (0..forest.area()).filter(|&cell| forest.is_path(cell));
    picture
        .marks
        .extend(paths.map(|cell| Mark::block(centre(forest, cell), Vec2::splat(1.04)).colour(palette::PATH)));
    picture.add(Mark::disc(centre(forest, wood.start.cell), 1.5).colour(ALARM).layer(1));
    picture
        .marks
        .extend(forest.houses().iter().map(|&house| Mark::art("house", centre(forest, house), 2.6).layer(2)));
    picture
}

/// The way that she has come, as a trail or as a pebble for each time that she walked a stretch.
pub(crate) fn add_traces(picture: &mut Picture, wood: &Wood, moments: &[Moment], has_pebbles: bool) {
    let (forest, mut trail) = (&wood.start.forest, Trail::new(&wood.start));
    moments.windows(2).for_each(|step| trail.add(forest, step[0].cell, step[1].facing));
    if !has_pebbles {
        return depict::add_trail(picture, forest, &trail, &Patch::whole(forest), TRAIL_WIDTH, &[]);
    }
    for cell in 0..forest.area() {
        for (way, times) in [Way::Right, Way::Down].into_iter().zip(trail.crossings(cell)) {
            let (middle, count) = (centre(forest, cell) + way.heading() / 2.0, times.min(3));
            let across = |index| (index as f32 - (count as f32 - 1.0) / 2.0) * 0.7 / count as f32;
            let pebble = |index| Mark::art("pebble", middle + way.heading().perp() * across(index), 0.42);
            picture.marks.extend((0..count).map(|index| pebble(index).layer(layer::NOTES)));
        }
    }
}

/// Her left and right are not the screen's, so each open side wears its card's colour, and its word or its sign.
pub(crate) fn add_sides(
    picture: &mut Picture,
    forest: &Forest,
    now: &Moment,
    ways: &[Go],
    is_lettered: bool,
) {
    for (side, go) in Side::ALL.into_iter().zip(Go::SIDES) {
        let way = side.way(now.facing);
        if now.situation.walked[side as usize].is_none() || !ways.contains(&go) {
            continue;
        }
        // Above her, it must clear her hood.
        let at = centre(forest, now.cell) + way.heading() * if way == Way::Up { 1.2 } else { 1.05 };
        let (ground, figure) = if is_lettered {
            let word = go.in_words().to_string();
            let size = vec2(0.3 + 0.15 * word.chars().count() as f32, 0.44);
            let at = at + vec2(way.heading().x * (size.x - 1.0).max(0.0) / 2.0, 0.0);
            (Mark::rounded(at, size, 0.22), Mark::text(word, at, 0.26))
        } else {
            let angle = f32::from(now.facing as u8) * FRAC_PI_2;
            (Mark::disc(at, 0.8), Mark::art(go.sign(), at, 0.6).turned(angle))
        };
        picture.add(ground.colour(go.colour()).layer(layer::HOUSE + 1));
        picture.add(figure.layer(layer::HOUSE + 2));
    }
}

pub(crate) fn add_trouble(picture: &mut Picture, forest: &Forest, trouble: &Trouble, last: &Moment) {
    let gold =
        |cell| Mark::block(centre(forest, cell), Vec2::ONE).colour(palette::ACCENT).layer(layer::GRASS + 1);
    picture.marks.extend(trouble.island.iter().copied().map(gold));
    let lap: Vec<_> = trouble.lap.iter().map(|&cell| centre(forest, cell)).collect();
    picture.add_path(&lap, 0.32, ALARM, layer::ROUTE);
    let arrow = |step: &[Vec2]| {
        Mark::art("arrowhead", step[0].midpoint(step[1]), 0.26).turned((step[1] - step[0]).to_angle())
    };
    // Where she goes both ways, arrows would only cross.
    let is_one_way = |step: &&[Vec2]| !lap.windows(2).any(|other| other == [step[1], step[0]]);
    picture
        .marks
        .extend(lap.windows(2).step_by(2).filter(is_one_way).map(|step| arrow(step).layer(layer::ROUTE + 1)));
    if lap.is_empty() {
        picture.add(Mark::art("ring", centre(forest, last.cell), 1.5).colour(ALARM).layer(layer::ROUTE));
    }
    if let Some((cell, way)) = trouble.missed {
        let at = centre(forest, cell)
            + way.heading() * if way == Way::Up && cell == last.cell { 1.3 } else { 1.0 };
        picture.add(Mark::disc(at, 0.86).layer(layer::WALKER + 1));
        picture.add(Mark::disc(at, 0.74).colour(palette::ACCENT).layer(layer::WALKER + 2));
        let sign = Mark::art(Go::Ahead.sign(), at, 0.56).turned(f32::from(way as u8) * FRAC_PI_2);
        picture.add(sign.colour(palette::GROUND).layer(layer::WALKER + 3));
    }
}
