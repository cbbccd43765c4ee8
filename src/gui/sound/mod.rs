//! What is heard: an effect for each move and ending, and the ambience of the place on show.

mod synth;

use std::collections::HashMap;

use bevy::prelude::*;

use super::app::persistence::Persistence;
use super::app::{GameSystems, Screen};
use crate::gui::app::lab::LabState;
use crate::jobs::{self, Job};
use crate::platform::speaker::{Clip, Speaker};

/// An agent at speed would otherwise be a buzz.
const LEAST_GAP_SECONDS: f64 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sound>().add_message::<Effect>();
    app.add_systems(Update, (set_volume, play_effects, play_ambience).after(GameSystems::Animate));
}

/// Plays the sound of this name in `assets/sounds.ron`.
#[derive(Message)]
pub(crate) struct Effect(pub String);

#[derive(Resource, Default, Deref)]
pub(crate) struct Sound(Speaker);

fn set_volume(sound: Res<Sound>, persistence: Res<Persistence>, mut set: Local<Option<f32>>) {
    let settings = persistence.settings();
    // Loudness goes more nearly with the square.
    let volume = if settings.muted { 0.0 } else { settings.volume.powi(2) };
    if set.replace(volume) != Some(volume) {
        sound.set_volume(volume);
    }
}

fn play_effects(
    mut effects: MessageReader<Effect>,
    (sound, time): (Res<Sound>, Res<Time<Real>>),
    mut known: Local<HashMap<String, (Clip, f64)>>,
) {
    for Effect(name) in effects.read() {
        let (clip, last_played) = known
            .entry(name.clone())
            .or_insert_with(|| (jobs::block_on(synth::render(name, false)), f64::MIN));
        if time.elapsed_secs_f64() - *last_played >= LEAST_GAP_SECONDS {
            *last_played = time.elapsed_secs_f64();
            sound.play(clip.clone());
        }
    }
}

/// The menu is in the forest too. The Lab and the editor are quiet.
fn play_ambience(
    (sound, screen, lab): (Res<Sound>, Res<State<Screen>>, LabState),
    (mut heard, mut making): (Local<Option<&'static str>>, Local<Option<Job<Clip>>>),
) {
    let place = match screen.get() {
        Screen::Menu => Some("maze"),
        Screen::Game(kind) if !lab.is_open() => Some(kind.name()),
        _ => None,
    };
    if std::mem::replace(&mut *heard, place) != place {
        sound.repeat(None);
        *making = place
            .map(|place| Job::start(async move { synth::render(&format!("place-{place}"), true).await }));
    }
    if let Some(clip) = Job::take_output(&mut making) {
        sound.repeat(clip.ok());
    }
}
