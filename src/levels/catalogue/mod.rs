//! Every level on offer, kept in step with the files.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::find::editable_shipped_folder;
use super::{ImportHints, Level, files_under, load_first, user_folder};
use crate::files::{FileError, Source};
use crate::games::GameKind;

/// Some disks keep times this coarsely, so a file this new could change again and look the same.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

/// One level, or a file that should have been one.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// The same from run to run: the path under `levels/` if it is shipped, or else the full path.
    pub id: String,
    /// A broken file may not say which game it is for.
    pub kind: Option<GameKind>,
    /// `None` for a level that is only in the executable.
    pub path: Option<PathBuf>,
    pub level: Result<Arc<Level>, FileError>,
    /// The latest version that read without a problem.
    pub last_good: Option<Arc<Level>>,
    /// What the file looked like when it was read, unless it must be read again anyway.
    stamp: Option<(u64, SystemTime)>,
    /// The last look found it broken or gone, which is also how a save in progress looks.
    in_doubt: bool,
}

/// Cheap to clone, so that it can be refreshed on another thread.
#[derive(Clone, Debug)]
pub(crate) struct Catalogue {
    /// If there is one, its files stand in for the built-in levels.
    shipped_folder: Option<PathBuf>,
    folders: Vec<PathBuf>,
    /// Files followed wherever they are, each with what it leaves unsaid.
    opened: Vec<(PathBuf, ImportHints)>,
    listings: Vec<Listing>,
}

impl Catalogue {
    /// The `shipped` levels (see [`super::shipped`]), the user's own, and those in `folders`.
    pub fn new(
        shipped: impl IntoIterator<Item = (String, Result<Level, FileError>)>,
        folders: &[PathBuf],
    ) -> Self {
        let folders = user_folder().into_iter().chain(folders.iter().map(|folder| full(folder))).collect();
        Self::over(shipped, editable_shipped_folder(), folders)
    }

    fn over(
        shipped: impl IntoIterator<Item = (String, Result<Level, FileError>)>,
        shipped_folder: Option<PathBuf>,
        folders: Vec<PathBuf>,
    ) -> Self {
        let built_in = shipped.into_iter().filter(|_| shipped_folder.is_none());
        let mut listings: Vec<_> = built_in.map(|(id, level)| Listing::new(id, None, level)).collect();
        listings.sort_by(|one, other| one.id.cmp(&other.id));
        let mut catalogue = Self { shipped_folder, folders, opened: Vec::new(), listings };
        catalogue.refresh();
        catalogue
    }

    /// Shipped levels first, then each folder's, in order of file name.
    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn of_kind(&self, kind: GameKind) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(move |listing| listing.kind == Some(kind))
    }

    pub fn get(&self, id: &str) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.id == id)
    }

    /// Reads a file now, wherever it is, and follows it from here on.
    pub fn open(&mut self, path: &Path) -> &Listing {
        let path = full(path);
        if self.opened.iter().all(|(opened, _)| *opened != path) {
            self.opened.push((path.clone(), ImportHints::default()));
        }
        let hints = self.hints_for(&path);
        let known = self.listings.iter().position(|listing| listing.path.as_ref() == Some(&path));
        let index = known.unwrap_or(self.listings.len());
        match self.listings.get_mut(index) {
            Some(listing) => listing.accept(load_first(&path, &hints)),
            None => self.listings.push(Listing::read(path.display().to_string(), &path, &hints)),
        }
        &self.listings[index]
    }

    /// As [`Self::open`]. Every later reading of the file has the same hints.
    pub fn open_with(&mut self, path: &Path, hints: &ImportHints) -> &Listing {
        // The first entry for a path is the one that counts.
        self.opened.insert(0, (full(path), hints.clone()));
        self.open(path)
    }

    fn hints_for(&self, path: &Path) -> ImportHints {
        let opened = self.opened.iter().find(|(opened, _)| opened == path);
        opened.map(|(_, hints)| hints.clone()).unwrap_or_default()
    }

    /// Looks at the files again, and gives the ids that are new, changed or gone.
    ///
    /// Only files whose size or time has changed are read. A file must be broken or gone at two looks
    /// in a row before it is listed so: call this about four times a second.
    pub fn refresh(&mut self) -> Vec<String> {
        let order: HashMap<_, _> =
            self.listings.iter().zip(0..).map(|(old, at)| (old.id.clone(), at)).collect();
        let mut old: HashMap<_, _> =
            self.listings.extract_if(.., |old| old.path.is_some()).map(|old| (old.id.clone(), old)).collect();
        let mut changed = Vec::new();
        for (id, path) in self.files() {
            let hints = self.hints_for(&path);
            let (listing, has_changed) = match old.remove(&id) {
                Some(mut listing) => {
                    let has_changed = listing.look_again(&path, &hints);
                    (listing, has_changed)
                }
                None => (Listing::read(id, &path, &hints), true),
            };
            changed.extend(has_changed.then(|| listing.id.clone()));
            self.listings.push(listing);
        }
        let mut missing: Vec<_> = old.into_values().collect();
        missing.sort_by_key(|listing| order[&listing.id]);
        for listing in missing {
            if listing.in_doubt {
                changed.push(listing.id);
            } else {
                let place = self.listings.len().min(order[&listing.id]);
                self.listings.insert(place, Listing { in_doubt: true, ..listing });
            }
        }
        changed
    }

    /// Every file that should be listed, once.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let mut files = Vec::new();
        if let Some(root) = &self.shipped_folder {
            files.extend(files_under(root).into_iter().map(|path| {
                let id = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
                (id, path)
            }));
        }
        let found = self.folders.iter().flat_map(|folder| files_under(folder));
        let opened = self.opened.iter().map(|(path, _)| path.clone());
        files.extend(found.chain(opened).map(|path| (path.display().to_string(), path)));
        let mut seen = HashSet::new();
        files.retain(|(_, path)| seen.insert(path.clone()));
        files
    }
}

impl Listing {
    /// The level's name, or its file's.
    pub fn name(&self) -> String {
        let file = || crate::words::printable(self.id.rsplit(['/', '\\']).next().unwrap_or_default());
        self.last_good.as_ref().map_or_else(file, |level| level.name.shown())
    }

    fn new(id: String, path: Option<&Path>, level: Result<Level, FileError>) -> Self {
        let level = level.map(Arc::new);
        let kind = level.as_ref().map(|level| level.kind()).ok().or_else(|| guess_kind(path?));
        let (path, last_good) = (path.map(Path::to_owned), level.clone().ok());
        Self { id, kind, path, level, last_good, stamp: None, in_doubt: false }
    }

    fn read(id: String, path: &Path, hints: &ImportHints) -> Self {
        let stamp = stamp(path);
        Self { stamp, ..Self::new(id, Some(path), load_first(path, hints)) }
    }

    /// Whether it has changed.
    fn look_again(&mut self, path: &Path, hints: &ImportHints) -> bool {
        let (stamp, was_in_doubt) = (stamp(path), std::mem::take(&mut self.in_doubt));
        if stamp.is_some() && stamp == self.stamp {
            return false;
        }
        let level = load_first(path, hints);
        let has_changed = level.as_ref() != self.level.as_deref();
        self.in_doubt = has_changed && level.is_err() && !was_in_doubt;
        if self.in_doubt {
            return false;
        }
        self.stamp = stamp;
        if has_changed {
            self.accept(level);
        }
        has_changed
    }

    fn accept(&mut self, level: Result<Level, FileError>) {
        self.level = level.map(Arc::new);
        if let Ok(level) = &self.level {
            (self.kind, self.last_good) = (Some(level.kind()), Some(level.clone()));
        }
    }
}

/// A file's size and time, once they can be trusted to change with it.
fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let found = fs::metadata(path).ok()?;
    let time = found.modified().ok()?;
    let distance = time.elapsed().unwrap_or_else(|ahead| ahead.duration());
    (distance > CLOCK_GRAIN).then_some((found.len(), time))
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
    if is_roundabout { fs::canonicalize(&path).unwrap_or(path) } else { path }
}

#[cfg(test)]
mod tests;
