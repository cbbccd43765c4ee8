//! All that is kept. It changes at once in memory, and is written in batches, which a job may do.

use std::path::PathBuf;

use serde::Serialize;

use super::contents::Profile;
use super::folder::{self, DAMAGED, DataFolder};
use super::kept_game::KeptGame;
use super::score::Score;
use super::settings::Settings;
use crate::files::{FileError, Source, save_atomically};
use crate::platform::storage;
use crate::words::phrase;

pub(super) const PROFILE: &str = "profile.ron";

/// The default one has no folder, and writes nothing.
#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(super) folder: DataFolder,
    pub(super) profile: Profile,
    /// The profile as it was last written. Only what has changed since is written, for the sake of other windows.
    written: Profile,
    /// Whether there is a change that no batch has tried to write.
    pub(super) is_due: bool,
    /// Whether the file needs writing even if nothing changes: it is damaged, or old.
    is_outdated: bool,
}

/// What came of a batch.
pub(crate) struct Written {
    files: DataFolder,
    profile: Option<Profile>,
    outcome: Result<(), FileError>,
}

impl std::ops::Deref for Store {
    type Target = DataFolder;

    fn deref(&self) -> &DataFolder {
        &self.folder
    }
}

impl Store {
    pub fn of_user() -> Result<(Self, Option<FileError>), FileError> {
        Self::open(
            storage::data_folder().ok_or_else(|| FileError::whole(PROFILE, phrase!("profile-no-home")))?,
        )
    }

    /// With the damage, if its profile had to be salvaged.
    pub fn open(root: PathBuf) -> Result<(Self, Option<FileError>), FileError> {
        let mut store = Self::without_profile(Some(root));
        let (profile, damage) = read_profile(&mut store.folder)?;
        store.is_outdated = damage.is_some() || !profile.old_games.is_empty();
        (store.is_due, store.written, store.profile) = (store.is_outdated, profile.clone(), profile);
        let old_games = std::mem::take(&mut store.profile.old_games);
        old_games.iter().for_each(|(id, ron)| _ = KeptGame::migrate(&mut store.folder, id, ron));
        Ok((store, damage))
    }

    /// For when the profile cannot be read. All else is still kept.
    pub fn without_profile(root: Option<PathBuf>) -> Self {
        Self { folder: DataFolder::at(root), ..Self::default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings.clone();
        change(&mut self.profile.settings);
        self.is_due |= self.profile.settings != before;
    }

    /// The best result under a level's content key, or a day's puzzle.
    pub fn score(&self, key: &str) -> Option<Score> {
        self.profile.results.get(key).copied()
    }

    /// Keeps whatever is best of a result.
    pub fn record(&mut self, key: &str, score: Score) {
        self.is_due |= self.profile.record(key, score);
    }

    /// If an old profile has a result under this level's id, it is the content's from now on.
    pub fn bind(&mut self, id: &str, key: impl FnOnce() -> String) {
        if self.profile.unbound.contains_key(id) {
            self.profile.bind(id, &key());
            self.is_due = true;
        }
    }

    /// Keeps a file, in place of any of that name.
    pub fn keep(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        self.keep_later(name, move || bytes);
    }

    /// The same, for bytes that take long to make.
    pub fn keep_later(&mut self, name: &str, bytes: impl FnOnce() -> Vec<u8> + Send + 'static) {
        self.folder.put(name, bytes);
        self.is_due = true;
    }

    /// The same, for [`DataFolder::kept_value`] to read.
    pub fn keep_value(&mut self, name: &str, value: &impl Serialize) {
        self.keep(name, folder::to_json(value));
    }

    /// Keeps a file beside any other of that name, and gives the name that it got.
    pub fn keep_beside(&mut self, name: &str, bytes: Vec<u8>) -> String {
        self.is_due = true;
        self.folder.add(name, bytes).0
    }

    pub fn throw_away(&mut self, name: &str) {
        self.folder.remove(name);
        self.is_due = true;
    }

    /// The work of writing what has changed, if anything has. Its outcome goes to [`Self::note`].
    pub fn batch(&mut self) -> Option<impl FnOnce() -> Written + Send + use<>> {
        let has_work = std::mem::take(&mut self.is_due) && self.folder.root.is_some();
        let mut copy = has_work.then(|| self.clone())?;
        Some(move || {
            let of_files = copy.folder.write();
            let has_changed = copy.is_outdated || copy.profile != copy.written;
            let of_profile = if has_changed { copy.write_profile(of_files.is_ok()) } else { Ok(()) };
            let profile = (of_files.is_ok() && of_profile.is_ok()).then_some(copy.profile);
            Written { files: copy.folder, profile, outcome: of_files.and(of_profile) }
        })
    }

    /// What a batch could not write stays in memory, and goes with the next.
    pub fn note(&mut self, Written { files, profile, outcome }: Written) -> Result<(), FileError> {
        self.folder.forget(&files);
        if let Some(profile) = profile {
            (self.written, self.is_outdated) = (profile, false);
        }
        outcome
    }

    /// Writes here and now, and tries again whatever has failed before.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.is_due = true;
        self.batch().map_or(Ok(()), |write| self.note(write()))
    }

    /// Changes the profile as it is now stored, since another window may have written to it.
    fn write_profile(&self, has_written_files: bool) -> Result<(), FileError> {
        let mut folder = DataFolder::at(self.folder.root.clone());
        let (mut stored, _) = read_profile(&mut folder)?;
        // A damaged one is replaced only once its copy is safe.
        folder.write()?;
        let finished_lessons = stored.settings.finished_lessons.clone();
        stored.settings.follow(&self.written.settings, &self.profile.settings);
        stored.settings.finished_lessons.extend(finished_lessons);
        stored.unbound.retain(|id, _| !self.written.unbound.contains_key(id));
        stored.old_games.retain(|game| !has_written_files || !self.written.old_games.contains(game));
        stored.add_results(&self.profile);
        self.path_of(PROFILE).map_or(Ok(()), |path| save_atomically(&path, stored.to_ron().as_bytes()))
    }
}

/// Of a damaged profile, it gives what still reads and the damage, and sets a whole copy aside.
/// One from a newer release is refused.
fn read_profile(folder: &mut DataFolder) -> Result<(Profile, Option<FileError>), FileError> {
    let Some(bytes) = folder.read(PROFILE)? else { return Ok(Default::default()) };
    let source = Source::decode(folder.path_of(PROFILE).unwrap_or_default().display(), &bytes);
    match source.clone().and_then(|source| Profile::from_ron(&source)) {
        Ok(profile) => Ok((profile, None)),
        Err(error) if source.is_ok_and(|source| Profile::is_from_newer_release(&source)) => Err(error),
        Err(mut error) => {
            let salvaged = Profile::salvage(&String::from_utf8_lossy(&bytes));
            let (copy, _) = folder.add(&format!("{DAMAGED}/{PROFILE}"), bytes);
            error.findings.truncate(1);
            Ok((salvaged, Some(error.with_hint(phrase!("profile-damaged", copy)))))
        }
    }
}
