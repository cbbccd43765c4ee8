//! Which level is open, and who plays it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::library::Library;
use super::persistence::Persistence;
use crate::engine::Spec;
use crate::files::FileError;
use crate::games::{AnySetup, GameKind, Setup, by_players, with_setup};
use crate::levels::{Deal, Level, Listing, Replay, SharedView};
use crate::platform::fresh_seed;
use crate::profile::{KeptGame, Score};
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
    pub deal: Option<Deal>,
    /// Whether leaving leads back to the editor.
    pub is_play_test: bool,
    /// Until its scene has opened Review.
    pub opens_in_review: bool,
    /// The unfinished game that this goes on with, until the scene has taken it up.
    pub resumed: Option<KeptGame>,
    /// One that other players left on this level, until the player says what becomes of it.
    pub left: Option<KeptGame>,
}

#[derive(Event, Clone)]
pub(crate) struct OpenGame(pub Session);

#[derive(Event, Clone)]
pub(crate) struct EditLevel(pub Session);

impl Session {
    /// The level with its saved seats and seed, or else a person in the first seat.
    pub fn new(level: Level) -> Self {
        let mut seats = usual_seats(level.kind());
        if let Some(rival) = level.terms.rival {
            seats.fill(rival.seat());
            seats[with_setup!(&level.setup, setup => setup.opening().position().seat_to_move())] =
                Spec::human();
        }
        for (seat, saved) in seats.iter_mut().zip(&level.replay.seats) {
            let rival = level.terms.rival.filter(|rival| rival.was(saved));
            *seat = rival.map_or_else(|| saved.clone(), |rival| rival.seat());
        }
        Self {
            seed: level.replay.seed.unwrap_or_else(fresh_seed),
            level,
            id: None,
            path: None,
            seats,
            view: None,
            deal: None,
            is_play_test: false,
            opens_in_review: false,
            source: None,
            resumed: None,
            left: None,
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

    /// An unfinished game, on its level of the library if that is still the same.
    pub fn of_unfinished(game: KeptGame, library: &Library, persistence: &Persistence) -> Self {
        let is_same = |listing: &&Listing| {
            listing
                .level
                .as_ref()
                .is_ok_and(|level| *persistence.content_key(level) == *game.standing.content)
        };
        let listing = game.standing.id.as_ref().and_then(|id| library.get(id));
        let own = listing.filter(is_same).and_then(|listing| Self::of(listing).ok()).unwrap_or_else(|| {
            // A day's puzzle is in no library, and nor is a stop of a pack that is closed.
            let id = game.standing.id.clone().filter(|_| listing.is_none());
            Self { id, ..Self::new(Level::clone(&game.level)) }
        });
        own.resuming(game)
    }

    /// The same level, with the moves and the players of a game that was left on it.
    pub fn resuming(self, game: KeptGame) -> Self {
        let Self { level, seats, seed, .. } =
            Self::new(Level { replay: game.level.replay.clone(), ..self.level.clone() });
        Self { level, seats, seed, resumed: Some(game), left: None, ..self }
    }

    /// A person who chooses a level that they left goes on with it, or is asked if the players differ.
    /// A link, a play test and a student's program start as they say.
    pub fn or_unfinished(self, persistence: &Persistence) -> Self {
        let is_chosen = self.seats.iter().any(Spec::is_human) && !self.seats.iter().any(Spec::starts_program);
        if !is_chosen
            || self.opens_in_review
            || self.resumed.is_some()
            || self.view.is_some()
            || self.is_play_test
        {
            return Self { left: None, ..self };
        }
        let has_same_players = |game: &&KeptGame| {
            let seats = &game.level.replay.seats;
            // Two people take turns to begin.
            is_challenge(&self.level)
                || *seats == self.seats
                || seats.iter().all(Spec::is_human) && seats.iter().rev().eq(&self.seats)
        };
        let games = KeptGame::unfinished(persistence, &self.level.content_key());
        match games.iter().find(has_same_players) {
            Some(game) => self.resuming(game.clone()),
            None => Self { left: games.into_iter().next(), ..self },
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

    /// The best result on its level, or on the day's puzzle.
    pub fn best_score(&self, persistence: &Persistence) -> Option<Score> {
        match self.id.as_deref().filter(|id| Deal::is_daily_id(id)) {
            Some(day) => persistence.score(day),
            None => persistence.level_score(self.source.as_ref()?),
        }
    }

    /// The same level, before any move.
    pub fn unplayed(&self) -> Self {
        Self { level: Level { replay: Replay::default(), ..self.level.clone() }, ..self.clone() }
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

pub(crate) fn is_challenge(level: &Level) -> bool {
    by_players!(&level.setup, _ => false, two => two.challenge.is_some())
}
