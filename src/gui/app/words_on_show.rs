//! The words that the panels have drawn. Tests read and press them, as a person does.

use bevy_egui::egui::{FullOutput, Rect, Shape};

/// Back to front, each with the part of it that can be seen.
pub(crate) fn words_on_show(frame: &FullOutput) -> Vec<(String, Rect)> {
    let mut words = Vec::new();
    frame.shapes.iter().for_each(|clipped| collect(&clipped.shape, clipped.clip_rect, &mut words));
    words
}

fn collect(shape: &Shape, clip: Rect, words: &mut Vec<(String, Rect)>) {
    match shape {
        Shape::Text(text) if clip.intersects(text.visual_bounding_rect()) => {
            words.push((text.galley.text().to_owned(), text.visual_bounding_rect().intersect(clip)));
        }
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, words)),
        _ => {}
    }
}
