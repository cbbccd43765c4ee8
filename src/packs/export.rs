//! Packs levels into a zip.

use std::path::Path;

use super::read::FORMAT;
use crate::files::{FieldWriter, quoted, zipped};
use crate::games::tiles::Artwork;
use crate::levels::{Level, PACK_FILE, Replay};

/// A file for each level and each picture, and a `pack.ron` that lists them, to be given a story.
pub(crate) fn to_zip([title, author, ending]: [&str; 3], levels: impl IntoIterator<Item = Level>) -> Vec<u8> {
    let (mut files, mut stops) = (Vec::new(), Vec::new());
    for (number, mut level) in (1..).zip(levels) {
        let name = |extension| format!("{number:02}-{}", level.file_name(extension));
        let (file, picture) = (name("ron"), name("png"));
        if let Some(Ok(bitmap)) =
            level.setup.artwork().filter(|artwork| !artwork.is_ours()).map(Artwork::bitmap)
        {
            level.setup.set_artwork(Artwork::new(&picture, Path::new("")));
            files.push((picture, bitmap.to_png()));
        }
        stops.push(format!("Stop(level: {}, story: \"\")", quoted(&file)));
        files.push((file, Level { replay: Replay::default(), ..level }.to_ron().into_bytes()));
    }
    let mut list = FieldWriter::new("Pack", FORMAT);
    list.field("title", &title);
    list.field("author", &author);
    list.field("ending", &ending);
    list.rows("stops", stops);
    files.push((PACK_FILE.to_owned(), list.finish().into_bytes()));
    zipped(files)
}
