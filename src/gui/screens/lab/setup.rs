//! The left panel of the searches: what is searched, by what, and how.

use std::sync::Arc;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{self, Slider, Ui};

use super::field::Field;
use super::{Staged, catalogue};
use crate::engine::{OptionInfo, OptionValue, Roster, Spec};
use crate::games::graph::{Graph, GraphEdit, GraphLevel};
use crate::games::maze::MazeLevel;
use crate::games::solving::Formula;
use crate::gui::app::Egui;
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::library::Library;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::session::Session;
use crate::gui::app::transport::Timeline;
use crate::gui::frame::{Layout, Panel, level_list};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{alert, button_row, dropdown, heading, note, toggle, with_decimals};
use crate::lab::problem::{GraphPart, Heat};
use crate::lab::tree::Layers;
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
        if let Some(maze) = staged.subject.maze() {
            heat_map(ui, &mut commands, maze, &searches[..lab.view.searches()], &lab);
        }
        let titles = [say!("lab-search"), say!("lab-search.second")];
        for (search, title) in searches.iter_mut().zip(titles).take(lab.view.searches()) {
            heading(ui, &title);
            ui.push_id(title, |ui| picker(ui, search, &roster, &own));
        }
        if let Some((graph, part)) = staged.subject.graph().and_then(|level| part_to_change(ui, &level.graph))
        {
            commands.spawn(Field::of_part(&graph, part));
            if let GraphPart::Edge(from, to) = part
                && let Ok(joined) =
                    staged.subject.edited(GraphEdit::Cost(from, to, graph.cost(from, to).unwrap_or(1.0)))
            {
                staged.edit(&timeline, joined);
            }
        }
        if searches != staged.searches() {
            let chosen = searches[..lab.view.searches()].to_vec();
            staged.change(&timeline, |exhibit| exhibit.agents = chosen);
        }
    });
}

fn heat_map(ui: &mut Ui, commands: &mut Commands, maze: &MazeLevel, searches: &[Spec], lab: &Lab) {
    let mut heat = lab.layers.heat.unwrap_or(searches.iter().any(|search| search.get("h").is_some()));
    if !Heat::suits(maze) {
        note(ui, say!("heat-map.none"));
    } else if toggle(ui, &mut heat, say!("heat-map")).changed() {
        commands.insert_resource(Lab { layers: Layers { heat: Some(heat), ..lab.layers }, ..*lab });
    }
}

/// The keyboard's way to a node or an edge, which need not exist yet.
fn part_to_change(ui: &mut Ui, graph: &Arc<Graph>) -> Option<(Arc<Graph>, GraphPart)> {
    if !graph.can_be_drawn() {
        return None;
    }
    let id = ui.id().with("node");
    heading(ui, say!("graph-edit"));
    let known = ui.data(|data| data.get_temp(id)).filter(|&node| GraphPart::Node(node).is_in(graph));
    let node = known.unwrap_or(graph.start);
    let node = dropdown(ui, "node", graph.name(node), &graph.names).map_or(node, |picked| picked as u32);
    ui.data_mut(|data| data.insert_temp(id, node));
    let of_node = button_row(ui, &[say!("graph-edit.node")]).map(|_| GraphPart::Node(node));
    let of_edge = dropdown(ui, "edge", say!("graph-edit.edge"), &graph.names)
        .map(|to| GraphPart::Edge(node, to as u32));
    Some((Arc::clone(graph), of_node.or(of_edge)?))
}

/// Gives the formula that has just been typed or picked, if it reads.
fn formula_field(ui: &mut Ui, value: &str) -> Option<String> {
    const EXAMPLES: [&str; 5] =
        [Formula::USUAL, "max(dx, dy)", "sqrt(dx^2 + dy^2)", "2 * (dx + dy)", "dx * dy"];
    let id = ui.id().with("formula");
    // What is half typed lasts until the search's own formula changes.
    let known = ui.data(|data| data.get_temp::<[String; 2]>(id)).filter(|[of, _]| of == value);
    let mut typed = known.map_or(value.to_owned(), |[_, typed]| typed);
    note(ui, say!("formula-field"));
    let field = egui::TextEdit::singleline(&mut typed).font(theme::bold(14.0)).margin(6).char_limit(200);
    let mut has_changed =
        ui.add(field.desired_width(f32::INFINITY).background_color(theme::control())).changed();
    if let Some(picked) = dropdown(ui, "formulas", say!("formula-field.examples"), &EXAMPLES) {
        (typed, has_changed) = (EXAMPLES[picked].to_owned(), true);
    }
    let read = (typed != value).then(|| Formula::read(&typed).err()).flatten();
    read.iter().for_each(|expected| alert(ui, say!("formula-field.refused", expected = expected.clone())));
    let chosen = (has_changed && read.is_none()).then(|| typed.trim().to_owned());
    ui.data_mut(|data| data.insert_temp(id, [chosen.clone().unwrap_or(value.to_owned()), typed]));
    chosen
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
        "h" => return formula_field(ui, value),
        "depth" => (1.0..=9.0, 0),
        "weight" => (0.0..=5.0, 1),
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
