//! The wood on show, Caperucita, and what her walk has left there.

use bevy::prelude::*;

use super::teaching::Teaching;
use crate::games::maze::Walk;
use crate::games::maze::cards::depict as marks;
use crate::games::maze::depict::{self, centre, layer};
use crate::gui::app::transport::Transport;
use crate::gui::board::{Centre, Drawing, Foreground, Scenery, Stage, match_pieces};
use crate::picture::{Mark, Picture, palette};

/// In points to a cell.
const SMALLEST_LETTERED_CELL: f32 = 44.0;

/// In the wood with this number. She does not glide from one to another.
#[derive(Component, PartialEq)]
#[require(Drawing)]
pub(super) struct Pupil(usize);

pub(super) fn draw_wood(
    mut commands: Commands,
    teaching: Res<Teaching>,
    mut scenery: Scenery,
    pupils: Query<(Entity, &Pupil)>,
) {
    if pupils.iter().all(|(_, pupil)| pupil.0 != teaching.wood) {
        scenery.show(marks::scenery(&teaching.woods[teaching.wood].start.forest));
        match_pieces(&mut commands, &pupils, [Pupil(teaching.wood)].into_iter());
    }
}

pub(super) fn draw_walk(
    mut commands: Commands,
    (teaching, transport, stage, time): (Res<Teaching>, Res<Transport>, Res<Stage>, Res<Time<Real>>),
    mut ground: Single<&mut Drawing, With<Foreground>>,
    pupil: Single<(Entity, &mut Drawing, Option<&Centre>), (With<Pupil>, Without<Foreground>)>,
) {
    let (wood, now, offer) = (&teaching.woods[teaching.wood], teaching.moment(), &teaching.rules.offer);
    let (forest, mut picture) = (&wood.start.forest, Picture::default());
    let is_walking = transport.is_playing() && !teaching.is_at_end();
    // While she glides, the stretch under her feet is not walked yet.
    let walked = &teaching.outing().moments[..teaching.cursor + usize::from(!is_walking)];
    marks::add_traces(&mut picture, wood, walked, offer.has_pebbles());
    if let Some(trouble) = teaching.trouble() {
        marks::add_trouble(&mut picture, forest, trouble, now);
    } else if !is_walking && !teaching.is_at_end() {
        marks::add_sides(
            &mut picture,
            forest,
            now,
            &offer.ways,
            stage.view().scale >= SMALLEST_LETTERED_CELL,
        );
    }
    ground.set_if_neq(Drawing(picture.marks));

    let ((entity, mut drawing, place), at) = (pupil.into_inner(), centre(forest, now.cell));
    let stride = (is_walking && !stage.reduced_motion).then(|| time.elapsed_secs_wrapped().fract());
    let walk = Walk { cell: now.cell, facing: now.facing, ..wood.start.clone() };
    let mut her = vec![depict::caperucita(&walk, stride, 1.0).shifted(-at)];
    if offer.has_count() && !forest.is_house(now.cell) {
        let (count, dial) = (now.situation.turns, vec2(0.62, -0.74));
        let colour = if count == 0 { palette::ACCENT } else { palette::WHITE };
        her.push(Mark::disc(dial, 0.76).colour(colour).layer(layer::WALKER + 4));
        let figure = if count == 0 { "0".to_owned() } else { format!("{count:+}") };
        her.push(Mark::text(figure, dial, 0.4).colour(palette::GROUND).layer(layer::WALKER + 5));
    }
    drawing.set_if_neq(Drawing(her));
    if place != Some(&Centre(at)) {
        commands.entity(entity).insert(Centre(at));
    }
}
