//! Round buttons, placed by hand on a page.

use bevy_egui::egui::{self, Color32, Id, Pos2, Rect, Response, Sense, Ui, vec2};

use super::painted::{galley, leaf};
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED, SAND};
use crate::gui::ui::{art, theme};

const GAP: f32 = 8.0;
const LEAST_PADDING: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// What most people want next.
    Primary,
    /// One of several, and the one in use.
    Chosen,
    /// It leads to the Lab.
    Dark,
    /// On a dark page of the Lab.
    Slate,
    /// A stop that is yet to be won.
    Untried,
    Disabled,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    pub fn enabled_if(is_enabled: bool) -> Self {
        if is_enabled { Self::Plain } else { Self::Disabled }
    }
}

/// Something to press, with round ends and no label yet. Gives the ink for one, and where it has sunk to.
fn face(ui: &Ui, id: Id, place: Rect, look: Look) -> (Response, Color32, Pos2) {
    let response =
        ui.interact(place, id, if look == Look::Disabled { Sense::hover() } else { Sense::click() });
    let (fill, ink) = match look {
        Look::Plain => (PAPER, INK),
        Look::Primary => (RED, PAPER),
        Look::Chosen => (theme::to_egui(crate::picture::palette::ACCENT), INK),
        Look::Dark => (INK, PAPER),
        Look::Slate => (theme::hovered(), theme::text()),
        Look::Untried => (SAND.lerp_to_gamma(FADED, 0.3), INK),
        Look::Disabled => (SAND, FADED.gamma_multiply(0.6)),
    };
    let is_lit = response.hovered() && look != Look::Disabled;
    let place = place.translate(vec2(0.0, if response.is_pointer_button_down_on() { 1.5 } else { 0.0 }));
    leaf(
        ui.painter(),
        place,
        place.height() / 2.0,
        fill.lerp_to_gamma(Color32::WHITE, if is_lit { 0.2 } else { 0.0 }),
    );
    if is_lit {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    (response, ink, place.center())
}

/// A round button with one of `assets/art/signs`.
pub(crate) fn round_button(ui: &Ui, sign: &str, centre: Pos2, side: f32, look: Look) -> Response {
    let (response, ink, centre) =
        face(ui, ui.id().with(sign), Rect::from_center_size(centre, egui::Vec2::splat(side)), look);
    ui.painter().add(art::shape(ui.ctx(), &format!("signs/{sign}"), centre, side * 0.56, ink));
    response
}

pub(crate) fn pill(ui: &Ui, id: Id, place: Rect, label: &str, look: Look) -> Response {
    let (response, ink, centre) = face(ui, id, place, look);
    let size = (place.height() * 0.34).max(13.0);
    let fit = ((place.width() - LEAST_PADDING + 0.5)
        / galley(ui.ctx(), label, theme::bold(size), ink, f32::INFINITY, 1).size().x)
        .clamp(0.7, 1.0);
    let label =
        galley(ui.ctx(), label, theme::bold((size * fit * 2.0).floor() / 2.0), ink, place.width() - 12.0, 1);
    ui.painter().galley(centre - label.size() / 2.0, label, ink);
    response
}

/// Buttons side by side, as tall as `place`, squeezed if they must be. Says which was pressed.
pub(crate) fn pill_row(
    ui: &Ui,
    id: &str,
    place: Rect,
    align: egui::Align,
    pills: &[(String, Look)],
) -> Option<usize> {
    let (font, gaps) = (theme::bold((place.height() * 0.34).max(13.0)), GAP * (pills.len() as f32 - 1.0));
    let words = |label: &String| galley(ui.ctx(), label, font.clone(), INK, f32::INFINITY, 1).size().x;
    let least = |label: &String| words(label) + LEAST_PADDING;
    let wanted = |label: &String| (words(label) + place.height()).max(place.height() * 2.2);
    let sum = |width: &dyn Fn(&String) -> f32| pills.iter().map(|(label, _)| width(label)).sum::<f32>();
    // The padding gives way before the words do.
    let (room, tight) = (place.width() - gaps, sum(&least));
    let (ease, squeeze) =
        (((room - tight) / (sum(&wanted) - tight)).clamp(0.0, 1.0), (room / tight).min(1.0));
    let width = |label: &String| (least(label) + ease * (wanted(label) - least(label))) * squeeze;
    let (mut left, mut pressed) =
        (align.align_size_within_range(sum(&width) + gaps, place.x_range()).min, None);
    for (index, (label, look)) in pills.iter().enumerate() {
        let own = Rect::from_x_y_ranges(left..=left + width(label), place.y_range());
        pressed =
            pressed.or(pill(ui, ui.id().with((id, index)), own, label, *look).clicked().then_some(index));
        left = own.right() + GAP;
    }
    pressed
}

/// Buttons one under another, filling `place`. Says which was pressed.
pub(crate) fn pill_column(ui: &Ui, id: &str, place: Rect, pills: &[(String, Look)]) -> Option<usize> {
    let pitch = (place.height() + GAP) / pills.len() as f32;
    let is_pressed = |&index: &usize| {
        let own = Rect::from_min_size(
            place.min + vec2(0.0, pitch * index as f32),
            vec2(place.width(), pitch - GAP),
        );
        pill(ui, ui.id().with((id, index)), own, &pills[index].0, pills[index].1).clicked()
    };
    (0..pills.len()).filter(is_pressed).collect::<Vec<_>>().pop()
}

/// How tall a column of so many buttons is.
pub(crate) fn column_height(pills: usize) -> f32 {
    (pills as f32 * (36.0 + GAP) - GAP).max(0.0)
}
