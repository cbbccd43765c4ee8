//! The board. A scene shows a [`Picture`], and each of its marks becomes an entity.

mod entities;
mod motion;
mod textures;

use bevy::prelude::*;

use super::{Screen, Step};
use crate::picture::Picture;
#[cfg(test)]
pub(super) use entities::Placed;

/// How long a move takes to play out when nothing hurries it, in seconds.
const GLIDE_SECONDS: f32 = 0.18;
/// A glide shorter than a few frames would only show each move late.
const SHORTEST_GLIDE: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<textures::Textures>();
    app.add_systems(
        Update,
        (follow_view, entities::match_picture, entities::animate).chain().in_set(Step::Animate),
    );
    for screen in Screen::with_boards() {
        app.add_systems(OnExit(screen), clear);
    }
}

/// Which part of a picture is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// The point in the middle of the board's area, in board units.
    pub centre: Vec2,
    /// Points of the screen to a board unit.
    pub scale: f32,
}

/// What is on the board, and where the board is on the screen.
#[derive(Resource, Default)]
pub(crate) struct Stage {
    picture: Picture,
    /// Whether the entities have yet to catch up with the picture or the view.
    is_stale: bool,
    /// The room that the panels leave, in points.
    area: Rect,
    /// Physical pixels to a point.
    density: f32,
    chosen_view: Option<View>,
    /// The view and the middle of the area as drawn, on their way to the wanted ones.
    drawn: Option<(View, Vec2)>,
    /// How long marks take to reach a new place. The transport shortens it as play speeds up.
    pub(super) glide_seconds: f32,
    pub(super) reduced_motion: bool,
}

impl Stage {
    /// Puts a picture on the board. Showing the same one again costs only the comparison.
    pub fn show(&mut self, picture: Picture) {
        if picture != self.picture {
            if picture.size != self.picture.size {
                self.drawn = None;
            }
            self.picture = picture;
            self.is_stale = true;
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

    /// The size of the board's area, in points.
    pub fn room(&self) -> Vec2 {
        self.area.size()
    }

    pub(super) fn to_board(&self, point: Vec2) -> Vec2 {
        (point - self.anchor()) / self.view().scale + self.view().centre
    }

    pub(super) fn to_screen(&self, place: Vec2) -> Vec2 {
        (place - self.view().centre) * self.view().scale + self.anchor()
    }

    pub(super) fn set_area(&mut self, area: Rect, density: f32) {
        self.is_stale |= density != self.density;
        (self.area, self.density) = (area, density);
    }

    fn anchor(&self) -> Vec2 {
        self.drawn.map_or(self.area.center(), |(_, anchor)| anchor)
    }

    fn wanted_view(&self) -> View {
        self.chosen_view.unwrap_or_else(|| self.fitting(self.picture.size))
    }

    fn glide(&self) -> f32 {
        if self.reduced_motion || self.glide_seconds < SHORTEST_GLIDE {
            0.0
        } else {
            self.glide_seconds.min(GLIDE_SECONDS)
        }
    }
}

fn follow_view(mut stage: ResMut<Stage>, time: Res<Time<Real>>) {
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
    stage.is_stale |= stage.drawn != Some(next);
    stage.drawn = Some(next);
}

fn clear(mut commands: Commands, mut stage: ResMut<Stage>, marks: Query<Entity, With<entities::Placed>>) {
    *stage = Stage {
        area: stage.area,
        glide_seconds: GLIDE_SECONDS,
        reduced_motion: stage.reduced_motion,
        ..default()
    };
    commands.insert_resource(textures::Textures::default());
    // `DespawnOnExit` would not do: opening another level re-enters the same state.
    marks.iter().for_each(|mark| commands.entity(mark).despawn());
}
