//! Draws the part of a tree that is in view: node by node close up, and as a shape from afar.

use rustc_hash::{FxHashMap, FxHashSet};

use super::nodes::Spot;
use super::{Camera, Pane, Staging, TreeLayout};
use crate::lab::drawing::{dashes, layer, words};
use crate::lab::theme::LabTheme;
use crate::lab::{Study, narration};
use crate::picture::{Colour, Mark, Vec2, vec2};
use crate::search::trace::{Algorithm, NodeId, Status, Turn};
use crate::words::say;

/// With less room than this, in points, a node is a dot.
const SMALLEST_DETAILED: f32 = 15.0;
/// From afar, nodes that fall together are drawn once, so that there are about this many at most.
const MOST_DOTS: usize = 2500;

pub(crate) struct TreeView<'a> {
    pub study: &'a Study,
    pub moment: usize,
    pub layout: &'a TreeLayout,
    pub camera: Camera,
    pub pane: &'a Pane,
    /// The node under the pointer.
    pub pointed: Option<NodeId>,
    pub staging: Staging<'a>,
    pub theme: &'a LabTheme,
}

/// A node, with the edge that leads to it.
pub(crate) struct DrawnNode {
    pub node: NodeId,
    pub centre: Vec2,
    /// How far from its centre a click still falls on it.
    pub reach: f32,
    pub marks: Vec<Mark>,
}

impl TreeView<'_> {
    /// The marks that belong to no node, and the nodes that are large enough to be told apart.
    pub fn draw(&self) -> (Vec<Mark>, Vec<DrawnNode>) {
        let trace = &self.study.trace;
        let path: FxHashSet<_> = trace.ancestry(trace.current(self.moment)).collect();
        let mut backdrop =
            self.pane.furniture(self.study, self.moment, self.pointed, self.staging, self.theme);
        if !self.pane.has_tree() {
            return (backdrop, Vec::new());
        }
        backdrop.extend(self.rows());
        if self.camera.slot() < SMALLEST_DETAILED {
            backdrop.extend(self.shape(&path));
            return (backdrop, Vec::new());
        }
        let near = self.pane.tree.shrunk(-self.camera.slot() * 0.6);
        let (mut spots, mut crossing) = (Vec::new(), Vec::new());
        for (node, centre) in self.layout.nodes.clone().filter_map(|node| Some((node, self.centre(node)?))) {
            let figures = trace.figures(node, self.moment);
            let spot = Spot { node, centre, figures, is_on_path: path.contains(&node), room: [f32::MAX; 2] };
            if near.holds(centre) {
                spots.push(spot);
            } else if crossing.len() < MOST_DOTS {
                crossing.extend(self.edge(&spot));
            }
        }
        spots.sort_by(|one, other| {
            one.centre.y.total_cmp(&other.centre.y).then(one.centre.x.total_cmp(&other.centre.x))
        });
        for right in 1..spots.len() {
            let apart = spots[right].centre - spots[right - 1].centre;
            if apart.y == 0.0 {
                (spots[right - 1].room[1], spots[right].room[0]) = (apart.x, apart.x);
            }
        }
        backdrop.extend(crossing);
        let drawn = |spot: &Spot| {
            let (mut marks, reach) = self.node(spot);
            marks.extend(self.edge(spot));
            DrawnNode { node: spot.node, centre: spot.centre, reach, marks }
        };
        (backdrop, spots.iter().map(drawn).collect())
    }

    pub(super) fn centre(&self, node: NodeId) -> Option<Vec2> {
        let place = vec2(self.layout.place(node)?, self.study.trace.nodes[node].depth as f32);
        Some(self.camera.to_stage(place, self.pane.tree))
    }

    pub(super) fn is_current(&self, node: NodeId) -> bool {
        self.study.is_current(node, self.moment)
    }

    pub(super) fn status_colour(&self, status: Status) -> Colour {
        match status {
            Status::Unseen | Status::Skipped => self.theme.faint,
            Status::Waiting => self.theme.waiting,
            Status::Open | Status::Done => self.theme.done,
            Status::Chosen => self.theme.chosen,
        }
    }

    fn edge(&self, spot: &Spot) -> Vec<Mark> {
        let (trace, theme) = (&self.study.trace, self.theme);
        let Some(parent) = trace.nodes[spot.node].parent else { return Vec::new() };
        let Some([from, to]) = self.centre(parent).and_then(|from| self.pane.tree.clip(from, spot.centre))
        else {
            return Vec::new();
        };
        let thin = (self.camera.slot() / 24.0).clamp(1.2, 2.8);
        // In MCTS an edge is as wide as its share of the visits.
        let share = spot.figures.visits as f32 / trace.figures(parent, self.moment).visits.max(1) as f32;
        let width = thin * (1.0 + 2.5 * share * f32::from(spot.figures.visits > 1));
        let line = |width, colour, layer| vec![Mark::line(from, to, width).colour(colour).layer(layer)];
        match spot.figures.status {
            Status::Chosen => line(width.max(thin * 2.2), theme.chosen, layer::LIT_EDGES),
            _ if spot.is_on_path && self.moment < self.study.end() => {
                line(width.max(thin * 2.2), theme.lit_line, layer::LIT_EDGES)
            }
            Status::Skipped => dashes(from, to, thin * 0.8, theme.faint.mix(theme.on_faint, 0.5)).collect(),
            Status::Unseen => line(thin * 0.7, theme.faint, layer::GUIDES),
            _ => line(width, theme.quiet, layer::EDGES),
        }
    }

    /// The name of each row, or of every so many.
    fn rows(&self) -> Vec<Mark> {
        let (theme, area, gutter, algorithm) =
            (self.theme, self.pane.tree, self.pane.gutter, self.study.trace.algorithm);
        let is_minimax = matches!(algorithm, Algorithm::Minimax | Algorithm::AlphaBeta);
        let strides = (0..6).flat_map(|power| [1, 2, 5].map(|times| times * 10_u32.pow(power)));
        let stride =
            strides.into_iter().find(|&stride| stride as f32 * self.camera.pitch.y >= 18.0).unwrap_or(1);
        let names = gutter.inset(vec2(if algorithm.seeks_goal() { 10.0 } else { 0.0 }, 0.0), Vec2::ZERO);
        let (room, mut marks) = (names.size().x - 4.0, Vec::new());
        // Chance takes no turn, so a row may hold nodes of several kinds. It then has no name.
        let mut turns = FxHashMap::default();
        for node in self.layout.nodes.clone().take_while(|_| self.study.nodes.branch(0).is_some()) {
            if let Some((path, branch)) =
                self.study.nodes.branch(node).filter(|(_, branch)| branch.value.is_none())
            {
                turns
                    .entry(path.len() as u32)
                    .or_insert(Some(branch.turn))
                    .take_if(|turn| *turn != branch.turn);
            }
        }
        for depth in (0..self.layout.rows).step_by(stride as usize) {
            let at = vec2(names.centre().x, self.camera.to_stage(vec2(0.0, depth as f32), area).y);
            if at.y < area.min.y + 4.0 || at.y > area.max.y - 4.0 {
                continue;
            }
            let is_last = !turns.is_empty() && !turns.contains_key(&depth);
            let turn = turns.get(&depth).copied().unwrap_or(Some([Turn::Max, Turn::Min][depth as usize % 2]));
            let (name, ink) = match self.study.nodes.mover(depth) {
                _ if is_last => (say!("lab-leaves"), theme.quiet),
                _ if is_minimax => turn
                    .map_or((String::new(), theme.quiet), |turn| (narration::player(turn), theme.of(turn))),
                Some(side) => (say!("lab-to-move", side), theme.quiet),
                None => (depth.to_string(), theme.quiet),
            };
            marks.push(words(name, at, if is_minimax { 17.0 } else { 14.0 }, room, ink).layer(layer::LABELS));
            let guide = Mark::line(at.with_x(area.min.x), at.with_x(area.max.x), 1.0);
            marks.push(guide.colour(theme.ground.mix(theme.faint, 0.55)).layer(layer::GUIDES - 1));
        }
        if algorithm.seeks_goal() {
            let title = words(
                say!("lab-depth"),
                gutter.centre().with_x(gutter.min.x + 3.0),
                12.0,
                area.size().y,
                theme.quiet,
            );
            marks.push(title.turned(-std::f32::consts::FRAC_PI_2).layer(layer::LABELS));
        }
        marks
    }

    /// The tree from afar. The nodes that share a patch of the stage are drawn as the first of them.
    fn shape(&self, path: &FxHashSet<NodeId>) -> Vec<Mark> {
        let (trace, area, theme) = (&self.study.trace, self.pane.tree, self.theme);
        let rows = (area.size().y / self.camera.pitch.y)
            .min(self.layout.rows as f32)
            .clamp(1.0, area.size().y / 3.0 + 1.0);
        let is_crowded = self.layout.nodes.len() > MOST_DOTS;
        let patch = if is_crowded {
            vec2((area.size().x * rows / MOST_DOTS as f32).clamp(2.0, 6.0), 3.0)
        } else {
            Vec2::ONE
        };
        let (dot, near) = ((self.camera.slot() * 0.8).clamp(2.5, 9.0), area.shrunk(-40.0));
        let (mut marks, mut drawn) = (Vec::new(), FxHashMap::default());
        let mut places = vec![Vec2::ZERO; self.layout.nodes.len()];
        for (node, centre) in self.layout.nodes.clone().filter_map(|node| Some((node, self.centre(node)?))) {
            let (status, first) = (trace.figures(node, self.moment).status, self.layout.nodes.start);
            let is_lit = status == Status::Chosen || path.contains(&node) && self.moment < self.study.end();
            let key = (
                (centre / patch).floor().as_ivec2(),
                is_lit,
                matches!(status, Status::Skipped | Status::Unseen),
            );
            places[node - first] = centre;
            if centre.x < near.min.x - area.size().x || centre.x > near.max.x + area.size().x {
                continue;
            }
            if let Some(&earlier) = drawn.get(&key) {
                places[node - first] = earlier;
                continue;
            }
            drawn.insert(key, centre);
            let (colour, width, layer) = match status {
                Status::Chosen => (theme.chosen, 3.0, layer::NODES + 2),
                _ if is_lit => (theme.lit_line, 3.0, layer::NODES + 2),
                Status::Skipped if !trace.algorithm.seeks_goal() => {
                    (theme.ground.mix(theme.alert, 0.45), 1.0, layer::GUIDES)
                }
                Status::Skipped | Status::Unseen => (theme.faint, 1.0, layer::GUIDES),
                Status::Waiting => (theme.min, 1.0, layer::EDGES),
                _ => (theme.quiet, 1.0, layer::EDGES + 1),
            };
            let edge = trace.nodes[node].parent.and_then(|parent| area.clip(places[parent - first], centre));
            marks.extend(edge.map(|[from, to]| Mark::line(from, to, width).colour(colour).layer(layer)));
            if area.holds(centre) && (!is_crowded || is_lit && self.camera.pitch.y > 8.0) {
                let (fill, side) =
                    if is_lit { (colour, dot.max(6.0)) } else { (self.status_colour(status), dot) };
                marks.push(Mark::disc(centre, side).colour(fill).layer(layer.max(layer::NODES) + 1));
            }
        }
        marks
    }
}
