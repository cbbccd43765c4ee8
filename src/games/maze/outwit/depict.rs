//! The wolf and what he wants, planted trees, and a frontier, as marks and as text.

use std::f32::consts::FRAC_PI_2;

use super::trial::Trial;
use crate::engine::Position;
use crate::games::maze::agents::Act;
use crate::games::maze::depict::{self, Patch, TRAIL_WIDTH, centre, layer};
use crate::games::maze::wolf::{Chase, two_steps, ways_towards};
use crate::games::maze::{Cell, Forest, Frontier, Plot, PuzzleState, Trail, Walk, WalkEnd, Way};
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};

const PAW: Colour = Colour::hex(0x4a5563);
const DANGER: Colour = Colour::hex(0xc8382a);
const EXPANDED: Colour = Colour::hex(0x9cc4dc);
const WAITING: Colour = Colour::hex(0xffd166);
const BEST: Colour = Colour::hex(0x1f7fd0);

/// He faces her, and sits down when trees hold him back.
pub(crate) fn wolf(forest: &Forest, chase: Chase, is_running: bool) -> Mark {
    let (at, her) = (centre(forest, chase.wolf), centre(forest, chase.her));
    let art = match () {
        () if is_running => "wolf-running",
        () if chase.is_wolf_stuck(forest) || chase.is_home(forest) => "wolf-sitting",
        () => "wolf-standing",
    };
    // When he has caught her, he stands beside her and not on top of her.
    let aside = if chase.is_caught() { vec2(0.85, 0.0) } else { Vec2::ZERO };
    let mark = Mark::art(art, at + aside - vec2(0.0, 0.2), 1.3).layer(layer::WALKER - 1);
    Mark { flipped: her.x < at.x + aside.x, ..mark }
}

/// His rule, were she to stand where `chase` has her: a numbered print for each step, and a cross on
/// each tree that stops him.
pub(crate) fn add_intent(picture: &mut Picture, forest: &Forest, chase: Chase) {
    if forest.is_house(chase.her) || chase.is_caught() {
        return;
    }
    let mut from = chase.wolf;
    for (number, to) in (1..).zip(two_steps(forest, chase.wolf, chase.her)) {
        let (start, at) = (centre(forest, from), centre(forest, to));
        if to == from {
            for heading in ways_towards(forest, from, chase.her).map(Way::heading) {
                let edge = start + heading * 0.72;
                picture.add(Mark::disc(edge, 0.36).colour(palette::TEXT).layer(layer::WALKER + 1));
                picture.add(Mark::art("cross", edge, 0.22).colour(DANGER).layer(layer::WALKER + 2));
            }
            return;
        }
        let colour = if to == chase.her { DANGER } else { PAW };
        let paw = Mark::art("paw", at, 0.62).turned((at - start).to_angle() + FRAC_PI_2);
        picture.add(paw.colour(colour.alpha(0.85)).layer(layer::HOUSE + 1));
        let pad = at - (at - start) * 0.11;
        picture.add(Mark::text(number, pad, 0.24).colour(palette::WHITE).layer(layer::HOUSE + 2));
        from = to;
    }
}

/// The whole picture of a wood whose cells are picked. An agent who has set out has made `decided` decisions.
pub(crate) fn picked(walk: &Walk, decided: usize) -> Option<Picture> {
    let mut picture = Picture::new(depict::size(&walk.forest));
    match walk.puzzle.as_ref()? {
        PuzzleState::Wolf(_) => return None,
        PuzzleState::Fool(plot) => {
            let is_under_way = plot.has_set_out || decided < usize::MAX;
            add_plot(&mut picture, walk, plot, is_under_way.then_some(decided));
        }
        PuzzleState::Be(frontier) => add_search(&mut picture, walk, frontier),
    }
    depict::add_ends(&mut picture, &walk.forest, 0.85, |_| true);
    Some(picture)
}

fn places(forest: &Forest, from: Cell, ways: &[Way]) -> Vec<Vec2> {
    [from].into_iter().chain(forest.cells_along(from, ways)).map(|cell| centre(forest, cell)).collect()
}

fn add_plot(picture: &mut Picture, walk: &Walk, plot: &Plot, decided: Option<usize>) {
    let (forest, patch) = (&*walk.forest, Patch::whole(&walk.forest));
    depict::add_scenery(picture, &plot.bare, &patch);
    for &tree in &plot.planted {
        let sapling = Mark::art("sapling", centre(forest, tree) - vec2(0.0, 0.12), 1.1);
        picture.add(sapling.layer(layer::NOTES + 2).id(Identity::Piece(tree)));
    }
    let mut her = walk.clone();
    let Some(decided) = decided else {
        // Her way through the bare wood. What the trees change is for the player to foresee.
        let before = Trial::of(&Walk::new(plot.bare.clone(), walk.cell, walk.facing), plot.aim);
        add_arrows(picture, &places(forest, walk.cell, &before.steps));
        add_estimates(picture, forest, plot);
        return picture.add(depict::caperucita(&her, None, 1.0));
    };
    let (trial, mut trail) = (Trial::of(walk, plot.aim), Trail::new(walk));
    for decision in trial.decisions.iter().take(decided) {
        match decision.act {
            Act::Examine(cell) => {
                let disc = Mark::disc(centre(forest, cell as Cell), 0.66).colour(EXPANDED);
                picture.add(disc.layer(layer::TINT).id(Identity::Cell(cell as Cell)));
            }
            Act::Step(way) => {
                trail.add(forest, her.cell, way);
                her.step(way);
            }
            Act::Stay | Act::Wait => {}
        }
    }
    depict::add_trail(picture, forest, &trail, &patch, TRAIL_WIDTH, &[]);
    add_estimates(picture, forest, plot);
    let has_ended = decided >= trial.decisions.len();
    if let (true, WalkEnd::Loops(circle)) = (has_ended, &trial.ending) {
        let all = places(forest, walk.cell, &trial.steps);
        let lap = &all[all.len().saturating_sub(circle.steps + 1)..];
        picture.add_path(lap, 0.3, palette::ACCENT, layer::ROUTE);
    } else if has_ended && trial.cost > trial.least {
        let best = places(forest, walk.cell, &trial.best);
        picture.add_path(&Vec::from_iter(best.into_iter().map(|at| at + 0.21)), 0.13, BEST, layer::ROUTE);
    }
    let stride = (!has_ended && trail.cost() > 0).then_some((decided % 4) as f32 / 8.0);
    picture.add(depict::caperucita(&her, stride, 1.0));
}

/// Each keeps to its right, so that a stretch walked both ways shows both.
fn add_arrows(picture: &mut Picture, places: &[Vec2]) {
    for step in places.windows(2) {
        let heading = step[1] - step[0];
        let middle = step[0].midpoint(step[1]) + heading.perp() * 0.15;
        let shaft = Mark::line(middle - heading * 0.26, middle, 0.07);
        picture.add(shaft.colour(DANGER).layer(layer::TRAIL));
        let arrow = Mark::art("arrowhead", middle + heading * 0.08, 0.3);
        picture.add(arrow.turned(heading.to_angle()).colour(DANGER).layer(layer::TRAIL));
    }
}

/// Where the agent goes by h, the player is shown it too.
fn add_estimates(picture: &mut Picture, forest: &Forest, plot: &Plot) {
    for cell in (0..forest.area()).filter(|&cell| plot.is_informed && forest.is_path(cell)) {
        let figure = Mark::text(forest.estimate(cell), centre(forest, cell), 0.34);
        picture.add(figure.colour(palette::GROUND.alpha(0.8)).layer(layer::NOTES));
    }
}

fn add_search(picture: &mut Picture, walk: &Walk, frontier: &Frontier) {
    let (forest, patch) = (&*walk.forest, Patch::whole(&walk.forest));
    depict::add_scenery(picture, forest, &patch);
    let is_expanded = |cell| cell == walk.cell || frontier.taken.contains(&cell);
    if !walk.is_over() {
        let is_seen = |cell| is_expanded(cell) || forest.around(cell).any(is_expanded);
        depict::add_fog(picture, forest, &patch, is_seen);
    }
    // At the end, the looks that A* would never have spent are crossed out.
    let wasted_over = walk.is_over().then(|| forest.costs_to_go()[walk.cell]);
    for (cell, cost) in patch.cells(forest).filter_map(|cell| Some((cell, frontier.cost(cell)?))) {
        let at = centre(forest, cell);
        if frontier.waiting().contains(&cell) {
            // Under the house, so that both are seen.
            let at = if forest.is_house(cell) { at + vec2(0.0, 0.3) } else { at };
            let figures = format!("{cost}+{}", forest.estimate(cell));
            let height = (1.5 / figures.len() as f32).min(0.4);
            let plate = Mark::rounded(at, vec2(0.94, 0.6), 0.2).colour(WAITING).id(Identity::Cell(cell));
            picture.add(
                Mark::rounded(at, vec2(1.0, 0.66), 0.23).colour(palette::GROUND).layer(layer::WALKER + 1),
            );
            picture.add(plate.layer(layer::WALKER + 2));
            picture.add(Mark::text(figures, at, height).colour(palette::GROUND).layer(layer::WALKER + 3));
        } else if wasted_over.is_some_and(|least| frontier.sum(forest, cell) > least) {
            picture.add(Mark::disc(at, 0.6).colour(palette::TEXT).layer(layer::ROUTE + 1));
            picture.add(Mark::art("cross", at, 0.36).colour(DANGER).layer(layer::NOTES));
        } else {
            picture.add(Mark::disc(at, 0.42).colour(EXPANDED).layer(layer::ROUTE + 1));
        }
        // The search's tree: each cell hangs from the one that it was reached from.
        if let Some(parent) = frontier.way_back(cell).nth(1) {
            let branch =
                Mark::block(at.midpoint(centre(forest, parent)), (at - centre(forest, parent)).abs() + 0.1);
            picture.add(branch.colour(EXPANDED).layer(layer::ROUTE));
        }
    }
    if let Some(house) = frontier.found(forest) {
        let way: Vec<_> = frontier.way_back(house).map(|cell| centre(forest, cell)).collect();
        picture.add_path(&way, 0.2, BEST, layer::ROUTE + 2);
    }
    picture.add(depict::caperucita(walk, None, 0.9));
}

/// Two characters for a cell that the puzzle changes.
pub(in crate::games::maze) fn glyph(walk: &Walk, cell: Cell) -> Option<&'static str> {
    match walk.puzzle.as_ref()? {
        PuzzleState::Wolf(wolf) => (*wolf == cell).then_some("W "),
        PuzzleState::Fool(plot) => plot.planted.contains(&cell).then_some("T "),
        PuzzleState::Be(_) if cell == walk.cell || walk.forest.is_house(cell) => None,
        PuzzleState::Be(frontier) if frontier.waiting().contains(&cell) => Some("? "),
        PuzzleState::Be(frontier) if frontier.taken.contains(&cell) => Some("· "),
        PuzzleState::Be(_) => (!walk.is_over()).then_some("░░"),
    }
}

/// A line under the map: the frontier's cells, each with its g and h.
pub(in crate::games::maze) fn key(walk: &Walk) -> Option<String> {
    let Some(PuzzleState::Be(frontier)) = &walk.puzzle else { return None };
    let entry = |&cell: &Cell| {
        let name = walk.move_name(crate::games::maze::Move::Pick(cell as u16));
        Some(format!("{name} {}+{}", frontier.cost(cell)?, walk.forest.estimate(cell)))
    };
    Some(frontier.waiting().iter().filter_map(entry).collect::<Vec<_>>().join("   "))
}
