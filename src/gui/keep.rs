//! What outlives the window: settings, best results, and the unfinished game.

use bevy::prelude::*;

use super::requests::{Request, request};
use super::scene::Scene;
use super::session::Session;
use super::wake::Wake;
use super::{Egui, Screen, Step};
use crate::engine::{Spec, Worker};
use crate::files::FileError;
use crate::games::GameKind;
use crate::levels::Level;
use crate::playthrough::{Best, Profile, Settings};
use crate::words::Language;

/// Writing a longer game after each of its moves would slow the frame.
const LONGEST_GAME_KEPT: usize = 5_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_systems(Update, save.after(Step::Render));
}

/// The player's profile. Changes are written on a worker, so that a slow disk never stalls a frame.
#[derive(Resource, Default)]
pub(crate) struct Kept {
    profile: Profile,
    /// The unfinished game, until it is next written into the profile.
    unfinished: Option<Option<(String, Level)>>,
    /// Tests keep nothing.
    uses_disk: bool,
    is_unsaved: bool,
    saving: Option<Worker<(), Result<(), FileError>>>,
    /// Shown once: the same failure would follow every move.
    failure: Option<FileError>,
    has_failed: bool,
}

impl Kept {
    /// Reads the profile, and turns to its language unless the command line chose one.
    pub(super) fn from_disk(chosen: Option<Language>) -> Self {
        let loaded = Profile::load();
        let (failure, profile) = (loaded.as_ref().err().cloned(), loaded.unwrap_or_default());
        chosen.or(profile.settings.language).unwrap_or_else(Language::current).make_current();
        Self { profile, uses_disk: true, has_failed: failure.is_some(), failure, ..default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings.clone();
        change(&mut self.profile.settings);
        self.is_unsaved |= self.profile.settings != before;
    }

    /// Whether a game's how-to-play has been dismissed.
    pub fn is_introduced(&self, kind: GameKind) -> bool {
        self.settings().dismissed_help.contains(kind.name())
    }

    pub fn set_introduced(&mut self, kind: GameKind, is_introduced: bool) {
        self.change_settings(|settings| {
            settings.dismissed_help.retain(|name| name != kind.name());
            settings.dismissed_help.extend(is_introduced.then(|| kind.name().to_owned()));
        });
    }

    pub fn best(&self, id: &str) -> Option<Best> {
        self.profile.best(id)
    }

    /// The game that was left, with its level's id, which may be empty.
    pub fn unfinished(&self) -> Option<(String, Level)> {
        let stored = || self.profile.unfinished()?.ok().map(|(id, game)| (id.to_owned(), game));
        self.unfinished.clone().unwrap_or_else(stored)
    }

    /// Waits until everything is on disk.
    pub(super) fn finish_saving(&mut self) {
        while self.keep_saving() {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }

    /// Says whether a write is under way.
    fn keep_saving(&mut self) -> bool {
        if let Some(result) = self.saving.as_mut().and_then(Worker::take_output) {
            self.saving = None;
            self.failure = result.err().filter(|_| !std::mem::replace(&mut self.has_failed, true));
        }
        if self.uses_disk && self.saving.is_none() && std::mem::take(&mut self.is_unsaved) {
            let (mut profile, unfinished) = (self.profile.clone(), self.unfinished.clone());
            self.saving = Some(Worker::spawn(move |_| {
                if let Some(game) = &unfinished {
                    profile.set_unfinished(game.as_ref().map(|(id, game)| (id.as_str(), game)));
                }
                profile.save()
            }));
        }
        self.saving.is_some()
    }
}

fn save(mut kept: ResMut<Kept>, mut wake: ResMut<Wake>, egui: Res<Egui>) {
    if kept.keep_saving() {
        wake.within_a_second();
    }
    if let Some(error) = kept.failure.take() {
        request(&egui, Request::Problems(error));
    }
}

/// What [`progress`] last saw of the game on show.
#[derive(Default)]
pub(super) struct Noted {
    /// The timeline's cursor and length.
    moment: (usize, usize),
    seats: Vec<Spec>,
    /// Whether the profile's unfinished game is this one. Only then may its end clear it.
    is_kept: bool,
}

/// Notes the seats, a result, and the game so far, whenever they change.
pub(super) fn progress<S: Scene>(
    mut scene: ResMut<S>,
    mut session: ResMut<Session>,
    mut kept: ResMut<Kept>,
    next: Res<NextState<Screen>>,
    mut noted: Local<Noted>,
) {
    // The session may already be the next game's.
    if !matches!(*next, NextState::Unchanged) {
        return;
    }
    let (cursor, length, seats) = (scene.timeline().cursor(), scene.timeline().len(), scene.seats());
    if scene.is_added() {
        let is_continued =
            |game: Level| game.setup == session.level.setup && game.replay == session.level.replay;
        let is_kept = cursor > 0 && kept.unfinished().is_some_and(|(_, game)| is_continued(game));
        *noted = Noted { moment: (cursor, length), seats, is_kept };
        return;
    }
    let has_moved = std::mem::replace(&mut noted.moment, (cursor, length)) != (cursor, length);
    if !has_moved && noted.seats == seats {
        return;
    }
    noted.seats.clone_from(&seats);
    session.seats = seats;
    if session.is_play_test || cursor < length || !session.seats.iter().any(Spec::is_human) {
        return;
    }
    let ending = scene.ending();
    // Sitting down in the winner's seat is no win.
    if let Some((id, best)) = session.id.as_ref().zip(ending.as_ref().and_then(|ending| ending.result))
        && has_moved
        && scene.setup() == session.level.setup
    {
        let is_best = kept.profile.record(id, best);
        kept.is_unsaved |= is_best;
    }
    let is_worth_keeping = ending.is_none() && (1..=LONGEST_GAME_KEPT).contains(&cursor);
    if std::mem::replace(&mut noted.is_kept, is_worth_keeping) || is_worth_keeping {
        let game = is_worth_keeping.then(|| (session.id.clone().unwrap_or_default(), scene.saved(&session)));
        (kept.unfinished, kept.is_unsaved) = (Some(game), true);
    }
}
