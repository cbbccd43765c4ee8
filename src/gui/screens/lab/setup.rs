//! The left panel of the searches: what is searched, by what, and how.

use std::sync::Arc;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{self, Slider, Ui};

use super::{Staged, catalogue};
use crate::engine::{OptionInfo, Roster, Spec};
use crate::games::graph::{Graph, GraphLevel};
use crate::gui::app::Egui;
use crate::gui::app::lab::LabState;
use crate::gui::app::library::Library;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::session::Session;
use crate::gui::app::transport::Timeline;
use crate::gui::frame::{Layout, Panel, level_list};
use crate::gui::ui::widgets::{dropdown, heading, note, with_decimals};
use crate::lab::{Subject, title_of_program};
use crate::words::{Phrase, say};

pub(super) fn panel(
    mut commands: Commands,
    egui: Res<Egui>,
    layout: Res<Layout>,
    (session, library, scripts): (Option<Res<Session>>, Library, Res<Scripts>),
    (mut staged, lab, timeline): (ResMut<Staged>, LabState, Res<Timeline>),
) {
    layout.panel(&egui, Panel::Setup, |ui| {
        if lab.hides_answer() {
            ui.disable();
        }
        match (&staged.subject, session) {
            (Subject::Tree(tree), _) => {
                catalogue::subject_list(ui, &mut commands, [&tree.name, &tree.about], &library)
            }
            (Subject::Graph(level), _) => {
                catalogue::subject_list(ui, &mut commands, [&level.name, &level.about], &library);
                if let Some(graph) = ends(ui, level) {
                    let moved = GraphLevel { graph: Arc::new(graph), ..level.clone() };
                    staged.change(&timeline, |exhibit| exhibit.subject = Subject::Graph(moved));
                }
            }
            (_, Some(session)) if !session.is_play_test => level_list(ui, &mut commands, &session, &library),
            _ => {}
        }
        let (mut searches, roster) = (staged.searches(), staged.subject.searches());
        let mut own: Vec<_> =
            staged.subject.game_name().into_iter().flat_map(|game| scripts.searches(game)).collect();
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

/// Gives the graph with another start or goal, if one was chosen. A heuristic holds only for its own goal.
fn ends(ui: &mut Ui, level: &GraphLevel) -> Option<Graph> {
    /// Among more nodes than this, a name is typed.
    const MOST_LISTED: usize = 200;
    let graph = &*level.graph;
    let choose = |ui: &mut Ui, title: String, node: u32| {
        note(ui, &title);
        if graph.names.len() <= MOST_LISTED {
            return dropdown(ui, &title, graph.name(node), &graph.names).map(|node| node as u32);
        }
        let id = ui.id().with(title);
        let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let has_changed =
            ui.add(egui::TextEdit::singleline(&mut typed).hint_text(graph.name(node))).changed();
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
        graph.find(&typed).ok().filter(|_| has_changed)
    };
    if !level.has_own_ends {
        note(ui, say!("graph-choose-ends"));
    }
    level.notes.iter().for_each(|remark| _ = note(ui, remark));
    let start = choose(ui, say!("graph-start"), graph.start);
    let is_free = !level.has_own_ends || !graph.has_heuristic() && graph.goals.len() == 1;
    let goal = is_free.then(|| choose(ui, say!("graph-goal"), graph.goals[0])).flatten();
    start.or(goal).map(|_| {
        let mut moved = graph.clone();
        (moved.start, moved.goals) =
            (start.unwrap_or(graph.start), goal.map_or(moved.goals, |goal| vec![goal]));
        moved
    })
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
        search.options.retain(|(name, value)| {
            let allows =
                |option: &OptionInfo| option.choices.is_empty() || option.choices.contains(&value.as_str());
            other.options.iter().any(|option| option.name == name && allows(option))
        });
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
        _ if !option.choices.is_empty() => {
            let name = |choice: &str| Phrase::keyed(format!("lab-{}.{choice}", option.name).to_lowercase());
            note(ui, title);
            let names: Vec<_> = option.choices.iter().map(|choice| name(choice)).collect();
            return dropdown(ui, option.name, name(value), &names)
                .map(|picked| option.choices[picked].to_owned());
        }
        "depth" => (1.0..=9.0, 0),
        "weight" => (1.0..=10.0, 1),
        "width" => (1.0..=1000.0, 0),
        "iterations" => (1.0..=20_000.0, 0),
        "exploration" => (0.0..=5.0, 1),
        _ => return None,
    };
    note(ui, title);
    let mut number: f64 = value.parse().unwrap_or(1.0);
    ui.spacing_mut().slider_width = ui.available_width() - 70.0;
    let slider = Slider::new(&mut number, range)
        .logarithmic(["iterations", "width"].contains(&option.name))
        .clamping(egui::SliderClamping::Edits);
    let slider = if decimals > 0 { with_decimals(slider, decimals) } else { slider.integer() };
    ui.add(slider).changed().then(|| format!("{number:.decimals$}"))
}
