//! Saving the edited level without losing anyone's work.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Event, If, On, Res, ResMut};

use super::original::{Home, Original};
use super::{Drafts, Editor, kept, text_of, watching};
use crate::files::revision::{edits, in_style_of, revised};
use crate::files::{FileError, extension, file_name, read_bytes, save_atomically, unused_path};
use crate::games::tiles::Artwork;
use crate::gui::app::Egui;
use crate::gui::app::intents::outcome;
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::ui::dialogs::{pick_new_file, saved};
use crate::levels::{self, tag_of, user_folder};
use crate::packs::StopFile;
use crate::platform::storage;
use crate::words::{Phrase, phrase};

/// The file that Save as has chosen.
#[derive(Event, Clone)]
pub(super) struct SaveTo(PathBuf);

/// Another format is only a copy.
pub(super) fn save_to(chosen: On<SaveTo>, mut editor: If<ResMut<Editor>>, mut desk: Desk) {
    let path = &chosen.0;
    let result = if extension(path) == "ron" {
        editor.write_file(path, &desk.drafts)
    } else {
        let level = editor.judge.level().map_err(Clone::clone);
        level.and_then(|level| levels::save(path, level)).map(|()| saved(path))
    };
    desk.tell(result);
}

/// What saving needs beside the editor.
#[derive(SystemParam)]
pub(super) struct Desk<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub egui: Res<'w, Egui>,
    pub drafts: Res<'w, Drafts>,
    pack: ResMut<'w, CurrentPack>,
}

impl Desk<'_, '_> {
    fn tell(&mut self, result: Result<Phrase, FileError>) {
        outcome(result).trigger(&mut self.commands);
    }
}

impl Editor {
    /// Asks first if the level has changed where it is written.
    pub(super) fn save(&mut self, desk: &mut Desk) {
        match (&self.original.home, self.original.read_again()) {
            (Home::Nowhere, _) => self.save_as(desk),
            (Home::Stop { .. }, _) if !self.is_unsaved() => desk.tell(Ok(phrase!("editor-nothing-to-save"))),
            (Home::File(path), _) if !storage::exists(path) => self.overwrite(desk),
            (_, Ok(now)) if now.text == self.original.text => {
                self.original = now;
                self.overwrite(desk);
            }
            (Home::Stop { .. }, Err(error)) => desk.tell(Err(error)),
            _ => self.is_contested = true,
        }
    }

    pub(super) fn overwrite(&mut self, desk: &mut Desk) {
        let result = match self.original.home.clone() {
            Home::Nowhere => return self.save_as(desk),
            Home::File(path) => self.write_file(&path, &desk.drafts),
            Home::Stop { pack, index } => self.write_stop(pack, index, desk),
        };
        desk.tell(result);
    }

    pub(super) fn save_as(&self, desk: &mut Desk) {
        let folder = if let Home::File(path) = &self.original.home { path.parent() } else { None };
        let folder = folder.map(Path::to_owned).or_else(user_folder);
        desk.commands.trigger(pick_new_file(self.level.file_name("ron"), folder, SaveTo));
    }

    fn write_file(&mut self, path: &Path, drafts: &Drafts) -> Result<Phrase, FileError> {
        let (home, folder) = (Home::File(path.to_owned()), path.parent().unwrap_or(Path::new("")));
        if let Some(artwork) = self.picture_to_bring(&home, drafts) {
            match (artwork.seen_from(folder), artwork.bitmap()) {
                (Some(renamed), _) => self.draft.set_artwork(renamed),
                (None, Ok(bitmap)) => {
                    let file = unused_path(&path.with_extension("png"));
                    save_atomically(&file, &bitmap.to_png())?;
                    self.draft.set_artwork(Artwork::new(&file_name(&file), folder));
                }
                (None, Err(_)) => {}
            }
        }
        let text = self.revised_text(drafts);
        let (text, old_bytes) = match &self.original.home {
            Home::File(old) => (text, read_bytes(old).unwrap_or_default()),
            Home::Stop { .. } => (unindented(&text), Vec::new()),
            Home::Nowhere => (text, Vec::new()),
        };
        save_atomically(path, &in_style_of(&old_bytes, &text))?;
        self.start_from(Original { home, file: path.display().to_string(), text });
        Ok(saved(path))
    }

    fn write_stop(
        &mut self,
        pack: Option<PathBuf>,
        index: usize,
        desk: &mut Desk,
    ) -> Result<Phrase, FileError> {
        let is_journey = pack.is_none();
        let pack = pack.map_or_else(StopFile::copy_journey, Ok)?;
        let (stop, name) = (StopFile::open(Some(&pack), index)?, pack.display().to_string());
        if !tag_of(&stop.level.text).eq_ignore_ascii_case(self.level.kind().tag()) {
            return Err(FileError::whole(name, phrase!("pack-stop-gone", number = index + 1)));
        }
        let bitmap =
            self.picture_to_bring(&self.original.home, &desk.drafts).and_then(|new| new.bitmap().ok());
        let picture = bitmap.map(|bitmap| (stop.unused_picture_name(), bitmap.to_png()));
        if let Some((name, bytes)) = &picture {
            self.draft.set_artwork(Artwork::of_bytes(name, bytes));
        }
        stop.save(&self.revised_text(&desk.drafts), picture)?;
        self.start_from(Original::of_stop(Some(pack.clone()), index)?);
        if is_journey {
            desk.pack.follow_quietly(pack);
            return Ok(phrase!("editor-journey-copied", pack = name));
        }
        Ok(phrase!("editor-stop-saved", number = index + 1, pack = name))
    }

    /// The designer's own picture, unless the level at `home` names it already.
    fn picture_to_bring(&self, home: &Home, drafts: &Drafts) -> Option<Artwork> {
        let artwork = self.draft.artwork().filter(|artwork| !artwork.is_ours())?;
        let before = drafts.read(&self.original, &self.original.text);
        let is_new = before.is_none_or(|(level, _)| level.setup.artwork() != Some(artwork));
        (is_new || *home != self.original.home).then(|| artwork.clone())
    }

    /// The level as its designer wrote it, with only the edits made.
    fn revised_text(&self, drafts: &Drafts) -> String {
        let edited = self.text();
        let text = revised(&self.original.text, &edits(&self.saved, &edited));
        let read = |text| drafts.read(&self.original, text).map(|(level, draft)| text_of(&level, &*draft));
        if read(&text).zip(read(&edited)).is_some_and(|(ours, meant)| edits(&ours, &meant).is_empty()) {
            return text;
        }
        // A field that only spelt out a default, such as the usual goal, does not suit the new board.
        revised(&text, edits(&text, &edited).iter().filter(|edit| edit.removes()))
    }

    fn start_from(&mut self, original: Original) {
        (self.saved, self.draft_name) = (self.text(), kept::name_for(&original));
        (self.watching, self.original) = (watching(&original.home), original);
    }
}

/// A level that was written inside a pack, as a file of its own.
fn unindented(text: &str) -> String {
    let last = text.trim_end().rsplit('\n').next().unwrap_or_default();
    let margin = &last[..last.len() - last.trim_start().len()];
    text.trim_end().replace(&format!("\n{margin}"), "\n") + "\n"
}
