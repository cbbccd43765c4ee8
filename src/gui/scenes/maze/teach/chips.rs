//! How a way or a condition looks, in the tray and on a card.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Vec2, pos2, vec2};

use super::input::Piece;
use crate::games::maze::cards::Offer;
use crate::gui::ui::theme::paper::{FADED, INK};
use crate::gui::ui::widgets::galley;
use crate::gui::ui::{art, theme};
use crate::words::say;

const CONDITION: Color32 = Color32::from_rgb(0xf0, 0xd2, 0x86);

fn label(piece: &Piece) -> String {
    match piece {
        Piece::Way(go) => go.in_words().to_string(),
        Piece::If(condition) => say!("teach-if", condition = condition.in_words()),
    }
}

fn font_size(height: f32) -> f32 {
    (height * 0.42).clamp(11.0, 16.0)
}

/// What it needs at this height.
pub(super) fn width(context: &egui::Context, piece: &Piece, height: f32) -> f32 {
    let words = galley(context, label(piece), theme::bold(font_size(height)), INK, f32::INFINITY, 1);
    words.size().x + height * if matches!(piece, Piece::Way(_)) { 1.25 } else { 0.7 }
}

/// Places for the pieces on offer, in as many rows of this size as they need.
pub(super) fn flow(context: &egui::Context, offer: &Offer, row: Vec2) -> Vec<Rect> {
    let (gap, mut corner) = (row.y * 0.17, pos2(0.0, 0.0));
    let place = |piece: &Piece| {
        let size = vec2(width(context, piece, row.y).min(row.x), row.y);
        if corner.x + size.x > row.x {
            corner = pos2(0.0, corner.y + row.y + gap);
        }
        let place = Rect::from_min_size(corner, size);
        corner.x += size.x + gap;
        place
    };
    Piece::all(offer).iter().map(place).collect()
}

/// One line in the largest type, up to `size`, that fits.
pub(super) fn words(painter: &Painter, place: Rect, align: Align2, text: &str, size: f32, ink: Color32) {
    let wanted = galley(painter.ctx(), text, theme::bold(size), ink, f32::INFINITY, 1).size().x;
    let size = (2.0 * size * (place.width() / wanted).clamp(0.6, 1.0)).floor() / 2.0;
    let line = galley(painter.ctx(), text, theme::bold(size), ink, place.width() + 4.0, 1);
    painter.galley(align.align_size_within_rect(line.size(), place).min, line, ink);
}

/// It fades where it is what keeps its card from fitting.
pub(super) fn paint(painter: &Painter, place: Rect, piece: &Piece, is_faded: bool) {
    let (height, pale) = (place.height(), |fill: Color32| fill.lerp_to_gamma(Color32::WHITE, 0.82));
    let (room, ink) = match piece {
        Piece::Way(go) => {
            let colour = theme::to_egui(go.colour());
            let (fill, ink) = if is_faded { (pale(colour), colour) } else { (colour, Color32::WHITE) };
            let sign = place.left_center() + vec2(height * 0.55, 0.0);
            painter.rect_filled(place, height / 2.0, fill);
            painter.add(art::shape(painter.ctx(), go.sign(), sign, height * 0.5, ink));
            (place.with_min_x(place.left() + height * 0.88).with_max_x(place.right() - height * 0.3), ink)
        }
        Piece::If(_) => {
            painter.rect_filled(place, height * 0.25, if is_faded { pale(CONDITION) } else { CONDITION });
            (place.shrink2(vec2(4.0, 0.0)), if is_faded { FADED } else { INK })
        }
    };
    words(painter, room, Align2::CENTER_CENTER, &label(piece), font_size(height), ink);
}
