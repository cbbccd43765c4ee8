//! A search's tree on the stage. Each node in view is an entity.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Key;

use super::blackboard::Slate;
use super::camera::TreeCamera;
use super::field::Field;
use super::hand::Hand;
use super::searches::{Search, studies};
use super::{Blackboard, Pointed, Pointer, Staged};
use crate::gui::app::lab::LabState;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::board::{Drawing, OnBlackboard, Stage};
use crate::lab::LabView;
use crate::lab::lesson::Answer;
use crate::lab::theme::LabTheme;
use crate::lab::tree::{self, DrawnNode, Framing, Pane, TreeLayout, TreeView};
use crate::search::trace::NodeId;

/// At more steps a second than this, following a node would be a blur.
const FASTEST_FOLLOWED: f32 = 10.0;

/// A node that is in view, and large enough to be told apart.
#[derive(Component, PartialEq)]
#[require(OnBlackboard)]
pub(super) struct TreeNode {
    pub id: NodeId,
    pub centre: Vec2,
    reach: f32,
}

#[derive(Component)]
#[relationship(relationship_target = NodesInView)]
pub(super) struct NodeOf(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = NodeOf, linked_spawn)]
pub(super) struct NodesInView(Vec<Entity>);

pub(super) fn steer(
    pointer: Res<Pointer>,
    mut cameras: Query<(Entity, &mut TreeCamera)>,
    nodes: Query<(&TreeNode, &NodeOf)>,
    hand: Single<&Hand>,
) {
    let keys = [(Key::Plus, 1.5), (Key::Equals, 1.5), (Key::Minus, 1.0 / 1.5)];
    let by_key = keys.into_iter().find(|(key, _)| pointer.key(*key)).map_or(1.0, |(_, zoom)| zoom);
    let pan = pointer.arrow().map_or(Vec2::ZERO, |way| way.as_vec2() * -80.0);
    for (entity, mut camera) in cameras.iter_mut().filter(|(_, camera)| camera.pane.has_tree()) {
        let under = pointer.pointer.filter(|&point| camera.pane.tree.holds(point) && !hand.is_busy());
        let pointed = under.and_then(|point| node_at(&nodes, entity, point)).map(|node| node.id);
        camera.reborrow().map_unchanged(|camera| &mut camera.pointed).set_if_neq(pointed);
        if let Some(point) = under.filter(|_| pointer.dragged != Vec2::ZERO || pointer.zoom != 1.0) {
            camera.nudge(pointer.dragged, pointer.zoom, point);
        } else if pan != Vec2::ZERO || by_key != 1.0 {
            let middle = camera.pane.tree.centre();
            camera.nudge(pan, by_key, middle);
        } else if pointer.key(Key::F) || pointer.key(Key::Num0) {
            camera.choose(Some(if pointer.key(Key::F) { Framing::Follow } else { Framing::Whole }));
        }
    }
}

fn node_at<'a>(nodes: &'a Query<(&TreeNode, &NodeOf)>, search: Entity, point: Vec2) -> Option<&'a TreeNode> {
    let own = nodes.iter().filter(|(_, of)| of.0 == search).map(|(node, _)| node);
    let under = own.filter(|node| (node.centre - point).abs().max_element() <= node.reach);
    under.min_by(|one, other| one.centre.distance(point).total_cmp(&other.centre.distance(point)))
}

/// A click answers a lesson's question, edits a leaf, or folds a node.
pub(super) fn click(
    mut commands: Commands,
    (pointer, lab, staged): (Res<Pointer>, LabState, Res<Staged>),
    mut searches: Query<(Entity, &Search, &mut TreeCamera)>,
    nodes: Query<(&TreeNode, &NodeOf)>,
    mut answers: MessageWriter<Pointed>,
) {
    let Some(point) = pointer.clicked else { return };
    for (entity, search, mut camera) in &mut searches {
        let Some((study, (moment, _))) = search.study().zip(camera.laid_out) else { continue };
        let node = node_at(&nodes, entity, point).filter(|_| camera.pane.tree.holds(point));
        if lab.hides_answer() {
            let id = node
                .map(|node| node.id)
                .or_else(|| camera.pane.node_at(study, moment, &staged.subject, point));
            answers.write_batch(id.map(|id| Pointed(Answer::Node(id, study.nodes.name(id)))));
        } else if let Some(&TreeNode { id, centre, .. }) = node {
            if let Some((path, was)) =
                study.nodes.branch(id).and_then(|(path, node)| Some((path, node.value?)))
            {
                commands.spawn(Field::of_leaf(path, centre, was));
            } else {
                if !camera.toggled.remove(&id) {
                    camera.toggled.insert(id);
                }
                camera.laid_out = None;
            }
        }
    }
}

pub(super) fn lay_out(
    mut searches: Query<(Ref<Search>, &mut TreeCamera)>,
    (blackboard, staged, lab): (Blackboard, Res<Staged>, LabState),
    (timeline, transport, stage, time): (Res<Timeline>, Res<Transport>, Res<Stage>, Res<Time<Real>>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(all) = studies(searches.iter().map(|(search, _)| search.into_inner())) else { return };
    let is_racing = transport.is_playing() && transport.speed() > FASTEST_FOLLOWED;
    let panes = Pane::share(blackboard.area(), &all, staged.staging(&lab));
    for (search, mut view) in &mut searches {
        let (Some(study), Some(&pane)) = (search.study(), panes.get(search.place)) else { continue };
        let moment = timeline.cursor.min(study.end());
        if search.is_changed() {
            view.toggled.clear();
        }
        let is_overview = is_racing
            || moment == study.end()
            || lab.view != LabView::Tree && study.trace.algorithm.seeks_goal();
        let framing = view.chosen.unwrap_or(if is_overview { Framing::Whole } else { Framing::Follow });
        let folds = framing.folds(study, moment, pane.tree);
        let is_reshaped = view.laid_out.is_none_or(|(_, folded)| folded != folds);
        if search.is_changed() || view.laid_out != Some((moment, folds)) || view.pane != pane {
            let at = if pane.has_tree() { moment } else { 0 };
            view.layout = TreeLayout::folded(&study.trace, at, folds, &view.toggled);
            (view.laid_out, view.pane) = (Some((moment, folds)), pane);
        }
        let goal = framing.aim(study, moment, &view.layout, pane.tree);
        let jumps =
            stage.reduced_motion || is_racing || is_reshaped || matches!(framing, Framing::Free { .. });
        // After a sleep the clock jumps, which must not swallow the movement.
        let share = 1.0 - (-14.0 * time.delta_secs().min(0.1)).exp();
        let next = view.camera.filter(|_| !jumps).map_or(goal, |camera| camera.towards(goal, share));
        if view.camera != Some(next) {
            view.camera = Some(next);
            redraw.write(RequestRedraw);
        }
    }
}

pub(super) fn draw(
    mut commands: Commands,
    searches: Query<(Entity, Ref<Search>, Ref<TreeCamera>, Option<&NodesInView>)>,
    mut nodes: Query<(&mut TreeNode, &mut Drawing), Without<Slate>>,
    mut blackboard: Blackboard,
    (lab, staged): (LabState, Res<Staged>),
    (mut was_ready, mut was_hidden): (Local<bool>, Local<bool>),
) {
    let is_ready = studies(searches.iter().map(|(_, search, ..)| search.into_inner())).is_some();
    let staging = staged.staging(&lab);
    let has_changed = std::mem::replace(&mut *was_hidden, staging.hides_answer) != staging.hides_answer
        || lab.is_changed()
        || staged.is_changed()
        || searches.iter().any(|(_, search, camera, _)| search.is_changed() || camera.is_changed());
    if std::mem::replace(&mut *was_ready, is_ready) && is_ready && !has_changed {
        return;
    }
    let (mut backdrop, theme) = (Vec::new(), blackboard.theme());
    for (entity, search, view, in_view) in &searches {
        let in_view = in_view.into_iter().flat_map(RelationshipTarget::iter);
        let mut spare: HashMap<_, _> =
            in_view.filter_map(|node| Some((nodes.get(node).ok()?.0.id, node))).collect();
        if let (true, Some(study), Some((moment, _)), Some(camera)) =
            (is_ready, search.study(), view.laid_out, view.camera)
        {
            let TreeCamera { layout, pane, pointed, .. } = &*view;
            let (marks, drawn) =
                TreeView { study, moment, layout, camera, pane, pointed: *pointed, staging, theme }.draw();
            backdrop.extend(marks);
            for DrawnNode { node: id, centre, reach, marks } in drawn {
                let (node, drawing) = (TreeNode { id, centre, reach }, Drawing(marks));
                match spare.remove(&id).and_then(|node| nodes.get_mut(node).ok()) {
                    Some((mut old_node, mut old_drawing)) => {
                        _ = (old_node.set_if_neq(node), old_drawing.set_if_neq(drawing))
                    }
                    None => _ = commands.spawn((node, drawing, NodeOf(entity))),
                }
            }
        }
        spare.into_values().for_each(|node| commands.entity(node).despawn());
    }
    blackboard.set_marks(backdrop);
}

pub(super) fn export(
    searches: Query<&Search>,
    mut blackboard: Blackboard,
    (timeline, staged, lab): (Res<Timeline>, Res<Staged>, LabState),
) {
    if let Some(studies) = studies(searches) {
        blackboard
            .export(|| tree::poster(&studies, timeline.cursor, staged.staging(&lab), &LabTheme::WHITEBOARD));
    }
}
