//! How a mark gets from one look to the next.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::picture::{Colour, Mark};

/// The parts of a mark that change smoothly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub centre: Vec2,
    pub angle: f32,
    pub colour: Colour,
    /// 0 before it appears, and 1 at full size.
    pub growth: f32,
}

impl Pose {
    pub fn of(mark: &Mark) -> Self {
        Self { centre: mark.centre, angle: mark.angle, colour: mark.colour, growth: 1.0 }
    }
}

/// A movement under way, or one that has ended at `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    from: Pose,
    to: Pose,
    start: f64,
    seconds: f32,
}

impl Motion {
    pub fn at_rest(pose: Pose) -> Self {
        Self { from: pose, to: pose, start: 0.0, seconds: 0.0 }
    }

    /// Grows from nothing, overshoots a little, and settles.
    pub fn appearing(pose: Pose, now: f64, seconds: f32) -> Self {
        Self { from: Pose { growth: 0.0, ..pose }, to: pose, start: now, seconds: seconds * 1.5 }
    }

    /// Heads for a new pose from wherever it has got to.
    pub fn retarget(&mut self, to: Pose, now: f64, seconds: f32) {
        if to != self.to {
            *self = Self { from: self.pose(now), to, start: now, seconds };
        }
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
        }
    }
}
