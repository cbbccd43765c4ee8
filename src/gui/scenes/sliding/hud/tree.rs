//! The search tree near its root, as far as it has grown.

use bevy_egui::egui::{Pos2, Sense, Stroke, Ui, pos2, vec2};

use super::super::PuzzleScene;
use super::super::search::Moment;
use super::miniature;
use crate::gui::ui::theme::{self, ACCENT, GROUND, QUIET, TEXT};
use crate::picture::palette;
use crate::search::puzzle::{Event, Visit};

const MOST_NODES: usize = 150;
const DEEPEST: u32 = 14;
const HEIGHT: f32 = 124.0;

struct Node<'a, P> {
    moment: usize,
    visit: &'a Visit<P>,
    parent: Option<usize>,
    /// Its share of the width: the leaves below it, and the leaves to the left of those.
    leaves: f32,
    left: f32,
}

/// The way to the last node is lit. A search from the goal grows up from the bottom.
pub(super) fn show<P: PuzzleScene>(ui: &mut Ui, moments: &[&Moment<P>]) {
    let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.painter().rect_filled(place, 8, GROUND);
    let (nodes, widths) = lay_out(moments);
    let depth = |backward| {
        nodes.iter().filter(|node| node.visit.backward == backward).map(|node| node.visit.depth + 1).max()
    };
    let rows = (depth(false).unwrap_or(0) + depth(true).unwrap_or(0)).max(5) - 1;
    let inside = place.shrink(9.0);
    let spot = |node: &Node<P>| {
        let across = (node.left + node.leaves / 2.0) / widths[usize::from(node.visit.backward)];
        let down = node.visit.depth as f32 / rows as f32;
        inside.lerp_inside(vec2(across, if node.visit.backward { 1.0 - down } else { down }))
    };
    let lit: Vec<_> =
        std::iter::successors(moments.len().checked_sub(1), |&moment| moments[moment].parent).collect();
    let radius = if nodes.len() > 60 { 2.0 } else { 3.0 };
    for node in nodes.iter().rev() {
        let usual = if node.visit.backward { theme::to_egui(palette::SECOND) } else { QUIET };
        let (colour, width) = if lit.contains(&node.moment) { (ACCENT, 2.0) } else { (usual, 0.7) };
        if let Some(parent) = node.parent {
            ui.painter().line_segment([spot(&nodes[parent]), spot(node)], Stroke::new(width, colour));
        }
        ui.painter().circle_filled(spot(node), radius, colour);
        if lit.first() == Some(&node.moment) {
            ui.painter().circle_stroke(spot(node), radius + 3.0, Stroke::new(1.5, TEXT));
        }
    }
    let pointer = response.hover_pos().unwrap_or(pos2(f32::MAX, f32::MAX));
    if let Some(node) = nodes.iter().find(|node| Pos2::distance(spot(node), pointer) < radius + 3.0) {
        response.on_hover_ui_at_pointer(|ui| miniature(ui, &node.visit.state, 120.0));
    }
}

/// The first nodes of the latest round whose beginning was recorded, and each half's width in leaves.
fn lay_out<'a, P>(moments: &[&'a Moment<P>]) -> (Vec<Node<'a, P>>, [f32; 2]) {
    let visits = || {
        moments.iter().enumerate().filter_map(|(moment, at)| Some((moment, at.visit.as_ref()?, at.parent)))
    };
    let begins_round = |moment: usize| moments.get(moment + 1).is_none_or(|next| next.parent == Some(moment));
    let round = visits().rfind(|&(moment, visit, _)| visit.event == Event::Deepened && begins_round(moment));
    let mut nodes: Vec<Node<P>> = Vec::new();
    for (moment, visit, parent) in visits().skip(round.map_or(0, |(moment, ..)| moment)) {
        let parent = parent.and_then(|parent| nodes.binary_search_by_key(&parent, |node| node.moment).ok());
        if nodes.len() < MOST_NODES && visit.depth <= DEEPEST && (parent.is_some() || visit.depth == 0) {
            nodes.push(Node { moment, visit, parent, leaves: 0.0, left: 0.0 });
        }
    }

    // Children come after their parents: count leaves backwards, then share out the width forwards.
    for index in (0..nodes.len()).rev() {
        nodes[index].leaves = nodes[index].leaves.max(1.0);
        if let Some(parent) = nodes[index].parent {
            nodes[parent].leaves += nodes[index].leaves;
        }
    }
    let (mut widths, mut next_free) = ([0.0; 2], vec![0.0; nodes.len()]);
    for (index, node) in nodes.iter_mut().enumerate() {
        let free = node
            .parent
            .map_or(&mut widths[usize::from(node.visit.backward)], |parent| &mut next_free[parent]);
        node.left = *free;
        *free += node.leaves;
        next_free[index] = node.left;
    }
    (nodes, widths)
}
