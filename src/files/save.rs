//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::FileError;
use crate::words::phrase;

/// Writes beside the file and then renames over it. Missing folders are made.
pub(crate) fn save_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_and_rename(path, bytes).map_err(|error| {
        FileError::whole(path.display(), phrase!("file-cannot-write", cause = super::source::explain(&error)))
    })
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link or a device itself, not what it stands for.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(old) if !old.is_file() => return fs::write(&path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft =
        tempfile::Builder::new().prefix(".recreo-").make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}
