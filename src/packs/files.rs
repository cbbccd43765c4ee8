//! Where a pack's files lie. A pack reads nothing outside its own place, and a zip is never unpacked to disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use crate::assets::Assets;
use crate::files::revision::in_style_of;
use crate::files::{FileError, Source, extension, is_inside, read_bytes, save_atomically};
use crate::games::tiles::Artwork;
use crate::levels::{PACK_FILE, visible_files};
use crate::picture::Photo;
use crate::platform::storage;
use crate::words::phrase;

const MOST_ENTRIES: usize = 1_000;
const MOST_MEGABYTES_UNPACKED: u64 = 50;

pub(crate) enum PackFiles {
    Journey,
    Folder(PathBuf),
    Zip {
        path: PathBuf,
        /// The folder in it that holds its `pack.ron`.
        top: PathBuf,
        files: BTreeMap<PathBuf, Vec<u8>>,
    },
}

pub(crate) fn is_pack(path: &Path) -> bool {
    extension(path) == "zip" || path.ends_with(PACK_FILE) || storage::is_file(&path.join(PACK_FILE))
}

/// The folder that holds a pack, or its zip.
fn root(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    if path.ends_with(PACK_FILE) { parent.unwrap_or(Path::new(".")) } else { path }
}

/// The files whose changes may change a pack.
pub(crate) fn files_of(path: &Path) -> Vec<PathBuf> {
    if extension(path) == "zip" {
        return vec![path.to_owned()];
    }
    let mut files = visible_files(root(path));
    files.retain(|file| extension(file) == "ron" || Photo::EXTENSIONS.contains(&extension(file).as_str()));
    files.extend(path.ends_with(PACK_FILE).then(|| path.to_owned()));
    files
}

impl PackFiles {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        match extension(path).as_str() {
            "zip" => Self::unzip(path, &read_bytes(path)?),
            // What is handed to a page comes with no folder.
            _ if crate::platform::IS_BROWSER && path == Path::new(PACK_FILE) => {
                Ok(Self::Folder(PathBuf::new()))
            }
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
        Ok(Self::Zip { path: path.to_owned(), top, files })
    }

    /// A file as messages name it.
    pub(super) fn name_of(&self, file: &str) -> String {
        match self {
            Self::Journey => format!("journey/{file}"),
            Self::Folder(root) | Self::Zip { path: root, .. } => root.join(file).display().to_string(),
        }
    }

    /// `None` unless the pack holds such a file.
    pub(super) fn read(&self, file: &str) -> Option<Result<Vec<u8>, FileError>> {
        let file = inside(file)?;
        match self {
            Self::Journey => {
                Assets::get(&format!("journey/{}", file.display())).map(|file| Ok(file.data.into_owned()))
            }
            Self::Zip { top, files, .. } => files.get(&top.join(file)).cloned().map(Ok),
            Self::Folder(root) => {
                // A symbolic link may lead out.
                let path = storage::real_path(root.join(file).as_path()).ok()?;
                (path.starts_with(storage::real_path(root).ok()?) && storage::is_file(&path))
                    .then(|| read_bytes(&path))
            }
        }
    }

    /// The same, as text.
    pub(super) fn source(&self, file: &str) -> Option<Result<Source, FileError>> {
        self.read(file).map(|bytes| Source::decode(self.name_of(file), &bytes?))
    }

    pub(super) fn list(&self) -> Result<Source, FileError> {
        let missing = || FileError::whole(self.name_of(PACK_FILE), phrase!("pack-no-list"));
        self.source(PACK_FILE).ok_or_else(missing)?
    }

    /// A file and its new text, to be written in the style of the old one.
    pub(super) fn in_style(&self, file: &str, text: &str) -> Result<(String, Vec<u8>), FileError> {
        let old = self.read(file).unwrap_or(Ok(Vec::new()))?;
        Ok((file.to_owned(), in_style_of(&old, text)))
    }

    /// A picture is one of the pack's files, or one of ours.
    pub(super) fn picture(&self, name: &str) -> Result<Artwork, FileError> {
        match self.read(name) {
            Some(bytes) => Ok(Artwork::of_bytes(name, &bytes?)),
            None if Artwork::ours().any(|ours| ours == name) => Ok(Artwork::new(name, Path::new(""))),
            None => Err(FileError::whole(self.name_of(PACK_FILE), phrase!("pack-no-such-file", name))),
        }
    }

    /// Adds or replaces some files, and leaves the others as they are.
    pub(super) fn write(&self, changed: &[(String, Vec<u8>)]) -> Result<(), FileError> {
        let mut changed = changed.iter().filter_map(|(name, bytes)| Some((inside(name)?, &bytes[..])));
        match self {
            Self::Journey => unreachable!("the journey is copied before it is changed"),
            Self::Folder(root) => {
                changed.try_for_each(|(file, bytes)| save_atomically(&root.join(file), bytes))
            }
            Self::Zip { path, top, .. } => {
                let changed: Vec<_> = changed.map(|(file, bytes)| (top.join(file), bytes)).collect();
                let zip = rezipped(&read_bytes(path)?, &changed).map_err(|cause| {
                    FileError::whole(path.display(), phrase!("pack-bad-zip", cause = cause.to_string()))
                })?;
                save_atomically(path, &zip)
            }
        }
    }
}

/// A file's path in its pack, unless the name leads out of it.
fn inside(name: &str) -> Option<PathBuf> {
    let file = PathBuf::from(name.replace('\\', "/").trim_start_matches("./"));
    is_inside(&file).then_some(file)
}

fn rezipped(old: &[u8], changed: &[(PathBuf, &[u8])]) -> zip::result::ZipResult<Vec<u8>> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(old))?, zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let entry = old.by_index_raw(index)?;
        let name = entry.enclosed_name();
        if changed.iter().all(|(file, _)| Some(file) != name.as_ref()) {
            new.raw_copy_file(entry)?;
        }
    }
    for (file, bytes) in changed {
        new.start_file(file.to_string_lossy().replace('\\', "/"), zip::write::SimpleFileOptions::default())?;
        new.write_all(bytes)?;
    }
    Ok(new.finish()?.into_inner())
}
