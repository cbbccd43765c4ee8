//! The settings sheet, and putting the settings into effect.

use bevy::prelude::*;
use bevy_egui::egui;

use super::keep::Kept;
use super::requests::Request;
use super::stage::Stage;
use super::widgets::{button, heading, sheet, tabs, toggle};
use super::{Egui, Hud, HudStep};
use crate::words::{Language, say};

const TEXT_SCALES: [f32; 5] = [0.9, 1.0, 1.15, 1.3, 1.5];
/// The least room, in points, in which the frame still fits. Larger text stops short of it.
const LEAST_ROOM: Vec2 = Vec2::new(550.0, 410.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Hud, (settings_sheet, apply).chain().in_set(HudStep::Overlays));
}

pub(super) fn choose_language(kept: &mut Kept, language: Option<Language>) {
    kept.change_settings(|settings| settings.language = language);
    language.unwrap_or_else(Language::of_system).make_current();
}

fn settings_sheet(
    egui: Res<Egui>,
    mut requests: MessageReader<Request>,
    mut kept: ResMut<Kept>,
    mut open: Local<bool>,
) {
    *open |= requests.read().any(|request| matches!(request, Request::Settings));
    sheet(&egui, say!("ui-settings"), 420.0, &mut open, |ui| {
        heading(ui, say!("settings-language"));
        let languages = [None, Some(Language::English), Some(Language::Spanish)];
        let names = languages.map(|language| {
            language.map_or_else(|| say!("settings-system"), |language| language.own_name().to_owned())
        });
        if let Some(picked) =
            tabs(ui, &names, languages.iter().position(|language| *language == kept.settings().language))
        {
            choose_language(&mut kept, languages[picked]);
        }
        kept.change_settings(|settings| {
            heading(ui, say!("settings-text-size"));
            let labels = TEXT_SCALES.map(|scale| format!("{:.0} %", scale * 100.0));
            if let Some(picked) =
                tabs(ui, &labels, TEXT_SCALES.iter().position(|scale| *scale == settings.text_scale))
            {
                settings.text_scale = TEXT_SCALES[picked];
            }
            ui.add_space(10.0);
            toggle(ui, &mut settings.reduced_motion, say!("settings-reduced-motion"));
            ui.add_space(10.0);
            if button(ui, say!("settings-show-help")).clicked() {
                settings.dismissed_help.clear();
            }
        });
    });
}

fn apply(egui: Res<Egui>, kept: Res<Kept>, mut stage: ResMut<Stage>) {
    let settings = kept.settings();
    let window = egui.viewport_rect().size() * egui.zoom_factor();
    let largest = (vec2(window.x, window.y) / LEAST_ROOM).min_element().max(1.0);
    let zoom = settings.text_scale.min((largest * 20.0).floor() / 20.0);
    if zoom != egui.zoom_factor() {
        egui.set_zoom_factor(zoom);
    }
    stage.reduced_motion = settings.reduced_motion;
    let seconds = if settings.reduced_motion { 0.0 } else { 0.1 };
    if egui.global_style().animation_time != seconds {
        egui.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation = egui::style::ScrollAnimation::duration(seconds);
        });
    }
}
