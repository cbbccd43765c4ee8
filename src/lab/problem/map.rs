//! A maze's map, coloured by its search, and by its heuristic.

use rustc_hash::FxHashMap;

use super::{Role, roles};
use crate::engine::OptionValue;
use crate::games::maze::depict::{self, Patch, layer};
use crate::games::maze::{Cell, Forest, MazeLevel, UNREACHED};
use crate::games::solving::Formula;
use crate::lab::Study;
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Mark, Picture, Vec2, palette};
use crate::search::state_space::Strategy;
use crate::search::trace::Algorithm;
use crate::words::Decimal;

/// With more, a cell is a pixel of a bitmap.
const MOST_CELLS_IN_DETAIL: usize = 1500;

/// What the search takes h to be at each cell, its weight included.
pub(crate) struct Heat {
    estimates: Vec<f64>,
    /// Whether that is more than the cheapest way home costs.
    is_too_high: Vec<bool>,
    pub highest: f64,
}

impl Heat {
    /// From near the house to far from it. No role in a search has these colours.
    pub const RAMP: [Colour; 2] = [Colour::hex(0xecdcf7), Colour::hex(0x4f2a8c)];
    pub const TOO_HIGH: Colour = Colour::hex(0xe8301c);
    /// A formula is worked out for each cell and each house.
    const MOST_CELLS: usize = 50_000;

    /// With a wolf about, the way home from a cell has no one cost.
    pub fn suits(maze: &MazeLevel) -> bool {
        maze.forest.area() * maze.forest.houses().len() <= Self::MOST_CELLS && maze.start().chase().is_none()
    }

    /// `None` for a search that has no heuristic, or on too large a map.
    pub fn of(maze: &MazeLevel, study: &Study) -> Option<Self> {
        let (forest, Algorithm::StateSpace(plan)) = (&maze.forest, study.trace.algorithm) else {
            return None;
        };
        let formula = Formula::read(study.search.get("h").unwrap_or(Formula::USUAL)).ok();
        let formula = formula.filter(|_| plan.strategy.is_informed() && Self::suits(maze))?;
        let weight = if plan.strategy == Strategy::AStar { plan.weight } else { 100 };
        let at = |cell| if forest.is_path(cell) { forest.estimate_by(&formula, cell) } else { 0.0 };
        let estimates: Vec<_> = (0..forest.area()).map(|cell| at(cell) * f64::from(weight) / 100.0).collect();
        let exceeds = |(h, left): (&f64, u32)| left != UNREACHED && *h > f64::from(left) + 1e-9;
        let is_too_high = estimates.iter().zip(forest.costs_to_go()).map(exceeds).collect();
        Some(Self { highest: estimates.iter().copied().fold(0.0, f64::max), estimates, is_too_high })
    }

    pub fn overestimates(&self) -> usize {
        self.is_too_high.iter().filter(|&&is_too_high| is_too_high).count()
    }

    fn share(&self, cell: Cell) -> f32 {
        (self.estimates[cell] / self.highest.max(1.0)) as f32
    }

    fn colour(&self, cell: Cell) -> Colour {
        Self::RAMP[0].mix(Self::RAMP[1], self.share(cell))
    }
}

/// The cell under a point of the map.
pub(crate) fn cell_at(forest: &Forest, point: Vec2) -> Option<Cell> {
    let is_on_map = point.cmpge(Vec2::ZERO).all() && point.cmplt(depict::size(forest)).all();
    is_on_map.then(|| forest.cell(point.y as usize, point.x as usize))
}

/// The search may be of the maze as it was before the last stroke. A cell shows its priority or, under `heat`, its h.
pub(crate) fn map(maze: &MazeLevel, study: &Study, moment: usize, heat: Option<&Heat>) -> Picture {
    let (forest, trace) = (&maze.forest, &study.trace);
    let on_cell = |(role, node): (Role, _)| Some((cell_at(forest, study.nodes.place(node)?)?, (role, node)));
    let shown: FxHashMap<_, _> = roles(study, moment).into_iter().filter_map(on_cell).collect();
    // The ground is the forest's in any light, so these are the blackboard's colours.
    let tint = |cell| shown.get(&cell).map(|(role, _)| role.colour(&LabTheme::BLACKBOARD));
    let (mut picture, patch) = (Picture::new(depict::size(forest)), Patch::whole(forest));
    if patch.area() > MOST_CELLS_IN_DETAIL {
        let ground = |cell| depict::distant_colour(forest.ground(cell), 0);
        picture.add(depict::bitmap_mark(forest, |cell| match (heat, shown.get(&cell)) {
            _ if !forest.is_path(cell) => ground(cell),
            (Some(heat), None | Some((Role::Expanded, _))) => {
                let colour = if heat.is_too_high[cell] { Heat::TOO_HIGH } else { heat.colour(cell) };
                tint(cell).map_or(colour, |tint| colour.mix(tint, 0.45))
            }
            _ => tint(cell).unwrap_or_else(|| ground(cell)),
        }));
    } else {
        depict::add_scenery(&mut picture, forest, &patch);
        for cell in patch.cells(forest).filter(|&cell| forest.is_path(cell)) {
            let at = depict::centre(forest, cell);
            let tile =
                |side, colour, layer| Mark::rounded(at, Vec2::splat(side), 0.14).colour(colour).layer(layer);
            let mut ink = palette::GROUND;
            if let Some(heat) = heat {
                let frames = [(heat.is_too_high[cell], Heat::TOO_HIGH), (forest.is_mud(cell), depict::MUD)];
                let mut side = 1.0;
                for (above, (_, colour)) in (0..).zip(frames).filter(|(_, (is_framed, _))| *is_framed) {
                    picture.add(tile(side, colour, layer::TREES + 1 + above));
                    side -= 0.2;
                }
                picture.add(tile(side.min(0.96), heat.colour(cell), layer::TREES + 3));
                ink = if tint(cell).is_none() && heat.share(cell) > 0.5 { palette::WHITE } else { ink };
            }
            // Mud, or the heat, shows around a disc.
            let side = if forest.is_mud(cell) || heat.is_some() { 0.64 } else { 0.8 };
            picture
                .marks
                .extend(tint(cell).map(|tint| Mark::disc(at, side).colour(tint).layer(layer::TRAIL)));
            let priority = || trace.algorithm.strategy().and(trace.priority(shown.get(&cell)?.1));
            if let Some(figure) = heat.map(|heat| heat.estimates[cell]).or_else(|| Some(priority()?.1)) {
                let figure = Decimal::trimmed(figure, usize::from(figure < 100.0)).to_string();
                let size = (side * 1.35 / figure.chars().count() as f32).min(side * 0.6);
                picture.add(Mark::text(figure, at, size).colour(ink).layer(layer::NOTES));
            }
        }
    }
    let scale = (depict::size(forest).max_element() / 40.0).max(0.8);
    depict::add_ends(&mut picture, forest, scale, |_| true);
    picture.marks.extend(study.nodes.others_on_map(trace.current(moment)));
    picture
}
