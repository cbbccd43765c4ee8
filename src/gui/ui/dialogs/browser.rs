//! Choosing a file in a browser: its own picker to open one; to save one, a download or the page's store.

use std::path::{Path, PathBuf};
use std::task::Poll;

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui};

use super::naming::{completed, unused_name};
use crate::files::{file_name, read_bytes, save_atomically};
use crate::gui::app::intents::Problems;
use crate::gui::ui::widgets::{alert, button, heading, note, sheet, tabs, with_buttons};
use crate::levels::{files_under, user_folder};
use crate::platform::{page, storage};
use crate::words::{printable, say};

pub(super) enum Chooser {
    Picking,
    Downloading(String),
    /// A level, which can also be kept. With the kept file that is about to be deleted.
    Naming(String, Option<PathBuf>),
}

impl Chooser {
    pub fn to_open(_: &egui::Context, extensions: &'static [&'static str]) -> Self {
        page::pick(&extensions.iter().map(|extension| format!(".{extension},")).collect::<String>());
        Self::Picking
    }

    /// Only what belongs in a folder is worth keeping.
    pub fn to_save(_: &egui::Context, name: &str, folder: Option<PathBuf>) -> Self {
        match folder.and(user_folder()) {
            Some(kept) => Self::Naming(unused_name(&kept, name), None),
            None => Self::Downloading(name.to_owned()),
        }
    }

    pub fn show(&mut self, context: &egui::Context, commands: &mut Commands) -> Poll<Option<PathBuf>> {
        match self {
            Self::Picking => page::picked()
                .map_or(Poll::Pending, |name| Poll::Ready((!name.is_empty()).then(|| name.into()))),
            Self::Downloading(name) => Poll::Ready(Some(PathBuf::from(&*name))),
            Self::Naming(name, doomed) => {
                let (mut open, mut chosen, folder) = (true, None, user_folder().unwrap_or_default());
                sheet(context, say!("dialog-save"), 440.0, &mut open, |ui| {
                    chosen = destination(ui, name, &folder);
                    kept_files(ui, commands, &folder, doomed);
                });
                if open && chosen.is_none() { Poll::Pending } else { Poll::Ready(chosen) }
            }
        }
    }
}

fn destination(ui: &mut Ui, name: &mut String, folder: &Path) -> Option<PathBuf> {
    ui.add(egui::TextEdit::singleline(name).char_limit(80).desired_width(f32::INFINITY).margin(7));
    name.retain(|letter| !['/', '\\'].contains(&letter));
    let typed = PathBuf::from(name.trim().trim_start_matches(['.', '#', '~']));
    let file = completed(&typed, "ron").unwrap_or(typed);
    if file.file_name().is_none() {
        alert(ui, say!("dialog-needs-name"));
        return None;
    }
    // The level lists hold only RON.
    let kept = folder.join(file.with_extension("ron"));
    let keep = if storage::exists(&kept) { say!("browser-replace") } else { say!("browser-keep") };
    let pressed = tabs(ui, &[keep, say!("browser-download")], Some(0));
    note(ui, say!("browser-keep.help"));
    pressed.map(|index| if index == 0 { kept } else { file })
}

fn kept_files(ui: &mut Ui, commands: &mut Commands, folder: &Path, doomed: &mut Option<PathBuf>) {
    let files = files_under(folder);
    if !files.is_empty() {
        heading(ui, say!("browser-kept"));
    }
    for file in files {
        with_buttons(ui, printable(&file_name(&file)), |ui| {
            let is_doomed = doomed.as_ref() == Some(&file);
            let deleting =
                button(ui, if is_doomed { say!("browser-delete.sure") } else { say!("browser-delete") });
            if deleting.clicked() && !deleting.double_clicked() {
                match is_doomed {
                    true => page::remove(&file.to_string_lossy()),
                    false => *doomed = Some(file.clone()),
                }
            }
            if button(ui, say!("browser-download")).clicked() {
                let name = Path::new(file.file_name().unwrap_or_default());
                if let Err(error) = read_bytes(&file).and_then(|bytes| save_atomically(name, &bytes)) {
                    commands.trigger(Problems(error));
                }
            }
        });
    }
}
