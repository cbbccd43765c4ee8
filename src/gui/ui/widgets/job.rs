//! Pieces of a sheet that runs a long job: its two columns, and its progress.

use bevy_egui::egui::{self, Ui};

use super::figures::fill_track;

/// A column `width` wide with the rest of the room at its right. `contents` is told which it fills.
pub(crate) fn two_columns(ui: &mut Ui, width: f32, mut contents: impl FnMut(&mut Ui, bool)) {
    const GAP: f32 = 16.0;
    let widths = [width, ui.available_width() - width - GAP - 2.0 * ui.spacing().item_spacing.x];
    ui.horizontal_top(|ui| {
        for (is_left, width) in [true, false].into_iter().zip(widths) {
            ui.allocate_ui_with_layout(
                egui::vec2(width, 0.0),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    ui.set_width(width);
                    contents(ui, is_left);
                },
            );
            ui.add_space(GAP / 2.0);
        }
    });
}

/// A thin bar, filled from 0 to 1.
pub(crate) fn progress_bar(ui: &mut Ui, share: f32) {
    let (track, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 8.0), egui::Sense::hover());
    fill_track(ui.painter(), track, ui.visuals().extreme_bg_color, share);
}
