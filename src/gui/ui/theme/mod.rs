//! The look of every panel: colours, fonts and spacing.

pub(crate) mod paper;

use std::cell::Cell;
use std::sync::Arc;

use bevy::color::Color;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle, vec2};

use crate::assets;
use crate::lab::theme::LabTheme;
use crate::picture::{Bitmap, Colour, palette};

/// For a widget that stands in both.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Theme {
    /// Of the Lab, the editor and sheets: dark, or light on a projector.
    Panel,
    /// Of Play and the menu.
    Paper,
}

pub(crate) const GROUND: Color32 = opaque(palette::GROUND);
pub(crate) const PANEL: Color32 = opaque(palette::PANEL);
pub(crate) const CONTROL: Color32 = opaque(palette::CONTROL);
pub(crate) const TEXT: Color32 = opaque(palette::TEXT);
pub(crate) const QUIET: Color32 = opaque(palette::QUIET);
/// A fill for what is chosen, in either theme. [`GROUND`] is the ink on it.
pub(crate) const ACCENT: Color32 = opaque(palette::ACCENT);
/// Text about something wrong, light enough to read on a panel.
pub(crate) const ALERT: Color32 = Color32::from_rgb(0xff, 0x9d, 0x8a);

// Panels are drawn on one thread, and tests run side by side.
thread_local!(static IS_LIGHT: Cell<bool> = const { Cell::new(false) });

/// Colours that follow the theme: the usual dark one, or the projector's.
macro_rules! themed {
    ($($name:ident: $dark:expr, $light:literal;)*) => {$(
        pub(crate) fn $name() -> Color32 {
            if IS_LIGHT.get() { opaque(Colour::hex($light)) } else { $dark }
        }
    )*};
}

themed! {
    ground: GROUND, 0xdde3dc;
    panel: PANEL, 0xffffff;
    control: CONTROL, 0xe4e9e3;
    hovered: opaque(Colour::hex(0x385546)), 0xc9d2c9;
    text: TEXT, 0x0f1512;
    quiet: QUIET, 0x3d4941;
    highlight: ACCENT, 0x9c5a00;
    alert: ALERT, 0xb8200c;
}

/// The colours of the Lab's pictures, for one that stands in a panel.
pub(crate) fn of_lab() -> &'static LabTheme {
    if IS_LIGHT.get() { &LabTheme::WHITEBOARD } else { &LabTheme::BLACKBOARD }
}

/// The ring around whatever has the keyboard's focus.
pub(crate) fn focus() -> Stroke {
    Stroke::new(2.0, text())
}

pub(crate) fn set_light(context: &egui::Context, is_light: bool) {
    if IS_LIGHT.replace(is_light) != is_light {
        context.all_styles_mut(|style| {
            style.visuals = if is_light { egui::Visuals::light() } else { egui::Visuals::dark() };
            // Blending is linear here, which thins dark type.
            if is_light {
                style.visuals.text_options.color_transfer_function =
                    egui::epaint::FontColorTransferFunction::Gamma(0.4);
            }
            colour(&mut style.visuals);
        });
    }
}

const fn opaque(colour: Colour) -> Color32 {
    Color32::from_rgb(colour.0[0], colour.0[1], colour.0[2])
}

/// A picture's colour, for a panel.
pub(crate) fn to_egui(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// A picture's colour, for a sprite.
pub(crate) fn to_bevy(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

/// A painting, for a panel.
pub(crate) fn texture(context: &egui::Context, name: &str, bitmap: &Bitmap) -> egui::TextureHandle {
    context.load_texture(name, image(bitmap), egui::TextureOptions::LINEAR)
}

pub(crate) fn image(bitmap: &Bitmap) -> egui::ColorImage {
    egui::ColorImage::from_rgba_unmultiplied([bitmap.width as usize, bitmap.height as usize], &bitmap.pixels)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn install(context: &egui::Context) {
    IS_LIGHT.set(false);
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, regular(11.5)),
            (TextStyle::Body, regular(13.0)),
            (TextStyle::Button, regular(13.0)),
            (TextStyle::Heading, bold(18.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.interaction.selectable_labels = false;
        space(&mut style.spacing);
        colour(&mut style.visuals);
    });
    context.options_mut(|options| {
        // A second pass would run the HUD's systems twice in one frame.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // On a slow machine, a press and its release may be seen many seconds apart.
        options.input_options.max_click_duration = f64::INFINITY;
        // A finger rolls as it lifts.
        options.input_options.max_click_dist = 10.0;
    });
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (file, family) in [("Inter-Regular", FontFamily::Proportional), ("Inter-Bold", bold(0.0).family)] {
        let data = egui::FontData::from_owned(assets::bytes(&format!("fonts/{file}.otf")).into_owned());
        fonts.font_data.insert(file.to_owned(), Arc::new(data));
        fonts.families.insert(family, [&[file.to_owned()], &fallbacks[..]].concat());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("Inter-Regular".to_owned());
    fonts
}

fn space(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(36.0, 24.0);
    spacing.slider_rail_height = 6.0;
    spacing.icon_width = 16.0;
    spacing.combo_height = 380.0;
    spacing.tooltip_width = 300.0;
    spacing.menu_margin = egui::Margin::same(8);
    spacing.scroll = egui::style::ScrollStyle::thin();
    spacing.scroll.floating_allocated_width = 8.0;
    // A panel that scrolls must look so even before it is pointed at.
    spacing.scroll.foreground_color = true;
    spacing.scroll.floating_width = 3.0;
    spacing.scroll.dormant_handle_opacity = 0.3;
    spacing.scroll.active_handle_opacity = 0.4;
    spacing.scroll.dormant_background_opacity = 0.0;
}

fn colour(visuals: &mut egui::Visuals) {
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, panel()),
        (&mut widgets.inactive, control()),
        (&mut widgets.hovered, hovered()),
        (&mut widgets.active, hovered()),
        (&mut widgets.open, hovered()),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::NONE;
        state.fg_stroke = Stroke::new(1.5, text());
        state.corner_radius = 7.into();
        state.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, control());
    visuals.selection.bg_fill = ACCENT;
    visuals.selection.stroke = Stroke::new(1.5, GROUND);
    visuals.weak_text_color = Some(quiet());
    visuals.hyperlink_color = highlight();
    visuals.error_fg_color = alert();
    visuals.extreme_bg_color = ground();
    visuals.faint_bg_color = panel().lerp_to_gamma(control(), 0.6);
    (visuals.panel_fill, visuals.window_fill) = (panel(), panel());
    visuals.window_stroke = Stroke::new(1.0, hovered());
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 10.into();
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
}
