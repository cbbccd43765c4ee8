//! Choosing a board, in the Lab and in the editor.

use bevy_egui::egui::{self, Ui};

use crate::engine::Spec;
use crate::games::two_player::TwoPlayer;
use crate::gui::ui::widgets::{dropdown, heading, toggle};
use crate::words::{Phrase, say};

/// Fields for the game's options, such as Hex's size. Gives the options that a change asks for.
pub(super) fn board_options<G: TwoPlayer>(ui: &mut Ui, board: &G) -> Option<Spec> {
    let values = board.option_values();
    let current =
        values.iter().fold(Spec::named(G::FACTS.name), |spec, (name, value)| spec.with(name, value));
    let mut wanted = current.clone();
    if !values.is_empty() {
        heading(ui, say!("two-player-board"));
    }
    for (info, (name, value)) in values
        .iter()
        .filter_map(|option| Some((G::FACTS.options.iter().find(|info| info.name == option.0)?, option)))
    {
        let words = |word: &str| Phrase::keyed(format!("board-option-{word}"));
        if let Ok(mut is_on) = value.parse::<bool>() {
            toggle(ui, &mut is_on, words(name)).on_hover_text(info.help().to_string());
            wanted = wanted.with(name, is_on);
        } else if let Ok(number) = value.parse::<u32>() {
            ui.horizontal(|ui| {
                ui.label(format!("{}: {number}", words(name)));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    for (sign, next) in [("+", number + 1), ("−", number.saturating_sub(1))] {
                        if ui.button(sign).clicked() {
                            wanted = wanted.clone().with(name, next);
                        }
                    }
                });
            });
        } else if let Some(picked) = dropdown(
            ui,
            name,
            words(value),
            &info.choices.iter().map(|choice| words(choice)).collect::<Vec<_>>(),
        ) {
            wanted = wanted.with(name, info.choices[picked]);
        }
    }
    let has_changed = values.iter().any(|(name, _)| wanted.get(name) != current.get(name));
    has_changed.then_some(wanted)
}
