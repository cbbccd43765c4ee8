//! The bar that plays, pauses, steps and winds any game.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{self, Align, RichText, Ui, vec2};

use super::Layout;
use crate::gui::app::Egui;
use crate::gui::app::intents::{
    Intent, NextVariation, PlayOrPause, Restart, Seek, StepBack, StepForward, SwitchProjector, Undo,
};
use crate::gui::app::lab::LabState;
use crate::gui::app::transport::{SPEEDS, Timeline, Transport};
use crate::gui::ui::theme;
use crate::words::{phrase, say};

/// A minor button is the first to become an icon, and the main one is lit.
#[derive(PartialEq)]
enum Weight {
    Minor,
    Usual,
    Main,
}

pub(super) fn timeline_bar(
    mut commands: Commands,
    egui: Res<Egui>,
    layout: Res<Layout>,
    timeline: Res<Timeline>,
    mut transport: ResMut<Transport>,
    lab: LabState,
) {
    if !layout.bottom.is_positive() {
        return;
    }
    let Timeline { mut cursor, len: mut length, can_advance, has_variation } = *timeline;
    // On a phone the buttons are sized for thumbs, under the sliders.
    let (above, below) =
        layout.bottom.split_top_bottom_at_y(layout.bottom.bottom() - super::layout::THUMBS_ROW);
    let mut own_row = layout.is_upright.then(|| Layout::bar(&egui, "timeline-sliders", above));
    let ui = &mut Layout::bar(&egui, "timeline", if layout.is_upright { below } else { layout.bottom });
    let thumb_width = (ui.available_width() + 4.0) / 6.0 - 4.0;
    if !layout.is_narrow {
        let place = ui.max_rect();
        let mut end = Layout::region(&egui, "projector", place, egui::Layout::right_to_left(Align::Center));
        let label = RichText::new(say!("lab-projector")).font(theme::bold(12.5));
        let button = end.add(egui::Button::new(label).selected(lab.is_projector).min_size(vec2(0.0, 30.0)));
        ui.set_max_width(place.width() - button.rect.width() - 6.0);
        if button.on_hover_text(say!("lab-projector.help")).clicked() {
            commands.trigger(SwitchProjector);
        }
    }
    if lab.hides_answer() {
        own_row.iter_mut().chain([&mut *ui]).for_each(Ui::disable);
        length = cursor;
    }
    ui.spacing_mut().item_spacing.x = if layout.is_narrow { 4.0 } else { 6.0 };
    let (play_label, play_icon) =
        if transport.is_playing() { (phrase!("ui-pause"), "⏸") } else { (phrase!("ui-play"), "⏵") };
    // Searches have no moves to take back, and no other lines.
    let of_game = |intent: Intent| (lab.view.searches() == 0).then_some(intent);
    for (intent, label, icon, weight, is_enabled) in [
        (Some(Restart.into()), phrase!("ui-restart"), "⟲", Weight::Minor, true),
        (of_game(Undo.into()), phrase!("ui-undo"), "↩", Weight::Minor, cursor > 0),
        (Some(StepBack.into()), phrase!("ui-back"), "⏮", Weight::Usual, cursor > 0),
        (Some(PlayOrPause.into()), play_label, play_icon, Weight::Main, true),
        (Some(StepForward.into()), phrase!("ui-step"), "⏭", Weight::Usual, cursor < length || can_advance),
        (of_game(NextVariation.into()), phrase!("ui-other-line"), "↪", Weight::Minor, has_variation),
    ] {
        let Some::<Intent>(intent) = intent else { continue };
        let is_icon = layout.is_narrow || weight == Weight::Minor && layout.bottom.width() < 1150.0;
        let (text, width) = if is_icon { (icon.to_owned(), 34.0) } else { (label.to_string(), 76.0) };
        let size = if layout.is_upright { [thumb_width, 42.0] } else { [width, 30.0] };
        let text = RichText::new(text).font(theme::bold(if is_icon { 15.0 } else { 12.5 }));
        let button = egui::Button::new(text).selected(weight == Weight::Main);
        let mut response = ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button)).inner;
        if is_icon {
            response = response.on_hover_text(label.to_string());
        }
        if response.clicked() {
            intent.trigger(&mut commands);
        }
    }
    if layout.is_upright && !above.is_positive() {
        return;
    }
    own_row.as_mut().unwrap_or(ui).with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        let speed = transport.speed();
        let speed = if speed.is_finite() {
            say!("ui-speed-rate", steps = speed as u32)
        } else {
            say!("ui-speed-instant")
        };
        fixed_label(ui, speed, 52.0);
        slider(ui, &mut transport.notch, SPEEDS.len() - 1, if layout.is_narrow { 64.0 } else { 110.0 })
            .on_hover_text(say!("ui-speed"));
        if !layout.is_narrow {
            ui.label(RichText::new(say!("ui-speed")).color(theme::quiet()));
        }
        fixed_label(
            ui,
            say!("ui-moment", step = cursor, steps = length),
            if length < 1000 { 64.0 } else { 112.0 },
        );
        let width = (ui.available_width() - 14.0).max(20.0);
        if slider(ui, &mut cursor, length.max(1), width).changed() && length > 0 {
            commands.trigger(Seek(cursor));
        }
    });
}

fn slider(ui: &mut Ui, value: &mut usize, most: usize, width: f32) -> egui::Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = width;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.add(egui::Slider::new(value, 0..=most).show_value(false).smart_aim(false))
    });
    shown.inner
}

/// A label whose changes do not move the sliders beside it.
fn fixed_label(ui: &mut Ui, text: String, width: f32) {
    let (place, _) = ui.allocate_exact_size(vec2(width, 18.0), egui::Sense::hover());
    ui.painter().text(
        place.left_center() + vec2(2.0, 0.0),
        egui::Align2::LEFT_CENTER,
        text,
        theme::regular(12.0),
        theme::quiet(),
    );
}
