//! Lines over the forest: a plan, a circle, the shortest route.

use super::Sight;
use crate::games::maze::depict::{centre, layer};
use crate::games::maze::{Ending, Walk, Way};
use crate::gui::scenes::maze::outing::{Beat, Outing};
use crate::picture::{Colour, Mark, Picture, Vec2, palette};

pub(super) const ROUTE: Colour = Colour::hex(0x1f7fd0);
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

/// Once a walk is over: the circle that she is caught in, or the route that she might have taken.
pub(super) fn add_ending(picture: &mut Picture, outing: &Outing, shortest: Option<&[Way]>, sight: &Sight) {
    let (walk, forest) = (&outing.now.walk, &outing.now.walk.forest);
    match outing.ending() {
        Some(Ending::Loops(circle)) => {
            let lap = outing.past()[outing.past().len() - circle.steps..].iter().filter_map(Beat::way);
            let lap: Vec<_> = points(centre(forest, walk.cell), lap).collect();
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
        Some(Ending::Solved | Ending::GaveUp) => {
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
