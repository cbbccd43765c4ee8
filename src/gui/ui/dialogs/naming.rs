//! The names under which files are saved.

use std::path::{Path, PathBuf};

use crate::files::{extension, file_name, unused_path};

const LEVEL_EXTENSIONS: [&str; 4] = ["ron", "json", "sgf", "hsgf"];

/// `name`, with a number if `folder` has a file of that name.
pub(super) fn unused_name(folder: &Path, name: &str) -> String {
    file_name(&unused_path(&folder.join(name)))
}

/// With the `wanted` extension added, if it lacks one that will do. The ".1" of "Level 1.1" is none.
pub(super) fn completed(path: &Path, wanted: &str) -> Option<PathBuf> {
    let typed = extension(path);
    let will_do = typed == wanted || wanted == "ron" && LEVEL_EXTENSIONS.contains(&typed.as_str());
    (!will_do).then(|| path.with_added_extension(wanted))
}
