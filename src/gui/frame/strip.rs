//! The strip under the stage: one sentence on what is happening, and the measures.

use bevy_egui::egui::{self, Align2, LayerId, pos2};

use super::Layout;
use crate::gui::ui::theme;

/// A figure and what it measures.
pub(crate) struct Metric {
    figure: String,
    label: String,
}

impl Metric {
    pub fn new(figure: impl ToString, label: impl ToString) -> Self {
        Self { figure: figure.to_string(), label: label.to_string() }
    }
}

impl Layout {
    /// The measures go most important first, and as many are shown as fit. The sentence is as large as fits.
    pub fn sentence(&self, context: &egui::Context, sentence: impl ToString, metrics: &[Metric]) {
        if !self.strip.is_positive() {
            return;
        }
        let painter = context.layer_painter(LayerId::background());
        painter.rect_filled(self.strip, 12, theme::panel());
        let inside = self.strip.shrink2(egui::vec2(if self.is_narrow { 10.0 } else { 18.0 }, 3.0));
        let largest = (inside.height() * 0.4).clamp(14.0, 28.0).round();
        let fonts = [theme::bold(largest * 0.95), theme::regular((largest * 0.58).max(10.5))];
        let mut left = inside.right();
        let mut placed = Vec::new();
        for Metric { figure, label } in metrics {
            let lines = [(figure, theme::text(), 0), (label, theme::quiet(), 1)];
            let lines =
                lines.map(|(text, ink, line)| painter.layout_no_wrap(text.clone(), fonts[line].clone(), ink));
            // Widths come in steps, so that a figure that is counting does not shake its neighbours.
            let width = ((lines[0].size().x.max(lines[1].size().x) + largest * 0.7) / 16.0).ceil() * 16.0;
            if inside.right() - left + width > inside.width() * if self.is_upright { 0.34 } else { 0.56 } {
                break;
            }
            left -= width;
            placed.push((lines, width));
        }
        let mut right = left;
        for ([figure, label], width) in placed {
            right += width;
            let seam = pos2(right, inside.center().y + (figure.size().y - label.size().y) / 2.0);
            for (line, corner) in [(figure, Align2::RIGHT_BOTTOM), (label, Align2::RIGHT_TOP)] {
                painter.galley(corner.anchor_size(seam, line.size()).min, line, theme::text());
            }
        }
        let laid_out = |size| {
            painter.layout(sentence.to_string(), theme::regular(size), theme::text(), left - inside.left())
        };
        let mut sizes = (10..=largest as u8).rev().map(|size| laid_out(f32::from(size)));
        let words = sizes.find(|words| words.size().y <= inside.height()).unwrap_or_else(|| laid_out(10.0));
        let corner = Align2::LEFT_CENTER.anchor_size(inside.left_center(), words.size()).min;
        painter.with_clip_rect(self.strip).galley(corner, words, theme::text());
    }
}
