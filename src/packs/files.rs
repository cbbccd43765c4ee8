//! Where a pack's files lie. A pack reads nothing outside its own place, and a zip is never unpacked to disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Component, Path, PathBuf};

use crate::assets::Assets;
use crate::files::{FileError, extension, read_bytes};
use crate::levels::{PACK_FILE, visible_files};
use crate::platform::storage::{self, Stamp};
use crate::words::phrase;

const MOST_ENTRIES: usize = 1_000;
const MOST_MEGABYTES_UNPACKED: u64 = 50;

pub(crate) enum PackFiles {
    Journey,
    Folder(PathBuf),
    /// With the files beside and under its `pack.ron`, by their paths from there.
    Zip(PathBuf, BTreeMap<PathBuf, Vec<u8>>),
}

pub(crate) fn is_pack(path: &Path) -> bool {
    extension(path) == "zip" || path.ends_with(PACK_FILE) || storage::is_file(&path.join(PACK_FILE))
}

/// The folder that holds a pack, or its zip.
fn root(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    if path.ends_with(PACK_FILE) { parent.unwrap_or(Path::new(".")) } else { path }
}

/// What changes whenever one of a pack's files does. `None` while one could still change and look the same.
pub(crate) fn stamps(path: &Path) -> Option<Vec<Stamp>> {
    let files = if extension(path) == "zip" { vec![path.to_owned()] } else { visible_files(root(path)) };
    files.iter().filter_map(|file| Stamp::of(file)).map(|stamp| stamp.is_settled().then_some(stamp)).collect()
}

impl PackFiles {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        match extension(path).as_str() {
            "zip" => Self::unzip(path, &read_bytes(path)?),
            _ if crate::platform::IS_BROWSER => Ok(Self::Folder(PathBuf::new())),
            _ => Ok(Self::Folder(root(path).to_owned())),
        }
    }

    pub(super) fn unzip(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let refuse = |cause| FileError::whole(path.display(), cause);
        let damaged =
            |cause: &dyn std::error::Error| refuse(phrase!("pack-bad-zip", cause = cause.to_string()));
        let too_large =
            || refuse(phrase!("pack-too-large", files = MOST_ENTRIES, megabytes = MOST_MEGABYTES_UNPACKED));
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
        if zip.len() > MOST_ENTRIES {
            return Err(too_large());
        }
        let (mut files, mut room) = (BTreeMap::new(), MOST_MEGABYTES_UNPACKED * 1_000_000);
        for index in 0..zip.len() {
            let (entry, mut contents) = (zip.by_index(index).map_err(|error| damaged(&error))?, Vec::new());
            let Some(name) = entry.enclosed_name() else { continue };
            // The size that a zip declares may be a lie.
            entry.take(room + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
            room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
            files.insert(name, contents);
        }
        // People zip the folder as often as what is in it.
        let top =
            files.keys().filter(|name| name.ends_with(PACK_FILE)).min_by_key(|name| name.iter().count());
        let top =
            top.and_then(|name| name.parent()).ok_or_else(|| refuse(phrase!("pack-no-list")))?.to_owned();
        let within = files
            .into_iter()
            .filter_map(|(name, contents)| Some((name.strip_prefix(&top).ok()?.to_owned(), contents)));
        Ok(Self::Zip(path.to_owned(), within.collect()))
    }

    /// A file as messages name it.
    pub(super) fn name_of(&self, file: &str) -> String {
        match self {
            Self::Journey => format!("journey/{file}"),
            Self::Folder(root) | Self::Zip(root, _) => root.join(file).display().to_string(),
        }
    }

    /// `None` unless the pack holds such a file.
    pub(super) fn read(&self, file: &str) -> Option<Result<Vec<u8>, FileError>> {
        let file = PathBuf::from(file.replace('\\', "/").trim_start_matches("./"));
        file.components().all(|part| matches!(part, Component::Normal(_))).then_some(())?;
        match self {
            Self::Journey => {
                Assets::get(&format!("journey/{}", file.display())).map(|file| Ok(file.data.into_owned()))
            }
            Self::Zip(_, files) => files.get(&file).cloned().map(Ok),
            Self::Folder(root) => {
                // A symbolic link may lead out.
                let path = storage::real_path(root.join(file).as_path()).ok()?;
                (path.starts_with(storage::real_path(root).ok()?) && storage::is_file(&path))
                    .then(|| read_bytes(&path))
            }
        }
    }
}
