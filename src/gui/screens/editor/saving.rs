//! Saving the edited level without losing anyone's work.

use std::path::{Path, PathBuf};

use bevy_egui::egui;

use super::Editor;
use crate::files::{Source, extension, read_bytes, save_atomically};
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::ui::dialogs;
use crate::levels::{Level, Replay, user_folder};
use crate::words::phrase;

const PURPOSE: &str = "editor";

/// The file that the level belongs in.
pub(super) struct Home {
    pub path: Option<PathBuf>,
    /// The file's bytes when we last read or wrote it.
    on_disk: Option<Vec<u8>>,
    /// The level's text at that time.
    text: String,
    /// The file has changed outside, and the designer must say what to do.
    pub is_contested: bool,
}

impl Home {
    pub fn of(session: &Session, text: String) -> Self {
        // An imported maze or a saved game must not be replaced by a plain level.
        let is_plain = |path: &PathBuf| {
            Source::read(path)
                .and_then(|source| Level::from_ron(&source))
                .is_ok_and(|level| level.replay == Replay::default())
        };
        let path = session.path.clone().filter(|path| extension(path) == "ron" && is_plain(path));
        Self {
            on_disk: path.as_deref().and_then(|path| read_bytes(path).ok()),
            path,
            text,
            is_contested: false,
        }
    }

    pub fn holds(&self, text: &str) -> bool {
        self.text == text
    }
}

impl Editor {
    pub(super) fn save(&mut self, context: &egui::Context) {
        match self.home.path.clone() {
            None => self.save_as(context),
            Some(path) if read_bytes(&path).is_ok_and(|now| Some(now) != self.home.on_disk) => {
                self.home.is_contested = true
            }
            Some(path) => self.write(context, &path),
        }
    }

    pub(super) fn save_as(&self, context: &egui::Context) {
        let folder =
            self.home.path.as_deref().and_then(Path::parent).map(Path::to_owned).or_else(user_folder);
        request(context, Request::PickNew { purpose: PURPOSE, name: self.level.file_name("ron"), folder });
    }

    /// Saves to the file that the dialog chose, if it just did.
    pub(super) fn finish_save_as(&mut self, context: &egui::Context) {
        if let Some(path) = dialogs::picked(context, PURPOSE) {
            self.write(context, &path);
        }
    }

    pub(super) fn write(&mut self, context: &egui::Context, path: &Path) {
        let text = self.text();
        if let Err(error) = save_atomically(path, text.as_bytes()) {
            return request(context, Request::Problems(error));
        }
        self.home = Home {
            path: Some(path.to_owned()),
            on_disk: Some(text.clone().into_bytes()),
            text,
            is_contested: false,
        };
        request(context, Request::Notice(phrase!("ui-saved", file = path.display().to_string())));
        self.leaving.take().into_iter().for_each(|wish| request(context, wish));
    }
}
