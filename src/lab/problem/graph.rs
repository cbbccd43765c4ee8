//! A graph, coloured by its search.

use rustc_hash::FxHashMap;

use super::graph_shapes::{EdgeShape, FAULT_TYPE, GraphShapes, NodeShape};
use super::{Role, roles};
use crate::games::graph::Graph;
use crate::lab::Study;
use crate::lab::drawing::{chip, chip_size, layer, words};
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Mark, Vec2};
use crate::search::trace::{Costs, NodeId};

impl GraphShapes {
    /// The search may be of the graph as it was before an edit, so its nodes are matched by name.
    /// `marks_faults` shows where h overestimates, and where it falls by more than an edge costs.
    pub fn marks(
        &self,
        graph: &Graph,
        study: &Study,
        moment: usize,
        marks_faults: bool,
        theme: &LabTheme,
    ) -> Vec<Mark> {
        let (trace, vertex) = (&study.trace, |node: NodeId| graph.number_of(&study.nodes.name(node)));
        let (mut of_nodes, mut of_edges) = (FxHashMap::default(), FxHashMap::default());
        for (role, node) in roles(study, moment) {
            of_nodes.extend(vertex(node).map(|vertex| (vertex, role)));
            let Some(parent) = trace.nodes[node].parent else { continue };
            let Some((from, to)) = vertex(parent).zip(vertex(node)) else { continue };
            // The goal's side of a bidirectional search goes against the arrows.
            let ends =
                if graph.is_directed && graph.cost(from, to).is_some() { (from, to) } else { (to, from) };
            let role = match role {
                Role::Frontier if study.is_current(parent, moment) => Role::Current,
                role => role,
            };
            let known = of_edges.entry(if graph.is_directed { ends } else { (from.min(to), from.max(to)) });
            known.and_modify(|known| *known = role.max(*known)).or_insert(role);
        }
        let mut marks = Vec::new();
        for edge @ &EdgeShape { from, to, .. } in &self.edges {
            marks.extend(self.line(edge, of_edges.get(&(from, to)).copied(), graph.is_directed, theme));
            marks.extend(self.cost(edge, marks_faults, theme));
        }
        let too_high: FxHashMap<_, _> = graph.overestimates().filter(|_| marks_faults).collect();
        for (node, shape) in (0..).zip(&self.nodes) {
            marks.extend(self.node(shape, of_nodes.get(&node).copied(), graph.is_goal(node), theme));
            if study.shows_estimates(graph) {
                let h = format!("h = {}", Costs::shown(graph.estimate(node)));
                marks.extend(match too_high.get(&node) {
                    Some(&left) => {
                        let (text, size) = self.overestimate(graph, node, left);
                        chip(&text, shape.estimate, size, [theme.alert, theme.ground]).to_vec()
                    }
                    None => vec![words(h, shape.estimate, self.type_size * 0.86, f32::MAX, theme.quiet)],
                });
            }
        }
        marks
    }

    fn line(&self, edge: &EdgeShape, role: Option<Role>, has_arrow: bool, theme: &LabTheme) -> Vec<Mark> {
        let thin = (self.side / 24.0).max(1.3);
        let (colour, width, layer) = match role {
            None => (theme.faint.mix(theme.on_faint, 0.55), thin, layer::GUIDES),
            Some(Role::Expanded) => (theme.quiet, thin * 1.8, layer::EDGES),
            Some(Role::Frontier) => (theme.waiting, thin * 1.8, layer::EDGES),
            Some(Role::Current) => (theme.lit_line, thin * 2.4, layer::LIT_EDGES),
            Some(Role::Solution) => (theme.chosen, thin * 2.8, layer::LIT_EDGES),
        };
        let (mut line, mut marks) = (edge.line.clone(), Vec::new());
        let (head, target) = (self.side * 0.2 + width * 2.4 + 3.0, &self.nodes[edge.to as usize]);
        let is_outside = |point: Vec2| target.distance(point) > head * 0.42 + 3.0;
        if let Some(last) = line.iter().rposition(|&point| is_outside(point)).filter(|_| has_arrow) {
            let (from, to) = (line[last], line[last + 1]);
            let along = (0..200).rev().map(|step| from.lerp(to, step as f32 / 200.0));
            let end = along.into_iter().find(|&point| is_outside(point)).unwrap_or(from);
            line.truncate(last + 1);
            line.push(end);
            marks.push(Mark::art("arrowhead", end, head).turned((to - from).to_angle()));
        }
        marks.extend(line.windows(2).map(|ends| Mark::line(ends[0], ends[1], width)));
        marks.into_iter().map(|mark| mark.colour(colour).layer(layer)).collect()
    }

    /// An edge along which h falls too far says by how much.
    fn cost(&self, edge: &EdgeShape, marks_fault: bool, theme: &LabTheme) -> Vec<Mark> {
        let Some(fault) = edge.fault.as_ref().filter(|_| marks_fault) else {
            let size = chip_size(&edge.cost, self.type_size) - self.type_size * 0.45;
            let ground =
                Mark::rounded(edge.label, size, size.y / 2.0).colour(theme.ground).layer(layer::HALOS - 1);
            return vec![ground, words(&edge.cost, edge.label, self.type_size, f32::MAX, theme.ink)];
        };
        let size = self.type_size * FAULT_TYPE;
        let outline = Mark::rounded(edge.label, edge.label_size, size * 0.45 + 2.0);
        let chip = chip(fault, edge.label, size, [theme.ground, theme.alert]);
        [outline.colour(theme.alert).layer(layer::CHIPS - 1)].into_iter().chain(chip).collect()
    }

    /// A goal has a ring round it.
    fn node(&self, shape: &NodeShape, role: Option<Role>, is_goal: bool, theme: &LabTheme) -> Vec<Mark> {
        let body = |grown: f32, colour: Colour, layer| {
            let size = shape.size + grown;
            let disc = Mark::disc(shape.centre, size.y);
            let mark = if size.x > size.y { Mark::rounded(shape.centre, size, size.y / 2.0) } else { disc };
            mark.colour(colour).layer(layer)
        };
        let [fill, ink] = role.map_or([theme.faint, theme.ink], |role| [role.colour(theme), LabTheme::DARK]);
        let size =
            if shape.size.x > shape.size.y { self.type_size } else { (self.side * 0.46).max(self.type_size) };
        let name = words(&shape.name, shape.centre, size, shape.size.x - self.side * 0.2, ink);
        let gap = (self.side * 0.1).max(3.0);
        let ring = [body(gap * 2.0, theme.ink, layer::HALOS), body(gap, theme.ground, layer::HALOS + 1)];
        [body(0.0, fill, layer::NODES), name]
            .into_iter()
            .chain(ring.into_iter().filter(|_| is_goal))
            .collect()
    }
}
