//! The shortcuts that work in every game, and the list that shows them.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{self, Key, Modifiers, RichText, Ui};

use super::layout::{Layout, Panel};
use crate::gui::app::intents::{
    AskHint, CopyGame, EditGame, Exit, FullScreen, HowToPlay, Intent, Leave, NextLevel, NextVariation,
    OpenText, Paste, PlayOrPause, Restart, SaveGame, Seek, ShareLink, StepBack, StepForward, Undo,
};
use crate::gui::app::lab::LabState;
use crate::gui::app::transport::{SPEEDS, Transport};
use crate::gui::app::{Egui, Mode, TurnTo};
use crate::gui::input::controls::Controls;
use crate::gui::ui::dialogs::pick_level;
use crate::gui::ui::widgets::{heading, note};
use crate::gui::ui::{focus, theme};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, say};

/// The controls of the game on show: what to press, and what it does.
#[derive(Resource, Default)]
pub(crate) struct Shortcuts(pub Vec<(Phrase, Phrase)>);

/// The keys that work on every screen, the menu too.
pub(super) fn anywhere(mut commands: Commands, egui: Res<Egui>) {
    let is_pressed = |key| egui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    if egui.input(|input| input.key_pressed(Key::F11)) && !IS_BROWSER {
        commands.trigger(FullScreen);
    } else if is_pressed(Key::Q) {
        commands.trigger(Exit);
    } else if is_pressed(Key::O) && !focus::is_confined(&egui) {
        commands.trigger(pick_level());
    } else if !egui.text_edit_focused() && !focus::is_confined(&egui) {
        // A page is handed the text. The desktop sees only the key, and must go for it.
        let pasted = |event: &egui::Event| match event {
            egui::Event::Paste(text) if IS_BROWSER => Some(OpenText(text.clone())),
            _ => None,
        };
        if let Some(text) = egui.input(|input| input.events.iter().find_map(pasted)) {
            commands.trigger(text);
        } else if !IS_BROWSER && is_pressed(Key::V) {
            commands.trigger(Paste);
        }
    }
}

pub(super) fn in_games(
    mut commands: Commands,
    controls: Res<Controls>,
    lab: LabState,
    mut transport: ResMut<Transport>,
) {
    let intents: [(bool, Intent); _] = [
        (controls.key(Key::Space), PlayOrPause.into()),
        (controls.key(Key::Comma), StepBack.into()),
        (controls.key(Key::Period), StepForward.into()),
        (controls.key(Key::Home), Seek(0).into()),
        (controls.key(Key::End), Seek(usize::MAX).into()),
        (controls.key(Key::V), NextVariation.into()),
        (controls.key(Key::Z) || controls.command(Key::Z), Undo.into()),
        (controls.key(Key::R), Restart.into()),
        (controls.key(Key::H), AskHint.into()),
        (controls.key(Key::K), ShareLink.into()),
        (controls.key(Key::F1), HowToPlay.into()),
        (controls.command(Key::S), SaveGame.into()),
        (controls.command(Key::C), CopyGame.into()),
        (controls.command(Key::E), EditGame.into()),
        (controls.key(Key::L), TurnTo(if lab.is_open() { Mode::Play } else { Mode::Lab }).into()),
        (controls.key(Key::N), NextLevel.into()),
        (controls.key(Key::Escape), Leave.into()),
    ];
    intents
        .iter()
        .filter(|(is_pressed, _)| *is_pressed)
        .for_each(|(_, intent)| intent.trigger(&mut commands));
    if controls.key(Key::PageUp) {
        transport.notch = (transport.notch + 1).min(SPEEDS.len() - 1);
    }
    if controls.key(Key::PageDown) {
        transport.notch = transport.notch.saturating_sub(1);
    }
}

pub(super) fn drawers(controls: Res<Controls>, mut layout: ResMut<Layout>) {
    for (key, panel) in [(Key::F2, Panel::Setup), (Key::F3, Panel::Mind)] {
        if controls.key(key) {
            layout.toggle(panel);
        }
    }
}

pub(super) fn list(ui: &mut Ui, own: &Shortcuts) {
    let shared = [
        (phrase!("key-space"), phrase!("key-space.does")),
        (Phrase::verbatim(",   ."), phrase!("key-step")),
        (phrase!("key-pages"), phrase!("key-pages.does")),
        (Phrase::verbatim("Z   R"), phrase!("key-undo-restart")),
        (Phrase::verbatim("V"), phrase!("ui-other-line")),
        (Phrase::verbatim("N"), phrase!("ui-next-level")),
        (Phrase::verbatim("K"), phrase!("link-share")),
        (Phrase::verbatim("L"), phrase!("lab-to-play")),
        (Phrase::verbatim("P"), phrase!("lab-projector")),
        (Phrase::verbatim("Tab"), phrase!("key-tab")),
        (Phrase::verbatim("Esc"), phrase!("ui-menu")),
    ];
    heading(ui, say!("ui-controls"));
    ui.spacing_mut().item_spacing.y = 3.0;
    for (key, action) in own.0.iter().chain(&shared) {
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                egui::vec2(84.0, 14.0),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    ui.set_width(84.0);
                    ui.label(RichText::new(key.to_string()).font(theme::bold(11.5)));
                },
            );
            note(ui, action);
        });
    }
}
