//! Exports the level being edited, with any of the designer's others, as a pack.

use std::collections::BTreeSet;

use bevy::prelude::{Local, MessageReader, Res};
use bevy_egui::egui;

use super::Editor;
use crate::gui::app::Egui;
use crate::gui::app::library::Library;
use crate::gui::app::requests::Request;
use crate::gui::ui::dialogs;
use crate::gui::ui::widgets::{heading, note, primary_button, sheet, toggle};
use crate::levels::Level;
use crate::words::say;

#[derive(Default)]
pub(super) struct PackForm {
    is_open: bool,
    title: String,
    author: String,
    /// By id.
    included: BTreeSet<String>,
}

pub(super) fn show(
    egui: Res<Egui>,
    editor: Res<Editor>,
    library: Library,
    mut requests: MessageReader<Request>,
    mut form: Local<PackForm>,
) {
    let PackForm { is_open, title, author, included } = &mut *form;
    *is_open |= requests.read().any(|request| matches!(request, Request::ExportPack));
    let mut is_done = false;
    sheet(&egui, say!("pack-export"), 440.0, is_open, |ui| {
        for (name, text) in
            [(say!("pack-export.title"), &mut *title), (say!("pack-export.author"), &mut *author)]
        {
            heading(ui, name);
            ui.add(egui::TextEdit::singleline(text).char_limit(100).desired_width(f32::INFINITY).margin(6));
        }
        heading(ui, say!("pack-export.levels"));
        let (mut levels, edited) = (Vec::new(), editor.judge.level().ok());
        for listing in
            library.listings().filter(|listing| listing.rank > 0 && listing.path != editor.home.path)
        {
            let (Ok(level), mut is_in) = (&listing.level, included.remove(&listing.id)) else { continue };
            toggle(ui, &mut is_in, format!("{} · {}", level.kind().title(), listing.name()));
            levels.extend(is_in.then(|| Level::clone(level)));
            included.extend(is_in.then(|| listing.id.clone()));
        }
        note(ui, say!("pack-export.note", name = editor.level.name.shown()));
        let is_ready = edited.is_some() && !title.trim().is_empty();
        is_done = ui.add_enabled_ui(is_ready, |ui| primary_button(ui, say!("dialog-save"))).inner.clicked();
        if let Some(edited) = edited.filter(|_| is_done) {
            let edited = Level { setup: edited.setup.clone(), ..editor.level.clone() };
            let file = Level { name: crate::words::Caption::new(title), ..edited.clone() }.file_name("zip");
            dialogs::save_as(
                ui.ctx(),
                &file,
                crate::packs::to_zip(title.trim(), author.trim(), levels.into_iter().chain([edited])),
            );
        }
    });
    *is_open &= !is_done;
}
