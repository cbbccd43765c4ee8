//! Full screen, light colours and large type, by one key.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy_egui::egui::{Key, Modifiers};

use crate::gui::app::intents::SwitchProjector;
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::{focus, theme};
use crate::picture::palette;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Hud, switch.before(HudSystems::Layout));
    app.add_observer(|_: On<SwitchProjector>, mut lab: ResMut<Lab>| lab.is_projector ^= true);
}

/// The type's size is set with the other settings. Play and the menu keep their own colours.
fn switch(
    egui: Res<Egui>,
    mut commands: Commands,
    lab: LabState,
    (mut windows, clear): (Query<&mut Window>, Option<ResMut<ClearColor>>),
    mut was_on: Local<bool>,
) {
    let is_free = !egui.text_edit_focused() && !focus::is_confined(&egui);
    if is_free && egui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::P)) {
        commands.trigger(SwitchProjector);
    }
    if std::mem::replace(&mut *was_on, lab.is_projector) != lab.is_projector {
        let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        windows
            .iter_mut()
            .for_each(|mut window| window.mode = if *was_on { full } else { WindowMode::Windowed });
    }
    let is_light = lab.is_projector && lab.is_open();
    theme::set_light(&egui, is_light);
    if let Some(mut clear) = clear {
        clear.0 = theme::to_bevy(if is_light { lab.theme().ground } else { palette::GROUND });
    }
}
