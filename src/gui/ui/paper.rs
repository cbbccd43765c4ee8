//! The picture book's widgets: cream paper and brown ink, over a painted place.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, FontId, Galley, Id, Pos2, Rect, Response, Sense, Stroke, Ui, UiBuilder, vec2,
};

use super::{art, theme};
use crate::profile::MOST_STARS;

pub(crate) const PAPER: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe0);
pub(crate) const SAND: Color32 = Color32::from_rgb(0xf3, 0xe2, 0xb8);
pub(crate) const INK: Color32 = Color32::from_rgb(0x42, 0x29, 0x10);
pub(crate) const FADED: Color32 = Color32::from_rgb(0x7a, 0x5c, 0x33);
pub(crate) const RED: Color32 = Color32::from_rgb(0xc4, 0x3c, 0x28);
const SHADOW: egui::Shadow =
    egui::Shadow { offset: [0, 3], blur: 9, spread: 0, color: Color32::from_black_alpha(70) };
const GAP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// What most people want next.
    Primary,
    /// One of several, and the one in use.
    Chosen,
    /// It leads to the Lab.
    Dark,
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
        style(ui);
        contents(&mut ui.new_child(UiBuilder::new().max_rect(place)))
    });
    shown.inner
}

/// Makes egui's own widgets match.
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

pub(crate) fn sheet(painter: &egui::Painter, place: Rect, radius: f32, fill: Color32) {
    painter.add(SHADOW.as_shape(place, radius));
    painter.rect_filled(place, radius, fill);
}

/// Text that wraps, and ends in an ellipsis if it needs more than `most_rows`.
pub(crate) fn text(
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

/// Something to press, with round ends and no label yet. Gives the ink for one, and where it has sunk to.
fn face(ui: &Ui, id: Id, place: Rect, look: Look) -> (Response, Color32, Pos2) {
    let response =
        ui.interact(place, id, if look == Look::Disabled { Sense::hover() } else { Sense::click() });
    let (fill, ink) = match look {
        Look::Plain => (PAPER, INK),
        Look::Primary => (RED, PAPER),
        Look::Chosen => (theme::to_egui(crate::picture::palette::ACCENT), INK),
        Look::Dark => (INK, PAPER),
        Look::Untried => (SAND.lerp_to_gamma(FADED, 0.3), INK),
        Look::Disabled => (SAND, FADED.gamma_multiply(0.6)),
    };
    let is_lit = response.hovered() && look != Look::Disabled;
    let place = place.translate(vec2(0.0, if response.is_pointer_button_down_on() { 1.5 } else { 0.0 }));
    sheet(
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
    let fit = ((place.width() - 16.0)
        / text(ui.ctx(), label, theme::bold(size), ink, f32::INFINITY, 1).size().x)
        .clamp(0.7, 1.0);
    let label =
        text(ui.ctx(), label, theme::bold((size * fit * 2.0).floor() / 2.0), ink, place.width() - 12.0, 1);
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
    let width = |label: &String| {
        (text(ui.ctx(), label, font.clone(), INK, f32::INFINITY, 1).size().x + place.height())
            .max(place.height() * 2.2)
    };
    let wanted: f32 = pills.iter().map(|(label, _)| width(label)).sum();
    let squeeze = ((place.width() - gaps) / wanted).min(1.0);
    let (mut left, mut pressed) =
        (align.align_size_within_range(wanted * squeeze + gaps, place.x_range()).min, None);
    for (index, (label, look)) in pills.iter().enumerate() {
        let own = Rect::from_x_y_ranges(left..=left + width(label) * squeeze, place.y_range());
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

/// The list that drops from a button. Says which entry was picked.
pub(crate) fn menu(button: &Response, entries: &[String]) -> Option<usize> {
    let frame = egui::Frame::new().fill(PAPER).corner_radius(14).inner_margin(8).shadow(SHADOW);
    let shown = egui::Popup::menu(button).frame(frame).gap(6.0).show(|ui| {
        style(ui);
        ui.spacing_mut().button_padding = vec2(12.0, 8.0);
        // Paper on paper would leave a dark fringe at each corner.
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let height = ui.ctx().viewport_rect().height() - button.rect.bottom() - 34.0;
        let entries =
            entries.iter().map(|entry| egui::Button::new(egui::RichText::new(entry).font(theme::bold(14.0))));
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| super::widgets::menu_entries(ui, entries, 0))
            .inner
    });
    shown?.inner
}
