//! A pack's stop as the editor sees it: one level, whose changes go back to where each part was written.

use std::path::{Path, PathBuf};

use super::PackFiles;
use super::read::file_named;
use crate::assets::Assets;
use crate::files::revision::{self, Edit, edits, field, replaced, revised};
use crate::files::{FileError, Source, unused_path};
use crate::games::tiles::Artwork;
use crate::levels::{PACK_FILE, Terms, shipped_source};
use crate::platform::storage;
use crate::words::phrase;

/// A stop that has a level, as its files are now.
pub(crate) struct StopFile {
    files: PackFiles,
    list: Source,
    index: usize,
    place: Place,
    /// The level as it is written.
    written: String,
    /// The same, with the stop's terms in place of its own.
    pub level: Source,
}

enum Place {
    InList,
    File(String),
    Shipped,
}

impl StopFile {
    /// The journey has no path.
    pub fn open(pack: Option<&Path>, index: usize) -> Result<Self, FileError> {
        let files = pack.map_or(Ok(PackFiles::Journey), PackFiles::open)?;
        let gone =
            || FileError::whole(files.name_of(PACK_FILE), phrase!("pack-stop-gone", number = index + 1));
        let list = files.source(PACK_FILE).ok_or_else(gone)??;
        let stop = stop_in(&list.text, index).ok_or_else(gone)?;
        let level = field(stop, "level").ok_or_else(gone)?;
        let (place, Source { file, text: written }) =
            match ron::from_str::<String>(level).map(|name| file_named(&name)) {
                Err(_) => (Place::InList, Source { file: list.file.clone(), text: level.to_owned() }),
                Ok(file) => match files.source(&file) {
                    Some(own) => (Place::File(file), own?),
                    None => (Place::Shipped, shipped_source(&file).ok_or_else(gone)??),
                },
            };
        let text = revised(&written, edits("Stop()", stop).iter().filter(|edit| is_term(edit)));
        Ok(Self { files, list, index, place, written, level: Source { file, text } })
    }

    /// How many stops a pack lists, even if some of them do not read.
    pub fn count(pack: &Path) -> usize {
        let list = PackFiles::open(pack).and_then(|files| files.list()).ok();
        list.and_then(|list| Some(revision::items(field(&list.text, "stops")?)?.len())).unwrap_or(0)
    }

    /// Copies the journey to the designer's own folder, where it can be changed.
    pub fn copy_journey() -> Result<PathBuf, FileError> {
        let folder = unused_path(&storage::data_folder().unwrap_or_default().join("packs").join("journey"));
        let copy = |name: &str| {
            Some((name.strip_prefix("journey/")?.to_owned(), Assets::get(name)?.data.into_owned()))
        };
        PackFiles::Folder(folder.clone())
            .write(&Vec::from_iter(Assets::iter().filter_map(|name| copy(&name))))?;
        Ok(folder)
    }

    pub fn picture(&self, name: &str) -> Option<Artwork> {
        self.files.picture(name).ok()
    }

    /// A name for a new picture that none of the pack's files has.
    pub fn unused_picture_name(&self) -> String {
        let mut names = (1..).map(|number| format!("picture-{number}.png"));
        names.find(|name| self.files.read(name).is_none()).expect("the numbers do not end")
    }

    /// Makes [`Self::level`] say `text`, and adds the file of a new picture.
    ///
    /// A term goes on the stop, unless only the level has it. One of our levels that changes is written in place.
    pub fn save(&self, text: &str, picture: Option<(String, Vec<u8>)>) -> Result<(), FileError> {
        let stop = stop_in(&self.list.text, self.index).expect("it was found when it was opened");
        let is_for_stop = |edit: &&Edit| {
            is_term(edit) && (field(stop, edit.name).is_some() || field(&self.written, edit.name).is_none())
        };
        let edits = edits(&self.level.text, text);
        let level = revised(&self.written, edits.iter().filter(|edit| edit.removes() || !is_for_stop(edit)));
        let mut new_stop = revised(stop, edits.iter().filter(is_for_stop));
        let mut changed = Vec::from_iter(picture);
        let old_level = field(&new_stop, "level").expect("only terms have changed");
        match &self.place {
            _ if level == self.written => {}
            Place::File(file) => changed.push(self.files.in_style(file, &level)?),
            Place::InList => new_stop = replaced(&new_stop, old_level, &level),
            Place::Shipped => {
                new_stop = replaced(&new_stop, old_level, &level.trim().replace('\n', "\n        "))
            }
        }
        if new_stop != stop {
            changed.push(self.files.in_style(PACK_FILE, &replaced(&self.list.text, stop, &new_stop))?);
        }
        self.files.write(&changed)
    }
}

fn stop_in(list: &str, index: usize) -> Option<&str> {
    revision::items(field(list, "stops")?)?.get(index).copied()
}

fn is_term(edit: &Edit) -> bool {
    Terms::FIELDS.contains(&edit.name)
}
