//! Choosing a file on the disk.

use std::path::{Path, PathBuf};
use std::task::Poll;

use bevy::prelude::Commands;
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter};

use super::naming::unused_name;
use crate::files::extension;
use crate::platform::storage;
use crate::words::say;

pub(super) struct Chooser(FileDialog);

impl Chooser {
    /// With no `extensions`, any file will do.
    pub fn to_open(context: &egui::Context, extensions: &'static [&'static str]) -> Self {
        let mut dialog = new_dialog(context, None);
        if !extensions.is_empty() {
            let name = extensions.join(", ");
            let filter = Filter::new(move |path: &Path| extensions.contains(&extension(path).as_str()));
            dialog = dialog.add_file_filter(&name, filter).default_file_filter(&name);
        }
        dialog.pick_file();
        Self(dialog)
    }

    pub fn to_save(context: &egui::Context, name: &str, folder: Option<PathBuf>) -> Self {
        let folder = folder.filter(|folder| storage::create_folder(folder).is_ok());
        let folder = folder.or_else(|| last_used(context));
        let name = unused_name(folder.as_deref().unwrap_or(Path::new("")), name);
        let mut dialog = new_dialog(context, folder).default_file_name(&name);
        dialog.save_file();
        Self(dialog)
    }

    /// Ready with no path if the player thought better of it.
    pub fn show(&mut self, context: &egui::Context, _: &mut Commands) -> Poll<Option<PathBuf>> {
        self.0.update(context);
        let Some(path) = self.0.take_picked() else {
            return if matches!(self.0.state(), DialogState::Open) {
                Poll::Pending
            } else {
                Poll::Ready(None)
            };
        };
        context.data_mut(|data| data.insert_temp(last_folder(), path.parent().map(PathBuf::from)));
        Poll::Ready(Some(path))
    }
}

fn last_folder() -> egui::Id {
    egui::Id::new("last-folder")
}

fn last_used(context: &egui::Context) -> Option<PathBuf> {
    context.data(|data| data.get_temp::<Option<PathBuf>>(last_folder())).flatten()
}

fn new_dialog(context: &egui::Context, folder: Option<PathBuf>) -> FileDialog {
    let room = context.viewport_rect().size() - egui::vec2(40.0, 80.0);
    // The library paints these two fields black, whatever the theme.
    let is_dark = context.global_style().visuals.dark_mode;
    let dialog = FileDialog::new()
        .show_search(is_dark)
        .show_path_edit_button(is_dark)
        .labels(labels())
        .default_size(room.min(egui::vec2(720.0, 420.0)))
        .max_size(room)
        .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
        .show_menu_button(false)
        .show_left_panel(room.x > 480.0)
        .show_pinned_folders(false);
    match folder.or_else(|| last_used(context)) {
        Some(folder) => dialog.initial_directory(folder),
        None => dialog,
    }
}

fn labels() -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: say!("dialog-open"),
        title_save_file: say!("dialog-save"),
        cancel: say!("ui-cancel"),
        overwrite: say!("dialog-overwrite"),
        heading_places: say!("dialog-places"),
        heading_devices: say!("dialog-devices"),
        heading_removable_devices: say!("dialog-removable"),
        home_dir: say!("dialog-home"),
        desktop_dir: say!("dialog-desktop"),
        documents_dir: say!("dialog-documents"),
        downloads_dir: say!("dialog-downloads"),
        audio_dir: say!("dialog-music"),
        pictures_dir: say!("dialog-pictures"),
        videos_dir: say!("dialog-videos"),
        selected_file: say!("dialog-file"),
        file_name: say!("dialog-file"),
        file_filter_all_files: say!("dialog-all-files"),
        save_extension_any: say!("dialog-all-files"),
        open_button: say!("dialog-open"),
        save_button: say!("dialog-save"),
        cancel_button: say!("ui-cancel"),
        overwrite_file_modal_text: say!("dialog-exists"),
        err_empty_folder_name: say!("dialog-needs-name"),
        err_empty_file_name: say!("dialog-needs-name"),
        err_directory_exists: say!("dialog-name-taken"),
        err_file_exists: say!("dialog-name-taken"),
        ..Default::default()
    }
}
