//! What floats over any screen: the file dialog, a file's problems, and passing notices.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{FileDialog, FileDialogLabels, Filter};

use super::widgets::{note, problems, sheet};
use super::{Egui, Hud, theme};
use crate::files::{FileError, extension, save_atomically};
use crate::gui::app::HudSystems;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::wake::Wake;
use crate::levels::{self, Level};
use crate::platform::storage;
use crate::words::{Phrase, phrase, printable, say};

const NOTICE_SECONDS: f64 = 3.5;
const FILE_DIALOG_IS_OPEN: &str = "file-dialog-is-open";
const LEVEL_PURPOSE: &str = "level";

/// Asks for any file that holds a level, and opens it.
pub(crate) const PICK_LEVEL: Request = Request::Pick { purpose: LEVEL_PURPOSE, extensions: &[] };

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_systems(Hud, (listen, file_dialog, problem_sheet, notice).chain().in_set(HudSystems::Overlays));
}

/// The file that was chosen after a [`Request::Pick`] with this purpose, once.
pub(crate) fn picked(context: &egui::Context, purpose: &str) -> Option<PathBuf> {
    context.data_mut(|data| data.remove_temp(egui::Id::new(("picked", purpose))))
}

pub(crate) fn is_file_dialog_open(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(egui::Id::new(FILE_DIALOG_IS_OPEN))).unwrap_or(false)
}

/// Asks where to save `bytes`, suggesting `name`, and saves them there.
pub(crate) fn save_as(context: &egui::Context, name: &str, bytes: impl AsRef<[u8]>) {
    request(context, Request::SaveAs { name: name.to_owned(), bytes: bytes.as_ref().into() });
}

#[cfg(test)]
pub(crate) fn close_file_dialog(world: &mut World) {
    world.resource_mut::<Dialogs>().file = None;
}

enum Errand {
    Save(Arc<[u8]>),
    SaveLevel(Arc<Level>),
    Pick(&'static str),
}

#[derive(Resource, Default)]
struct Dialogs {
    file: Option<(FileDialog, Errand)>,
    last_folder: Option<PathBuf>,
    problems: Option<FileError>,
    /// With the time at which it appeared.
    notice: Option<(Phrase, f64)>,
}

impl Dialogs {
    fn ask_where(&mut self, context: &egui::Context, name: &str, errand: Errand) {
        let mut dialog = self.new_file_dialog(context).default_file_name(name);
        dialog.save_file();
        self.file = Some((dialog, errand));
    }

    fn new_file_dialog(&self, context: &egui::Context) -> FileDialog {
        let room = context.viewport_rect().size() - egui::vec2(40.0, 80.0);
        let dialog = FileDialog::new()
            .labels(labels())
            .default_size(room.min(egui::vec2(720.0, 420.0)))
            .max_size(room);
        let dialog = dialog
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
            .show_menu_button(false)
            .show_pinned_folders(false);
        match &self.last_folder {
            Some(folder) => dialog.initial_directory(folder.clone()),
            None => dialog,
        }
    }
}

fn listen(egui: Res<Egui>, mut requests: MessageReader<Request>, mut dialogs: ResMut<Dialogs>) {
    for request in requests.read() {
        match request {
            Request::Notice(text) => dialogs.notice = Some((text.clone(), egui.input(|input| input.time))),
            Request::Problems(error) => dialogs.problems = Some(error.clone()),
            Request::Open(_) => dialogs.problems = None,
            Request::Copy(text) => egui.copy_text(text.clone()),
            Request::SaveAs { name, bytes } => {
                dialogs.ask_where(&egui, name, Errand::Save(Arc::clone(bytes)))
            }
            Request::SaveLevel(game) => {
                dialogs.ask_where(&egui, &game.file_name("ron"), Errand::SaveLevel(Arc::clone(game)))
            }
            Request::PickNew { purpose, name, folder } => {
                if let Some(folder) = folder.as_ref().filter(|folder| storage::create_folder(folder).is_ok())
                {
                    dialogs.last_folder = Some(folder.clone());
                }
                dialogs.ask_where(&egui, name, Errand::Pick(purpose));
            }
            &Request::Pick { purpose, extensions } => {
                let mut dialog = dialogs.new_file_dialog(&egui);
                if !extensions.is_empty() {
                    let name = extensions.join(", ");
                    let filter = Filter::new(move |path: &std::path::Path| {
                        extensions.contains(&extension(path).as_str())
                    });
                    dialog = dialog.add_file_filter(&name, filter).default_file_filter(&name);
                }
                dialog.pick_file();
                dialogs.file = Some((dialog, Errand::Pick(purpose)));
            }
            _ => {}
        }
    }
}

fn file_dialog(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    egui.data_mut(|data| data.insert_temp(egui::Id::new(FILE_DIALOG_IS_OPEN), dialogs.file.is_some()));
    let Some((mut dialog, errand)) = dialogs.file.take() else { return };
    dialog.update(&egui);
    let Some(path) = dialog.take_picked() else {
        dialogs.file =
            matches!(dialog.state(), egui_file_dialog::DialogState::Open).then_some((dialog, errand));
        return;
    };
    dialogs.last_folder = path.parent().map(PathBuf::from);
    let notice = Request::Notice(phrase!("ui-saved", file = path.display().to_string()));
    let saved = |()| notice;
    match errand {
        Errand::Pick(LEVEL_PURPOSE) => request(&egui, Request::OpenFile(path)),
        Errand::Pick(purpose) => {
            egui.data_mut(|data| data.insert_temp(egui::Id::new(("picked", purpose)), path));
        }
        Errand::Save(bytes) => {
            request(&egui, save_atomically(&path, &bytes).map_or_else(Request::Problems, saved))
        }
        Errand::SaveLevel(game) => {
            request(&egui, levels::save(&path, &game).map_or_else(Request::Problems, saved))
        }
    }
}

fn problem_sheet(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let Some(error) = &dialogs.problems else { return };
    let mut open = true;
    sheet(&egui, say!("ui-file-has-problems"), 560.0, &mut open, |ui| {
        note(ui, printable(&error.file));
        problems(ui, error, usize::MAX);
    });
    dialogs.problems.take_if(|_| !open);
}

fn notice(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>, mut wake: ResMut<Wake>) {
    dialogs.notice.take_if(|(_, since)| egui.input(|input| input.time) - *since > NOTICE_SECONDS);
    let Some((text, _)) = &dialogs.notice else { return };
    wake.within_a_second();
    let area = egui::Area::new("notice".into()).order(egui::Order::Tooltip).interactable(false);
    area.anchor(egui::Align2::CENTER_TOP, [0.0, 6.0]).show(&egui, |ui| {
        ui.set_max_width((egui.viewport_rect().width() - 80.0).min(520.0));
        egui::Frame::new().fill(theme::TEXT).corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.label(egui::RichText::new(text.to_string()).color(theme::GROUND));
        });
    });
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
        ..default()
    }
}
