//! Numbers, bars and plots.

use bevy_egui::egui::{self, Align2, Response, RichText, Sense, Ui, vec2};
use egui_plot::Plot;

use crate::export::StillFormat;
use crate::gui::app::requests::{Request, request};
use crate::gui::ui::theme;
use crate::lab::theme::LabTheme;
use crate::picture::Picture;
use crate::words::say;

/// A name at the left and its figure at the right.
pub(crate) fn figure_row(ui: &mut Ui, name: impl ToString, figure: impl ToString) {
    let row = vec2(ui.available_width(), 16.0);
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.label(RichText::new(figure.to_string()).font(theme::bold(12.5)));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(egui::Label::new(RichText::new(name.to_string()).color(theme::quiet())).truncate());
        });
    });
}

/// A short label, a bar filled to `share` (0 to 1), and a figure.
pub(crate) fn bar(ui: &mut Ui, label: impl ToString, share: f32, figure: impl ToString) -> Response {
    let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let ink = if response.hovered() { theme::highlight() } else { theme::text() };
    let painter = ui.painter();
    let label =
        painter.text(place.left_center(), Align2::LEFT_CENTER, label.to_string(), theme::bold(12.5), ink);
    let figure = painter.text(
        place.right_center(),
        Align2::RIGHT_CENTER,
        figure.to_string(),
        theme::regular(12.5),
        theme::quiet(),
    );
    let span =
        (label.right() + 6.0).max(place.left() + 34.0)..=(figure.left() - 6.0).min(place.right() - 54.0);
    let track = egui::Rect::from_x_y_ranges(span, place.y_range().shrink(2.5));
    painter.rect_filled(track, 4, theme::ground());
    painter.rect_filled(
        track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)),
        4,
        theme::highlight(),
    );
    response
}

/// What the bars below measure, and what their figures do.
pub(crate) fn bar_titles(ui: &mut Ui, [of_bars, of_figures]: [String; 2]) {
    let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 11.0), Sense::hover());
    let title =
        |at, corner, title| ui.painter().text(at, corner, title, theme::regular(11.0), theme::quiet());
    title(place.left_center() + vec2(34.0, 0.0), Align2::LEFT_CENTER, of_bars);
    title(place.right_center(), Align2::RIGHT_CENTER, of_figures);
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

/// Small buttons under a chart, that save it for a report.
pub(crate) fn export_links(ui: &mut Ui, name: impl ToString, picture: impl Fn(&LabTheme) -> Picture) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 16.0),
        egui::Layout::right_to_left(egui::Align::Min),
        |ui| {
            for format in StillFormat::ALL {
                let label = RichText::new(format.extension().to_uppercase()).font(theme::bold(10.5));
                if ui.add(egui::Button::new(label).small()).on_hover_text(say!("lab-export")).clicked() {
                    let picture = picture(&LabTheme::WHITEBOARD).into();
                    request(ui.ctx(), Request::SaveFigure { name: name.to_string(), picture, format });
                }
            }
        },
    );
}
