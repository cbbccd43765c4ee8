//! The machine's own files.

pub(crate) use std::env::temp_dir as temporary_folder;
use std::fs::{self, File};
pub(crate) use std::fs::{canonicalize as real_path, create_dir_all as create_folder};
use std::io::{self, Read, Write};
pub(crate) use std::path::absolute;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::{Kind, Scratch, is_file, is_folder};

pub(crate) fn kind(path: &Path) -> Option<Kind> {
    let found = fs::metadata(path).ok()?;
    Some(if found.is_dir() {
        Kind::Folder
    } else if found.is_file() {
        Kind::File
    } else {
        Kind::Other
    })
}

/// What is in a folder, in no order.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The files in a folder and the folders within it, among the first `most` names. Links are
/// followed, but each folder is entered once.
pub(crate) fn files_within(root: &Path, most: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let mut entered = std::collections::HashSet::new();
    // A folder's own files come first, so that a large folder within it cannot hide them.
    let order = |entry: &walkdir::DirEntry| {
        (!entry.file_type().is_file(), entry.path_is_symlink(), entry.file_name().to_owned())
    };
    let walk = walkdir::WalkDir::new(root).follow_links(true).sort_by_key(order).into_iter();
    let walk = walk.filter_entry(|entry| {
        (entry.depth() == 0 || is_wanted(&entry.file_name().to_string_lossy()))
            && (!entry.file_type().is_dir() || real_path(entry.path()).is_ok_and(|real| entered.insert(real)))
    });
    let files = walk.take(most).flatten().filter(|entry| entry.depth() > 0 && entry.file_type().is_file());
    files.map(walkdir::DirEntry::into_path).collect()
}

/// A file's size and time, which change when it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64, SystemTime);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        Some(Self(found.len(), found.modified().ok()?))
    }

    /// Some disks keep times so coarsely that a new file could change again and look the same.
    pub fn is_settled(&self) -> bool {
        self.1.elapsed().unwrap_or_else(|ahead| ahead.duration()) > Duration::from_secs(2)
    }
}

/// A file to read from, and its length. A pipe's or a device's is 0.
pub(crate) fn open(path: &Path) -> io::Result<(impl Read + io::Seek + use<>, u64)> {
    let file = File::open(path)?;
    let length = file.metadata().map_or(0, |found| found.len());
    Ok((file, length))
}

/// Writes beside the file and then renames over it, so that a crash or a full disk leaves the old
/// one whole. Missing folders are made.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link or a device itself, not what it stands for.
    let path = real_path(path).unwrap_or_else(|_| path.to_owned());
    let Some(mut draft) = draft_of(&path)? else { return fs::write(&path, bytes) };
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// A file that is not there is as good as removed.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if kind(path).is_none() { Ok(()) } else { Err(error) })
}

/// Fails as [`write`] would, and leaves the file as it is.
pub(crate) fn try_writing(path: &Path) -> io::Result<()> {
    draft_of(path).map(drop)
}

/// A device has none: it is written in place.
fn draft_of(path: &Path) -> io::Result<Option<tempfile::NamedTempFile>> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(None),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    create_folder(folder)?;
    remove_abandoned_drafts(folder);
    let [prefix, suffix] = DRAFT_NAME;
    let draft = (tempfile::Builder::new().prefix(prefix).suffix(suffix))
        .make_in(folder, |draft| File::create_new(draft))?;
    // The system lets go of the lock however we die. A disk with no locks keeps its drafts.
    let _ = draft.as_file().try_lock();
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(Some(draft))
}

/// How a draft's name begins and ends.
const DRAFT_NAME: [&str; 2] = [".recreo-", ".draft"];

/// Clears what killed saves left in a folder, the first time that we save there.
fn remove_abandoned_drafts(folder: &Path) {
    static CLEARED: std::sync::Mutex<Vec<PathBuf>> = std::sync::Mutex::new(Vec::new());
    let Ok(mut cleared) = CLEARED.lock() else { return };
    if cleared.iter().any(|known| known == folder) {
        return;
    }
    cleared.push(folder.to_owned());
    for path in list(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // A draft is locked before it is written, so a new and empty one may still have an owner.
        let is_abandoned = name.starts_with(DRAFT_NAME[0])
            && name.ends_with(DRAFT_NAME[1])
            && is_file(&path)
            && Stamp::of(&path).is_some_and(|stamp| stamp.0 > 0 || stamp.is_settled())
            && File::open(&path).is_ok_and(|draft| draft.try_lock().is_ok());
        if is_abandoned {
            let _ = fs::remove_file(path);
        }
    }
}

/// A new folder, which goes with all that is in it when it is dropped.
pub(crate) fn scratch_folder() -> io::Result<Scratch> {
    Ok(Box::new(tempfile::TempDir::with_prefix("recreo-")?))
}

/// Writes a file that need not outlive a crash, and so does not wait for the disk.
pub(crate) fn write_scratch(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), create_folder)?;
    fs::write(path, bytes)
}

/// Copies the files and folders in one folder into another.
pub(crate) fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    walkdir::WalkDir::new(from).into_iter().try_for_each(|entry| {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() { create_folder(copy) } else { fs::copy(entry.path(), copy).map(drop) }
    })
}

/// Settings, saved games and the user's levels. `RECREO_HOME` overrides the system's choice.
pub(crate) fn data_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(etcetera::choose_base_strategy().ok()?.data_dir().join("recreo")))
}

/// Tables that can be built again.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    chosen_home()
        .map(|home| home.join("cache"))
        .or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("recreo")))
}

fn chosen_home() -> Option<PathBuf> {
    if cfg!(test) {
        // Tests must neither see nor touch the files of whoever runs them.
        return Some(std::env::current_exe().ok()?.with_file_name("recreo-test-home"));
    }
    std::env::var_os("RECREO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

/// The shipped levels as files that can be edited: in the checkout that we are run from, or beside
/// the executable in a release archive.
pub(crate) fn shipped_levels_folder() -> Option<PathBuf> {
    let is_checkout = |folder: &&Path| {
        fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|text| text.contains("name = \"recreo\""))
    };
    let here = std::env::current_dir().ok();
    let checkout = here.as_deref().and_then(|here| here.ancestors().find(is_checkout));
    let executable = std::env::current_exe().ok();
    let archive = executable.as_deref().and_then(Path::parent);
    let mut folders = checkout.into_iter().chain(archive).map(|root| root.join("levels"));
    // Tests use the built-in levels, so that none can edit the checkout.
    folders.find(|levels| !cfg!(test) && is_folder(&levels.join("maze")))
}
