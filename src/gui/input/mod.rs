//! The keys and the pointer, as the board sees them.

pub(crate) mod chords;
pub(crate) mod controls;
