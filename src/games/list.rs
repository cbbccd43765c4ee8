//! The list of games. Everything that serves them all, from commands to tests, reads it.

use std::any::Any;

use super::two_player::TwoPlayerLevel;
use super::{Facts, Hex, Setup, TicTacToe, Ultimate, blocks, gridworld, maze, tiles};
use crate::engine::{Options, Roster, Spec};
use crate::words::Phrase;

/// Defines the types and macros that go from a game at run time to its own types. `$d` is a dollar sign.
macro_rules! list_games {
    (
        $d:tt
        one_player { $($solo:ident: $solo_setup:ty,)* }
        two_players { $($pair:ident: $pair_setup:ty,)* }
        chance { $($luck:ident: $luck_setup:ty,)* }
    ) => {
        list_games!(@all $($solo: $solo_setup,)* $($pair: $pair_setup,)* $($luck: $luck_setup,)*);

        impl GameKind {
            /// Those with no chance in their rules, which can be searched, and solved or won for stars.
            pub const CLASSIC: &[Self] = &[$(Self::$solo,)* $(Self::$pair,)*];
        }

        /// Runs the body with a name bound to whichever [`Setup`] an [`AnySetup`] holds.
        macro_rules! with_setup {
            ($d any:expr, $d setup:ident => $d body:expr) => {
                $crate::games::by_players!($d any, $d setup => $d body, $d setup => $d body)
            };
        }

        /// As [`with_setup`], with one body for games of one player and another for games of two. A game of
        /// chance has one player, and takes the first body unless there is a third.
        macro_rules! by_players {
            ($d any:expr, $d one:pat => $d for_one:expr, $d two:pat => $d for_two:expr $d(,)?) => {
                $crate::games::by_players!($d any, $d one => $d for_one, $d two => $d for_two, $d one => $d for_one)
            };
            (
                $d any:expr, $d one:pat => $d for_one:expr, $d two:pat => $d for_two:expr,
                $d chance:pat => $d for_chance:expr $d(,)?
            ) => {
                match $d any {
                    $($crate::games::AnySetup::$solo($d one) => $d for_one,)*
                    $($crate::games::AnySetup::$pair($d two) => $d for_two,)*
                    $($crate::games::AnySetup::$luck($d chance) => $d for_chance,)*
                }
            };
        }
    };
    (@all $($game:ident: $setup:ty,)*) => {
        /// One of the games. Its name here is the word that opens its level files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum GameKind { $($game,)* }

        /// The part of a level that belongs to its game, whichever that is.
        #[derive(Clone, Debug, PartialEq)]
        #[allow(clippy::large_enum_variant, reason = "levels are few, and are shared by `Arc`")]
        pub(crate) enum AnySetup { $($game($setup),)* }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$game,)*];

            pub fn tag(self) -> &'static str {
                match self { $(Self::$game => stringify!($game),)* }
            }

            pub fn facts(self) -> &'static Facts {
                match self { $(Self::$game => <$setup>::FACTS,)* }
            }

            /// Its agents' names, cards and options.
            pub fn agents(self) -> Roster<()> {
                match self { $(Self::$game => <$setup>::roster().described(),)* }
            }

            /// A small level to begin from. Through [`with_setup`], it also leads to the game's types.
            pub fn starter(self) -> AnySetup {
                match self { $(Self::$game => AnySetup::$game(Default::default()),)* }
            }
        }

        $(impl Listed for $setup {
            const KIND: GameKind = GameKind::$game;

            fn into_any(self) -> AnySetup {
                AnySetup::$game(self)
            }
        })*
    };
}

list_games! { $
    one_player {
        Maze: maze::MazeLevel,
        Tiles: tiles::TilesLevel,
        Blocks: blocks::BlocksLevel,
    }
    two_players {
        TicTacToe: TwoPlayerLevel<TicTacToe>,
        Ultimate: TwoPlayerLevel<Ultimate>,
        Hex: TwoPlayerLevel<Hex>,
    }
    chance {
        Gridworld: gridworld::Gridworld,
    }
}

pub(crate) use by_players;
pub(crate) use with_setup;

/// A game that is in the list.
pub(crate) trait Listed: Setup {
    const KIND: GameKind;

    fn into_any(self) -> AnySetup;
}

impl GameKind {
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.tag().eq_ignore_ascii_case(name))
    }

    /// The level that its name gives, with options as in `hex:size=7`.
    pub fn new_game(self, spec: &Spec) -> Result<AnySetup, Phrase> {
        fn of<S: Listed>(_: &S, options: &Options) -> Result<AnySetup, Phrase> {
            S::from_options(options).map(S::into_any)
        }
        with_setup!(&self.starter(), game => of(game, &Options::check(spec, self.facts().options)?))
    }

    pub fn has_two_players(self) -> bool {
        self.facts().showcase.len() == 2
    }

    pub fn has_chance(self) -> bool {
        !Self::CLASSIC.contains(&self)
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("game-{}", self.name()))
    }

    pub fn tagline(self) -> Phrase {
        Phrase::keyed(format!("game-{}.tagline", self.name()))
    }
}

impl AnySetup {
    pub fn kind(&self) -> GameKind {
        fn of<S: Listed>(_: &S) -> GameKind {
            S::KIND
        }
        with_setup!(self, setup => of(setup))
    }

    /// The setup, if it is an `S`.
    pub fn get<S: Setup>(&self) -> Option<&S> {
        with_setup!(self, setup => (setup as &dyn Any).downcast_ref())
    }
}
