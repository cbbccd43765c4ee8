//! What outlives the window: settings, scores, and each game's unfinished game.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::requests::{Request, request};
use super::{Egui, GameSystems};
use crate::files::FileError;
use crate::games::GameKind;
use crate::jobs::Job;
use crate::levels::Level;
use crate::profile::{Profile, Score, Settings};
use crate::words::Language;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Persistence>().add_systems(Update, save.after(GameSystems::Render));
}

/// The player's profile. Changes are written by a job, so that a slow disk never stalls a frame.
#[derive(Resource, Default)]
pub(crate) struct Persistence {
    profile: Profile,
    /// The settings as they were last written. Only what has changed is written, for the sake of other windows.
    saved_settings: Settings,
    /// The games that this window has left or finished, each with whether that is written yet.
    unfinished: BTreeMap<GameKind, (Option<(String, Level)>, bool)>,
    /// Tests keep nothing.
    uses_disk: bool,
    is_unsaved: bool,
    saving: Option<Job<Result<(), FileError>>>,
    /// Shown once: the same failure would follow every move.
    failure: Option<FileError>,
    has_failed: bool,
}

impl Persistence {
    /// Reads the profile, and turns to its language unless the command line chose one.
    pub(crate) fn from_disk(chosen: Option<Language>) -> Self {
        let loaded = Profile::load();
        let (failure, profile) = (loaded.as_ref().err().cloned(), loaded.unwrap_or_default());
        chosen.or(profile.settings.language).unwrap_or_else(Language::current).make_current();
        Self {
            saved_settings: profile.settings.clone(),
            profile,
            uses_disk: true,
            has_failed: failure.is_some(),
            failure,
            ..default()
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings.clone();
        change(&mut self.profile.settings);
        self.is_unsaved |= self.profile.settings != before;
    }

    /// Where links lead: to the page that we are in, or else wherever the settings say.
    pub fn link_address(&self) -> String {
        #[cfg(target_family = "wasm")]
        return crate::platform::page::address();
        #[cfg(not(target_family = "wasm"))]
        self.settings().link_address.trim().to_owned()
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

    pub fn score(&self, id: &str) -> Option<Score> {
        self.profile.scores().get(id).copied()
    }

    /// The game that was left, with its level's id, which may be empty.
    pub fn unfinished(&self, kind: GameKind) -> Option<(String, Level)> {
        self.unfinished.get(&kind).map_or_else(|| self.profile.unfinished(kind), |(game, _)| game.clone())
    }

    /// Keeps whatever is best of a result.
    pub fn record(&mut self, id: &str, score: Score) {
        self.is_unsaved |= self.profile.record(id, score);
    }

    pub fn set_unfinished(&mut self, kind: GameKind, game: Option<(String, Level)>) {
        self.unfinished.insert(kind, (game, false));
        self.is_unsaved = true;
    }

    /// A switch as it was last left.
    pub fn switch(&self, name: &str, usual: bool) -> bool {
        self.settings().switches.get(name).copied().unwrap_or(usual)
    }

    pub fn set_switch(&mut self, name: &str, is_on: bool) {
        if self.settings().switches.get(name) != Some(&is_on) {
            self.change_settings(|settings| _ = settings.switches.insert(name.to_owned(), is_on));
        }
    }

    /// Waits until everything is on disk.
    pub fn finish_saving(&mut self) {
        for _ in 0..2 {
            self.saving.take().map(Job::wait);
            self.keep_saving();
        }
    }

    fn keep_saving(&mut self) {
        if let Some(result) = Job::take_output(&mut self.saving) {
            let result = result.unwrap_or_else(|crash| Err(FileError::whole("profile.ron", crash)));
            self.failure = result.err().filter(|_| !std::mem::replace(&mut self.has_failed, true));
        }
        if self.uses_disk && self.saving.is_none() && std::mem::take(&mut self.is_unsaved) {
            let (own, before) = (self.profile.clone(), self.saved_settings.clone());
            let unwritten = self.unfinished.iter_mut().filter(|(_, (_, is_written))| !is_written);
            let games: Vec<_> = unwritten
                .map(|(&kind, (game, is_written))| {
                    *is_written = true;
                    (kind, game.clone())
                })
                .collect();
            self.saved_settings.clone_from(&own.settings);
            self.saving = Some(Job::start(async move {
                Profile::update(|stored| {
                    stored.settings.follow(&before, &own.settings);
                    own.scores().iter().for_each(|(id, &score)| _ = stored.record(id, score));
                    games.iter().for_each(|(kind, game)| stored.set_unfinished(*kind, game.as_ref()));
                })
            }));
        }
    }
}

fn save(mut persistence: ResMut<Persistence>, egui: Res<Egui>) {
    persistence.keep_saving();
    if let Some(error) = persistence.failure.take() {
        request(&egui, Request::Problems(error));
    }
}
