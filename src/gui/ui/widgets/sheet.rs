//! A large panel over the rest of the window.

use bevy_egui::egui::{self, Ui};

use crate::gui::ui::{focus, theme};
use crate::words::say;

/// Shows `contents` in a scrolling sheet up to `width` wide while `open`. Close and Escape clear `open`.
#[track_caller]
pub(crate) fn sheet(
    context: &egui::Context,
    title: impl ToString,
    width: f32,
    open: &mut bool,
    contents: impl FnOnce(&mut Ui),
) {
    // The file dialog would open under the sheet, so the sheet steps aside for it.
    if !*open || focus::is_file_dialog_open(context) {
        return;
    }
    let title = title.to_string();
    let room = context.viewport_rect().size() - egui::vec2(56.0, 100.0);
    // A title would not do for an id: it changes with the language.
    let id = egui::Id::new(std::panic::Location::caller());
    let frame = egui::Frame::window(&context.global_style()).inner_margin(16);
    // Anchored at the top, a sheet that grows does not move what is under the pointer.
    let area = egui::Modal::default_area(id)
        .anchor(egui::Align2::CENTER_TOP, [0.0, (room.y * 0.1 - 26.0).max(10.0)]);
    let modal =
        egui::Modal::new(id).area(area).frame(frame).backdrop_color(egui::Color32::from_black_alpha(150));
    let shown = modal.show(context, |ui| {
        ui.set_width(width.min(room.x));
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                *open &= !super::button(ui, say!("ui-close")).clicked();
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(egui::RichText::new(title).font(theme::bold(18.0))).truncate());
                });
            });
        });
        let height = room.y - (room.y * 0.2 - 70.0).max(0.0);
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| focus::keep_in_view(ui, contents));
    });
    *open &= !shown.should_close();
}

/// How a question was answered.
#[derive(Clone, Copy)]
pub(crate) enum Answer {
    First,
    Second,
    /// The sheet was closed.
    Neither,
}

/// A sheet with a question and two answers, the safer one first.
#[track_caller]
pub(crate) fn ask(
    context: &egui::Context,
    [title, question]: [String; 2],
    answers: [String; 2],
) -> Option<Answer> {
    let (mut open, mut pressed) = (true, None);
    sheet(context, title, 400.0, &mut open, |ui| {
        ui.label(question);
        ui.add_space(6.0);
        pressed = super::tabs(ui, &answers, Some(0));
    });
    pressed.map(|index| [Answer::First, Answer::Second][index]).or((!open).then_some(Answer::Neither))
}
