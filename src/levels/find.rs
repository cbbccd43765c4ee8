//! Where level files are.

use std::path::{Path, PathBuf};

use super::Level;
use crate::assets::ShippedLevels;
use crate::files::{FileError, Source, extension, read_bytes};
use crate::platform::storage;

/// A search gives up after this many names, so that `--levels /` cannot stall the game.
const MOST_NAMES_VISITED: usize = 20_000;
const OWN_EXTENSIONS: [&str; 3] = ["ron", "sgf", "hsgf"];
/// Notes and pictures have these too, so they count only in a folder that has none of our own.
const OTHER_EXTENSIONS: [&str; 13] =
    ["json", "txt", "map", "maz", "lay", "num", "csv", "xlsx", "ods", "png", "jpg", "jpeg", "bmp"];

/// The levels built into the executable, each with its path under `levels/`.
pub(crate) fn shipped() -> impl Iterator<Item = (String, Result<Level, FileError>)> {
    ShippedLevels::iter().filter_map(|path| Some((path.to_string(), shipped_level(&path)?)))
}

/// The bytes of each shipped RON file, by its path under `levels/`: from `folder` if they are files.
pub(crate) fn shipped_files(folder: Option<&Path>) -> Vec<(String, Vec<u8>)> {
    let built_in = |path: &str| Some((path.to_owned(), ShippedLevels::get(path)?.data.into_owned()));
    let on_disk = |path: &PathBuf| Some((path_within(folder?, path), read_bytes(path).ok()?));
    let mut files: Vec<_> = match folder {
        Some(folder) => files_under(folder).iter().filter_map(on_disk).collect(),
        None => ShippedLevels::iter().filter_map(|path| built_in(&path)).collect(),
    };
    files.retain(|(path, _)| path.ends_with(".ron") && !Path::new(path).ends_with(PACK_FILE));
    files
}

/// With the same slashes on every system.
pub(super) fn path_within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// A built-in level by its path under `levels/`, such as `maze/01-first-steps.ron`.
pub(crate) fn shipped_level(path: &str) -> Option<Result<Level, FileError>> {
    Some(shipped_source(path)?.and_then(|source| Level::from_ron(&source)))
}

pub(crate) fn shipped_source(path: &str) -> Option<Result<Source, FileError>> {
    ShippedLevels::get(path).filter(|_| path.ends_with(".ron")).map(|file| Source::decode(path, &file.data))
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

/// In order of name. Hidden files and editors' backups are left out.
pub(crate) fn visible_files(root: &Path) -> Vec<PathBuf> {
    let mut files =
        storage::files_within(root, MOST_NAMES_VISITED, |name| !name.starts_with(['.', '#', '~']));
    files.sort();
    files
}
