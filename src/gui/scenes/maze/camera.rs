//! Pans, zooms and follows her.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::MazeScene;
use super::render::Grid;
use crate::games::maze::depict::centre;
use crate::gui::controls::Controls;
use crate::gui::stage::{Stage, View};

/// In points to a cell.
const CLOSEST: f32 = 110.0;
const COMFORTABLE: f32 = 34.0;
/// A maze whose cells would be smaller than this opens close up, and the camera follows her.
const SMALLEST_LEGIBLE: f32 = 6.0;
const ZOOM_A_PRESS: f32 = 1.5;

#[derive(Default)]
pub(super) struct Camera {
    /// With none, the whole picture is in view.
    view: Option<View>,
    pub is_following: bool,
    /// What a panel asked for in this frame.
    pub wish: Option<Wish>,
    /// The picture that the view was chosen for.
    picture_size: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    ZoomOut,
    ZoomIn,
    Fit,
    Follow,
    StopFollowing,
}

pub(super) fn aim(scene: ResMut<MazeScene>, controls: Res<Controls>, mut stage: ResMut<Stage>) {
    let MazeScene { camera, lanes, growing, .. } = scene.into_inner();
    let grid = growing
        .as_ref()
        .map_or_else(|| Grid::of(lanes, &stage), |growing| Grid::single(&growing.level.forest));
    let (size, whole) = (grid.size(), stage.fitting(grid.size()));
    if stage.room().min_element() < 1.0 {
        return;
    }
    let keys = [
        (Key::Minus, Wish::ZoomOut),
        (Key::Plus, Wish::ZoomIn),
        (Key::Equals, Wish::ZoomIn),
        (Key::Num0, Wish::Fit),
        (Key::F, if camera.is_following { Wish::StopFollowing } else { Wish::Follow }),
    ];
    let mut wish =
        camera.wish.take().or(keys.into_iter().find(|(key, _)| controls.key(*key)).map(|(_, wish)| wish));
    if std::mem::replace(&mut camera.picture_size, size) != size {
        let is_vast = whole.scale < SMALLEST_LEGIBLE && growing.is_none() && !lanes.is_race();
        (camera.view, wish) = (None, Some(if is_vast { Wish::Follow } else { Wish::Fit }));
    }
    let mut view = camera.view.unwrap_or(whole);
    match wish {
        Some(Wish::ZoomOut) => view.scale /= ZOOM_A_PRESS,
        Some(Wish::ZoomIn) => view.scale *= ZOOM_A_PRESS,
        Some(Wish::Fit) => (view, camera.is_following) = (whole, false),
        Some(Wish::Follow) => {
            (view.scale, camera.is_following) = (view.scale.max(COMFORTABLE).max(whole.scale * 1.3), true)
        }
        Some(Wish::StopFollowing) => camera.is_following = false,
        None => {}
    }
    let scale = (view.scale * controls.zoom.max(0.01)).min(CLOSEST).max(whole.scale);
    if let Some(pointer) = controls.pointer.filter(|_| controls.zoom != 1.0) {
        view.centre = pointer + (view.centre - pointer) * view.scale / scale;
    }
    let is_dragged = controls.dragged != Vec2::ZERO;
    camera.is_following &= !is_dragged;
    view = View { centre: view.centre - controls.dragged, scale };
    if camera.is_following && growing.is_none() {
        let walk = &lanes.watched().now.walk;
        view.centre = grid.origin(lanes.focus) + centre(&walk.forest, walk.cell);
    }
    let slack = (size / 2.0 + 0.5 - stage.room() / scale / 2.0).max(Vec2::ZERO);
    view.centre = view.centre.clamp(size / 2.0 - slack, size / 2.0 + slack);
    camera.view = (scale > whole.scale * 1.001).then_some(view);
    // A glide could not keep up with her at speed, and she would leave the view.
    let is_left_behind = camera.is_following && !stage.visible().contains(view.centre);
    if is_dragged || is_left_behind { stage.snap_view(camera.view) } else { stage.set_view(camera.view) }
}
