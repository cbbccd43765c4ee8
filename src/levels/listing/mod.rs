//! The files that are listed as levels, and what each reads as. It keeps no level itself.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::find::path_within;
use super::{ImportHints, Level, files_under, load_first, shipped, user_folder};
use crate::files::{FileError, Source, checksum};
use crate::games::GameKind;
use crate::games::graph::Ends;
use crate::platform::storage;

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
    /// Where the command line put that graph's start and goals.
    pub ends: Ends,
    /// Of the file, as it was read.
    pub checksum: Option<u32>,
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
            ends: Ends::default(),
            checksum: None,
        }
    }

    /// A file that makes no level may be one of the Lab's, or may still say which game it is for.
    pub fn of_file(id: String, path: PathBuf, level: Result<Level, FileError>) -> Self {
        let for_lab = level.is_err().then(|| super::lab_source(&path)).flatten().map(Arc::new);
        let guess = || guess_kind(&path).filter(|_| for_lab.is_none());
        let kind = level.as_ref().map(Level::kind).ok().or_else(guess);
        Self { kind, path: Some(path), for_lab, ..Self::built_in(id, level) }
    }

    /// The level's name, or its file's.
    pub fn name(&self) -> String {
        let file = |_| crate::words::printable(self.id.rsplit(['/', '\\']).next().unwrap_or_default());
        self.level.as_ref().map_or_else(file, |level| level.name.shown())
    }
}

/// Every level on offer now, with those in `folders`.
pub(crate) fn listings(folders: &[PathBuf]) -> Vec<Listing> {
    let mut files = LevelFiles::new(folders);
    let built_in =
        shipped().filter(|_| files.shipped_folder.is_none()).map(|(id, level)| Listing::built_in(id, level));
    let mut listings: Vec<_> = built_in.collect();
    listings.extend(files.files().iter().map(|file| files.read(file)));
    listings.sort_by_key(|listing| (listing.rank, listing.id.clone()));
    listings
}

pub(crate) enum Change {
    /// The file is new, or is not as it was.
    Read(Listing),
    Gone(String),
}

#[derive(Default)]
pub(crate) struct LevelFiles {
    /// If there is one, its files stand in for the built-in levels.
    shipped_folder: Option<PathBuf>,
    folders: Vec<PathBuf>,
    /// Files followed wherever they are, each with the flags that the command line gave for it.
    opened: BTreeMap<PathBuf, ImportHints>,
    /// The readings that the user has chosen, by the checksum of the content that they were chosen for.
    readings: BTreeMap<u32, ImportHints>,
    /// Each file's id, and its checksum when it was last read.
    listed: BTreeMap<PathBuf, (String, Option<u32>)>,
}

struct File {
    id: String,
    rank: usize,
    path: PathBuf,
}

impl LevelFiles {
    /// For the user's own levels, those in `folders`, and the shipped ones if they are files.
    pub fn new(folders: &[PathBuf]) -> Self {
        let folders = user_folder().into_iter().chain(folders.iter().map(|folder| full(folder))).collect();
        Self::over(storage::shipped_levels_folder(), folders)
    }

    fn over(shipped_folder: Option<PathBuf>, folders: Vec<PathBuf>) -> Self {
        Self { shipped_folder, folders, ..Self::default() }
    }

    /// Notes a file that has been read, so that it is read again only when it changes.
    pub fn adopt(&mut self, listing: &Listing) {
        self.listed.extend(listing.path.clone().map(|path| (path, (listing.id.clone(), listing.checksum))));
    }

    /// What to [`watch`](crate::files::watch).
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files().into_iter().map(|file| file.path).collect()
    }

    /// Reads a file now, wherever it is, and follows it from here on. Any hints are kept for this content alone.
    pub fn open(&mut self, path: &Path, hints: Option<ImportHints>) -> Listing {
        self.readings.extend(checksum(path).zip(hints));
        self.follow(path, ImportHints::default())
    }

    /// The same for a file on the command line, whose flags hold while it is edited.
    pub fn follow(&mut self, path: &Path, flags: ImportHints) -> Listing {
        let path = full(path);
        self.readings.extend(
            checksum(&path).zip(Some(flags.clone()).filter(|flags| *flags != ImportHints::default())),
        );
        self.opened.insert(path.clone(), flags);
        let file = self.files().into_iter().find(|file| file.path == path);
        self.read(&file.expect("every opened file is listed"))
    }

    pub fn hints_of(&self, path: &Path) -> ImportHints {
        let content = (!self.readings.is_empty()).then(|| checksum(path)).flatten();
        let chosen = content.and_then(|content| self.readings.get(&content));
        chosen.or(self.opened.get(&full(path))).cloned().unwrap_or_default()
    }

    /// Reads those of `paths` that are not as they were last read.
    pub fn refresh(&mut self, paths: Vec<PathBuf>) -> Vec<Change> {
        let files: BTreeMap<_, _> = self.files().into_iter().map(|file| (file.path.clone(), file)).collect();
        let change = |path: PathBuf| match files.get(&path) {
            None => self.listed.remove(&path).map(|(id, _)| Change::Gone(id)),
            Some(_) if self.listed.get(&path).is_some_and(|(_, read)| *read == checksum(&path)) => None,
            Some(file) => Some(Change::Read(self.read(file))),
        };
        paths.into_iter().filter_map(change).collect()
    }

    fn read(&mut self, File { id, rank, path }: &File) -> Listing {
        let hints = self.hints_of(path);
        let (checksum, level) = (checksum(path), load_first(path, &hints));
        let mut listing =
            Listing { rank: *rank, checksum, ..Listing::of_file(id.clone(), path.clone(), level) };
        if hints.graph != Ends::default() {
            let source = listing.for_lab.or_else(|| super::graph_source(path).ok().map(Arc::new));
            listing = Listing { kind: None, for_lab: source, ends: hints.graph, ..listing };
        }
        self.adopt(&listing);
        listing
    }

    /// Every file that should be listed, once.
    fn files(&self) -> Vec<File> {
        let mut files = Vec::new();
        if let Some(root) = &self.shipped_folder {
            let shipped = |path: PathBuf| File { id: path_within(root, &path), rank: 0, path };
            files.extend(files_under(root).into_iter().map(shipped));
        }
        let opened = self.opened.keys().cloned().collect();
        for (rank, paths) in (1..).zip(self.folders.iter().map(|folder| files_under(folder)).chain([opened]))
        {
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
