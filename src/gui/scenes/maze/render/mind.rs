//! What an agent has in mind, drawn on the forest.

use std::f32::consts::FRAC_PI_2;

use super::{SeenLaneItem, routes};
use crate::games::maze::agents::{Act, Decision, Mind, Rule};
use crate::games::maze::depict::{centre, layer};
use crate::games::maze::{Cell, Forest, Hand, UNREACHED, Walk, Way, hoped_distances};
use crate::gui::scenes::maze::traces::AgentMarks;
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Identity, Mark, Picture, Vec2, palette, vec2};

/// As in the Lab's trees.
const EXAMINED: Colour = LabTheme::BLACKBOARD.done;
const FRONTIER: Colour = LabTheme::BLACKBOARD.waiting;
/// Figures are written on cells at least this many points wide.
const SMALLEST_LETTERED_CELL: f32 = 17.0;

/// The colour that a search or a program has given a cell.
pub(super) fn tint(noted: &AgentMarks, forest: &Forest, cell: Cell) -> Option<Colour> {
    let searched = noted.examined.contains_key(&cell).then_some(EXAMINED);
    searched
        .or_else(|| noted.is_on_frontier(forest, cell).then_some(FRONTIER))
        .or_else(|| noted.paint.get(&cell).copied())
}

/// What she has noted on the cells in view.
pub(super) fn add_notes(
    picture: &mut Picture,
    SeenLaneItem { view, traces, sight }: &SeenLaneItem,
    is_foggy: bool,
) {
    let (forest, rules, leg, nothing) =
        (&traces.forest, view.leg().rules, view.leg_number(), AgentMarks::default());
    let (noted, has_stood_on) =
        (traces.agent_marks(leg).unwrap_or(&nothing), |cell| traces.has_stood_on(leg, cell));
    let is_lettered = sight.scale >= SMALLEST_LETTERED_CELL;
    let flood =
        (is_lettered && rules.contains(&Rule::Downhill)).then(|| hoped_distances(forest, has_stood_on));
    for cell in sight.patch.cells(forest) {
        let at = centre(forest, cell);
        let is_unexplored =
            || forest.is_path(cell) && !has_stood_on(cell) && forest.around(cell).any(has_stood_on);
        if let Some(colour) = tint(noted, forest, cell) {
            picture.add(Mark::disc(at, 0.74).colour(colour).layer(layer::TINT));
        } else if rules.contains(&Rule::Unexplored) && is_unexplored() {
            picture.add(Mark::disc(at, 0.56).colour(FRONTIER).layer(layer::TINT));
            picture.add(Mark::text('?', at, 0.44).colour(palette::GROUND).layer(layer::NOTES));
        }
        if noted.walls.contains_key(&cell) {
            picture.add(Mark::art("cross", at, 0.4).colour(palette::TEXT).layer(layer::NOTES));
        }
        if let Some(marks) = noted.marks.get(&cell) {
            for (mouth, count) in forest.ways(cell).iter().map(|mouth| (mouth.heading(), marks.at(mouth))) {
                let pebble = |index| {
                    at + mouth * 0.44 + mouth.perp() * (index as f32 - (count - 1) as f32 / 2.0) * 0.34
                };
                picture.marks.extend(
                    (0..count).map(|index| Mark::art("pebble", pebble(index), 0.32).layer(layer::NOTES)),
                );
            }
        }
        let flooded = flood.as_ref().map(|numbers| numbers[cell]).filter(|&number| number != UNREACHED);
        let figure = flooded.or(noted.examined.get(&cell).copied()).map(|figure| figure.to_string());
        if let Some(text) = figure.or_else(|| noted.labels.get(&cell).cloned()).filter(|_| is_lettered) {
            let height = (1.35 / text.chars().count() as f32).min(0.42);
            let is_on_sand = forest.is_path(cell) && (!is_foggy || traces.trail.has_sensed(forest, cell));
            let ink = if is_on_sand { palette::GROUND } else { palette::TEXT.alpha(0.75) };
            if traces.trail.visits(cell) > 0 {
                let ground = tint(noted, forest, cell).unwrap_or(palette::PATH);
                picture.add(Mark::disc(at, 0.6).colour(ground).layer(layer::TRAIL + 2));
            }
            picture.add(Mark::text(text, at, height).colour(ink).layer(layer::NOTES));
        }
    }
    match view.decision().map(|(decision, _)| decision) {
        Some(Decision { act: Act::Examine(cell), .. }) => {
            picture.add(
                Mark::art("ring", centre(forest, *cell as Cell), 1.1)
                    .colour(LabTheme::WHITEBOARD.lit_line)
                    .layer(layer::NOTES),
            );
        }
        Some(Decision { rule: Rule::Return | Rule::FollowRoute, mind: Mind::Distance(steps), .. }) => {
            let plan = view
                .game
                .future()
                .iter()
                .filter_map(|step| step.action)
                .take(*steps as usize - 1)
                .filter_map(|turn| turn.way());
            routes::add_dots(picture, view.game.position(), plan, routes::ROUTE);
        }
        _ => {}
    }
}

/// Her hand on the wall, and Pledge's compass.
pub(super) fn add_instruments(picture: &mut Picture, SeenLaneItem { view, sight, .. }: &SeenLaneItem) {
    let (walk, size) = (view.game.position(), sight.enlargement);
    let at = centre(&walk.forest, walk.cell);
    let mut add = |mark: Mark, above| picture.add(mark.layer(layer::WALKER + above).id(Identity::Instrument));
    match view.decision().map(|(decision, _)| decision.mind) {
        Some(Mind::OnWall { hand, .. }) => add(hand_mark(walk, hand, size), 4),
        Some(Mind::Compass { hand, favourite, count }) => {
            if count != 0 {
                add(hand_mark(walk, hand, size), 4);
            }
            // Over her shoulder, clear of her hand, and on the side that stays on the map.
            let has_room = vec2(walk.forest.columns() as f32 - at.x, at.y).cmpgt(Vec2::splat(2.0 * size));
            let dial = at + Vec2::select(has_room, vec2(1.0, -1.2), vec2(-1.0, 1.0)) * size;
            let colour = if count == 0 { palette::ACCENT } else { palette::TEXT };
            let needle = f32::from(favourite as u8) * FRAC_PI_2;
            add(Mark::art("compass", dial, 1.3 * size).turned(needle).colour(colour), 2);
            add(Mark::text(count, dial, 0.46 * size).colour(palette::GROUND), 3);
        }
        _ => {}
    }
}

/// Beside her, or on the corner that she has just passed if the wall has ended.
fn hand_mark(walk: &Walk, hand: Hand, size: f32) -> Mark {
    let side = hand.turn(walk.facing, 1);
    let behind = if walk.ways().contains(side) { walk.facing.heading() } else { Vec2::ZERO };
    let reach = (side.heading() - behind) * 0.7 - vec2(0.0, if side == Way::Up { 0.3 } else { 0.0 });
    let mark = Mark::art("hand", centre(&walk.forest, walk.cell) + reach * size, 0.66 * size);
    Mark { flipped: hand == Hand::Left, ..mark.turned(reach.to_angle() + FRAC_PI_2) }
}
