//! A small copy of a board, inside a panel.

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::super::PuzzleScene;
use crate::gui::ui::theme;
use crate::picture::{Shape, in_draw_order, palette};

/// Past this a board's cells would be smaller than their numbers.
const MOST_MARKS: usize = 400;

/// Draws a position within a square, in plain shapes.
pub(crate) fn miniature<P: PuzzleScene>(ui: &mut Ui, position: &P, side: f32) {
    let picture = position.sketch();
    if picture.marks.len() > MOST_MARKS {
        return;
    }
    let scale = side / picture.size.max_element();
    let (place, _) = ui.allocate_exact_size(vec2(picture.size.x, picture.size.y) * scale, Sense::hover());
    for mark in in_draw_order(&picture.marks) {
        let centre = place.min + vec2(mark.centre.x, mark.centre.y) * scale;
        let area = egui::Rect::from_center_size(centre, vec2(mark.size.x, mark.size.y) * scale);
        let (radius, colour) = match &mark.shape {
            Shape::Text(text) => {
                let font = theme::bold((mark.size.y * scale).round().max(8.0));
                ui.painter().text(centre, Align2::CENTER_CENTER, text, font, theme::to_egui(mark.colour));
                continue;
            }
            Shape::Rounded(radius) => (radius * scale, mark.colour),
            Shape::Block => (0.0, mark.colour),
            Shape::Art("blocks-wall") => (0.0, palette::QUIET),
            _ => continue,
        };
        ui.painter().rect_filled(area, radius, theme::to_egui(colour));
    }
}
