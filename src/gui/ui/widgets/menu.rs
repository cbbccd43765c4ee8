//! The list that drops from a button.

use bevy_egui::egui::{self, Color32, Response, RichText, vec2};

use super::buttons::menu_entries;
use crate::gui::ui::theme::{self, Theme, paper};

/// Says which entry was picked.
pub(crate) fn menu<'a>(
    button: &Response,
    theme: Theme,
    entries: impl Iterator<Item = &'a String>,
) -> Option<usize> {
    let popup = egui::Popup::menu(button);
    let (popup, font, padding) = match theme {
        Theme::Panel => (popup, theme::regular(13.0), vec2(8.0, 4.0)),
        Theme::Paper => {
            let frame =
                egui::Frame::new().fill(paper::PAPER).corner_radius(14).inner_margin(8).shadow(paper::SHADOW);
            (popup.frame(frame).gap(6.0), theme::bold(14.0), vec2(12.0, 8.0))
        }
    };
    let shown = popup.show(|ui| {
        if theme == Theme::Paper {
            paper::style(ui);
            // Paper on paper would leave a dark fringe at each corner.
            ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        }
        ui.spacing_mut().button_padding = padding;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let height = ui.ctx().viewport_rect().height() - button.rect.bottom() - 30.0;
        let entries = entries.map(|entry| egui::Button::new(RichText::new(entry).font(font.clone())));
        let list = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.show(ui, |ui| menu_entries(ui, entries, 0)).inner
    });
    shown?.inner
}
