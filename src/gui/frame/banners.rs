//! The strips under the board: how to play, a broken file, and the end of a game.

use bevy::prelude::{Commands, On, Res, ResMut};
use bevy_egui::egui::RichText;

use super::Layout;
use crate::gui::app::Egui;
use crate::gui::app::intents::{HowToPlay, NextLevel, Restart, ReviewGame};
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{button, note, primary_button, problems, with_buttons};
use crate::profile::PersonalBest;
use crate::words::{Phrase, say};

/// The end of the game, while that is the moment on show. Its scene keeps this up to date.
#[derive(bevy::prelude::Resource, Default, PartialEq)]
pub(crate) struct Finale(pub Option<Announcement>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Announcement {
    pub message: Phrase,
    /// What Play says instead, if that is plainer.
    pub cheer: Option<Phrase>,
    /// Whether to celebrate.
    pub is_triumph: bool,
    /// What a person achieved by their own moves, to keep as the level's best.
    pub result: Option<PersonalBest>,
    /// What it is measured against, unless the level says.
    pub par: Option<crate::games::one_player::Par>,
}

/// The open level's file no longer reads. The last good version stays on the board.
pub(super) fn broken_file(
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    session: Res<Session>,
    library: Library,
) {
    if let Some(error) = session.id.as_deref().and_then(|id| library.get(id)?.level.as_ref().err()) {
        let most = if layout.is_narrow { 1 } else { 3 };
        layout.banner(&egui, "broken", |ui| {
            note(ui, say!("ui-broken-save", file = &error.file));
            problems(ui, error, most);
        });
    }
}

pub(super) fn toggle_how_to_play(
    _: On<HowToPlay>,
    mut layout: ResMut<Layout>,
    session: Res<Session>,
    mut persistence: ResMut<Persistence>,
) {
    let kind = session.level.kind();
    let is_showing = !persistence.is_introduced(kind.name()) && !layout.is_cramped();
    persistence.set_introduced(kind.name(), is_showing);
    layout.drawer = None;
}

pub(super) fn how_to_play(
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    session: Res<Session>,
    mut persistence: ResMut<Persistence>,
) {
    let kind = session.level.kind();
    if persistence.is_introduced(kind.name()) || layout.is_lecturing || layout.is_cramped() {
        return;
    }
    layout.banner(&egui, "how-to-play", |ui| {
        let text =
            RichText::new(Phrase::keyed(format!("how-to-play-{}", kind.name())).to_string()).size(12.5);
        with_buttons(ui, text, |ui| {
            if primary_button(ui, say!("ui-got-it")).clicked() {
                persistence.set_introduced(kind.name(), true);
            }
        });
    });
}

pub(super) fn finale(
    mut commands: Commands,
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    finale: Res<Finale>,
    session: Res<Session>,
    library: Library,
) {
    let Some(ending) = finale.0.as_ref().filter(|_| !layout.is_lecturing) else { return };
    layout.banner(&egui, "ending", |ui| {
        let ink = if ending.is_triumph { theme::highlight() } else { theme::text() };
        with_buttons(
            ui,
            RichText::new(ending.message.to_string()).font(theme::bold(14.0)).color(ink),
            |ui| {
                if session.id.as_deref().and_then(|id| library.after(id)).is_some()
                    && primary_button(ui, say!("ui-next-level")).clicked()
                {
                    commands.trigger(NextLevel);
                }
                if button(ui, say!("ui-again")).clicked() {
                    commands.trigger(Restart);
                }
                if session.level.kind().has_two_players() && button(ui, say!("ui-review")).clicked() {
                    commands.trigger(ReviewGame);
                }
            },
        );
    });
}
