//! Which level is open, and who plays it.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::engine::{Spec, fresh_seed};
use crate::games::duel::Duel;
use crate::games::{GameKind, Hex, TicTacToe, Ultimate};
use crate::levels::{AnySetup, Caption, Level};
use crate::words::{Language, Phrase};

/// What a scene is opened from.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    /// Its replay, if any, holds moves that are already made.
    pub level: Level,
    /// Its id in the library. A level made on the spot has none.
    pub id: Option<String>,
    pub path: Option<PathBuf>,
    /// One for each of the game's seats.
    pub seats: Vec<Spec>,
    pub seed: u64,
    /// Whether leaving leads back to the editor.
    pub is_play_test: bool,
    /// Which lesson of the tour it is.
    pub lesson: Option<usize>,
}

impl Session {
    /// The level with its saved seats and seed, or else a person in the first seat.
    pub fn new(level: Level) -> Self {
        let mut seats = usual_seats(level.kind());
        seats.iter_mut().zip(&level.replay.seats).for_each(|(seat, saved)| *seat = saved.clone());
        Self {
            seed: level.replay.seed.unwrap_or_else(fresh_seed),
            level,
            id: None,
            path: None,
            seats,
            is_play_test: false,
            lesson: None,
        }
    }

    /// A level that a panel has just made, named in each language.
    pub fn on_the_spot(name: &Phrase, setup: AnySetup) -> Self {
        let [text, spanish] = Language::ALL.map(|language| name.in_language(language));
        Self::new(Level { name: Caption { text, spanish }, ..Level::new("", setup) })
    }

    pub fn with_seats(mut self, seats: impl IntoIterator<Item = Spec>) -> Self {
        self.seats.iter_mut().zip(seats).for_each(|(seat, chosen)| *seat = chosen);
        self
    }

    /// Keeps the players of a game of the same kind. A challenge seats its own defender.
    pub(super) fn with_seats_of(self, earlier: &Self) -> Self {
        let is_alike = self.level.kind() == earlier.level.kind() && self.level.replay.seats.is_empty();
        self.with_seats(earlier.seats.iter().filter(|_| is_alike).map(Spec::clone))
    }
}

/// A person, and in a two-player game the usual opponent.
pub(super) fn usual_seats(kind: GameKind) -> Vec<Spec> {
    let mut seats = watching_seats(kind);
    seats[0] = Spec::human();
    seats
}

/// Agents that are good to watch first.
pub(super) fn watching_seats(kind: GameKind) -> Vec<Spec> {
    let names: &[&str] = match kind {
        GameKind::Maze => &["tremaux"],
        GameKind::Tiles => &["astar"],
        GameKind::Blocks => &["bfs"],
        GameKind::TicTacToe => &["mcts", TicTacToe::USUAL_OPPONENT],
        GameKind::Ultimate => &["mcts", Ultimate::USUAL_OPPONENT],
        GameKind::Hex => &["mcts", Hex::USUAL_OPPONENT],
    };
    names.iter().copied().map(Spec::named).collect()
}
