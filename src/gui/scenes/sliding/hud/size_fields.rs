//! Fields for a board's size.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Sense, Ui, vec2};

use crate::games::sliding::Grid;
use crate::gui::ui::theme;
use crate::words::say;

/// Rows and columns, side by side or one under the other, as `ui` is laid out.
pub(crate) fn size_fields(ui: &mut Ui, grid: &mut Grid, sides: RangeInclusive<usize>) {
    for (label, side) in [(say!("puzzle-rows"), &mut grid.rows), (say!("puzzle-columns"), &mut grid.columns)]
    {
        ui.allocate_ui_with_layout(
            vec2(ui.available_size_before_wrap().x, 30.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().button_padding.x = 2.0;
                ui.spacing_mut().interact_size = vec2(28.0, 30.0);
                ui.label(label);
                ui.add(egui::DragValue::new(side).range(sides.clone()).speed(0.05));
                *side = side.saturating_add_signed(spinner(ui)).clamp(*sides.start(), *sides.end());
            },
        );
    }
}

/// Two small arrows. Gives 1 or -1 when one is pressed.
fn spinner(ui: &mut Ui) -> isize {
    let (place, whole) = ui.allocate_exact_size(vec2(20.0, 30.0), Sense::hover());
    let (upper, lower) = place.split_top_bottom_at_fraction(0.5);
    let arrow = |(half, change): (egui::Rect, isize)| {
        let response = ui.interact(half, whole.id.with(change), Sense::CLICK);
        ui.painter().rect_filled(
            half.shrink(0.5),
            4,
            if response.hovered() { theme::hovered() } else { theme::control() },
        );
        let tip = vec2(0.0, -2.5 * change as f32);
        let corners = [tip, vec2(4.5, 0.0) - tip, vec2(-4.5, 0.0) - tip].map(|corner| half.center() + corner);
        ui.painter().add(egui::Shape::convex_polygon(corners.to_vec(), theme::text(), egui::Stroke::NONE));
        if response.clicked() { change } else { 0 }
    };
    [(upper, 1), (lower, -1)].into_iter().map(arrow).sum()
}
