//! Play, pause and speed: how many steps a game may take, and when.

use bevy::prelude::*;

use crate::playthrough::Timeline;

/// Steps a second at each notch of the speed slider. The last is instant.
pub(super) const SPEEDS: [f32; 10] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 500.0, 5000.0, f32::INFINITY];

/// The clock of the game on show.
#[derive(Resource)]
pub(crate) struct Transport {
    is_playing: bool,
    pub(super) notch: usize,
    /// Steps that are due and not yet taken.
    credit: f32,
}

impl Transport {
    pub(super) fn new(steps_a_second: f32) -> Self {
        let notch = SPEEDS.iter().position(|speed| *speed >= steps_a_second).unwrap_or(0);
        Self { is_playing: true, notch, credit: 0.0 }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn play(&mut self) {
        self.is_playing = true;
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.credit = 0.0;
    }

    /// Steps a second. Infinite at the instant setting.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.notch]
    }

    /// Whether an agent should be working towards the next step.
    pub fn wants_steps(&self) -> bool {
        self.is_playing || self.credit >= 1.0
    }

    /// Takes up to `most` of the steps that are due. Recorded steps have had their turn already,
    /// so call this only to make new ones, and keep `most` to what fits in a frame.
    pub fn take_steps(&mut self, most: usize) -> usize {
        let steps = (self.credit as usize).min(most);
        self.credit -= steps as f32;
        steps
    }

    /// Pauses after one more step.
    pub(super) fn step_once(&mut self) {
        self.is_playing = false;
        self.credit = 1.0;
    }

    /// Lets time pass, and spends it first on steps that are already recorded.
    pub(super) fn tick(&mut self, seconds: f32, timeline: &mut dyn Timeline, can_advance: bool) {
        if timeline.is_at_end() && !can_advance {
            self.credit = 0.0;
            return;
        }
        if self.is_playing {
            // Time spent waiting for an agent does not pile up into a burst of steps.
            let earned = self.speed() * seconds.clamp(1e-3, 0.25);
            self.credit = (self.credit.min(1.0) + earned).min(1e9);
        }
        let steps = self.take_steps(timeline.len() - timeline.cursor());
        if steps > 0 {
            timeline.seek(timeline.cursor() + steps);
        }
    }
}
