//! What is painted at a place of the caller's choosing: leaves of paper, words, stars and faces.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, FontId, Galley, Id, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use crate::gui::ui::art;
use crate::gui::ui::theme::paper::{self, INK, SAND, SHADOW};
use crate::profile::MOST_STARS;

/// Shows `contents` over the board, which gets none of the clicks that fall on `place`.
pub(crate) fn floating<R>(
    context: &egui::Context,
    id: impl std::hash::Hash + std::fmt::Debug,
    place: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let place = egui::emath::GuiRounding::round_ui(place);
    let area = egui::Area::new(Id::new(id))
        .fixed_pos(place.min)
        .default_size(place.size())
        .constrain(false)
        .fade_in(false);
    let shown = area.sense(Sense::CLICK).show(context, |ui| {
        ui.expand_to_include_rect(place);
        paper::style(ui);
        contents(&mut ui.new_child(UiBuilder::new().max_rect(place)))
    });
    shown.inner
}

/// Rectangles of one `size`, row by row from `corner`, without end.
pub(crate) fn grid(corner: Pos2, columns: usize, pitch: Vec2, size: Vec2) -> impl Iterator<Item = Rect> {
    let steps = (0..).map(move |index| vec2((index % columns) as f32, (index / columns) as f32));
    steps.map(move |steps| Rect::from_min_size(corner + pitch * steps, size))
}

pub(crate) fn leaf(painter: &egui::Painter, place: Rect, radius: f32, fill: Color32) {
    painter.add(SHADOW.as_shape(place, radius));
    painter.rect_filled(place, radius, fill);
}

/// Text that wraps, and ends in an ellipsis if it needs more than `most_rows`.
pub(crate) fn galley(
    context: &egui::Context,
    words: impl ToString,
    font: FontId,
    ink: Color32,
    width: f32,
    most_rows: usize,
) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple(words.to_string(), font, ink, width.max(1.0));
    job.wrap.max_rows = most_rows;
    context.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Paints texts one under another, and says how tall they are. With no painter it only measures.
pub(crate) fn column(painter: Option<&egui::Painter>, corner: Pos2, texts: &[Arc<Galley>]) -> f32 {
    let mut height = 0.0;
    for text in texts.iter().filter(|text| !text.text().is_empty()) {
        painter.inspect(|painter| painter.galley(corner + vec2(0.0, height), Arc::clone(text), INK));
        height += text.size().y + 3.0;
    }
    (height - 3.0).max(0.0)
}

/// Texts for a [`column`], at the largest scale of their fonts that is no taller than `height`, or else the least.
pub(crate) fn fitted<const N: usize>(
    height: f32,
    texts: impl Fn(f32) -> [Arc<Galley>; N],
) -> [Arc<Galley>; N] {
    let fits = |texts: &[_; N]| column(None, Pos2::ZERO, texts) <= height;
    [1.0, 0.93, 0.87].into_iter().map(&texts).find(fits).unwrap_or_else(|| texts(0.82))
}

/// Three stars, `earned` of them lit. A fraction is a star that is still popping in.
pub(crate) fn stars(painter: &egui::Painter, centre: Pos2, side: f32, earned: f32) {
    for star in 0..MOST_STARS {
        let (across, share) = (f32::from(star) - 1.0, (earned - f32::from(star)).clamp(0.0, 1.0));
        let centre = centre + vec2(across * 1.02, across.abs() * 0.12) * side;
        let mut shape = art::shape(
            painter.ctx(),
            if share > 0.0 { "star" } else { "star-empty" },
            centre,
            side,
            Color32::WHITE,
        );
        shape.rect = shape.rect.scale_from_center(1.0 + 0.5 * (share * std::f32::consts::PI).sin());
        painter.add(shape);
    }
}

pub(crate) fn portrait(painter: &egui::Painter, face: &str, centre: Pos2, side: f32) {
    painter.circle(centre, side / 2.0, SAND, Stroke::NONE);
    art::paint(painter, face, centre, side * 0.88);
}

/// Several for a [`column`] of one width, each with its font, its ink and its most rows.
pub(crate) fn galleys<const N: usize>(
    context: &egui::Context,
    width: f32,
    texts: [(String, FontId, Color32, usize); N],
) -> [Arc<Galley>; N] {
    texts.map(|(words, font, ink, most_rows)| galley(context, words, font, ink, width, most_rows))
}
