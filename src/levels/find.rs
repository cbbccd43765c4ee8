//! Where level files are.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::Level;
use crate::assets::ShippedLevels;
use crate::files::{FileError, Source, extension};
use crate::platform::storage;

/// A search gives up after this many names, so that `--levels /` cannot stall the game.
const MOST_NAMES_VISITED: usize = 20_000;
const OWN_EXTENSIONS: [&str; 3] = ["ron", "sgf", "hsgf"];
/// Notes and pictures have these too, so they count only in a folder that has none of our own.
const OTHER_EXTENSIONS: [&str; 11] =
    ["json", "txt", "map", "maz", "lay", "num", "csv", "png", "jpg", "jpeg", "bmp"];

/// The levels built into the executable, each with its path under `levels/`.
pub(crate) fn shipped() -> impl Iterator<Item = (String, Result<Level, FileError>)> {
    ShippedLevels::iter().filter_map(|path| Some((path.to_string(), shipped_level(&path)?)))
}

/// A built-in level by its path under `levels/`, such as `maze/01-first-steps.ron`.
pub(crate) fn shipped_level(path: &str) -> Option<Result<Level, FileError>> {
    let file = ShippedLevels::get(path).filter(|_| path.ends_with(".ron"))?;
    Some(Source::decode(path, &file.data).and_then(|source| Level::from_ron(&source)))
}

/// Where a user's own levels go. It may not exist yet.
pub(crate) fn user_folder() -> Option<PathBuf> {
    Some(storage::data_folder()?.join("levels"))
}

/// The file that makes its folder a pack.
pub(crate) const PACK_FILE: &str = "pack.ron";

/// The level files in a folder and the folders within it, in order of name.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let files = visible_files(folder);
    let among = |extensions: &[&str]| -> Vec<_> {
        files.iter().filter(|file| extensions.contains(&extension(file).as_str())).cloned().collect()
    };
    Some(among(&OWN_EXTENSIONS)).filter(|own| !own.is_empty()).unwrap_or_else(|| among(&OTHER_EXTENSIONS))
}

/// Links are followed, but each folder is entered once. Hidden files and editors' drafts are left out.
pub(crate) fn visible_files(root: &Path) -> Vec<PathBuf> {
    let (mut files, mut entered, mut visited) = (Vec::new(), HashSet::new(), 0);
    let mut waiting = VecDeque::from([root.to_owned()]);
    while let Some(folder) = waiting.pop_front() {
        if !storage::real_path(&folder).is_ok_and(|real| entered.insert(real)) {
            continue;
        }
        let mut paths: Vec<_> = storage::list(&folder).take(MOST_NAMES_VISITED - visited).collect();
        visited += paths.len();
        paths.sort();
        paths.retain(|path| {
            !path.file_name().unwrap_or_default().to_string_lossy().starts_with(['.', '#', '~'])
        });
        for path in paths {
            match storage::kind(&path) {
                Some(storage::Kind::Folder) => waiting.push_back(path),
                Some(storage::Kind::File) => files.push(path),
                _ => {}
            }
        }
    }
    files.sort();
    files
}
