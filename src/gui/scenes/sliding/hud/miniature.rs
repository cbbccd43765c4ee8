//! A small copy of a board, inside a panel.

use bevy_egui::egui::{Sense, Ui, vec2};

use super::super::PuzzleScene;
use crate::gui::ui::art;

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
    art::paint_marks(ui.painter(), &picture.marks, place.min, scale);
}
