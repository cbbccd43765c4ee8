//! The settings sheet, and putting the settings into effect.

use bevy::prelude::*;
use bevy::window::WindowMode;
use bevy_egui::egui;

use super::kept::{self, KeptList};
use crate::gui::app::intents::{ChooseLanguage, FullScreen, OpenSettings};
use crate::gui::app::lab::Lab;
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::board::Stage;
use crate::gui::ui::widgets::{button, heading, note, sheet, tabs, toggle};
use crate::platform::IS_BROWSER;
use crate::words::{Language, say};

const TEXT_SCALES: [f32; 5] = [0.9, 1.0, 1.15, 1.3, 1.5];
/// In a window larger than this, everything grows with it.
const USUAL_ROOM: Vec2 = Vec2::new(1366.0, 768.0);
/// The least room, in points, in which the frame still fits. Larger text stops short of it.
const LEAST_ROOM: Vec2 = Vec2::new(550.0, 410.0);
const LEAST_ROOM_UPRIGHT: Vec2 = Vec2::new(335.0, 560.0);

/// A projector shows this many points, whatever its pixels.
const PROJECTED_ROOM: Vec2 = Vec2::new(1024.0, 576.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Hud, (settings_sheet, apply).chain().in_set(HudSystems::Overlays));
    app.init_resource::<SettingsSheet>()
        .add_observer(fill_screen)
        .add_observer(kept::export)
        .add_observer(kept::import);
    app.add_observer(|_: On<OpenSettings>, mut sheet: ResMut<SettingsSheet>| {
        *sheet = SettingsSheet { open: true, ..default() };
    });
    app.add_observer(|chosen: On<ChooseLanguage>, mut persistence: ResMut<Persistence>| {
        choose_language(&mut persistence, Some(chosen.0));
    });
}

#[derive(Resource, Default)]
struct SettingsSheet {
    open: bool,
    kept: KeptList,
}

fn choose_language(persistence: &mut Persistence, language: Option<Language>) {
    persistence.change_settings(|settings| settings.language = language);
    language.unwrap_or_else(Language::of_system).make_current();
}

fn settings_sheet(
    mut commands: Commands,
    egui: Res<Egui>,
    mut persistence: ResMut<Persistence>,
    library: Library,
    state: ResMut<SettingsSheet>,
) {
    let SettingsSheet { open, kept } = state.into_inner();
    let mut has_opened_work = false;
    sheet(&egui, say!("ui-settings"), 500.0, open, |ui| {
        heading(ui, say!("settings-language"));
        let languages = [None, Some(Language::English), Some(Language::Spanish)];
        let names = languages.map(|language| {
            language.map_or_else(|| say!("settings-system"), |language| language.own_name().to_owned())
        });
        if let Some(picked) = tabs(
            ui,
            &names,
            languages.iter().position(|language| *language == persistence.settings().language),
        ) {
            choose_language(&mut persistence, languages[picked]);
        }
        persistence.change_settings(|settings| {
            heading(ui, say!("settings-text-size"));
            let mut scales = TEXT_SCALES.to_vec();
            scales.dedup_by_key(|scale| zoom(&egui, *scale, false));
            let labels: Vec<_> = scales.iter().map(|scale| format!("{:.0}%", scale * 100.0)).collect();
            if let Some(picked) =
                tabs(ui, &labels, scales.iter().rposition(|scale| *scale <= settings.text_scale))
            {
                settings.text_scale = scales[picked];
            }
            if scales.len() < TEXT_SCALES.len() {
                note(ui, say!("settings-text-size.most"));
            }
            heading(ui, say!("settings-sound"));
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = ui.available_width() * 0.55;
                ui.add_enabled(
                    !settings.muted,
                    egui::Slider::new(&mut settings.volume, 0.0..=1.0).step_by(0.05).show_value(false),
                );
                toggle(ui, &mut settings.muted, say!("settings-mute"));
            });
            ui.add_space(10.0);
            toggle(ui, &mut settings.reduced_motion, say!("settings-reduced-motion"));
            ui.add_space(10.0);
            if button(ui, say!("settings-show-help")).clicked() {
                settings.dismissed_help.clear();
            }
            if !IS_BROWSER {
                heading(ui, say!("link-address"));
                let field = egui::TextEdit::singleline(&mut settings.link_address).char_limit(500);
                ui.add(field.hint_text("https://example.org/recreo/").desired_width(f32::INFINITY).margin(6));
                note(ui, say!("link-address.help"));
            }
        });
        has_opened_work = kept.show(ui, &mut commands, &mut persistence, &library);
    });
    *open &= !has_opened_work;
}

fn fill_screen(_: On<FullScreen>, mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

fn zoom(egui: &Egui, text_scale: f32, is_projector: bool) -> f32 {
    let window = egui.viewport_rect().size() * egui.zoom_factor();
    let least = if window.x < window.y { LEAST_ROOM_UPRIGHT } else { LEAST_ROOM };
    let largest = (vec2(window.x, window.y) / least).min_element().max(1.0);
    let growth = (window.max_elem() / USUAL_ROOM.x).min(window.min_elem() / USUAL_ROOM.y).max(1.0);
    let projected =
        if is_projector { (vec2(window.x, window.y) / PROJECTED_ROOM).min_element() + 0.01 } else { 0.0 };
    ((text_scale * growth).max(projected).min(largest) * 20.0 + 0.01).floor() / 20.0
}

fn apply(egui: Res<Egui>, persistence: Res<Persistence>, lab: Res<Lab>, mut stage: ResMut<Stage>) {
    let settings = persistence.settings();
    let zoom = zoom(&egui, settings.text_scale, lab.is_projector);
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
