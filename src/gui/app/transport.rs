//! Play, pause and speed: how many steps a game may take, and when.

use bevy::prelude::*;

use super::intents::{NextVariation, PlayOrPause, Resume, Seek, StartOver, StepBack, StepForward};
use super::{GameSystems, has_timeline};

/// Steps a second at each notch of the speed slider. The last is instant.
pub(crate) const SPEEDS: [f32; 10] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 500.0, 5000.0, f32::INFINITY];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>().insert_resource(Transport::new(1.0));
    app.add_observer(play_or_pause).add_observer(step_back).add_observer(step_forward).add_observer(seek);
    app.add_observer(|_: On<Resume>, mut transport: ResMut<Transport>| transport.play());
    app.add_observer(|_: On<StartOver>, mut transport: ResMut<Transport>| transport.play());
    app.add_observer(|_: On<NextVariation>, mut transport: ResMut<Transport>| transport.pause());
    app.add_systems(Update, tick.in_set(Winding).in_set(GameSystems::Wind).run_if(has_timeline));
}

/// The systems that move the [`Timeline`]. A scene measures it before them, and follows it after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Winding;

/// The moments of whatever is on show: one game, a race, or a maze that is growing.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Timeline {
    pub cursor: usize,
    pub len: usize,
    /// Whether an agent would add a step after the last.
    pub can_advance: bool,
    /// Whether another line leaves the moment on show.
    pub has_variation: bool,
}

impl Timeline {
    pub fn has_steps_to_take(&self) -> bool {
        self.can_advance || self.cursor < self.len
    }
}

/// The clock of the game on show.
#[derive(Resource, Clone)]
pub(crate) struct Transport {
    is_playing: bool,
    pub(crate) notch: usize,
    /// Steps that are due and not yet taken.
    credit: f32,
    /// A moment to hurry to, and stop at.
    goal: Option<usize>,
    /// A moment to jump to, once the timeline has been measured.
    sought: Option<usize>,
}

impl Transport {
    pub(crate) fn new(steps_a_second: f32) -> Self {
        let notch = SPEEDS.iter().position(|speed| *speed >= steps_a_second).unwrap_or(0);
        Self { is_playing: true, notch, credit: 0.0, goal: None, sought: None }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn play(&mut self) {
        self.pause_at(None);
        self.is_playing = true;
    }

    pub fn pause(&mut self) {
        self.pause_at(None);
        self.credit = 0.0;
    }

    /// Pauses at a moment that the agents have yet to reach.
    pub fn pause_at(&mut self, goal: Option<usize>) {
        if std::mem::replace(&mut self.goal, goal).is_some() {
            self.credit = 0.0;
        }
        self.is_playing = false;
    }

    pub fn jump_to(&mut self, moment: usize) {
        self.sought = Some(moment);
    }

    /// Steps a second. Infinite at the instant setting.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.notch]
    }

    /// Whether an agent should be working towards the next step.
    pub fn wants_steps(&self) -> bool {
        self.is_playing || self.has_step_due()
    }

    pub fn has_step_due(&self) -> bool {
        self.credit >= 1.0
    }

    /// Takes up to `most` of the steps that are due. Recorded steps have had their turn already,
    /// so call this only to make new ones, and keep `most` to what fits in a frame.
    pub fn take_steps(&mut self, most: usize) -> usize {
        let steps = (self.credit as usize).min(most);
        self.credit -= steps as f32;
        steps
    }
}

fn play_or_pause(_: On<PlayOrPause>, mut commands: Commands, mut transport: ResMut<Transport>) {
    if transport.is_playing { transport.pause() } else { commands.trigger(Resume) }
}

fn step_back(_: On<StepBack>, mut commands: Commands, timeline: Res<Timeline>) {
    commands.trigger(Seek(timeline.cursor.saturating_sub(1)));
}

fn step_forward(_: On<StepForward>, mut transport: ResMut<Transport>) {
    transport.pause();
    transport.credit = 1.0;
}

fn seek(sought: On<Seek>, mut transport: ResMut<Transport>) {
    transport.pause();
    transport.jump_to(sought.0);
}

/// Lets time pass, and spends it first on steps that are already recorded.
fn tick(mut timeline: ResMut<Timeline>, mut transport: ResMut<Transport>, time: Res<Time<Real>>) {
    if let Some(moment) = transport.sought.take() {
        timeline.cursor = moment.min(timeline.len);
    }
    if !timeline.has_steps_to_take() {
        transport.credit = 0.0;
    } else if let Some(goal) = transport.goal {
        transport.credit = goal.saturating_sub(timeline.cursor) as f32;
    } else if transport.is_playing {
        // Time spent waiting for an agent does not pile up into a burst of steps.
        let earned = transport.speed() * time.delta_secs().clamp(1e-3, 0.25);
        transport.credit = (transport.credit.min(1.0) + earned).min(1e9);
    }
    timeline.cursor += transport.take_steps(timeline.len - timeline.cursor);
}
