//! A number of the problem, typed where it stands: a leaf's value, an edge's cost, or a node's h.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, RichText, Ui};

use super::Staged;
use super::camera::TreeCamera;
use crate::games::graph::{Graph, GraphEdit};
use crate::gui::app::transport::Timeline;
use crate::gui::app::{Egui, OnScreen};
use crate::gui::frame::Layout;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{alert, button_row, capitalised, note};
use crate::lab::lesson::number;
use crate::lab::problem::GraphPart;
use crate::lab::{Subject, TreeLevel, narration};
use crate::search::trace::Costs;
use crate::words::{Phrase, phrase, say};

#[derive(Component)]
#[require(OnScreen)]
pub(super) struct Field {
    target: Target,
    was: f64,
    typed: String,
    refusal: Option<Phrase>,
    /// The frames for which it has been shown.
    age: u8,
}

enum Target {
    Leaf(Vec<usize>, Vec2),
    Graph(GraphPart),
}

impl Field {
    fn new(target: Target, was: f64) -> Self {
        Self { target, was, typed: String::new(), refusal: None, age: 0 }
    }

    pub fn of_leaf(path: &[usize], centre: Vec2, was: f64) -> Self {
        Self::new(Target::Leaf(path.to_vec(), centre), was)
    }

    /// An edge that is about to be added costs 1.
    pub fn of_part(graph: &Graph, part: GraphPart) -> Self {
        let was = match part {
            GraphPart::Node(node) | GraphPart::Estimate(node) => graph.estimate(node),
            GraphPart::Edge(from, to) => graph.cost(from, to).unwrap_or(1.0),
        };
        Self::new(Target::Graph(part), was)
    }

    fn with_value(&self, subject: &Subject, value: f64) -> Result<Subject, Phrase> {
        match (&self.target, subject) {
            (Target::Leaf(path, _), Subject::Tree(tree)) if TreeLevel::allows(value) => {
                let mut tree = tree.clone();
                tree.set_leaf(path, value);
                Ok(Subject::Tree(tree))
            }
            (&Target::Graph(GraphPart::Edge(from, to)), _) => {
                subject.edited(GraphEdit::Cost(from, to, value))
            }
            (&Target::Graph(GraphPart::Node(node) | GraphPart::Estimate(node)), _) => {
                subject.edited(GraphEdit::Estimate(node, value))
            }
            _ => Err(phrase!("lab-field.out-of-range")),
        }
    }

    /// Its title, and what else can be done to its part of a graph.
    fn offer(&self, subject: &Subject) -> (String, Vec<(String, GraphEdit)>) {
        let (&Target::Graph(part), Some(level)) = (&self.target, subject.graph()) else {
            return (say!("lab-leaf-value"), Vec::new());
        };
        let graph = &level.graph;
        match part {
            GraphPart::Edge(from, to) => {
                let link = if graph.is_directed { " → " } else { " – " };
                let ends = [graph.name(from), graph.name(to)].join(link);
                let edits = vec![(say!("lab-field.remove"), GraphEdit::RemoveEdge(from, to))];
                (say!("lab-field.cost", edge = ends), edits)
            }
            GraphPart::Estimate(node) => (say!("lab-field.estimate", node = graph.name(node)), Vec::new()),
            GraphPart::Node(node) => {
                let goal = if graph.is_goal(node) { say!("lab-field.no-goal") } else { say!("graph-goal") };
                let edits = vec![
                    (say!("graph-start"), GraphEdit::Start(node)),
                    (goal, GraphEdit::SwitchGoal(node)),
                    (say!("lab-field.remove"), GraphEdit::RemoveNode(node)),
                ];
                (say!("lab-field.estimate", node = graph.name(node)), edits)
            }
        }
    }
}

pub(super) fn show(
    mut commands: Commands,
    (egui, layout): (Res<Egui>, Res<Layout>),
    (mut fields, cameras): (Query<(Entity, &mut Field)>, Query<&TreeCamera>),
    (mut staged, timeline): (ResMut<Staged>, Res<Timeline>),
    mut centre: Local<Vec2>,
) {
    // Only the newest stays.
    let newest = fields.iter().min_by_key(|(_, field)| field.age).map(|(entity, _)| entity);
    for (entity, mut field) in &mut fields {
        let is_there = match (&field.target, staged.subject.graph().map(|level| &level.graph)) {
            (&Target::Graph(part), Some(graph)) => part.is_in(graph),
            _ => true,
        };
        if Some(entity) != newest || !is_there {
            commands.entity(entity).despawn();
            continue;
        } else if field.age == 0 {
            let on_graph =
                |part| cameras.iter().find_map(|camera| camera.pane.graph(&staged.subject)?.centre_of(part));
            *centre = match field.target {
                Target::Leaf(_, centre) => centre,
                Target::Graph(part) => {
                    on_graph(part).unwrap_or(vec2(layout.board.center().x, layout.board.center().y))
                }
            };
        }
        let (title, edits) = field.offer(&staged.subject);
        let mut picked = None;
        let contents = |ui: &mut Ui| {
            ui.set_width(if edits.len() > 1 { 230.0 } else { 140.0 });
            note(ui, title);
            let was = if edits.is_empty() {
                narration::score(field.was)
            } else {
                Costs::shown(field.was).to_string()
            };
            let hint = RichText::new(was).font(theme::bold(18.0));
            let text = egui::TextEdit::singleline(&mut field.typed).hint_text(hint).font(theme::bold(18.0));
            let text = ui.add(text.char_limit(16));
            field.refusal.iter().for_each(|cause| alert(ui, capitalised(cause)));
            if !edits.is_empty() {
                picked = button_row(ui, &Vec::from_iter(edits.iter().map(|(label, _)| label)));
            }
            text
        };
        let (pivot, gap) = match centre.y > layout.board.top() + 150.0 {
            true => (egui::Align2::CENTER_BOTTOM, -30.0),
            false => (egui::Align2::CENTER_TOP, 30.0),
        };
        let area = egui::Area::new("field".into()).order(egui::Order::Foreground).pivot(pivot);
        let shown = area
            .fixed_pos(egui::pos2(centre.x, centre.y + gap))
            .show(&egui, |ui| egui::Frame::window(ui.style()).inner_margin(8).show(ui, contents).inner);
        let [is_cancelled, is_entered] =
            [Key::Escape, Key::Enter].map(|key| field.age > 0 && egui.input(|input| input.key_pressed(key)));
        let edited = if let Some(picked) = picked {
            Some(staged.subject.edited(edits[picked].1))
        } else if shown.inner.changed() || is_cancelled {
            // What is no number yet, or is refused, leaves the value that was there.
            let typed = number(&field.typed).filter(|_| !is_cancelled);
            let attempt = typed.map(|value| field.with_value(&staged.subject, value)).transpose();
            field.refusal = attempt.as_ref().err().cloned();
            Some(attempt.ok().flatten().map_or_else(|| field.with_value(&staged.subject, field.was), Ok))
        } else {
            None
        };
        let is_refused = matches!(edited, Some(Err(_)));
        match edited {
            Some(Ok(subject)) => staged.edit(&timeline, subject),
            Some(Err(cause)) => field.refusal = Some(cause),
            None => {}
        }
        let is_left = is_entered || picked.is_some() || field.age > 0 && shown.response.clicked_elsewhere();
        if is_cancelled || is_left && !is_refused {
            commands.entity(entity).despawn();
        } else if field.age < 3 || egui.memory(|memory| memory.focused().is_none()) {
            shown.inner.request_focus();
        }
        field.age = field.age.saturating_add(1);
    }
}
