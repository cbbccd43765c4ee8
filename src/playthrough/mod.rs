//! A game in progress: its moves, why each was made, and the moment on show.

mod profile;
mod record;

pub(crate) use profile::{Best, Profile, Settings};
pub(crate) use record::{Playthrough, Step, Timeline};
