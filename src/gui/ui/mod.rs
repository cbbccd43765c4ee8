//! What panels are made of: the theme, widgets, the keyboard's focus and dialogs.

pub(crate) mod art;
pub(crate) mod dialogs;
pub(crate) mod focus;
pub(crate) mod saving;
pub(crate) mod theme;
pub(crate) mod widgets;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::gui::app::{Egui, Hud, Screen};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus::plugin, dialogs::plugin))
        .add_systems(Startup, |egui: Res<Egui>| theme::install(&egui));
    app.add_systems(Hud, show_loading.run_if(in_state(Screen::Loading)));
}

/// Tells a page what is on show, for its title and for screen readers.
#[cfg_attr(not(target_family = "wasm"), expect(unused_variables))]
pub(crate) fn describe(title: &str, status: &str) {
    #[cfg(target_family = "wasm")]
    crate::platform::page::describe(crate::words::Language::current().code(), title, status);
}

fn show_loading(egui: Res<Egui>) {
    let (painter, middle) = (egui.layer_painter(egui::LayerId::background()), egui.viewport_rect().center());
    painter.text(middle, egui::Align2::CENTER_CENTER, say!("ui-loading"), theme::bold(20.0), theme::QUIET);
    egui.request_repaint();
}
