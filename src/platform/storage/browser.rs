//! A page's files. Those in the data folder outlive a reload. The rest are what the player has opened,
//! and writing one of them is a download. Scratch files are only in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::{Kind, fresh_stamp};
use crate::platform::page;
use crate::platform::threads::locked;

fn text(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

fn paths() -> Vec<PathBuf> {
    page::paths().into_iter().map(PathBuf::from).chain(scratch_files().keys().cloned()).collect()
}

pub(crate) fn kind(path: &Path) -> Option<Kind> {
    Stamp::of(path).map(|_| Kind::File).or_else(|| list(path).next().map(|_| Kind::Folder))
}

/// A folder is whatever the names of some files begin with.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let child = |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    paths().into_iter().filter_map(child).collect::<BTreeSet<_>>().into_iter()
}

pub(crate) fn files_within(root: &Path, most: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_within = |path: &PathBuf| {
        path.strip_prefix(root).is_ok_and(|rest| rest.iter().all(|name| is_wanted(&name.to_string_lossy())))
    };
    paths().into_iter().filter(is_within).take(most).collect()
}

/// When a file was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let scratch = scratch_files().get(path).map(|(stamp, _)| *stamp);
        scratch.or_else(|| page::version(text(path)).map(|time| Self(time as u64)))
    }

    pub fn is_settled(&self) -> bool {
        true
    }
}

pub(crate) fn open(path: &Path) -> io::Result<(impl Read + io::Seek + use<>, u64)> {
    let scratch = scratch_files().get(path).map(|(_, bytes)| bytes.clone());
    let bytes = scratch.or_else(|| page::read(text(path))).ok_or(io::ErrorKind::NotFound)?;
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match page::write(text(path), bytes).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(io::ErrorKind::StorageFull.into()),
        Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    page::remove(text(path));
    Ok(())
}

pub(crate) fn try_writing(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub(crate) fn absolute(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    real_path(path.as_ref())
}

pub(crate) fn temporary_folder() -> PathBuf {
    "/tmp".into()
}

/// The files in the temporary folder, each with when it was written.
fn scratch_files() -> MutexGuard<'static, BTreeMap<PathBuf, (Stamp, Vec<u8>)>> {
    static FILES: Mutex<BTreeMap<PathBuf, (Stamp, Vec<u8>)>> = Mutex::new(BTreeMap::new());
    locked(&FILES)
}

struct ScratchFolder(PathBuf);

impl AsRef<Path> for ScratchFolder {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        scratch_files().retain(|path, _| !path.starts_with(&self.0));
    }
}

pub(crate) fn scratch_folder() -> io::Result<super::Scratch> {
    Ok(Box::new(ScratchFolder(temporary_folder().join(fresh_stamp().to_string()))))
}

pub(crate) fn write_scratch(path: &Path, bytes: &[u8]) -> io::Result<()> {
    scratch_files().insert(path.to_owned(), (Stamp(fresh_stamp()), bytes.to_vec()));
    Ok(())
}

/// Only from the temporary folder: no other of the page's files is for a program to see.
pub(crate) fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    let mut files = scratch_files();
    let copy = |(path, file): (&PathBuf, &(Stamp, Vec<u8>))| {
        Some((to.join(path.strip_prefix(from).ok()?), file.clone()))
    };
    let copies: Vec<_> = files.iter().filter_map(copy).collect();
    files.extend(copies);
    Ok(())
}

pub(crate) fn data_folder() -> Option<PathBuf> {
    Some("/recreo".into())
}

/// The store is too small for tables.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    None
}

pub(crate) fn shipped_levels_folder() -> Option<PathBuf> {
    None
}
