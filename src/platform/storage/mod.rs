//! Files and folders: on the disk, or in a browser's store.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod system;

use std::path::Path;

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
