//! The two ways of looking at one game.

use bevy::prelude::*;

use super::Screen;

/// Changing it keeps the game, its seats and its moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The board takes the screen.
    Play,
    /// The algorithm takes the screen.
    #[default]
    Lab,
}

impl Mode {
    pub fn other(self) -> Self {
        if self == Self::Play { Self::Lab } else { Self::Play }
    }
}

/// A run condition: a game or a tree is on show, in this mode.
pub(crate) fn in_mode(wanted: Mode) -> impl Fn(Res<Mode>, Res<State<Screen>>) -> bool + Clone {
    move |mode, screen| *mode == wanted && screen.has_timeline()
}
