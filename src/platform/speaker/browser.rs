//! The page mixes and plays, on a thread that a slow frame cannot hold up.

use super::{Clip, SAMPLE_RATE};
use crate::platform::page;

#[derive(Default)]
pub(crate) struct Speaker(());

impl Speaker {
    /// A page may make no sound until it has been touched, so it connects by itself then.
    pub fn connect(&self) {}

    pub fn play(&self, clip: Clip) {
        page::sound(&clip, SAMPLE_RATE, false);
    }

    pub fn repeat(&self, clip: Option<Clip>) {
        page::sound(&clip.unwrap_or_default(), SAMPLE_RATE, true);
    }

    pub fn set_volume(&self, volume: f32) {
        page::volume(volume);
    }
}
