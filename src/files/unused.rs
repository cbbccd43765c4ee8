//! Names that replace nothing.

use std::path::{Path, PathBuf};

use crate::platform::storage;

/// `path` if nothing is there, and otherwise the first of `a-2.ron`, `a-3.ron`… that is free.
pub(crate) fn unused_path(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let mut paths = std::iter::once(path.to_owned()).chain((2..).map(numbered));
    paths.find(|path| !storage::exists(path)).expect("the numbers do not end")
}
