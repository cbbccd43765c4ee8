//! A small copy of a board, inside a panel.

use bevy_egui::egui::{self, Align2, Sense, Ui, epaint::RectShape, vec2};

use super::super::PuzzleScene;
use crate::gui::ui::{art, theme};
use crate::picture::{Shape, in_draw_order};

/// Past this a board's cells would be smaller than their numbers.
const MOST_MARKS: usize = 400;

/// Draws a position within a square.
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
        let (painter, colour) = (ui.painter(), theme::to_egui(mark.colour));
        match &mark.shape {
            Shape::Text(text) => {
                let font = theme::bold((mark.size.y * scale).round().max(8.0));
                painter.text(centre, Align2::CENTER_CENTER, text, font, colour);
            }
            Shape::Art(name) => {
                let art = art::texture(ui.ctx(), name, area.size());
                painter.add(
                    RectShape::filled(area, 0, colour).with_texture(art, art::WHOLE).with_angle(mark.angle),
                );
            }
            Shape::Rounded(radius) => _ = painter.rect_filled(area, radius * scale, colour),
            Shape::Block => _ = painter.rect_filled(area, 0, colour),
            _ => {}
        }
    }
}
