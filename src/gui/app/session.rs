//! Which level is open, and who plays it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::engine::Spec;
use crate::files::FileError;
use crate::games::{AnySetup, GameKind, Setup, with_setup};
use crate::levels::{Level, Listing, SharedView};
use crate::platform::fresh_seed;
use crate::record::Recordable;
use crate::words::{Caption, Phrase};

/// What a scene is opened from.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    /// Its replay, if any, holds moves that are already made.
    pub level: Level,
    /// Its id in the library. A level made on the spot has none.
    pub id: Option<String>,
    pub path: Option<PathBuf>,
    /// The version of that level that this came from, to tell when it has been saved again.
    pub source: Option<Arc<Level>>,
    /// One for each of the game's seats.
    pub seats: Vec<Spec>,
    pub seed: u64,
    /// How a link showed the game, until the scene has turned to that.
    pub view: Option<SharedView>,
    /// What made the level, if it is a new puzzle.
    pub deal: Option<crate::levels::Deal>,
    /// Whether leaving leads back to the editor.
    pub is_play_test: bool,
}

impl Session {
    /// The level with its saved seats and seed, or else a person in the first seat.
    pub fn new(level: Level) -> Self {
        let mut seats = usual_seats(level.kind());
        if let Some(rival) = level.terms.rival {
            seats.fill(rival.seat());
            seats[with_setup!(&level.setup, setup => setup.opening().position().seat_to_move())] =
                Spec::human();
        }
        seats.iter_mut().zip(&level.replay.seats).for_each(|(seat, saved)| *seat = saved.clone());
        Self {
            seed: level.replay.seed.unwrap_or_else(fresh_seed),
            level,
            id: None,
            path: None,
            seats,
            view: None,
            deal: None,
            is_play_test: false,
            source: None,
        }
    }

    pub fn of(listing: &Listing) -> Result<Self, FileError> {
        Ok(Self::new(Level::clone(listing.level.as_ref().map_err(Clone::clone)?)).listed_as(listing))
    }

    /// Ties it to a level of the library, whose file it then follows.
    pub fn listed_as(self, listing: &Listing) -> Self {
        Self {
            id: Some(listing.id.clone()),
            path: listing.path.clone(),
            source: listing.level.clone().ok(),
            ..self
        }
    }

    /// A level that a panel has just made, named in each language.
    pub fn on_the_spot(name: &Phrase, setup: AnySetup) -> Self {
        Self::new(Level { name: Caption::of(name), ..Level::new("", setup) })
    }

    /// The game's name, and the level's if that is another.
    pub fn title(&self) -> String {
        let (game, name) = (self.level.kind().title().to_string(), self.level.name.shown());
        if name == game { name } else { format!("{game} · {name}") }
    }

    pub fn with_seats(mut self, seats: impl IntoIterator<Item = Spec>) -> Self {
        self.seats.iter_mut().zip(seats).for_each(|(seat, chosen)| *seat = chosen);
        self
    }

    /// Keeps the players of a game of the same kind. A challenge seats its own defender.
    pub(crate) fn with_seats_of(self, earlier: &Self) -> Self {
        let is_alike = self.level.kind() == earlier.level.kind()
            && self.level.replay.seats.is_empty()
            && self.level.terms.rival.is_none();
        self.with_seats(earlier.seats.iter().filter(|_| is_alike).map(Spec::clone))
    }
}

/// A person, and in a two-player game the gentlest rival.
pub(crate) fn usual_seats(kind: GameKind) -> Vec<Spec> {
    let mut seats = watching_seats(kind);
    seats.fill(Spec::human());
    seats.iter_mut().skip(1).zip(kind.facts().rivals).for_each(|(seat, gentlest)| *seat = gentlest.seat());
    seats
}

/// Agents that are good to watch first.
pub(crate) fn watching_seats(kind: GameKind) -> Vec<Spec> {
    kind.facts().showcase.iter().copied().map(Spec::named).collect()
}
