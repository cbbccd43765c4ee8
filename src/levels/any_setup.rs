//! The part of a level that belongs to its game, whichever game that is.

use std::any::{Any, TypeId};

use crate::files::Fields;
use crate::games::blocks::BlocksLevel;
use crate::games::duel::DuelLevel;
use crate::games::maze::MazeLevel;
use crate::games::tiles::TilesLevel;
use crate::games::{GameKind, Hex, Setup, TicTacToe, Ultimate, with_setup_type};

/// The game's own part of a level.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "levels are few, and are shared by `Arc`")]
pub(crate) enum AnySetup {
    Maze(MazeLevel),
    Tiles(TilesLevel),
    Blocks(BlocksLevel),
    TicTacToe(DuelLevel<TicTacToe>),
    Ultimate(DuelLevel<Ultimate>),
    Hex(DuelLevel<Hex>),
}

/// Runs `$body` with `$setup` bound to whichever [`Setup`] an [`AnySetup`] holds.
macro_rules! with_setup {
    ($any:expr, $setup:ident => $body:expr) => {
        match $any {
            $crate::levels::AnySetup::Maze($setup) => $body,
            $crate::levels::AnySetup::Tiles($setup) => $body,
            $crate::levels::AnySetup::Blocks($setup) => $body,
            $crate::levels::AnySetup::TicTacToe($setup) => $body,
            $crate::levels::AnySetup::Ultimate($setup) => $body,
            $crate::levels::AnySetup::Hex($setup) => $body,
        }
    };
}

pub(crate) use with_setup;

impl AnySetup {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Maze(_) => GameKind::Maze,
            Self::Tiles(_) => GameKind::Tiles,
            Self::Blocks(_) => GameKind::Blocks,
            Self::TicTacToe(_) => GameKind::TicTacToe,
            Self::Ultimate(_) => GameKind::Ultimate,
            Self::Hex(_) => GameKind::Hex,
        }
    }

    /// Wraps any game's setup.
    pub fn of<S: Setup>(setup: S) -> Self {
        let kind = GameKind::ALL
            .into_iter()
            .find(|&kind| with_setup_type!(kind, T => TypeId::of::<T>() == TypeId::of::<S>()));
        let mut any = Self::starter(kind.expect("every setup belongs to a game"));
        if let Some(slot) = with_setup!(&mut any, slot => (slot as &mut dyn Any).downcast_mut()) {
            *slot = setup;
        }
        any
    }

    /// A small level to begin from.
    pub fn starter(kind: GameKind) -> Self {
        match kind {
            GameKind::Maze => Self::Maze(Default::default()),
            GameKind::Tiles => Self::Tiles(Default::default()),
            GameKind::Blocks => Self::Blocks(Default::default()),
            GameKind::TicTacToe => Self::TicTacToe(Default::default()),
            GameKind::Ultimate => Self::Ultimate(Default::default()),
            GameKind::Hex => Self::Hex(Default::default()),
        }
    }

    /// The setup, if it is an `S`.
    pub fn get<S: Setup>(&self) -> Option<&S> {
        with_setup!(self, setup => (setup as &dyn Any).downcast_ref())
    }

    pub(super) fn read(kind: GameKind, fields: &mut Fields) -> Option<Self> {
        match kind {
            GameKind::Maze => Setup::read(fields).map(Self::Maze),
            GameKind::Tiles => Setup::read(fields).map(Self::Tiles),
            GameKind::Blocks => Setup::read(fields).map(Self::Blocks),
            GameKind::TicTacToe => Setup::read(fields).map(Self::TicTacToe),
            GameKind::Ultimate => Setup::read(fields).map(Self::Ultimate),
            GameKind::Hex => Setup::read(fields).map(Self::Hex),
        }
    }
}
