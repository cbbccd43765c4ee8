//! Follows the folders of levels, and says what has changed. It keeps no level itself.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{ImportHints, Level, files_under, load_first, shipped, user_folder};
use crate::files::{FileError, Source, read_bytes};
use crate::games::GameKind;
use crate::platform::storage::{self, Stamp};

/// One level, or a file that should have been one.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// The same from run to run: the path under `levels/` if it is shipped, or else the full path.
    pub id: String,
    /// Lists go by this and then by id: 0 if it is shipped, and then a number for each folder.
    pub rank: usize,
    /// A broken file may not say which game it is for.
    pub kind: Option<GameKind>,
    /// `None` for a level that is only in the executable.
    pub path: Option<PathBuf>,
    pub level: Result<Arc<Level>, FileError>,
    /// The text of a tree or a lesson, which is no level of any game.
    pub for_lab: Option<Arc<Source>>,
}

impl Listing {
    /// The rank of a pack's levels, which no list shows.
    pub const IN_PACK: usize = usize::MAX;

    pub fn built_in(id: String, level: Result<Level, FileError>) -> Self {
        Self {
            id,
            rank: 0,
            kind: level.as_ref().ok().map(Level::kind),
            path: None,
            level: level.map(Arc::new),
            for_lab: None,
        }
    }

    /// The level's name, or its file's.
    pub fn name(&self) -> String {
        let file = |_| crate::words::printable(self.id.rsplit(['/', '\\']).next().unwrap_or_default());
        self.level.as_ref().map_or_else(file, |level| level.name.shown())
    }
}

/// Every level on offer now, with those in `folders`.
pub(crate) fn listings(folders: &[PathBuf]) -> Vec<Listing> {
    let mut watcher = Watcher::new(folders);
    let built_in =
        shipped().filter(|_| !watcher.has_shipped_files()).map(|(id, level)| Listing::built_in(id, level));
    let mut listings: Vec<_> = built_in.collect();
    listings.extend(watcher.files().iter().map(|file| watcher.read(file)));
    listings.sort_by_key(|listing| (listing.rank, listing.id.clone()));
    listings
}

pub(crate) enum Change {
    /// The file is new, or is not as it was.
    Read(Listing),
    Gone(String),
}

pub(crate) struct Watcher {
    /// If there is one, its files stand in for the built-in levels.
    shipped_folder: Option<PathBuf>,
    folders: Vec<PathBuf>,
    /// Files followed wherever they are, each with what it leaves unsaid.
    opened: BTreeMap<PathBuf, ImportHints>,
    seen: BTreeMap<String, Seen>,
}

struct File {
    id: String,
    rank: usize,
    path: PathBuf,
}

/// A file as it was last read.
struct Seen {
    /// `None` if the file could change and look the same.
    stamp: Option<Stamp>,
    checksum: Option<u32>,
    /// The last look found it broken or gone, which is also how a save in progress looks.
    in_doubt: bool,
}

impl Seen {
    fn now(path: &Path) -> Self {
        let stamp = Stamp::of(path).filter(Stamp::is_settled);
        Self { stamp, checksum: read_bytes(path).ok().map(|bytes| crc32fast::hash(&bytes)), in_doubt: false }
    }
}

impl Watcher {
    /// For the user's own levels, those in `folders`, and the shipped ones if they are files.
    pub fn new(folders: &[PathBuf]) -> Self {
        let folders = user_folder().into_iter().chain(folders.iter().map(|folder| full(folder))).collect();
        Self::over(storage::shipped_levels_folder(), folders)
    }

    fn over(shipped_folder: Option<PathBuf>, folders: Vec<PathBuf>) -> Self {
        Self { shipped_folder, folders, opened: BTreeMap::new(), seen: BTreeMap::new() }
    }

    pub fn has_shipped_files(&self) -> bool {
        self.shipped_folder.is_some()
    }

    /// Reads a file now, wherever it is, and follows it from here on. It keeps the last hints given.
    pub fn open(&mut self, path: &Path, hints: Option<ImportHints>) -> Listing {
        let path = full(path);
        self.opened.insert(path.clone(), hints.unwrap_or_else(|| self.hints_of(&path)));
        let file = self.files().into_iter().find(|file| file.path == path);
        self.read(&file.expect("every opened file is listed"))
    }

    pub fn hints_of(&self, path: &Path) -> ImportHints {
        self.opened.get(&full(path)).cloned().unwrap_or_default()
    }

    /// Only files whose size or time has changed are read. A file must be broken or gone at two looks
    /// in a row before it is said to be: call this about four times a second.
    pub fn look(&mut self) -> Vec<Change> {
        let (mut old, mut changes) = (std::mem::take(&mut self.seen), Vec::new());
        for file in self.files() {
            let Some(before) = old.remove(&file.id) else {
                changes.push(Change::Read(self.read(&file)));
                continue;
            };
            let is_untouched = before.stamp.is_some() && before.stamp == Stamp::of(&file.path);
            let now = if is_untouched { Seen { in_doubt: false, ..before } } else { Seen::now(&file.path) };
            if now.checksum == before.checksum {
                self.seen.insert(file.id, now);
                continue;
            }
            match self.read(&file) {
                Listing { level: Err(_), .. } if !before.in_doubt => {
                    self.seen.insert(file.id, Seen { in_doubt: true, ..before });
                }
                listing => changes.push(Change::Read(listing)),
            }
        }
        for (id, before) in old {
            match before.in_doubt {
                true => changes.push(Change::Gone(id)),
                false => drop(self.seen.insert(id, Seen { in_doubt: true, ..before })),
            }
        }
        changes
    }

    fn read(&mut self, File { id, rank, path }: &File) -> Listing {
        self.seen.insert(id.clone(), Seen::now(path));
        let level = load_first(path, &self.hints_of(path)).map(Arc::new);
        let for_lab = level.is_err().then(|| super::lab_source(path)).flatten().map(Arc::new);
        let guess = || guess_kind(path).filter(|_| for_lab.is_none());
        let kind = level.as_ref().map(|level| level.kind()).ok().or_else(guess);
        Listing { id: id.clone(), rank: *rank, kind, path: Some(path.clone()), level, for_lab }
    }

    /// Every file that should be listed, once.
    fn files(&self) -> Vec<File> {
        let mut files = Vec::new();
        if let Some(root) = &self.shipped_folder {
            files.extend(files_under(root).into_iter().map(|path| {
                let id = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
                File { id, rank: 0, path }
            }));
        }
        let groups = self.folders.iter().map(|folder| files_under(folder)).chain([self
            .opened
            .keys()
            .cloned()
            .collect()]);
        for (rank, paths) in (1..).zip(groups) {
            files.extend(paths.into_iter().map(|path| File { id: path.display().to_string(), rank, path }));
        }
        let mut seen = HashSet::new();
        files.retain(|file| {
            seen.insert(file.path.clone())
                && (!file.path.ends_with(super::PACK_FILE) || self.opened.contains_key(&file.path))
        });
        files
    }
}

/// The game that a broken file's tag or folder names.
fn guess_kind(path: &Path) -> Option<GameKind> {
    let tagged = Source::read(path).ok().and_then(|source| {
        source.text.lines().find_map(|line| GameKind::from_name(line.split_once('(')?.0.trim()))
    });
    tagged.or_else(|| GameKind::from_name(path.parent()?.file_name()?.to_str()?))
}

/// One spelling for a path. The file's own link is kept, since an editor may replace it.
fn full(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let is_roundabout = path.components().any(|part| part == std::path::Component::ParentDir);
    if is_roundabout { storage::real_path(&path).unwrap_or(path) } else { path }
}
