//! The wall under her hand: every tree that joins the one she is touching.

use bevy::math::{IVec2, ivec2};
use rustc_hash::FxHashSet;

use super::SeenLaneItem;
use crate::games::maze::agents::Mind;
use crate::games::maze::depict::{self, MOST_DRAWN_CELLS, centre, layer};
use crate::picture::{Colour, Mark, Picture, Vec2};

const GOLD: Colour = Colour::hex(0xe0b93c);

pub(super) fn add_tint(picture: &mut Picture, SeenLaneItem { view, .. }: &SeenLaneItem) {
    let (walk, forest) = (view.game.position(), &view.game.position().forest);
    let hand = match view.decision().map(|(decision, _)| decision.mind) {
        _ if forest.area() > MOST_DRAWN_CELLS => return,
        Some(Mind::OnWall { hand, .. }) => hand,
        Some(Mind::Compass { hand, count, .. }) if count != 0 => hand,
        _ => return,
    };
    let size = depict::size(forest).as_ivec2();
    let is_within = |at: IVec2, rim: i32| at.cmpge(IVec2::splat(-rim)).all() && at.cmplt(size + rim).all();
    // The edge of the map is a wall too.
    let is_wall = |&at: &IVec2| match is_within(at, 0) {
        true => !forest.is_path(forest.cell(at.y as usize, at.x as usize)),
        false => is_within(at, 1),
    };
    let beside = (centre(forest, walk.cell) + hand.turn(walk.facing, 1).heading()).floor().as_ivec2();
    // Where the wall has just ended, her hand is on its corner.
    let touched = [beside, beside - walk.facing.heading().as_ivec2()].into_iter().find(is_wall);
    let (mut wall, mut waiting) = (FxHashSet::default(), Vec::from_iter(touched));
    while let Some(at) = waiting.pop() {
        if wall.insert(at) {
            waiting.extend((0..9).map(|near| at + ivec2(near % 3 - 1, near / 3 - 1)).filter(is_wall));
        }
    }
    let tint =
        |at: IVec2| Mark::block(at.as_vec2() + 0.5, Vec2::splat(1.3)).colour(GOLD).layer(layer::VERGE - 1);
    picture.marks.extend(wall.into_iter().filter(|&at| is_within(at, 0)).map(tint));
}
