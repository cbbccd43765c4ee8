//! Numbers, bars and plots.

use bevy_egui::egui::{self, Align2, Color32, Response, RichText, Sense, Ui, vec2};
use egui_plot::Plot;

use crate::gui::ui::theme::{self, ACCENT, GROUND, QUIET, TEXT};
use crate::picture::palette;

/// A name at the left and its figure at the right.
pub(crate) fn figure_row(ui: &mut Ui, name: impl ToString, figure: impl ToString) {
    let row = vec2(ui.available_width(), 16.0);
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.label(RichText::new(figure.to_string()).font(theme::bold(12.5)));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(egui::Label::new(RichText::new(name.to_string()).color(QUIET)).truncate());
        });
    });
}

/// A short label, a bar filled to `share` (0 to 1), and a figure.
pub(crate) fn bar(ui: &mut Ui, label: impl ToString, share: f32, figure: impl ToString) -> Response {
    let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let ink = if response.hovered() { ACCENT } else { TEXT };
    let painter = ui.painter();
    let label =
        painter.text(place.left_center(), Align2::LEFT_CENTER, label.to_string(), theme::bold(12.5), ink);
    let figure = painter.text(
        place.right_center(),
        Align2::RIGHT_CENTER,
        figure.to_string(),
        theme::regular(12.5),
        QUIET,
    );
    let span =
        (label.right() + 6.0).max(place.left() + 34.0)..=(figure.left() - 6.0).min(place.right() - 54.0);
    let track = egui::Rect::from_x_y_ranges(span, place.y_range().shrink(2.5));
    painter.rect_filled(track, 4, GROUND);
    painter.rect_filled(track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)), 4, ACCENT);
    response
}

/// A plot that stays where it is put, so that the wheel scrolls the panel.
pub(crate) fn plot(id: &str, height: f32) -> Plot<'static> {
    Plot::new(id)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_grid(false)
        // Not a stop for Tab: the timeline does what a click on a plot does.
        .sense(Sense::CLICK)
}

/// The colour of a chart's line or bar. Neighbours differ in lightness as well as hue.
pub(crate) fn series_colour(index: usize) -> Color32 {
    const MORE: [Color32; 3] =
        [Color32::from_rgb(0x7f, 0xd1, 0xa0), Color32::from_rgb(0xb0, 0x7c, 0xd8), TEXT];
    let first = [palette::ACCENT, palette::SECOND, palette::FIRST].map(theme::to_egui);
    [first, MORE].concat()[index % 6]
}
