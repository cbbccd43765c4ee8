//! Things to press and choose.

use bevy_egui::egui::{self, Response, RichText, Sense, Ui, vec2};

use crate::gui::ui::focus;
use crate::gui::ui::theme;

const BUTTON_HEIGHT: f32 = 30.0;

fn plain(label: impl ToString) -> egui::Button<'static> {
    egui::Button::new(RichText::new(label.to_string()).font(theme::bold(12.5)))
        .min_size(vec2(0.0, BUTTON_HEIGHT))
}

fn lit(label: impl ToString) -> egui::Button<'static> {
    let text = RichText::new(label.to_string()).font(theme::bold(12.5)).color(theme::GROUND);
    egui::Button::new(text).fill(theme::ACCENT).min_size(vec2(0.0, BUTTON_HEIGHT))
}

pub(crate) fn button(ui: &mut Ui, label: impl ToString) -> Response {
    add_centred(ui, plain(label))
}

/// The button that most people want next.
pub(crate) fn primary_button(ui: &mut Ui, label: impl ToString) -> Response {
    add_centred(ui, lit(label))
}

/// Padding, unlike a least height, keeps the label in the middle in any layout.
fn add_centred(ui: &mut Ui, button: egui::Button) -> Response {
    let usual = std::mem::replace(&mut ui.spacing_mut().button_padding.y, 7.5);
    let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
    ui.spacing_mut().button_padding.y = usual;
    response
}

/// Buttons of equal width across the panel. Says which was pressed.
pub(crate) fn button_row(ui: &mut Ui, labels: &[impl ToString]) -> Option<usize> {
    tabs(ui, labels, None)
}

/// As [`button_row`], with one of them lit.
pub(crate) fn tabs(ui: &mut Ui, labels: &[impl ToString], chosen: Option<usize>) -> Option<usize> {
    const GAP: f32 = 6.0;
    let width = ((ui.available_width() + GAP) / labels.len() as f32 - GAP).max(1.0).floor();
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 3.0;
        for (index, label) in labels.iter().map(ToString::to_string).enumerate() {
            let button = if chosen == Some(index) { lit(label) } else { plain(label) };
            if ui.add_sized([width, BUTTON_HEIGHT], button.truncate()).clicked() {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// A list that drops down, as wide as the panel. Says which entry was picked.
pub(crate) fn dropdown(
    ui: &mut Ui,
    id: &str,
    shown: impl ToString,
    entries: &[impl ToString],
) -> Option<usize> {
    let shown = shown.to_string();
    let at = entries.iter().position(|entry| entry.to_string() == shown).unwrap_or(0);
    let mut picked = None;
    let width = ui.available_width();
    ui.allocate_ui(vec2(width, BUTTON_HEIGHT), |ui| {
        ui.spacing_mut().button_padding.y = 7.0;
        let text = RichText::new(&shown).font(theme::bold(12.5));
        let list = egui::ComboBox::from_id_salt(id).selected_text(text).width(width).truncate();
        let shown = list.show_ui(ui, |ui| {
            let entries = entries.iter().map(ToString::to_string);
            picked =
                menu_entries(ui, entries.map(|entry| egui::Button::selectable(entry == shown, entry)), at);
        });
        if picked.is_some() {
            focus::offer(&shown.response);
        }
    });
    picked
}

/// The entries of a list that has dropped down, with the keyboard starting `at` one. Says which was picked.
pub(crate) fn menu_entries<'a>(
    ui: &mut Ui,
    entries: impl Iterator<Item = egui::Button<'a>>,
    at: usize,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut rows = Vec::new();
    focus::keep_in_view(ui, |ui| rows.extend(entries.map(|entry| ui.add(entry))));
    let picked = rows.iter().position(Response::clicked);
    match picked {
        Some(_) => ui.close(),
        None => focus::confine_to_list(ui, &rows, at),
    }
    picked
}

/// A switch with a label. The response says whether it `changed()`.
pub(crate) fn toggle(ui: &mut Ui, on: &mut bool, label: impl ToString) -> Response {
    const TRACK: egui::Vec2 = vec2(28.0, 16.0);
    let text = ui.painter().layout(
        label.to_string(),
        theme::regular(13.0),
        theme::text(),
        ui.available_width() - TRACK.x - 10.0,
    );
    let (place, mut response) =
        ui.allocate_exact_size(vec2(TRACK.x + 10.0, 4.0) + text.size(), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    let track = egui::Rect::from_min_size(place.left_center() - vec2(0.0, TRACK.y / 2.0), TRACK);
    let travel = ui.ctx().animate_bool(response.id, *on);
    ui.painter().rect_filled(track, 8, if *on { theme::ACCENT } else { theme::control() });
    ui.painter().circle_filled(
        track.left_center() + vec2(8.0 + 12.0 * travel, 0.0),
        6.0,
        if *on { theme::GROUND } else { theme::quiet() },
    );
    ui.painter().galley(place.min + vec2(TRACK.x + 10.0, 2.0), text, theme::text());
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Text with buttons at its right, or under it where there is little room. The first button is rightmost.
pub(crate) fn with_buttons(ui: &mut Ui, text: impl Into<egui::WidgetText>, buttons: impl FnOnce(&mut Ui)) {
    let text = egui::Label::new(text).wrap();
    let row = vec2(ui.available_width(), BUTTON_HEIGHT);
    let from_right = egui::Layout::right_to_left(egui::Align::Min);
    if row.x < 420.0 {
        ui.add(text);
        ui.allocate_ui_with_layout(vec2(row.x, 0.0), from_right.with_main_wrap(true), buttons);
        return;
    }
    ui.allocate_ui_with_layout(row, from_right, |ui| {
        buttons(ui);
        let rest = vec2(ui.available_width(), row.y);
        ui.allocate_ui_with_layout(rest, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(rest);
            ui.add(text);
        });
    });
}
