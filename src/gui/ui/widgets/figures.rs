//! Numbers, bars and charts.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Response, RichText, Sense, Ui, vec2};

use crate::export::StillFormat;
use crate::gui::ui::saving::Saving;
use crate::gui::ui::{art, theme};
use crate::lab::chart::{Chart, Frame};
use crate::lab::drawing::Area;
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
    fill_track(painter, track, theme::ground(), share);
    response
}

pub(super) fn fill_track(painter: &egui::Painter, track: egui::Rect, ground: egui::Color32, share: f32) {
    let filled = track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(track, 4, ground);
    painter.rect_filled(filled, 4, theme::highlight());
}

/// What the bars below measure, and what their figures do.
pub(crate) fn bar_titles(ui: &mut Ui, [of_bars, of_figures]: [String; 2]) {
    let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 11.0), Sense::hover());
    let title =
        |at, corner, title| ui.painter().text(at, corner, title, theme::regular(11.0), theme::quiet());
    title(place.left_center() + vec2(34.0, 0.0), Align2::LEFT_CENTER, of_bars);
    title(place.right_center(), Align2::RIGHT_CENTER, of_figures);
}

/// Gives its corner and its frame too.
fn paint_chart(ui: &mut Ui, chart: &Chart, width: f32, height: f32) -> (egui::Pos2, Frame, Response) {
    // Not a stop for Tab: the timeline does what a click on a chart does.
    let (place, response) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK);
    let area = Area::of_size([width, height].into());
    art::paint_marks(ui.painter(), &chart.marks(area, theme::of_lab()), place.min, 1.0);
    (place.min, chart.frame(area), response)
}

/// A chart with nothing but its lines and its scales, for a phone.
pub(crate) fn low_chart(ui: &mut Ui, chart: &Chart) {
    paint_chart(ui, chart, ui.available_width(), 56.0);
}

/// A small chart, shown in full under the pointer and exported so. With a `cursor`, it gives the value that is clicked.
pub(crate) fn chart(ui: &mut Ui, commands: &mut Commands, chart: &Chart, cursor: Option<f64>) -> Option<f64> {
    let (corner, frame, response) = paint_chart(ui, chart, ui.available_width(), 96.0);
    if let Some(cursor) = cursor {
        let x = corner.x + frame.place([cursor, 0.0]).x.min(frame.plot.max.x);
        ui.painter().vline(
            x,
            corner.y + frame.plot.min.y..=corner.y + frame.plot.max.y,
            (1.0, theme::quiet()),
        );
    }
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    response.on_hover_ui(|ui| {
        _ = paint_chart(ui, chart, 420.0_f32.min(ui.ctx().viewport_rect().width() - 40.0), 240.0)
    });
    export_links(ui, commands, &chart.title, |theme| chart.picture(theme));
    clicked.map(|point| frame.value_at(point.x - corner.x))
}

/// Small buttons under a chart, that save it for a report.
pub(crate) fn export_links(
    ui: &mut Ui,
    commands: &mut Commands,
    name: impl ToString,
    picture: impl Fn(&LabTheme) -> Picture,
) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 16.0),
        egui::Layout::right_to_left(egui::Align::Min),
        |ui| {
            for format in StillFormat::ALL {
                let label = RichText::new(format.extension().to_uppercase()).font(theme::bold(10.5));
                if ui.add(egui::Button::new(label).small()).on_hover_text(say!("lab-export")).clicked() {
                    commands.spawn(Saving::figure(name.to_string(), picture(&LabTheme::WHITEBOARD), format));
                }
            }
        },
    );
}
