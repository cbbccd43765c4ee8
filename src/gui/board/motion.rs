//! How a mark gets from one look to the next.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Centre, Stage};
use crate::gui::ui::theme::to_bevy;
use crate::picture::{Colour, Mark};

/// The parts of a mark that change smoothly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub centre: Vec2,
    pub angle: f32,
    pub colour: Colour,
    /// 0 before it appears, and 1 at full size.
    pub growth: f32,
    /// These two change at once: its place from back to front, and board units to one of its own.
    pub depth: f32,
    pub unit: f32,
}

impl Pose {
    pub fn of(mark: &Mark) -> Self {
        Self {
            centre: mark.centre,
            angle: mark.angle,
            colour: mark.colour,
            growth: 1.0,
            depth: 0.0,
            unit: 1.0,
        }
    }
}

/// A movement under way, or one that has ended at `to`.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Motion {
    /// Whether its entity stands at `to` already.
    is_settled: bool,
    from: Pose,
    to: Pose,
    start: f64,
    seconds: f32,
}

impl Motion {
    /// Grows from nothing, overshoots a little, and settles.
    pub fn appearing(pose: Pose, now: f64, seconds: f32) -> Self {
        Self {
            from: Pose { growth: 0.0, ..pose },
            to: pose,
            start: now,
            seconds: seconds * 1.5,
            is_settled: false,
        }
    }

    /// Heads for a new pose from wherever it has got to.
    pub fn retarget(&mut self, to: Pose, now: f64, seconds: f32) {
        if (to.centre, to.angle, to.colour) != (self.to.centre, self.to.angle, self.to.colour) {
            (self.from, self.start, self.seconds) = (self.pose(now), now, seconds);
        }
        (self.to, self.is_settled) = (to, false);
    }

    pub fn is_over(&self, now: f64) -> bool {
        now >= self.start + f64::from(self.seconds)
    }

    pub fn pose(&self, now: f64) -> Pose {
        if self.is_over(now) {
            return self.to;
        }
        let elapsed = (now - self.start) as f32 / self.seconds;
        let eased = EaseFunction::SineOut.sample_clamped(elapsed);
        let shortest_turn = (self.to.angle - self.from.angle + PI).rem_euclid(TAU) - PI;
        Pose {
            centre: self.from.centre.lerp(self.to.centre, eased),
            angle: self.from.angle + shortest_turn * eased,
            colour: self.from.colour.mix(self.to.colour, eased),
            growth: self.from.growth.lerp(self.to.growth, EaseFunction::BackOut.sample_clamped(elapsed)),
            ..self.to
        }
    }
}

pub(super) fn glide_to_centres(
    mut commands: Commands,
    mut moved: Query<(Entity, &Centre, Option<&mut Motion>), Changed<Centre>>,
    stage: Res<Stage>,
    time: Res<Time<Real>>,
) {
    for (entity, &Centre(centre), motion) in &mut moved {
        let (pose, now) = (Pose::of(&Mark::disc(centre, 1.0)), time.elapsed_secs_f64());
        match motion {
            Some(mut motion) => motion.retarget(pose, now, stage.glide()),
            None => drop(commands.entity(entity).insert(Motion::appearing(pose, now, 0.0))),
        }
    }
}

/// Puts each entity where its motion has got to.
pub(super) fn animate(
    mut moving: Query<(&mut Motion, &mut Transform, Option<&mut Sprite>, Option<&mut TextColor>)>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (now, mut has_moved) = (time.elapsed_secs_f64(), false);
    for (mut motion, mut transform, sprite, text_colour) in
        moving.iter_mut().filter(|(motion, ..)| !motion.is_settled)
    {
        let pose = motion.pose(now);
        (motion.is_settled, has_moved) = (motion.is_over(now), true);
        transform.set_if_neq(Transform {
            translation: vec3(pose.centre.x, -pose.centre.y, pose.depth),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: Vec2::splat(pose.unit * pose.growth).extend(1.0),
        });
        sprite.into_iter().for_each(|mut sprite| sprite.color = to_bevy(pose.colour));
        text_colour.into_iter().for_each(|mut colour| _ = colour.set_if_neq(TextColor(to_bevy(pose.colour))));
    }
    redraw.write_batch(has_moved.then_some(RequestRedraw));
}
