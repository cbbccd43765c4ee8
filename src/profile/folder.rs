//! The data folder as it will be once every change is written. A file's name is its path within it, with `/`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files::{FileError, read_bytes, save_atomically};
use crate::levels::visible_files;
use crate::platform::storage;

pub(super) const GAMES: &str = "games";
pub(crate) const FINISHED: &str = "finished";
pub(crate) const ANSWERS: &str = "answers";
pub(crate) const DECKS: &str = "cards";
pub(crate) const TREES: &str = "trees";
pub(crate) const MODELS: &str = "models";
pub(crate) const PACKS: &str = "packs";
pub(crate) const PICTURES: &str = crate::games::tiles::KEPT_PICTURES;
/// A student's Python files, and a folder for each assignment.
pub(crate) const AGENTS: &str = "agents";
/// Whole copies of files that did not read.
pub(crate) const DAMAGED: &str = "damaged";
/// Every folder that holds a person's work.
pub(super) const ALL: [&str; 12] =
    ["levels", "drafts", GAMES, FINISHED, ANSWERS, DECKS, TREES, MODELS, PACKS, PICTURES, AGENTS, DAMAGED];

/// Made by whoever first needs them, which is usually the job that writes them.
type Bytes = Arc<LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>>;

#[derive(Clone, Default)]
pub(crate) struct DataFolder {
    /// With none, nothing is written, and all lasts as long as the program.
    pub(super) root: Option<PathBuf>,
    /// What is not written yet. `None` is a file to remove.
    changes: BTreeMap<String, Option<Bytes>>,
}

/// The format of the JSON files: unfinished games, answers and edited trees.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    value: T,
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Versioned { format: FORMAT, value }).expect("plain data always serialises")
}

pub(super) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let Versioned { format, value } = serde_json::from_slice(bytes).ok()?;
    (format == FORMAT).then_some(value)
}

impl DataFolder {
    pub(super) fn at(root: Option<PathBuf>) -> Self {
        Self { root, changes: BTreeMap::new() }
    }

    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        Some(name.split('/').fold(self.root.clone()?, |path, part| path.join(part)))
    }

    pub fn kept(&self, name: &str) -> Option<Vec<u8>> {
        self.read(name).ok().flatten()
    }

    /// As [`Self::kept`], where a file that cannot be read must not pass for one that is not there.
    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        match self.changes.get(name) {
            Some(change) => Ok(change.as_ref().map(|bytes| LazyLock::force(bytes).clone())),
            None => self
                .path_of(name)
                .filter(|path| storage::exists(path))
                .map(|path| read_bytes(&path))
                .transpose(),
        }
    }

    /// `None` too for a file that is damaged, or from a newer release. It is left as it is.
    pub fn kept_value<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        from_json(&self.kept(name)?)
    }

    /// The names of the files in a folder and under it, in order.
    pub fn kept_in(&self, folder: &str) -> Vec<String> {
        let name_of = |path: PathBuf| {
            let parts = path.strip_prefix(self.root.as_ref()?).ok()?.iter().map(|part| part.to_str());
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        let written = self.path_of(folder).map(|path| visible_files(&path)).unwrap_or_default();
        let unwritten = self.changes.keys().filter(|name| Path::new(name).starts_with(folder)).cloned();
        let names: BTreeSet<_> = written.into_iter().filter_map(name_of).chain(unwritten).collect();
        names.into_iter().filter(|name| self.changes.get(name).is_none_or(Option::is_some)).collect()
    }

    pub(super) fn put(&mut self, name: &str, bytes: impl FnOnce() -> Vec<u8> + Send + 'static) {
        self.changes.insert(name.to_owned(), Some(Arc::new(LazyLock::new(Box::new(bytes)))));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.changes.insert(name.to_owned(), None);
    }

    /// Keeps a file and replaces none: if another has its name, it is numbered. Gives its name, and
    /// whether it was not there already.
    pub(super) fn add(&mut self, name: &str, bytes: Vec<u8>) -> (String, bool) {
        let numbered = (2..).map(|number| storage::numbered(name, number));
        for name in std::iter::once(name.to_owned()).chain(numbered) {
            match self.read(&name) {
                Ok(Some(there)) if there == bytes => return (name, false),
                Ok(None) => {
                    self.put(&name, move || bytes);
                    return (name, true);
                }
                _ => {}
            }
        }
        unreachable!("there is no end of numbers")
    }

    /// Writes every change that it can, and gives the first failure. Those that it wrote stay, for [`Self::forget`].
    pub(super) fn write(&mut self) -> Result<(), FileError> {
        let mut changes = Vec::from_iter(std::mem::take(&mut self.changes));
        // Removing comes first, since it may make the room.
        changes.sort_by_key(|(_, bytes)| bytes.is_some());
        let mut outcome = Ok(());
        for (name, bytes) in changes {
            let Some(path) = self.path_of(&name) else { continue };
            let written = match &bytes {
                Some(bytes) => save_atomically(&path, bytes),
                None => storage::remove(&path).map_err(|error| crate::files::unwritable(&path, &error)),
            };
            self.changes.extend(written.is_ok().then_some((name, bytes)));
            outcome = outcome.and(written);
        }
        outcome
    }

    /// Lets go of the changes that a copy has written, unless they have changed again.
    pub(super) fn forget(&mut self, written: &Self) {
        let address = |bytes: &Option<Bytes>| bytes.as_ref().map(Arc::as_ptr);
        self.changes.retain(|name, bytes| written.changes.get(name).map(address) != Some(address(bytes)));
    }
}
