//! Confetti over the board.

use bevy_egui::egui::{self, Rect, vec2};
use rand::RngExt;

use crate::engine::seeded;
use crate::gui::ui::widgets::series_colour;

const SECONDS: f32 = 2.2;
const PIECES: usize = 90;

/// Draws the burst as it is `age` seconds after it went off.
pub(super) fn draw(context: &egui::Context, board: Rect, age: f32) {
    if age >= SECONDS {
        return;
    }
    let painter = context
        .layer_painter(egui::LayerId::new(egui::Order::Middle, egui::Id::new("confetti")))
        .with_clip_rect(board);
    // The same seed every frame gives each piece the same throw, so nothing need be stored.
    let mut rng = seeded(1);
    for piece in 0..PIECES {
        let throw = vec2(rng.random_range(-0.45..0.45), rng.random_range(-1.7..-0.8));
        let centre = board.center_bottom() + (throw * age + vec2(0.0, 0.8) * age * age) * board.size();
        let half = egui::Vec2::angled(rng.random_range(-9.0..9.0) * age + piece as f32) * 5.0;
        let colour = series_colour(piece).gamma_multiply((SECONDS - age).min(0.5) * 2.0);
        painter.line_segment([centre - half, centre + half], egui::Stroke::new(5.0, colour));
    }
    context.request_repaint();
}
