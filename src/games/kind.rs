//! The list of games.

use crate::words::Phrase;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GameKind {
    Maze,
    Tiles,
    Blocks,
    TicTacToe,
    Ultimate,
    Hex,
}

impl GameKind {
    pub const ALL: [Self; 6] =
        [Self::Maze, Self::Tiles, Self::Blocks, Self::TicTacToe, Self::Ultimate, Self::Hex];

    /// Its name in commands, and its folder under `levels/`.
    pub fn name(self) -> &'static str {
        ["maze", "tiles", "blocks", "tictactoe", "ultimate", "hex"][self as usize]
    }

    /// The word that opens its level files.
    pub fn tag(self) -> &'static str {
        ["Maze", "Tiles", "Blocks", "TicTacToe", "Ultimate", "Hex"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn has_two_players(self) -> bool {
        self >= Self::TicTacToe
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("game-{}", self.name()))
    }

    pub fn tagline(self) -> Phrase {
        Phrase::keyed(format!("game-{}.tagline", self.name()))
    }
}

/// Runs `$body` with `$setup` naming the [`Setup`](super::Setup) type of a [`GameKind`].
macro_rules! with_setup_type {
    ($kind:expr, $setup:ident => $body:expr) => {{
        use $crate::games::{self, GameKind, duel::DuelLevel};
        match $kind {
            GameKind::Maze => {
                type $setup = games::maze::MazeLevel;
                $body
            }
            GameKind::Tiles => {
                type $setup = games::tiles::TilesLevel;
                $body
            }
            GameKind::Blocks => {
                type $setup = games::blocks::BlocksLevel;
                $body
            }
            GameKind::TicTacToe => {
                type $setup = DuelLevel<games::TicTacToe>;
                $body
            }
            GameKind::Ultimate => {
                type $setup = DuelLevel<games::Ultimate>;
                $body
            }
            GameKind::Hex => {
                type $setup = DuelLevel<games::Hex>;
                $body
            }
        }
    }};
}

pub(crate) use with_setup_type;
