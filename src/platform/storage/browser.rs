//! A page's files. Those in the data folder outlive a reload. The rest are what the player has opened,
//! and writing one of them is a download.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::Kind;
use crate::platform::page;

fn text(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

pub(crate) fn kind(path: &Path) -> Option<Kind> {
    Stamp::of(path).map(|_| Kind::File).or_else(|| list(path).next().map(|_| Kind::Folder))
}

/// A folder is whatever the names of some files begin with.
pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let child = |path: String| Some(folder.join(Path::new(&path).strip_prefix(folder).ok()?.iter().next()?));
    page::paths().into_iter().filter_map(child).collect::<BTreeSet<_>>().into_iter()
}

pub(crate) fn files_within(root: &Path, most: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_within = |path: &PathBuf| {
        path.strip_prefix(root).is_ok_and(|rest| rest.iter().all(|name| is_wanted(&name.to_string_lossy())))
    };
    page::paths().into_iter().map(PathBuf::from).filter(is_within).take(most).collect()
}

/// When a file was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        page::version(text(path)).map(|time| Self(time as u64))
    }

    pub fn is_settled(&self) -> bool {
        true
    }
}

pub(crate) fn open(path: &Path) -> io::Result<(impl Read + io::Seek + use<>, u64)> {
    let bytes = page::read(text(path)).ok_or(io::ErrorKind::NotFound)?;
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

pub(crate) fn scratch_folder() -> io::Result<super::Scratch> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn write_scratch(_: &Path, _: &[u8]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn copy_folder(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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
