//! Lines over the forest: a plan, a circle, the shortest route.

use bevy::prelude::*;

use super::{LaneParts, SeenLaneItem};
use crate::games::maze::depict::{centre, layer};
use crate::games::maze::{Walk, Way};
use crate::gui::board::Drawing;
use crate::gui::scenes::maze::finale::Survey;
use crate::gui::scenes::maze::input::Aim;
use crate::gui::scenes::maze::sight::Sight;
use crate::gui::scenes::shared::GameRecord;
use crate::picture::{Colour, Mark, Picture, Vec2, palette};
use crate::record::Finish;

pub(super) const ROUTE: Colour = Colour::hex(0x1d9e57);
const MOST_DOTS: usize = 600;
/// From far away a long line is drawn through this many of its points.
const MOST_DISTANT_POINTS: usize = 1000;

/// The places that these steps pass through, the first included.
fn points(from: Vec2, ways: impl Iterator<Item = Way>) -> impl Iterator<Item = Vec2> {
    let onward = ways.scan(from, |at, way| {
        *at += way.heading();
        Some(*at)
    });
    std::iter::once(from).chain(onward)
}

/// Steps that she is about to take.
pub(super) fn add_dots(picture: &mut Picture, walk: &Walk, ways: impl Iterator<Item = Way>, colour: Colour) {
    let places: Vec<_> = points(centre(&walk.forest, walk.cell), ways).take(MOST_DOTS).collect();
    // Between cells, where they hide nothing that is written.
    let dots = places.windows(2).map(|step| step[0].midpoint(step[1]));
    picture.marks.extend(dots.map(|at| Mark::disc(at, 0.26).colour(colour).layer(layer::ROUTE - 5)));
}

pub(super) fn draw_aim(
    aim: Single<(&Aim, &mut Drawing, &ChildOf), Changed<Aim>>,
    games: Query<&GameRecord<Walk>>,
) {
    let ((Aim(ways), mut drawing, child_of), mut picture) = (aim.into_inner(), Picture::default());
    if let Ok(game) = games.get(child_of.parent()) {
        add_dots(&mut picture, game.position(), ways.iter().copied(), palette::GROUND.alpha(0.45));
    }
    drawing.0 = picture.marks;
}

/// Once a walk is over: the circle that she is caught in, or the route that she might have taken.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Route;

pub(super) fn draw_route(mut routes: LaneParts<Route>, shortest: Single<Ref<Survey>>) {
    routes
        .redraw(shortest.is_added(), |picture, lane, _| add_ending(picture, lane, shortest.route.as_deref()));
}

fn add_ending(
    picture: &mut Picture,
    SeenLaneItem { view, traces, sight }: &SeenLaneItem,
    shortest: Option<&[Way]>,
) {
    let (forest, past) = (&traces.forest, view.game.past());
    let took_it = shortest
        .is_some_and(|route| past.iter().filter_map(|step| step.action?.way()).eq(route.iter().copied()));
    match view.finish() {
        Some(Finish::Loops) => {
            let lap = past[past.len().saturating_sub(view.lane.circle)..]
                .iter()
                .filter_map(|step| step.action?.way());
            let lap: Vec<_> = points(centre(forest, view.game.position().cell), lap).collect();
            add_line(picture, &lap, Vec2::ZERO, 0.34, palette::ACCENT, sight);
            let arrows =
                lap.windows(2).step_by(3).filter(|step| sight.is_detailed && sight.patch.holds(step[0]));
            let arrow = |step: &[Vec2]| {
                Mark::art("arrowhead", step[0].midpoint(step[1]), 0.3).turned((step[1] - step[0]).to_angle())
            };
            picture
                .marks
                .extend(arrows.map(|step| arrow(step).colour(palette::GROUND).layer(layer::ROUTE + 1)));
        }
        Some(Finish::Solved | Finish::GaveUp) if !took_it => {
            let route: Vec<_> =
                points(centre(forest, forest.entrance()), shortest.unwrap_or(&[]).iter().copied()).collect();
            // Beside her trail, so that both can be seen.
            add_line(picture, &route, Vec2::splat(0.21), 0.15, ROUTE, sight);
        }
        _ => {}
    }
}

fn add_line(picture: &mut Picture, points: &[Vec2], offset: Vec2, width: f32, colour: Colour, sight: &Sight) {
    let width = width.max(2.0 / sight.scale);
    let marks: Vec<Mark> = if sight.is_detailed {
        let in_view = points.windows(2).filter(|step| sight.patch.holds(step[0]));
        in_view
            .map(|step| Mark::block(step[0].midpoint(step[1]) + offset, (step[1] - step[0]).abs() + width))
            .collect()
    } else {
        let mut kept: Vec<Vec2> =
            points.iter().copied().step_by(points.len() / MOST_DISTANT_POINTS + 1).collect();
        kept.extend(points.last());
        kept.windows(2).map(|step| Mark::line(step[0], step[1], width)).collect()
    };
    picture.marks.extend(marks.into_iter().map(|mark| mark.colour(colour).layer(layer::ROUTE)));
}
