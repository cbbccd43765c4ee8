//! The board. An entity with a [`Drawing`] has a sprite for each of its marks, and the camera frames them.
//!
//! One unit of the world is one of the picture's, with y turned upward.

mod motion;
mod place;
mod sprites;
mod textures;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
pub(crate) use place::Place;

use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::app::{Egui, GameSystems, OnScreen, Screen};
use crate::picture::{Mark, Picture};

/// How long a move takes to play out when nothing hurries it, in seconds.
const GLIDE_SECONDS: f32 = 0.18;
/// A glide shorter than a few frames would only show each move late.
const SHORTEST_GLIDE: f32 = 0.05;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<Place>().init_resource::<textures::Textures>();
    app.world_mut().spawn(place::Painting::default());
    let systems = (
        follow_view,
        aim_camera,
        place::hang,
        sprites::match_drawings,
        motion::glide_to_centres,
        motion::animate,
    );
    app.add_systems(Update, systems.chain().in_set(GameSystems::Animate));
    for screen in Screen::with_boards() {
        app.add_systems(OnEnter(screen), set_stage);
        app.add_systems(OnExit(screen), |mut textures: ResMut<textures::Textures>| *textures = default());
    }
}

/// How an entity looks, around its [`Centre`] if it has one.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility, OnScreen)]
pub(crate) struct Drawing(pub Vec<Mark>);

/// Where a thing that moves should be. It glides there.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Drawing)]
pub(crate) struct Centre(pub Vec2);

/// The part of the picture that is no piece.
#[derive(Component)]
#[require(Drawing)]
pub(crate) struct Backdrop;

/// What is drawn over the game and is no part of it: hints, heat, the move being aimed.
#[derive(Component)]
#[require(Drawing)]
pub(crate) struct Foreground;

/// A drawing on the Lab's blackboard. Its units are the window's points, from the top left.
#[derive(Component, Default)]
#[require(Drawing, Transform::from_xyz(BLACKBOARD.x, 0.0, 0.0))]
pub(crate) struct OnBlackboard;

/// The blackboard hangs far to the left of any board, so that turning to it leaves the game as it is.
const BLACKBOARD: Vec2 = vec2(-20_000.0, 0.0);

/// Sets the size of the board, and its backdrop.
#[derive(bevy::ecs::system::SystemParam)]
pub(crate) struct Scenery<'w, 's> {
    stage: ResMut<'w, Stage>,
    backdrop: Single<'w, 's, &'static mut Drawing, With<Backdrop>>,
}

impl Scenery<'_, '_> {
    pub fn show(&mut self, picture: Picture) {
        self.stage.set_size(picture.size);
        self.backdrop.set_if_neq(Drawing(picture.marks));
    }
}

/// Spawns and despawns pieces of one kind until they are the `wanted` ones.
pub(crate) fn match_pieces<Piece: Component + PartialEq>(
    commands: &mut Commands,
    pieces: &Query<(Entity, &Piece)>,
    wanted: impl Iterator<Item = Piece>,
) {
    let mut missing: Vec<_> = wanted.collect();
    for (entity, piece) in pieces {
        match missing.iter().position(|wanted| wanted == piece) {
            Some(found) => drop(missing.swap_remove(found)),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(missing);
}

/// Which part of a picture is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// The point in the middle of the board's area, in board units.
    pub centre: Vec2,
    /// Points of the screen to a board unit.
    pub scale: f32,
}

/// Where the board is on the screen.
#[derive(Resource, Default)]
pub(crate) struct Stage {
    /// The picture's, in board units.
    size: Vec2,
    /// Whether anything has been drawn. What is there from the start does not grow in.
    is_set: bool,
    /// The room that the panels leave, in points.
    area: Rect,
    /// Physical pixels to a point.
    density: f32,
    chosen_view: Option<View>,
    /// The view and the middle of the area as drawn, on their way to the wanted ones.
    drawn: Option<(View, Vec2)>,
    /// How long marks take to reach a new place. The transport shortens it as play speeds up.
    glide_seconds: f32,
    pub(crate) reduced_motion: bool,
    /// Whether the camera is turned to the blackboard.
    pub(crate) shows_blackboard: bool,
}

impl Stage {
    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn set_size(&mut self, size: Vec2) {
        if std::mem::replace(&mut self.size, size) != size {
            self.drawn = None;
        }
    }

    /// Pans and zooms, smoothly. `None` fits the whole picture, as at the start.
    pub fn set_view(&mut self, view: Option<View>) {
        self.chosen_view = view;
    }

    /// As [`Self::set_view`], at once: for dragging.
    pub fn snap_view(&mut self, view: Option<View>) {
        self.chosen_view = view;
        self.drawn = None;
    }

    /// The view that shows the whole of a picture of this size.
    pub fn fitting(&self, size: Vec2) -> View {
        let room = (self.area.size() - 12.0).max(Vec2::ONE);
        View { centre: size / 2.0, scale: (room / size.max(Vec2::splat(1e-3))).min_element() }
    }

    /// The view as it is drawn now.
    pub fn view(&self) -> View {
        self.drawn.map_or_else(|| self.wanted_view(), |(view, _)| view)
    }

    /// The part of the picture's plane that can be seen, in board units.
    pub fn visible(&self) -> Rect {
        Rect::from_corners(self.to_board(self.area.min), self.to_board(self.area.max))
    }

    /// The room that the panels leave, in points.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The size of the board's area, in points.
    pub fn room(&self) -> Vec2 {
        self.area.size()
    }

    pub(crate) fn to_board(&self, point: Vec2) -> Vec2 {
        (point - self.anchor()) / self.view().scale + self.view().centre
    }

    #[cfg(test)]
    pub(crate) fn to_screen(&self, place: Vec2) -> Vec2 {
        (place - self.view().centre) * self.view().scale + self.anchor()
    }

    pub(crate) fn set_area(&mut self, area: Rect, density: f32) {
        (self.area, self.density) = (area, density);
    }

    fn anchor(&self) -> Vec2 {
        self.drawn.map_or(self.area.center(), |(_, anchor)| anchor)
    }

    fn wanted_view(&self) -> View {
        self.chosen_view.unwrap_or_else(|| self.fitting(self.size))
    }

    fn glide(&self) -> f32 {
        if self.reduced_motion || !self.is_set || self.glide_seconds < SHORTEST_GLIDE {
            0.0
        } else {
            self.glide_seconds.min(GLIDE_SECONDS)
        }
    }
}

fn follow_view(
    mut stage: ResMut<Stage>,
    (transport, timeline): (Res<Transport>, Res<Timeline>),
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    /// The share of the way left that is covered in a second, as an exponent.
    const RATE: f32 = 14.0;
    let wanted = (stage.wanted_view(), stage.area.center());
    let next = match stage.drawn {
        Some((view, anchor)) if !stage.reduced_motion => {
            // After a sleep the clock jumps, which must not swallow the movement.
            let share = 1.0 - (-RATE * time.delta_secs().min(0.1)).exp();
            let next = View {
                centre: view.centre.lerp(wanted.0.centre, share),
                scale: view.scale.lerp(wanted.0.scale, share),
            };
            let points_left = next.centre.distance(wanted.0.centre) * next.scale + anchor.distance(wanted.1);
            let has_arrived = points_left < 1.5 && (next.scale / wanted.0.scale - 1.0).abs() < 0.004;
            if has_arrived { wanted } else { (next, anchor.lerp(wanted.1, share)) }
        }
        _ => wanted,
    };
    if stage.drawn.replace(next) != Some(next) {
        redraw.write(RequestRedraw);
    }
    let is_running = transport.is_playing() && timeline.has_steps_to_take();
    stage.glide_seconds = if is_running { transport.speed().recip() } else { GLIDE_SECONDS };
}

/// The camera's origin is the window's top left.
fn aim_camera(
    stage: Res<Stage>,
    egui: Res<Egui>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let (corner, points) = if stage.shows_blackboard {
        (BLACKBOARD, 1.0)
    } else {
        (stage.to_board(Vec2::ZERO), stage.view().scale)
    };
    let scale = (points * egui.zoom_factor()).recip();
    transform.set_if_neq(Transform::from_xyz(corner.x, -corner.y, 0.0));
    if matches!(&*projection, Projection::Orthographic(view) if view.scale != scale)
        && let Projection::Orthographic(view) = &mut *projection
    {
        view.scale = scale;
    }
}

fn set_stage(mut commands: Commands, mut stage: ResMut<Stage>) {
    *stage =
        Stage { area: stage.area, density: stage.density, reduced_motion: stage.reduced_motion, ..default() };
    commands.spawn(Backdrop);
    commands.spawn(Foreground);
}
