//! What outlives the window. All of it is in the [`Store`], which is written as it changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use bevy::prelude::*;

use super::GameSystems;
use super::intents::{CopyText, Notice, Problems};
use super::library::Library;
use crate::files::FileError;
use crate::jobs::Job;
use crate::levels::{Level, Link};
use crate::platform::threads::locked;
use crate::platform::{IS_BROWSER, storage};
use crate::profile::{Score, Store, Written};
use crate::words::{Language, phrase};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Persistence>().add_systems(Update, bind_old_results.before(GameSystems::Hud));
    app.add_systems(PostUpdate, save);
}

/// The default one, which tests have, keeps all in memory.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Persistence {
    #[deref]
    store: Store,
    /// Goes up when files have come or gone by an import or in Settings. Whoever has read some reads them again.
    pub edition: u32,
    /// By the level's address, which its `Weak` keeps from being used again.
    content_keys: Mutex<HashMap<usize, (Weak<Level>, Arc<str>)>>,
    /// So that a slow disk never stalls a frame.
    saving: Option<Job<Written>>,
    /// Why the last changes are only in memory.
    failure: Option<FileError>,
    /// What the player has yet to be told.
    news: Option<FileError>,
}

impl Persistence {
    /// Reads the profile, and turns to its language unless the command line chose one.
    pub(crate) fn from_disk(chosen: Option<Language>) -> Self {
        let persistence = Self::of(Store::of_user());
        chosen.or(persistence.settings().language).unwrap_or_else(Language::current).make_current();
        persistence
    }

    pub(crate) fn of(opened: Result<(Store, Option<FileError>), FileError>) -> Self {
        let (store, news) =
            opened.unwrap_or_else(|error| (Store::without_profile(storage::data_folder()), Some(error)));
        Self { store, news, ..default() }
    }

    /// Where links lead: to the page that we are in, or else wherever the settings say.
    pub fn link_address(&self) -> String {
        #[cfg(target_family = "wasm")]
        return crate::platform::page::address();
        #[cfg(not(target_family = "wasm"))]
        self.settings().link_address.trim().to_owned()
    }

    pub fn copy_link(&self, mut link: Link, commands: &mut Commands) {
        let address = self.link_address();
        let news = match (link.leave_files_behind(), address.is_empty()) {
            (true, _) => phrase!("link-copied.without-files"),
            (_, true) => phrase!("link-copied.without-address"),
            _ => phrase!("link-copied"),
        };
        let copied = link.to_text(&address).map(|text| commands.trigger(CopyText(text)));
        commands.trigger(Notice(copied.err().unwrap_or(news)));
    }

    /// Whether a game's how-to-play has been dismissed.
    /// `topic` is a game's name, or begins with it.
    pub fn is_introduced(&self, topic: &str) -> bool {
        self.settings().dismissed_help.contains(topic)
    }

    pub fn set_introduced(&mut self, topic: &str, is_introduced: bool) {
        self.change_settings(|settings| {
            settings.dismissed_help.retain(|name| !name.starts_with(topic) || is_introduced);
            settings.dismissed_help.extend(is_introduced.then(|| topic.to_owned()));
        });
    }

    /// A level's content key, worked out once: menus ask in every frame.
    pub fn content_key(&self, level: &Arc<Level>) -> Arc<str> {
        let mut known = locked(&self.content_keys);
        if known.len() == known.capacity() {
            known.retain(|_, (level, _)| level.strong_count() > 0);
        }
        if let Some((_, key)) = known.get(&Arc::as_ptr(level).addr()) {
            return Arc::clone(key);
        }
        // A pack's stops may share one large board.
        let alike = known
            .values()
            .find(|(other, _)| other.upgrade().is_some_and(|other| other.has_content_of(level)));
        let key = alike.map_or_else(|| level.content_key().into(), |(_, key)| Arc::clone(key));
        known.insert(Arc::as_ptr(level).addr(), (Arc::downgrade(level), Arc::clone(&key)));
        key
    }

    pub fn level_score(&self, level: &Arc<Level>) -> Option<Score> {
        self.score(&self.content_key(level))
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

    /// Why exiting now would lose something.
    pub fn failure(&self) -> Option<&FileError> {
        self.failure.as_ref()
    }

    /// Waits until all that can be written is.
    pub fn finish_saving(&mut self) {
        self.saving.take().map(Job::wait).into_iter().for_each(|written| self.hear(written));
        let outcome = self.store.flush();
        self.settle(outcome);
    }

    fn keep_saving(&mut self) {
        Job::take_output(&mut self.saving).into_iter().for_each(|written| self.hear(written));
        let Some(write) = self.saving.is_none().then(|| self.store.batch()).flatten() else { return };
        // A page has no other thread, and may be reloaded before a job has had its turn.
        if IS_BROWSER { self.hear(Ok(write())) } else { self.saving = Some(Job::start(async { write() })) }
    }

    fn hear(&mut self, written: Result<Written, crate::words::Phrase>) {
        let written = written.map_err(|crash| FileError::whole("profile.ron", crash));
        let outcome = written.and_then(|written| self.store.note(written));
        self.settle(outcome);
    }

    /// A failure is told once: the same one would follow every move.
    fn settle(&mut self, outcome: Result<(), FileError>) {
        if let (Err(error), None) = (&outcome, &self.failure) {
            self.news = Some(error.clone());
        }
        self.failure = outcome.err();
    }
}

fn bind_old_results(library: Library, mut persistence: ResMut<Persistence>) {
    for (_, asset) in library.assets.iter() {
        asset.level.iter().for_each(|level| persistence.bind(&asset.id, || level.content_key()));
    }
}

fn save(mut commands: Commands, mut persistence: ResMut<Persistence>, mut exits: MessageReader<AppExit>) {
    if exits.read().next().is_some() {
        persistence.finish_saving()
    } else {
        persistence.keep_saving()
    }
    if let Some(error) = persistence.news.take() {
        commands.trigger(Problems(error));
    }
}
