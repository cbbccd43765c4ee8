//! Art in panels, painted at about the size shown and kept.

use bevy_egui::egui::{self, Color32, Rect, TextureHandle, TextureId, epaint::RectShape};

use super::theme;
use crate::picture::{Mark, Shape, in_draw_order, paint_art, vec2};

pub(crate) const WHOLE: Rect = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));

/// `size` is in points. Sizes come in two steps to a doubling, so that art which grows is seldom painted again.
pub(crate) fn texture(context: &egui::Context, name: &str, size: egui::Vec2) -> TextureId {
    let rung = |points: f32| {
        (((points * context.pixels_per_point()).max(16.0).log2() * 2.0).ceil() / 2.0)
            .exp2()
            .ceil()
            .min(1024.0)
    };
    let pixels = vec2(rung(size.x), rung(size.y));
    let id = egui::Id::new((name, pixels.as_uvec2()));
    let known: Option<TextureHandle> = context.data(|data| data.get_temp(id));
    let texture = known.unwrap_or_else(|| theme::texture(context, name, &paint_art(name, pixels)));
    context.data_mut(|data| data.get_temp_mut_or(id, texture).id())
}

/// A picture's marks, with its corner at `corner`. Bitmaps are left out.
pub(crate) fn paint_marks(painter: &egui::Painter, marks: &[Mark], corner: egui::Pos2, scale: f32) {
    for mark in in_draw_order(marks) {
        let centre = corner + egui::vec2(mark.centre.x, mark.centre.y) * scale;
        let (size, colour) = (egui::vec2(mark.size.x, mark.size.y) * scale, theme::to_egui(mark.colour));
        let filled = |radius| {
            RectShape::filled(Rect::from_center_size(centre, size), radius, colour).with_angle(mark.angle)
        };
        painter.add(match &mark.shape {
            Shape::Text(text) => {
                let text = painter.layout_no_wrap(text.clone(), theme::bold(size.y.round().max(8.0)), colour);
                let text = egui::epaint::TextShape::new(centre - text.size() / 2.0, text, colour);
                text.with_angle_and_anchor(mark.angle, egui::Align2::CENTER_CENTER).into()
            }
            Shape::Art(name) => filled(0.0).with_texture(texture(painter.ctx(), name, size), WHOLE).into(),
            Shape::Rounded(radius) => filled(radius * scale).into(),
            Shape::Block => filled(0.0).into(),
            Shape::Line => {
                let half = egui::Vec2::angled(mark.angle) * size.x / 2.0;
                egui::Shape::line_segment([centre - half, centre + half], (size.y, colour))
            }
            Shape::Bitmap { .. } => continue,
        });
    }
}

/// The largest rectangle of this shape in the middle of `room`.
pub(crate) fn fit(shape: egui::Vec2, room: Rect) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem())
}

/// Square art in its own colours.
pub(crate) fn paint(painter: &egui::Painter, name: &str, centre: egui::Pos2, side: f32) {
    painter.add(shape(painter.ctx(), name, centre, side, Color32::WHITE));
}

pub(crate) fn shape(
    context: &egui::Context,
    name: &str,
    centre: egui::Pos2,
    side: f32,
    tint: Color32,
) -> RectShape {
    let place = Rect::from_center_size(centre, egui::Vec2::splat(side));
    RectShape::filled(place, 0, tint)
        .with_texture(texture(context, name, place.size()), WHOLE)
        .with_round_to_pixels(false)
}
