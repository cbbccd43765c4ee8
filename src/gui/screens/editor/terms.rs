//! The fields for what a level says and asks: its words and its terms.

use bevy_egui::egui::{self, Ui};

use crate::games::GameKind;
use crate::games::two_player::Rival;
use crate::gui::ui::widgets::{dropdown, heading, toggle};
use crate::levels::{LONGEST_TEXT, Level, Terms};
use crate::words::{Caption, phrase, say};

pub(super) fn words(ui: &mut Ui, level: &mut Level) {
    caption(ui, say!("editor-name"), &mut level.name, LONGEST_TEXT);
    caption(ui, say!("editor-about"), &mut level.about, LONGEST_TEXT);
    caption(ui, say!("editor-hint"), &mut level.terms.hint, LONGEST_TEXT);
}

pub(crate) fn caption(ui: &mut Ui, title: String, caption: &mut Caption, longest: usize) {
    heading(ui, title);
    for (text, language) in
        [(&mut caption.text, say!("editor-any-language")), (&mut caption.spanish, say!("editor-in-spanish"))]
    {
        // One paragraph, which wraps so that all of it shows.
        let field = egui::TextEdit::multiline(text).desired_rows(1).return_key(None).char_limit(longest);
        ui.add(field.hint_text(language).desired_width(f32::INFINITY).margin(5));
    }
}

/// Those that suit the game.
pub(super) fn terms(ui: &mut Ui, (kind, is_steered): (GameKind, bool), terms: &mut Terms) {
    if kind.has_two_players() {
        heading(ui, say!("editor-rival"));
        let rivals: Vec<_> = [None]
            .into_iter()
            .chain(kind.facts().rivals.iter().copied().chain(Rival::MOLES).map(Some))
            .collect();
        let name = |one: Rival| one.sight().map_or(one.name(), |sight| phrase!("rival-mole.named", sight));
        let names: Vec<_> =
            rivals.iter().map(|rival| rival.map_or(phrase!("editor-rival.any"), name)).collect();
        let shown = rivals.iter().position(|rival| *rival == terms.rival).unwrap_or(0);
        terms.rival =
            dropdown(ui, "rival", &names[shown], &names).map_or(terms.rival, |picked| rivals[picked]);
    } else if is_steered && !kind.has_chance() {
        heading(ui, say!("editor-par"));
        let mut digits = terms.par.map(|par| par.to_string()).unwrap_or_default();
        let field = egui::TextEdit::singleline(&mut digits).char_limit(9).hint_text(say!("editor-par.usual"));
        if ui.add(field.desired_width(f32::INFINITY).margin(5)).changed() {
            digits.retain(|digit| digit.is_ascii_digit());
            terms.par = digits.parse().ok();
        }
    }
    if kind == GameKind::Maze && is_steered {
        toggle(ui, &mut terms.fog, say!("editor-fog"));
    }
    toggle(ui, &mut terms.lab, say!("editor-in-lab"));
}
