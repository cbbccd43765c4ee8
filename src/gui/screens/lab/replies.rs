//! The answers that a student has given, and their export.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{primary_button, sheet};
use crate::lab::lesson::{Reply, replies_as_csv};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replies>().add_observer(begin);
    app.add_systems(Hud, ask_name.in_set(HudSystems::Overlays).run_if(resource_exists::<Signature>));
}

/// Every answer that is kept.
#[derive(Resource, Default)]
pub(super) struct Replies(pub Vec<Reply>);

#[derive(Event, Clone)]
pub(super) struct ExportReplies;

/// The name being typed. It is asked for each time, since the last may be a classmate's.
#[derive(Resource)]
struct Signature(String);

fn begin(_: On<ExportReplies>, mut commands: Commands, persistence: Res<Persistence>) {
    commands.insert_resource(Signature(persistence.settings().student.clone()));
}

fn ask_name(
    mut commands: Commands,
    (egui, replies): (Res<Egui>, Res<Replies>),
    (mut signature, mut persistence): (ResMut<Signature>, ResMut<Persistence>),
) {
    let (mut is_open, mut is_signed, is_new) = (true, false, signature.is_added());
    sheet(&egui, say!("lessons.export"), 360.0, &mut is_open, |ui| {
        ui.label(say!("lessons.your-name", count = replies.0.len()));
        let field = egui::TextEdit::singleline(&mut signature.0).font(theme::bold(15.0)).char_limit(80);
        let field = ui.add(field.desired_width(f32::INFINITY).margin(8));
        if is_new {
            field.request_focus();
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let has_name = !signature.0.trim().is_empty();
        let save = ui.add_enabled_ui(has_name, |ui| primary_button(ui, say!("lessons.save"))).inner;
        is_signed = has_name && (is_entered || save.clicked());
    });
    if is_signed {
        let name = signature.0.trim();
        persistence.change_settings(|settings| settings.student = name.to_owned());
        let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).collect();
        // Without the mark, Excel takes UTF-8 for another encoding.
        let text = format!("\u{feff}{}", replies_as_csv(name, &replies.0));
        commands.trigger(save_as(&say!("lessons.file", name = words.join("-")), text));
    }
    if is_signed || !is_open {
        commands.remove_resource::<Signature>();
    }
}
