//! The picture book's theme: cream paper and brown ink, over a painted place.

use bevy_egui::egui::{Color32, Shadow, Ui};

pub(crate) const PAPER: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe0);
pub(crate) const SAND: Color32 = Color32::from_rgb(0xf3, 0xe2, 0xb8);
pub(crate) const INK: Color32 = Color32::from_rgb(0x42, 0x29, 0x10);
pub(crate) const FADED: Color32 = Color32::from_rgb(0x7a, 0x5c, 0x33);
pub(crate) const RED: Color32 = Color32::from_rgb(0xc4, 0x3c, 0x28);
pub(crate) const SHADOW: Shadow =
    Shadow { offset: [0, 3], blur: 9, spread: 0, color: Color32::from_black_alpha(70) };

/// Puts the widgets of a `Ui` on paper.
pub(crate) fn style(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, PAPER),
        (&mut widgets.inactive, PAPER),
        (&mut widgets.hovered, SAND),
        (&mut widgets.active, SAND),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (SAND, fill, INK);
    }
    (visuals.extreme_bg_color, visuals.weak_text_color, visuals.selection.stroke.color) =
        (SAND, Some(FADED), INK);
    visuals.text_cursor.stroke.color = INK;
}
