//! Art in panels, painted at about the size shown and kept.

use bevy_egui::egui::{self, Color32, Rect, TextureHandle, TextureId, epaint::RectShape};

use super::theme;
use crate::picture::{paint_art, vec2};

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
