//! Headings, notes and other things to read.

use bevy_egui::egui::{self, RichText, Ui};

use crate::files::FileError;
use crate::gui::ui::theme;
use crate::words::phrase;

/// The title of a panel's section.
pub(crate) fn heading(ui: &mut Ui, title: impl ToString) {
    if ui.min_rect().height() > 1.0 {
        ui.add_space(8.0);
    }
    ui.label(RichText::new(title.to_string().to_uppercase()).font(theme::bold(11.0)).color(theme::quiet()));
}

/// Small, quiet text that wraps.
pub(crate) fn note(ui: &mut Ui, text: impl ToString) -> egui::Response {
    ui.add(egui::Label::new(RichText::new(text.to_string()).small().color(theme::quiet())).wrap())
}

/// Text about something that went wrong.
pub(crate) fn alert(ui: &mut Ui, text: impl ToString) {
    ui.add(egui::Label::new(RichText::new(text.to_string()).color(theme::alert())).wrap());
}

/// A raised box as wide as the panel.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(theme::control()).corner_radius(8).inner_margin(10);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// The card that says why a step was taken. It keeps its height, so that what is below stays still.
pub(crate) fn reason(ui: &mut Ui, text: impl ToString) {
    card(ui, |ui| {
        ui.set_min_height(52.0);
        ui.add(egui::Label::new(RichText::new(text.to_string()).size(13.5)).wrap());
    });
}

/// Rules or pseudocode, with one line lit. Leading spaces indent a line.
pub(crate) fn listing(ui: &mut Ui, lines: impl IntoIterator<Item = impl ToString>, lit: Option<usize>) {
    sized_listing(ui, lines, lit, 12.5);
}

/// The height that is left before a panel must scroll.
pub(crate) fn room_below(ui: &Ui) -> f32 {
    ui.clip_rect().bottom() - ui.cursor().top() - 4.0
}

/// As [`listing`], in the largest type that fits. If none can be read, only the lit line is shown.
pub(crate) fn fitted_listing(ui: &mut Ui, lines: &[impl AsRef<str>], lit: Option<usize>, height: f32) {
    let mut lines = lines.iter().map(AsRef::as_ref);
    let to_fit_width = |line: &str| {
        let words =
            ui.painter().layout_no_wrap(line.trim_start().to_owned(), theme::regular(16.0), theme::text());
        (ui.available_width() - 18.0 - 5.0 * (line.len() - line.trim_start().len()) as f32) * 16.0
            / words.size().x
    };
    // A line is about 1.72 times as tall as its type.
    let to_fit_height = (height / lines.len() as f32 - 1.0) / 1.72;
    match lines.clone().map(to_fit_width).fold(to_fit_height, f32::min).min(17.0) {
        size @ 10.5.. => sized_listing(ui, lines, lit, (size * 2.0).floor() / 2.0),
        _ => sized_listing(ui, lines.nth(lit.unwrap_or(0)).map(str::trim), lit.map(|_| 0), 13.0),
    }
}

fn sized_listing(ui: &mut Ui, lines: impl IntoIterator<Item = impl ToString>, lit: Option<usize>, size: f32) {
    let padding = (size * 0.26) as i8;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, line) in lines.into_iter().map(|line| line.to_string()).enumerate() {
            let (fill, ink) = if lit == Some(index) {
                (theme::ACCENT, theme::GROUND)
            } else {
                (egui::Color32::TRANSPARENT, theme::text())
            };
            let indent = (line.len() - line.trim_start().len()).min(20) as i8 * 5;
            let margin = egui::Margin { left: 8 + indent, right: 6, top: padding, bottom: padding };
            egui::Frame::new().fill(fill).corner_radius(6).inner_margin(margin).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.add(egui::Label::new(RichText::new(line.trim_start()).size(size).color(ink)).wrap());
            });
        }
    });
}

/// A file's problems, each with its line underlined and its hint.
pub(crate) fn problems(ui: &mut Ui, error: &FileError, most: usize) {
    for finding in error.findings.iter().take(most) {
        let Some(place) = &finding.place else {
            alert(ui, &finding.cause);
            continue;
        };
        alert(ui, phrase!("ui-problem-line", line = place.line.to_string(), cause = finding.cause.clone()));
        let mut excerpt = egui::text::LayoutJob::default();
        let plain = egui::TextFormat::simple(egui::FontId::monospace(12.0), theme::text());
        let marked = egui::TextFormat { underline: egui::Stroke::new(2.0, theme::alert()), ..plain.clone() };
        excerpt.append(place.excerpt[..place.underline.start].trim_start(), 12.0, plain.clone());
        excerpt.append(&place.excerpt[place.underline.clone()], 0.0, marked);
        excerpt.append(&place.excerpt[place.underline.end..], 0.0, plain);
        ui.add(egui::Label::new(excerpt).truncate());
        // Flags are for the terminal.
        if let Some(hint) = finding.hint.as_ref().filter(|_| error.choices.is_none()) {
            note(ui, hint);
        }
    }
    if error.findings.len() > most {
        note(ui, phrase!("ui-more-problems", count = error.findings.len() - most));
    }
}

/// A message that was written to follow a file's name, with a capital to stand alone.
pub(crate) fn capitalised(message: impl ToString) -> String {
    let text = message.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
