//! Sliders for a wood's numbers, in the Lab and in the editor.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align, RichText, Ui};

use crate::games::gridworld::{Gridworld, LARGEST_REWARD, explain};
use crate::gui::ui::theme;
use crate::words::{Decimal, say};

/// A name and a figure that may be typed, over a slider as wide as the panel. A figure may lie beyond the
/// slider's `span`, within `range`. Says whether the value changed.
pub(super) fn slider(
    ui: &mut Ui,
    name: String,
    value: &mut f64,
    [span, range]: [RangeInclusive<f64>; 2],
) -> bool {
    let (before, step) = (*value, 10_f64.powf(((span.end() - span.start()) / 50.0).log10().floor()));
    ui.push_id(&name, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 22.0;
        let row = egui::vec2(ui.available_width(), 24.0);
        ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(Align::Center), |ui| {
            ui.style_mut().override_font_id = Some(theme::bold(15.0));
            ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
            let typed = |text: &str| {
                text.trim()
                    .replace(',', ".")
                    .replace('−', "-")
                    .parse()
                    .ok()
                    .filter(|value: &f64| value.is_finite())
            };
            // With no separator for thousands, since a typed dot or comma is a decimal mark.
            let shown = |value: f64, _| {
                if value.abs() < 1000.0 { Decimal::trimmed(value, 6).to_string() } else { value.to_string() }
            };
            let figure = egui::DragValue::new(value).range(range).speed(step).update_while_editing(false);
            ui.add(figure.custom_formatter(shown).custom_parser(typed));
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(&name).font(theme::regular(14.5))).truncate());
            });
        });
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = egui::Slider::new(value, span).clamping(egui::SliderClamping::Edits).step_by(step);
        ui.add(slider.smart_aim(false).show_value(false));
    });
    if *value != before {
        *value = (*value * 1e6).round() / 1e6 + 0.0;
    }
    *value != before
}

pub(super) fn share(ui: &mut Ui, name: String, value: &mut f64) -> bool {
    slider(ui, name, value, [0.0..=1.0, 0.0..=1.0])
}

/// Its span is the least that holds the reward, and does not change under the pointer.
fn reward(ui: &mut Ui, name: String, value: &mut f64, least: f64) -> bool {
    let (id, is_held) = (ui.id().with((&name, "reach")), ui.input(|input| input.pointer.any_down()));
    let fitting = [least, 10.0, 100.0, 1000.0]
        .into_iter()
        .find(|&reach| value.abs() <= reach)
        .unwrap_or(LARGEST_REWARD);
    let reach = ui.data(|data| data.get_temp(id)).filter(|_| is_held).unwrap_or(fitting);
    ui.data_mut(|data| data.insert_temp(id, reach));
    slider(ui, name, value, [-reach..=reach, -LARGEST_REWARD..=LARGEST_REWARD])
}

/// The discount, the slip and the reward for a step. Says whether any changed.
pub(super) fn rules(ui: &mut Ui, world: &mut Gridworld) -> bool {
    share(ui, say!("gridworld-slider.discount"), &mut world.discount)
        | share(ui, say!("gridworld-slider.noise"), &mut world.noise)
        | reward(ui, say!("gridworld-slider.living"), &mut world.living_reward, 2.0)
}

/// The reward of each exit that is on the map. Says whether any changed.
pub(super) fn exits(ui: &mut Ui, world: &mut Gridworld) -> bool {
    let Gridworld { exits, map, grid, .. } = world;
    let placed = exits
        .iter_mut()
        .filter_map(|(letter, value)| Some((map.iter().position(|own| own == letter)?, letter, value)));
    placed.fold(false, |has_changed, (cell, &letter, value)| {
        let (row, column) = grid.place(cell);
        has_changed
            | reward(
                ui,
                say!("gridworld-slider.exit", letter, row = row + 1, column = column + 1),
                value,
                10.0,
            )
    })
}

/// What a brush for an exit is called.
pub(super) fn exit_name(letter: char, reward: f64) -> String {
    format!("{letter}  {}", explain::reward(reward))
}
