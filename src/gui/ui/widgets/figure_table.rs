//! Rows of figures under headings.

use bevy_egui::egui::{self, RichText, Ui};

use crate::gui::ui::theme;

/// A table as wide as the panel, with a name and then figures in each row. One row may be `lit`.
pub(crate) fn figure_table(
    ui: &mut Ui,
    id: &str,
    headings: &[impl ToString],
    rows: impl IntoIterator<Item = Vec<String>>,
    lit: Option<usize>,
) {
    const GAP: f32 = 6.0;
    let rows: Vec<_> = rows.into_iter().collect();
    let text_width = |row: &Vec<String>| {
        ui.painter().layout_no_wrap(row[0].clone(), theme::bold(12.0), theme::text()).size().x + 2.0
    };
    let name_width = rows.iter().map(text_width).fold(40.0, f32::max).min(ui.available_width() * 0.4);
    let figure_width =
        ((ui.available_width() - name_width) / (headings.len() - 1) as f32 - GAP).floor().max(1.0);
    let cell = |ui: &mut Ui, column: usize, text: RichText| {
        let width = if column == 0 { name_width } else { figure_width };
        let layout = if column == 0 { egui::Layout::left_to_right } else { egui::Layout::right_to_left };
        ui.allocate_ui_with_layout(egui::vec2(width, 16.0), layout(egui::Align::Center), |ui| {
            ui.set_width(width);
            ui.add(egui::Label::new(text).truncate());
        });
    };
    egui::Grid::new(id).striped(true).spacing([GAP, 2.0]).min_row_height(16.0).min_col_width(0.0).show(
        ui,
        |ui| {
            for (column, heading) in headings.iter().enumerate() {
                cell(ui, column, RichText::new(heading.to_string()).small().color(theme::quiet()));
            }
            ui.end_row();
            for (index, row) in rows.into_iter().enumerate() {
                let ink = if lit == Some(index) { theme::highlight() } else { theme::text() };
                for (column, text) in row.into_iter().enumerate() {
                    let font = if column == 0 { theme::bold } else { theme::regular };
                    cell(ui, column, RichText::new(text).font(font(12.0)).color(ink));
                }
                ui.end_row();
            }
        },
    );
}
