//! The left panel of the searches: what is searched, by what, and how.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{self, Slider, Ui};

use super::{Staged, catalogue};
use crate::engine::{OptionInfo, Roster, Spec};
use crate::gui::app::Egui;
use crate::gui::app::lab::Lab;
use crate::gui::app::library::Library;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::session::Session;
use crate::gui::app::transport::Timeline;
use crate::gui::frame::{Layout, Panel, level_list};
use crate::gui::ui::widgets::{dropdown, heading, note, with_decimals};
use crate::lab::{Subject, title_of_program};
use crate::words::{Phrase, say};

pub(super) fn panel(
    egui: Res<Egui>,
    layout: Res<Layout>,
    (session, library, scripts): (Option<Res<Session>>, Library, Res<Scripts>),
    (mut staged, lab, timeline): (ResMut<Staged>, Res<Lab>, Res<Timeline>),
) {
    layout.panel(&egui, Panel::Setup, |ui| {
        if lab.keeps_secrets {
            ui.disable();
        }
        match (&staged.subject, session) {
            (Subject::Tree(tree), _) => catalogue::tree_list(ui, tree, &library),
            (_, Some(session)) if !session.is_play_test => level_list(ui, &session, &library),
            _ => {}
        }
        let (mut searches, roster) = (staged.searches(), staged.subject.searches());
        let mut own: Vec<_> =
            staged.subject.kind().into_iter().flat_map(|kind| scripts.searches(kind)).collect();
        for program in searches.iter().filter(|search| search.starts_program()) {
            own.extend((!own.contains(program)).then(|| program.clone()));
        }
        let titles = [say!("lab-search"), say!("lab-search.second")];
        for (search, title) in searches.iter_mut().zip(titles).take(lab.view.searches()) {
            heading(ui, &title);
            ui.push_id(title, |ui| picker(ui, search, &roster, &own));
        }
        if searches != staged.searches() {
            let chosen = searches[..lab.view.searches()].to_vec();
            staged.change(&timeline, |exhibit| exhibit.agents = chosen);
        }
    });
}

/// `own` are the user's own programs, which are listed first.
fn picker(ui: &mut Ui, search: &mut Spec, roster: &Roster<()>, own: &[Spec]) {
    let entry = roster.entry(&search.name).ok();
    let titles: Vec<_> =
        own.iter().map(title_of_program).chain(roster.0.iter().map(|entry| entry.title())).collect();
    if let Some(picked) =
        dropdown(ui, "search", entry.map_or_else(|| title_of_program(search), |entry| entry.title()), &titles)
    {
        let Some(other) = picked.checked_sub(own.len()).map(|ours| &roster.0[ours]) else {
            return search.clone_from(&own[picked]);
        };
        // The same depth and order make minimax and alpha-beta comparable.
        search.options.retain(|(name, _)| other.options.iter().any(|option| option.name == name));
        return other.name.clone_into(&mut search.name);
    }
    for option in entry.iter().flat_map(|entry| entry.options) {
        if let Some(value) = option_field(ui, option, search.get(option.name).unwrap_or(option.default)) {
            *search = search.clone().with(option.name, value);
        }
    }
}

/// Gives the new value, if it has changed. Limits of time and memory have no field.
fn option_field(ui: &mut Ui, option: &OptionInfo, value: &str) -> Option<String> {
    let title = Phrase::keyed(format!("lab-option.{}", option.name));
    let (range, decimals) = match option.name {
        "order" | "heuristic" => {
            let name = |choice: &str| Phrase::keyed(format!("lab-{}.{choice}", option.name).to_lowercase());
            note(ui, title);
            let names: Vec<_> = option.choices.iter().map(|choice| name(choice)).collect();
            return dropdown(ui, option.name, name(value), &names)
                .map(|picked| option.choices[picked].to_owned());
        }
        "depth" => (1.0..=9.0, 0),
        "weight" => (1.0..=10.0, 0),
        "iterations" => (1.0..=20_000.0, 0),
        "exploration" => (0.0..=5.0, 1),
        _ => return None,
    };
    note(ui, title);
    let mut number: f64 = value.parse().unwrap_or(1.0);
    ui.spacing_mut().slider_width = ui.available_width() - 70.0;
    let slider = Slider::new(&mut number, range)
        .logarithmic(option.name == "iterations")
        .clamping(egui::SliderClamping::Edits);
    let slider = if decimals > 0 { with_decimals(slider, decimals) } else { slider.integer() };
    ui.add(slider).changed().then(|| format!("{number:.decimals$}"))
}
