//! Several files as one.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use zip::CompressionMethod::Stored;
use zip::write::SimpleFileOptions;

/// A zip of some paths and their bytes, the first of each path. A program stays executable, and is too large to compress quickly.
pub(crate) fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let (mut zip, mut names) = (zip::ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for (name, bytes) in files.into_iter().filter(|(name, _)| names.insert(name.clone())) {
        let is_program = bytes.starts_with(b"#!") || bytes.starts_with(b"\x7fELF");
        let options = match is_program {
            true => SimpleFileOptions::default().unix_permissions(0o755).compression_method(Stored),
            false => SimpleFileOptions::default(),
        };
        let written = zip.start_file(name, options).and_then(|()| Ok(zip.write_all(&bytes)?));
        written.expect("writing to memory cannot fail");
    }
    zip.finish().expect("writing to memory cannot fail").into_inner()
}
