//! The shortcuts that work in every game, and the list that shows them.

use bevy::prelude::{MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::{self, Key, Modifiers, RichText, Ui};

use super::layout::{Layout, Panel};
use crate::gui::app::requests::{GameRequest, Request, request};
use crate::gui::app::transport::{SPEEDS, Transport};
use crate::gui::app::{Egui, Mode};
use crate::gui::input::controls::Controls;
use crate::gui::ui::widgets::{heading, note};
use crate::gui::ui::{dialogs, focus, theme};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, say};

/// The controls of the game on show: what to press, and what it does.
#[derive(Resource, Default)]
pub(crate) struct Shortcuts(pub Vec<(Phrase, Phrase)>);

/// The keys that work on every screen, the menu too.
pub(super) fn anywhere(egui: Res<Egui>) {
    let is_pressed = |key| egui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    if egui.input(|input| input.key_pressed(Key::F11)) && !IS_BROWSER {
        request(&egui, Request::FullScreen);
    } else if is_pressed(Key::Q) {
        request(&egui, Request::Exit);
    } else if is_pressed(Key::O) && !focus::is_confined(&egui) {
        request(&egui, dialogs::PICK_LEVEL);
    } else if !egui.text_edit_focused() && !focus::is_confined(&egui) {
        // A page is handed the text. The desktop sees only the key, and must go for it.
        let pasted = |event: &egui::Event| match event {
            egui::Event::Paste(text) if IS_BROWSER => Some(Request::OpenText(text.clone())),
            _ => None,
        };
        let pasted = egui.input(|input| input.events.iter().find_map(pasted));
        if let Some(wish) = pasted.or((!IS_BROWSER && is_pressed(Key::V)).then_some(Request::Paste)) {
            request(&egui, wish);
        }
    }
}

pub(super) fn in_games(
    controls: Res<Controls>,
    mut mode: ResMut<Mode>,
    mut transport: ResMut<Transport>,
    (mut requests, mut for_game): (MessageWriter<Request>, MessageWriter<GameRequest>),
) {
    let wishes = [
        (controls.key(Key::Space), GameRequest::PlayOrPause),
        (controls.key(Key::Comma), GameRequest::Back),
        (controls.key(Key::Period), GameRequest::Forward),
        (controls.key(Key::Home), GameRequest::Seek(0)),
        (controls.key(Key::End), GameRequest::Seek(usize::MAX)),
        (controls.key(Key::V), GameRequest::NextVariation),
        (controls.key(Key::Z) || controls.command(Key::Z), GameRequest::Undo),
        (controls.key(Key::R), GameRequest::Restart),
        (controls.key(Key::H), GameRequest::Hint),
        (controls.key(Key::K), GameRequest::Share),
        (controls.key(Key::F1), GameRequest::HowToPlay),
        (controls.command(Key::S), GameRequest::Save),
        (controls.command(Key::C), GameRequest::Copy),
        (controls.command(Key::E), GameRequest::Edit),
    ];
    for_game.write_batch(wishes.into_iter().filter(|(is_pressed, _)| *is_pressed).map(|(_, wish)| wish));
    requests.write_batch(controls.key(Key::N).then_some(Request::NextLevel));
    requests.write_batch(controls.key(Key::Escape).then_some(Request::Menu));
    if controls.key(Key::L) {
        *mode = mode.other();
    }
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
