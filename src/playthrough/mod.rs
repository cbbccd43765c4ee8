//! A game in progress: its moves, why each was made, and the moment on show.

mod record;

pub(crate) use record::{Playthrough, Step, Timeline};
