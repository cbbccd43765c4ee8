//! The editor's bar: the way back, a title and a status.

use bevy_egui::egui::{self, Align, RichText, Ui, vec2};

use super::layout::{FIRST_ROW, Layout, Panel};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::button;
use crate::words::say;

/// Says whether the way back was pressed.
pub(super) fn show(context: &egui::Context, layout: &mut Layout, [title, status]: [String; 2]) -> bool {
    crate::gui::ui::describe(&title, &status);
    let (is_narrow, lines) = (layout.is_narrow, if layout.is_upright { 3 } else { 1 });
    let show_status = |ui: &mut Ui| {
        let (font, width) = (theme::regular(12.5), ui.available_width());
        let mut text = egui::text::LayoutJob::simple(status.clone(), font, theme::quiet(), width);
        text.wrap.max_rows = lines;
        ui.label(ui.painter().layout_job(text));
    };
    let (ref mut ui, second_row) = layout.top_rows(context);
    let wants_to_leave = button(ui, format!("‹ {}", say!("ui-menu"))).clicked();
    let room = vec2(ui.available_width(), if is_narrow { 17.0 } else { 36.0 });
    ui.allocate_ui_with_layout(room, egui::Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let font = theme::bold(if is_narrow { 14.0 } else { 16.0 });
        ui.add(egui::Label::new(RichText::new(title).font(font)).truncate());
        if !is_narrow {
            show_status(ui);
        }
    });
    if let Some(mut ui) = second_row {
        layout.panel_button(&mut ui, Panel::Setup, say!("editor-tools"));
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            layout.panel_button(ui, Panel::Mind, say!("editor-verdict"));
            ui.with_layout(egui::Layout::left_to_right(Align::Center), show_status);
        });
    }
    wants_to_leave
}

impl Layout {
    /// The top bar's row, and in a narrow window a second one, for the drawers' buttons.
    pub fn top_rows(&self, context: &egui::Context) -> (Ui, Option<Ui>) {
        let (first, second) =
            self.top.split_top_bottom_at_y(if self.is_narrow { FIRST_ROW } else { self.top.bottom() });
        let second = self.is_narrow.then(|| {
            let mut ui = Self::bar(context, "drawers", second);
            ui.spacing_mut().interact_size.y = if self.is_upright { 38.0 } else { 24.0 };
            if !second.is_positive() {
                ui.set_invisible();
            }
            ui
        });
        (Self::bar(context, "top", first), second)
    }

    /// Folds a panel away, or brings it back.
    pub fn panel_button(&mut self, ui: &mut Ui, panel: Panel, title: String) {
        let button = egui::Button::new(RichText::new(title).font(theme::bold(12.5)));
        let least = vec2(0.0, if self.is_narrow { 0.0 } else { 30.0 });
        if ui.add(button.min_size(least).selected(self.room(panel).is_some())).clicked() {
            self.toggle(panel);
        }
    }
}
