//! Choosing who takes a seat, with the agent's card and options.

use bevy_egui::egui::{self, RichText, Ui};

use super::{alert, dropdown, heading, note, primary_button, sheet};
use crate::engine::{Entry, OptionInfo, Roster, Spec};
use crate::gui::ui::theme;
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, say};

/// Who may take a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seating {
    PersonOrAgent,
    AgentOnly,
}

/// A list of the game's agents, and a link to the chosen one's card. Says whether `seat` changed.
pub(crate) fn agent_picker<A>(
    ui: &mut Ui,
    id: &str,
    seat: &mut Spec,
    roster: &Roster<A>,
    seating: Seating,
) -> bool {
    let person = (seating == Seating::PersonOrAgent).then(|| (Spec::HUMAN, phrase!("ui-you")));
    let (names, titles): (Vec<_>, Vec<_>) =
        person.into_iter().chain(roster.0.iter().map(|entry| (entry.name, entry.title()))).unzip();
    let shown = names
        .iter()
        .position(|name| *name == seat.name)
        .map_or_else(|| Phrase::verbatim(&seat.name), |at| titles[at].clone());
    let shown = seat.get(Spec::NAME).map_or(shown, Phrase::verbatim);
    let draft_id = ui.id().with((id, "draft"));
    let mut draft: Option<Spec> = ui.data(|data| data.get_temp(draft_id)).flatten();
    let before = seat.clone();

    match dropdown(ui, id, shown, &titles).map(|picked| names[picked]) {
        // A program has no default: the seat changes only once its command or its file is given.
        Some(name) if name != seat.name && Spec::PROGRAMS.contains(&name) => draft = Some(Spec::named(name)),
        Some(name) if name != seat.name => *seat = Spec::named(name),
        _ => {}
    }
    if let Ok(entry) = roster.entry(&seat.name) {
        let label =
            if entry.options.is_empty() { say!("ui-agent-card") } else { say!("ui-agent-card-options") };
        let link = egui::Label::new(RichText::new(label).small().color(theme::highlight()))
            .sense(egui::Sense::click());
        if ui.add(link).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            draft = Some(seat.clone());
        }
    }
    if let Some(spec) = &mut draft
        && let Ok(entry) = roster.entry(&spec.name)
    {
        let (mut open, mut applied) = (true, false);
        sheet(ui.ctx(), entry.title(), 480.0, &mut open, |ui| applied = card_and_options(ui, entry, spec));
        if applied {
            *seat = spec.clone();
        }
        draft = draft.filter(|_| open && !applied);
    }
    ui.data_mut(|data| data.insert_temp(draft_id, draft));
    *seat != before
}

/// Says whether the options were accepted.
fn card_and_options<A>(ui: &mut Ui, entry: &Entry<A>, spec: &mut Spec) -> bool {
    ui.label(entry.card_line("idea").to_string());
    for (title, line) in [
        (phrase!("ui-card-guarantees"), "guarantees"),
        (phrase!("ui-card-cost"), "cost"),
        (phrase!("ui-card-weakness"), "weakness"),
    ] {
        heading(ui, title);
        ui.label(entry.card_line(line).to_string());
    }
    if IS_BROWSER && entry.name == Spec::PYTHON {
        note(ui, say!("browser-python-is-written"));
        return false;
    } else if IS_BROWSER && !entry.is_ours() {
        alert(ui, say!("browser-no-programs"));
        return false;
    } else if entry.options.is_empty() {
        return false;
    }
    heading(ui, say!("ui-options"));
    entry.options.iter().for_each(|option| option_field(ui, option, spec));
    let lacks = |option| spec.get(option).is_none_or(|value| value.trim().is_empty());
    let need = match spec.name.as_str() {
        Spec::EXTERNAL if lacks("command") => Some(phrase!("ui-needs-command")),
        Spec::PYTHON if lacks("file") => Some(phrase!("python-needs-file")),
        _ => None,
    };
    need.iter().for_each(|need| alert(ui, need));
    ui.add_enabled_ui(need.is_none(), |ui| primary_button(ui, say!("ui-apply")).clicked()).inner
}

fn option_field(ui: &mut Ui, option: &OptionInfo, spec: &mut Spec) {
    let mut value = spec.get(option.name).unwrap_or_default().to_owned();
    ui.horizontal(|ui| {
        ui.add_sized([96.0, 24.0], egui::Label::new(RichText::new(option.name).monospace()));
        if option.choices.is_empty() {
            ui.add(
                egui::TextEdit::singleline(&mut value)
                    .hint_text(option.default)
                    .desired_width(f32::INFINITY)
                    .margin(5),
            );
        } else if let Some(picked) =
            dropdown(ui, option.name, spec.get(option.name).unwrap_or(option.default), option.choices)
        {
            value = option.choices[picked].to_owned();
        }
    });
    note(ui, option.help());
    if IS_BROWSER && option.name == "tables" {
        alert(ui, say!("browser-no-large-tables"));
    }
    *spec = spec.clone().with(option.name, &value);
    spec.options.retain(|(_, value)| !value.is_empty());
}
