//! What outlives the window: settings, best results, and the unfinished game.

use bevy::prelude::*;

use super::requests::{Request, request};
use super::{Egui, GameSystems};
use crate::files::FileError;
use crate::games::GameKind;
use crate::jobs::Job;
use crate::levels::Level;
use crate::profile::{PersonalBest, Profile, Settings};
use crate::words::Language;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Persistence>().add_systems(Update, save.after(GameSystems::Render));
}

/// The player's profile. Changes are written by a job, so that a slow disk never stalls a frame.
#[derive(Resource, Default)]
pub(crate) struct Persistence {
    profile: Profile,
    /// The unfinished game, until it is next written into the profile.
    unfinished: Option<Option<(String, Level)>>,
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

    pub fn best(&self, id: &str) -> Option<PersonalBest> {
        self.profile.best(id)
    }

    /// The game that was left, with its level's id, which may be empty.
    pub fn unfinished(&self) -> Option<(String, Level)> {
        let stored = || self.profile.unfinished()?.ok().map(|(id, game)| (id.to_owned(), game));
        self.unfinished.clone().unwrap_or_else(stored)
    }

    /// Keeps a result if it is the best so far.
    pub fn record(&mut self, id: &str, result: PersonalBest) {
        self.is_unsaved |= self.profile.record(id, result);
    }

    pub fn set_unfinished(&mut self, game: Option<(String, Level)>) {
        (self.unfinished, self.is_unsaved) = (Some(game), true);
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
            let (mut profile, unfinished) = (self.profile.clone(), self.unfinished.clone());
            self.saving = Some(Job::start(async move {
                if let Some(game) = &unfinished {
                    profile.set_unfinished(game.as_ref().map(|(id, game)| (id.as_str(), game)));
                }
                profile.save()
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
