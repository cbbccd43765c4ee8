//! The row of small buttons at the stage's foot: what changes the problem, what frames the tree, and exports.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, RichText, Ui};

use super::Staged;
use super::blackboard::TOOLS;
use super::camera::TreeCamera;
use super::edits::{Edits, Revert};
use super::hand::{Hand, Tool, paintable};
use super::searches::Search;
use crate::export::StillFormat;
use crate::gui::app::Egui;
use crate::gui::app::intents::{ExportPicture, Intent, SaveGame, Undo};
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::transport::Timeline;
use crate::gui::board::Stage;
use crate::gui::frame::Layout;
use crate::gui::ui::saving::Saving;
use crate::gui::ui::theme;
use crate::jobs::Job;
use crate::lab::problem::StepTable;
use crate::lab::tree::{Framing, Layers};
use crate::lab::{LabView, Subject};
use crate::words::say;

const GAP: f32 = 5.0;
const PADDING: f32 = 9.0;

/// Saves the steps of the first search on a graph, as CSV.
#[derive(Event, Clone)]
pub(super) struct ExportTable;

enum Action {
    /// `None` is a button that has nothing to do yet.
    Ask(Option<Intent>),
    TakeUp(Tool),
    Frame(Option<Framing>),
    ShowTrees(bool),
}

struct Button {
    label: String,
    is_on: bool,
    action: Action,
}

impl Button {
    fn asking(label: String, intent: impl Into<Intent>, is_enabled: bool) -> Self {
        Self { label, is_on: false, action: Action::Ask(is_enabled.then(|| intent.into())) }
    }
}

pub(super) fn export_table(
    _: On<ExportTable>,
    mut commands: Commands,
    searches: Query<&Search>,
    timeline: Res<Timeline>,
) {
    if let Some(study) = searches.iter().find(|search| search.place == 0).and_then(Search::study).cloned() {
        let (name, moment) = (format!("{}-steps.csv", study.search.name), timeline.cursor);
        commands.spawn(Saving(
            name,
            Job::start(async move { StepTable::new(&study, moment).to_csv().into_bytes() }),
        ));
    }
}

pub(super) fn show(
    mut commands: Commands,
    (egui, stage, layout): (Res<Egui>, Res<Stage>, Res<Layout>),
    (lab, staged, edits): (LabState, Res<Staged>, Option<Res<Edits>>),
    (mut cameras, mut hand): (Query<&mut TreeCamera>, Single<&mut Hand>),
) {
    let (subject, has_searches) = (&staged.subject, lab.view.searches() > 0);
    let has_tree = cameras.iter().any(|camera| camera.pane.has_tree());
    let (tools, help) = match subject {
        _ if !has_searches || lab.hides_answer() => (Vec::new(), None),
        Subject::Graph(level) if lab.view != LabView::Tree && level.graph.can_be_drawn() => {
            let help = match hand.tool {
                Tool::Edge => say!("lab-tool.edge-help"),
                Tool::Node => say!("lab-tool.node-help"),
                _ => say!("lab-tool.graph-help"),
            };
            (vec![(say!("lab-tool.edge"), Tool::Edge), (say!("lab-tool.node"), Tool::Node)], Some(help))
        }
        _ if paintable(subject).is_some() => {
            let brushes = vec![(say!("lab-tool.plant"), Tool::Usual), (say!("lab-tool.mud"), Tool::Mud)];
            (brushes, Some(say!("lab-tool.maze-help")))
        }
        Subject::Tree(_) => (Vec::new(), Some(say!("lab-help.tree"))),
        _ => (Vec::new(), has_tree.then(|| say!("lab-help"))),
    };
    let can_edit = !tools.is_empty() || matches!(subject, Subject::Tree(_)) && help.is_some();
    let tool = |(label, tool)| Button { label, is_on: hand.tool == tool, action: Action::TakeUp(tool) };
    let mut left: Vec<_> = tools.into_iter().map(tool).collect();
    let mut saving = Vec::new();
    if let Some(edits) = edits.filter(|edits| can_edit || edits.is_edited() && help.is_some()) {
        left.push(Button::asking(say!("ui-undo"), Undo, edits.can_undo()));
        left.push(Button::asking(say!("lab-tool.original"), Revert, edits.is_edited()));
        saving.push(Button::asking(say!("lab-tool.save"), SaveGame, true));
    }
    let mut trees = Vec::new();
    if staged.staging(&lab).can_hide_trees() && has_searches {
        trees.push(Button {
            label: say!("lab-tool.trees"),
            is_on: has_tree,
            action: Action::ShowTrees(!has_tree),
        });
    }
    let frame = |(label, framing)| {
        let is_on = cameras.iter().all(|camera| camera.chosen == Some(framing));
        Button { label, is_on, action: Action::Frame((!is_on).then_some(framing)) }
    };
    let framings = [(say!("lab-follow"), Framing::Follow), (say!("lab-fit"), Framing::Whole)];
    let framings =
        framings.into_iter().filter(|_| has_tree && lab.view != LabView::Graph).map(frame).collect();
    let export =
        |format: StillFormat| Button::asking(format.extension().to_uppercase(), ExportPicture(format), true);
    let mut exports: Vec<_> = StillFormat::ALL.into_iter().rev().map(export).collect();
    if subject.graph().is_some() && !lab.hides_answer() {
        exports.push(Button::asking("CSV".to_owned(), ExportTable, true));
    }

    let Rect { min, max } = stage.area();
    let margin = if layout.is_upright { 4.0 } else { 10.0 };
    let place =
        egui::Rect::from_x_y_ranges(min.x + margin..=max.x - margin, max.y - TOOLS - 2.0..=max.y - 4.0);
    let ui = &mut Layout::region(&egui, "stage-tools", place, egui::Layout::left_to_right(Align::Center));
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (GAP, egui::vec2(PADDING, 3.0));
    let painter = ui.painter().clone();
    let width = |buttons: &Vec<Button>| -> f32 {
        let words =
            |button: &Button| painter.layout_no_wrap(button.label.clone(), theme::bold(12.0), theme::text());
        buttons.iter().map(|button| words(button).size().x + 2.0 * PADDING + GAP).sum()
    };
    // What does not fit goes, the last first. Saving and exports are under More too.
    let (mut room, mut right) = (place.width() - width(&left), [trees, framings, saving, exports]);
    for group in &mut right {
        room -= width(group);
        group.retain(|_| room >= 0.0);
    }
    let right: Vec<_> = right.into_iter().flatten().collect();
    let mut pressed = None;
    let mut add = |ui: &mut Ui, buttons: Vec<Button>| {
        for Button { label, is_on, action } in buttons {
            let button = egui::Button::new(RichText::new(label).font(theme::bold(12.0))).selected(is_on);
            if ui.add_enabled(!matches!(action, Action::Ask(None)), button).clicked() {
                pressed = Some(action);
            }
        }
    };
    add(ui, left);
    let (corner, gap) = (ui.cursor().left() + 4.0, (ui.available_width() - width(&right) + GAP).max(0.0));
    let help = help.map(|help| painter.layout_no_wrap(help, theme::regular(12.0), theme::quiet()));
    if let Some(help) = help.filter(|help| help.size().x + 10.0 < gap) {
        painter.galley(egui::pos2(corner, place.center().y - help.size().y / 2.0), help, theme::quiet());
    }
    ui.add_space(gap);
    add(ui, right);
    match pressed {
        Some(Action::Ask(Some(intent))) => intent.trigger(&mut commands),
        Some(Action::TakeUp(tool)) => hand.take_up(tool),
        Some(Action::Frame(framing)) => cameras.iter_mut().for_each(|mut camera| camera.choose(framing)),
        Some(Action::ShowTrees(trees)) => {
            commands.insert_resource(Lab { layers: Layers { trees: Some(trees), ..lab.layers }, ..**lab });
        }
        _ => {}
    }
}
