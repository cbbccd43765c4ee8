//! Where each part of a graph falls in an area, for drawing it and for pointing at it.

use std::f32::consts::FRAC_PI_4;

use crate::games::graph::{Graph, GraphLevel, distance_to_line};
use crate::lab::drawing::{Area, abridged, chip_size, text_width};
use crate::picture::{Mark, Vec2, vec2};
use crate::search::trace::Costs;

/// One way, a drawing may be stretched this much more than the other, to fill its area. A low one has no room to spare.
const MOST_STRETCH: [f32; 2] = [1.7, 3.0];
/// A finger's reach, in points.
const REACH: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GraphPart {
    Node(u32),
    Estimate(u32),
    Edge(u32, u32),
}

impl GraphPart {
    pub fn is_in(self, graph: &Graph) -> bool {
        let has = |node: u32| (node as usize) < graph.names.len();
        match self {
            Self::Node(node) | Self::Estimate(node) => has(node),
            Self::Edge(from, to) => has(from) && graph.cost(from, to).is_some(),
        }
    }
}

pub(crate) struct GraphShapes {
    pub(super) nodes: Vec<NodeShape>,
    pub(super) edges: Vec<EdgeShape>,
    /// The height of a node, and of the type of costs and estimates.
    pub(super) side: f32,
    pub(super) type_size: f32,
    /// From the file's units to points.
    scale: Vec2,
    origin: Vec2,
}

pub(super) struct NodeShape {
    pub name: String,
    pub centre: Vec2,
    pub size: Vec2,
    /// The middle of its h.
    pub estimate: Vec2,
}

pub(super) struct EdgeShape {
    pub from: u32,
    pub to: u32,
    pub cost: String,
    /// From the middle of one node to the middle of the other.
    pub line: Vec<Vec2>,
    pub label: Vec2,
}

impl NodeShape {
    /// How far outside its rounded outline a point is.
    pub fn distance(&self, point: Vec2) -> f32 {
        let half = vec2((self.size.x - self.size.y) / 2.0, 0.0);
        distance_to_line(point, self.centre - half, self.centre + half) - self.size.y / 2.0
    }
}

impl GraphShapes {
    /// `None` if the graph is too large to draw.
    pub fn new(level: &GraphLevel, area: Area) -> Option<Self> {
        let (graph, sheet, room) = (&level.graph, level.sheet()?, area.size());
        let share = (room.element_product() / graph.names.len() as f32).sqrt();
        let side = (share * 0.27).min(room.y * 0.19).clamp(15.0, 68.0);
        let type_size = (side * 0.3 + 4.5).max(10.0);
        let names: Vec<_> = graph.names.iter().map(|name| abridged(name, 16)).collect();
        let width = |name: &String| (text_width(name, type_size) + side * 0.5).min(share * 0.8).max(side);
        let widest = names.iter().map(width).fold(type_size * 3.4, f32::max);
        let margin = vec2(widest / 2.0 + 8.0, side / 2.0 + type_size * 1.7);
        let [least, most] = sheet.corners;
        let filling = area.inset(margin, margin).size() / (most - least).max(Vec2::splat(1e-9));
        let scale =
            filling.min(Vec2::splat(filling.min_element() * MOST_STRETCH[usize::from(room.y < 200.0)]));
        // Nodes that all stand in one place give no scale.
        let scale = if least == most { Vec2::ONE } else { scale };
        let origin = area.centre() - least.midpoint(most) * scale;
        let node = |(name, &at): (String, &Vec2)| {
            let (centre, size) = (origin + at * scale, vec2(width(&name), side));
            NodeShape { name, centre, size, estimate: centre }
        };
        let nodes = names.into_iter().zip(&sheet.at).map(node).collect();
        let mut shapes = Self { nodes, edges: Vec::new(), side, type_size, scale, origin };
        for (from, to, cost) in graph.listed_edges() {
            let has_twin = graph.is_directed && graph.cost(to, from).is_some();
            let (line, cost) = (shapes.route(from, to, has_twin, area), Costs::shown(cost).to_string());
            let label = shapes.clearest_along(&line, chip_size(&cost, type_size).x);
            shapes.edges.push(EdgeShape { from, to, cost, line, label });
        }
        let mut widths = vec![type_size * 3.4; shapes.nodes.len()];
        for (node, left) in graph.overestimates() {
            let (text, size) = shapes.overestimate(graph, node, left);
            widths[node as usize] = chip_size(&text, size).x;
        }
        for (node, width) in widths.into_iter().enumerate() {
            shapes.nodes[node].estimate = shapes.clearest_around(node, width, area);
        }
        Some(shapes)
    }

    /// What marks an h that is more than the cost that is `left`, and the size of its type.
    pub(super) fn overestimate(&self, graph: &Graph, node: u32, left: f64) -> (String, f32) {
        let text = format!("h = {} > {}", Costs::shown(graph.estimate(node)), Costs::shown(left));
        (text, self.type_size * 0.74)
    }

    /// Straight, unless it would run over its twin or over a node.
    fn route(&self, from: u32, to: u32, has_twin: bool, area: Area) -> Vec<Vec2> {
        let [start, end] = [from, to].map(|node| self.nodes[node as usize].centre);
        if from == to {
            let out = vec2(0.0, self.side * 0.55 * (area.centre().y - start.y).signum());
            let around = |step| start + out - Vec2::from_angle(step as f32 * FRAC_PI_4 / 2.0).rotate(out);
            return (0..=16).map(around).collect();
        }
        let curve = |bend: f32| {
            let aside = (end - start).normalize_or_zero().perp() * bend * self.side * 4.0;
            let pieces = if bend == 0.0 { 1 } else { 12 };
            let shares = (0..=pieces).map(|piece| piece as f32 / pieces as f32);
            shares.map(|share| start.lerp(end, share) + aside * share * (1.0 - share)).collect::<Vec<_>>()
        };
        let is_clear = |line: &Vec<Vec2>| {
            let mut others = (0..).zip(&self.nodes).filter(|(node, _)| ![from, to].contains(node));
            line.iter().all(|&point| area.holds(point))
                && others.all(|(_, other)| distance_to_path(other.centre, line) > self.side * 0.6)
        };
        let bends: &[f32] =
            if has_twin { &[0.35, 1.1, 1.8] } else { &[0.0, 0.5, -0.5, 1.1, -1.1, 1.8, -1.8] };
        bends.iter().map(|&bend| curve(bend)).find(is_clear).unwrap_or_else(|| curve(bends[0]))
    }

    /// The middle of a line, or as near as nodes and other labels allow.
    fn clearest_along(&self, line: &[Vec2], width: f32) -> Vec2 {
        let at = |share: f32| {
            let along = share * (line.len() - 1) as f32;
            line[along as usize].lerp(line[along as usize + 1], along.fract())
        };
        let clearance = |&point: &Vec2| {
            let labels = self.edges.iter().map(|edge| edge.label.distance(point) - width / 2.0);
            self.nodes.iter().map(|node| node.distance(point)).chain(labels).fold(width * 0.6, f32::min)
                as i32
        };
        // Of equals, the last is taken.
        [0.75, 0.25, 0.64, 0.36, 0.5].into_iter().map(at).max_by_key(clearance).unwrap_or(line[0])
    }

    /// The side of a node that edges, nodes and labels leave most free.
    fn clearest_around(&self, node: usize, width: f32, area: Area) -> Vec2 {
        let NodeShape { centre, size, .. } = &self.nodes[node];
        let half = vec2(width / 2.0, self.type_size * 0.75);
        let beside = |eighths: u8| {
            let way = Vec2::from_angle(f32::from(eighths) * FRAC_PI_4);
            *centre
                + way * (*size / 2.0 + 3.0)
                + way.round() * half * if eighths.is_multiple_of(2) { 1.0 } else { 0.8 }
        };
        let from_others = |point: Vec2| {
            let lines = self.edges.iter().map(|edge| distance_to_path(point, &edge.line));
            let labels = self.edges.iter().map(|edge| edge.label);
            let labels = labels.chain(self.nodes[..node].iter().map(|earlier| earlier.estimate));
            let nodes =
                self.nodes.iter().filter(|other| other.centre != *centre).map(|other| other.distance(point));
            lines
                .chain(labels.map(|label| label.distance(point) - half.x * 1.1))
                .chain(nodes)
                .fold(half.y, f32::min)
        };
        let clearance = |&point: &Vec2| {
            let ends = [-0.7, 0.0, 0.7].map(|along| from_others(point + vec2(half.x * along, 0.0)));
            (area.inset(half, half).holds(point), ends.into_iter().fold(f32::MAX, f32::min) as i32)
        };
        [1, 3, 5, 7, 4, 0, 2, 6].into_iter().map(beside).max_by_key(clearance).unwrap_or(*centre)
    }

    /// A node comes before a number, and a number before a line.
    pub fn part_at(&self, point: Vec2) -> Option<GraphPart> {
        let nodes = || (0..).zip(&self.nodes);
        let edges = || self.edges.iter().map(|edge| (GraphPart::Edge(edge.from, edge.to), edge));
        let bodies = nodes().map(|(node, shape)| (GraphPart::Node(node), shape.distance(point).max(0.0)));
        let estimates = nodes().map(|(node, shape)| {
            let half = vec2(self.type_size, 0.0);
            (GraphPart::Estimate(node), distance_to_line(point, shape.estimate - half, shape.estimate + half))
        });
        let costs = edges().map(|(part, edge)| (part, edge.label.distance(point) * 0.7));
        let lines = edges().map(|(part, edge)| (part, distance_to_path(point, &edge.line) + REACH * 0.6));
        let near =
            bodies.chain(estimates).chain(costs).chain(lines).filter(|&(_, distance)| distance <= REACH);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(part, _)| part)
    }

    pub fn centre_of(&self, part: GraphPart) -> Option<Vec2> {
        match part {
            GraphPart::Node(node) => self.nodes.get(node as usize).map(|node| node.centre),
            GraphPart::Estimate(node) => self.nodes.get(node as usize).map(|node| node.estimate),
            GraphPart::Edge(from, to) => {
                let edge = |ends| self.edges.iter().find(|edge| (edge.from, edge.to) == ends);
                edge((from, to)).or_else(|| edge((to, from))).map(|edge| edge.label)
            }
        }
    }

    /// What lights a part up under the pointer.
    pub fn halo(&self, part: GraphPart) -> Option<Mark> {
        let size = match part {
            GraphPart::Node(node) => self.nodes.get(node as usize)?.size + self.side * 0.2 + 10.0,
            GraphPart::Estimate(_) => self.type_size * vec2(3.8, 1.6),
            GraphPart::Edge(..) => self.type_size * vec2(2.2, 1.6),
        };
        Some(Mark::rounded(self.centre_of(part)?, size, size.y / 2.0))
    }

    /// A point in the file's units, with no more decimals than a point of the screen needs.
    pub fn place_of(&self, point: Vec2) -> Vec2 {
        let places = 10_f32.powf(self.scale.max_element().log10().ceil().max(0.0));
        ((point - self.origin) / self.scale * places).round() / places
    }
}

fn distance_to_path(point: Vec2, line: &[Vec2]) -> f32 {
    line.windows(2).map(|ends| distance_to_line(point, ends[0], ends[1])).fold(f32::MAX, f32::min)
}
