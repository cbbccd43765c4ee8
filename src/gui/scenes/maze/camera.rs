//! Pans, zooms and follows her.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::lane::Lanes;
use super::sight::LaneGrid;
use crate::games::maze::depict::centre;
use crate::gui::app::session::Session;
use crate::gui::board::{Stage, View};
use crate::gui::input::controls::Controls;

/// In points to a cell.
const CLOSEST: f32 = 110.0;
const COMFORTABLE: f32 = 34.0;
/// A maze whose cells would be smaller than this opens close up, and the camera follows her.
const SMALLEST_LEGIBLE: f32 = 6.0;
const ZOOM_A_PRESS: f32 = 1.5;

#[derive(Resource, Default)]
pub(super) struct MazeCamera {
    /// With none, the whole picture is in view.
    view: Option<View>,
    pub is_following: bool,
    /// The picture that the view was chosen for.
    picture_size: Vec2,
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum CameraRequest {
    ZoomOut,
    ZoomIn,
    Fit,
    Follow,
    StopFollowing,
}

pub(super) fn reset(mut commands: Commands) {
    commands.insert_resource(MazeCamera::default());
}

pub(super) fn aim(
    mut requests: MessageReader<CameraRequest>,
    lanes: Lanes,
    (session, controls): (Res<Session>, Res<Controls>),
    mut camera: ResMut<MazeCamera>,
    mut stage: ResMut<Stage>,
) {
    let grid = LaneGrid::of(&session, lanes.all().len(), &stage);
    let (size, whole) = (grid.size(), stage.fitting(grid.size()));
    stage.set_size(size);
    if stage.room().min_element() < 1.0 {
        return;
    }
    let keys = [
        (Key::Minus, CameraRequest::ZoomOut),
        (Key::Plus, CameraRequest::ZoomIn),
        (Key::Equals, CameraRequest::ZoomIn),
        (Key::Num0, CameraRequest::Fit),
        (Key::F, if camera.is_following { CameraRequest::StopFollowing } else { CameraRequest::Follow }),
    ];
    let mut wish = requests
        .read()
        .last()
        .copied()
        .or(keys.into_iter().find(|(key, _)| controls.key(*key)).map(|(_, wish)| wish));
    if std::mem::replace(&mut camera.picture_size, size) != size {
        let is_vast = whole.scale < SMALLEST_LEGIBLE && lanes.all().len() == 1;
        (camera.view, wish) = (None, Some(if is_vast { CameraRequest::Follow } else { CameraRequest::Fit }));
    }
    let mut view = camera.view.unwrap_or(whole);
    match wish {
        Some(CameraRequest::ZoomOut) => view.scale /= ZOOM_A_PRESS,
        Some(CameraRequest::ZoomIn) => view.scale *= ZOOM_A_PRESS,
        Some(CameraRequest::Fit) => (view, camera.is_following) = (whole, false),
        Some(CameraRequest::Follow) => {
            (view.scale, camera.is_following) = (view.scale.max(COMFORTABLE).max(whole.scale * 1.3), true)
        }
        Some(CameraRequest::StopFollowing) => camera.is_following = false,
        None => {}
    }
    let scale = (view.scale * controls.zoom.max(0.01)).min(CLOSEST).max(whole.scale);
    if let Some(pointer) = controls.pointer.filter(|_| controls.zoom != 1.0) {
        view.centre = pointer + (view.centre - pointer) * view.scale / scale;
    }
    let is_dragged = controls.dragged != Vec2::ZERO;
    camera.is_following &= !is_dragged;
    view = View { centre: view.centre - controls.dragged, scale };
    if let Some(watched) = lanes.watched().filter(|_| camera.is_following) {
        let walk = watched.game.position();
        view.centre = grid.origin(watched.lane.index) + centre(&walk.forest, walk.cell);
    }
    let slack = (size / 2.0 + 0.5 - stage.room() / scale / 2.0).max(Vec2::ZERO);
    view.centre = view.centre.clamp(size / 2.0 - slack, size / 2.0 + slack);
    camera.view = (scale > whole.scale * 1.001).then_some(view);
    // A glide could not keep up with her at speed, and she would leave the view.
    let is_left_behind = camera.is_following && !stage.visible().contains(view.centre);
    if is_dragged || is_left_behind { stage.snap_view(camera.view) } else { stage.set_view(camera.view) }
}
