//! Keys and clicks: a person's steps or, while an agent has the seat, the cell whose sum is shown.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::study::{Game, LetHerWalk, Study};
use crate::games::gridworld::{Trek, depict};
use crate::games::sliding::Way;
use crate::gui::app::lab::LabState;
use crate::gui::input::controls::Controls;

pub(super) fn steer(
    mut commands: Commands,
    controls: Res<Controls>,
    game: Single<(&Game, &mut Study)>,
    lab: LabState,
) {
    let (game, mut study) = game.into_inner();
    let (Trek { world, cell: here, .. }, arrow) = (game.position(), controls.way());
    let clicked = controls.clicked.and_then(|point| depict::cell_at(world, point));
    if game.seats[0].is_human() {
        let towards = |cell: usize| {
            let offset = depict::centre(world, cell) - depict::centre(world, *here);
            Way::ALL.into_iter().max_by_key(|way| way.heading().dot(offset).round() as i32)
        };
        if let Some(meant) = arrow.or(clicked.filter(|cell| cell != here).and_then(towards)) {
            commands.trigger(study.step(game.position(), meant));
        }
        return;
    } else if lab.hides_answer() {
        return;
    }
    if controls.clicked.is_some() {
        study.chosen = clicked.filter(|&cell| !world.is_tree(cell) && study.chosen != Some(cell));
    } else if let Some(way) = arrow {
        let onward = |from| {
            std::iter::successors(Some(from), |&cell| world.grid.beside(cell, way))
                .skip(1)
                .find(|&cell| !world.is_tree(cell))
        };
        study.chosen = study.chosen.map_or(Some(*here), |from| onward(from).or(Some(from)));
    }
    if controls.key(Key::Q) {
        study.shows_q ^= true;
    }
    if controls.key(Key::T) {
        commands.trigger(LetHerWalk);
    }
}
