//! The answers that a student has given, and their export.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::button;
use crate::lab::lesson::{Reply, replies_as_csv};
use crate::words::say;

/// Every answer given since the window opened.
#[derive(Resource, Default)]
pub(super) struct Replies(pub Vec<Reply>);

pub(super) fn export_button(ui: &mut Ui, commands: &mut Commands, replies: &Replies) {
    ui.add_space(6.0);
    if ui.add_enabled_ui(!replies.0.is_empty(), |ui| button(ui, say!("lessons.export"))).inner.clicked() {
        export(commands, replies);
    }
}

pub(super) fn export(commands: &mut Commands, replies: &Replies) {
    // Without the mark, Excel takes UTF-8 for another encoding.
    commands.trigger(save_as(&say!("lessons.file"), format!("\u{feff}{}", replies_as_csv(&replies.0))));
}
