//! Files and folders: on the disk, or in a browser's store.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod system;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use system::*;

/// A folder that goes, with all that is in it, when this is dropped.
pub(crate) type Scratch = Box<dyn AsRef<Path> + Send + Sync>;

/// What a path leads to, through any links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Folder,
    /// A pipe or a device.
    #[cfg(not(target_family = "wasm"))]
    Other,
}

pub(crate) fn exists(path: &Path) -> bool {
    kind(path).is_some()
}

pub(crate) fn is_file(path: &Path) -> bool {
    kind(path) == Some(Kind::File)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    kind(path) == Some(Kind::Folder)
}

/// A name for when another file has it: `models/a.ron` becomes `models/a-2.ron`.
pub(crate) fn numbered(name: &str, number: usize) -> String {
    let stem = name.rfind('.').filter(|&dot| !name[dot..].contains('/')).unwrap_or(name.len());
    format!("{}-{number}{}", &name[..stem], &name[stem..])
}

/// The time in microseconds, and later than the last one given: a name for a new file, which sorts by age.
pub(crate) fn fresh_stamp() -> u64 {
    static LATEST: AtomicU64 = AtomicU64::new(0);
    LATEST
        .fetch_max(web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64, Ordering::Relaxed);
    LATEST.fetch_add(1, Ordering::Relaxed)
}
