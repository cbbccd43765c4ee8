//! Where each part of a graph falls in an area, for drawing it and for pointing at it.

use std::cmp::Reverse;
use std::f32::consts::FRAC_PI_4;

use crate::games::graph::{Graph, GraphLevel, distance_to_line};
use crate::lab::drawing::{Area, abridged, chip_size, text_width};
use crate::picture::{Mark, Vec2, vec2};
use crate::search::trace::Costs;

/// One way, a drawing may be stretched this much more than the other, to fill its area. A low one has no room to spare.
const MOST_STRETCH: [f32; 2] = [1.7, 3.0];
/// The type of a fault's label, which is long, as a share of the usual.
pub(super) const FAULT_TYPE: f32 = 0.74;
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
    pub estimate_size: Vec2,
}

pub(super) struct EdgeShape {
    pub from: u32,
    pub to: u32,
    pub cost: String,
    /// What stands for the cost if h falls by more than that along it.
    pub fault: Option<String>,
    /// Of the larger of the two, with its outline.
    pub label_size: Vec2,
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
            NodeShape { name, centre, size, estimate: centre, estimate_size: type_size * vec2(3.0, 1.2) }
        };
        let nodes = names.into_iter().zip(&sheet.at).map(node).collect();
        let mut shapes = Self { nodes, edges: Vec::new(), side, type_size, scale, origin };
        for (from, to, cost) in graph.listed_edges() {
            let has_twin = graph.is_directed && graph.cost(to, from).is_some();
            let (line, cost) = (shapes.route(from, to, has_twin, area), Costs::shown(cost).to_string());
            let fall = graph
                .excessive_fall(from, to)
                .or(graph.excessive_fall(to, from).filter(|_| !graph.is_directed));
            let fault = fall.map(|fall| format!("{cost} < Δh {}", Costs::shown(fall)));
            let label_size = match &fault {
                Some(fault) => chip_size(fault, type_size * FAULT_TYPE) + 4.0,
                None => chip_size(&cost, type_size) - type_size * 0.45,
            };
            shapes.edges.push(EdgeShape { from, to, cost, fault, label_size, line, label: Vec2::INFINITY });
        }
        // The wide labels choose first.
        let mut order = Vec::from_iter(0..shapes.edges.len());
        order.sort_by_key(|&edge| shapes.edges[edge].fault.is_none());
        for edge in order {
            shapes.edges[edge].label = shapes.clearest_along(&shapes.edges[edge], area);
        }
        for (node, left) in graph.overestimates() {
            let (text, size) = shapes.overestimate(graph, node, left);
            shapes.nodes[node as usize].estimate_size = chip_size(&text, size);
        }
        for node in 0..shapes.nodes.len() {
            shapes.nodes[node].estimate = shapes.clearest_around(node, area);
        }
        Some(shapes)
    }

    /// What marks an h that is more than the cost that is `left`, and the size of its type.
    pub(super) fn overestimate(&self, graph: &Graph, node: u32, left: f64) -> (String, f32) {
        let text = format!("h = {} > {}", Costs::shown(graph.estimate(node)), Costs::shown(left));
        (text, self.type_size * FAULT_TYPE)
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

    /// How far a label would be from the nodes and from the labels of edges. It is negative if it covers one.
    fn clearance(&self, centre: Vec2, size: Vec2) -> f32 {
        let labels = self.edges.iter().map(|edge| gap([centre, size], [edge.label, edge.label_size]));
        let nodes = self
            .nodes
            .iter()
            .map(|node| node.distance(node.centre.clamp(centre - size / 2.0, centre + size / 2.0)));
        labels.chain(nodes).fold(f32::MAX, f32::min)
    }

    /// The middle of its line, or as near as nodes and other labels allow. With no room on the line, it stands beside it.
    fn clearest_along(&self, EdgeShape { line, label_size: size, .. }: &EdgeShape, area: Area) -> Vec2 {
        let at = |share: f32, aside: f32| {
            let along = share * (line.len() - 1) as f32;
            let [from, to] = [line[along as usize], line[along as usize + 1]];
            let across = (to - from).normalize_or_zero().perp();
            from.lerp(to, along.fract()) + across * across.abs().dot(*size) * aside
        };
        let shares = [0.5, 0.36, 0.64, 0.25, 0.75];
        let places =
            [0.0, -0.25, 0.25, -0.5, 0.5].into_iter().flat_map(|aside| shares.map(|share| at(share, aside)));
        let inside = area.inset(*size / 2.0, *size / 2.0);
        let rate = |point| (inside.holds(point), self.clearance(point, *size).min(1.0).floor() as i32);
        let clear = places.clone().find(|&point| rate(point) == (true, 1));
        clear.or_else(|| places.min_by_key(|&point| Reverse(rate(point)))).unwrap_or(line[0])
    }

    /// The side of a node that edges, nodes and labels leave most free. To cross a line is the lesser evil.
    fn clearest_around(&self, node: usize, area: Area) -> Vec2 {
        let NodeShape { centre, size, estimate_size, .. } = &self.nodes[node];
        let half = *estimate_size / 2.0;
        let beside = |eighths: u8| {
            let way = Vec2::from_angle(f32::from(eighths) * FRAC_PI_4);
            *centre + way * (*size / 2.0 + 4.0) + way.round() * half
        };
        let reach = (*size / 2.0 + 4.0 + 4.0 * half).length();
        let near = self.edges.iter().filter(|edge| distance_to_path(*centre, &edge.line) < reach);
        let near = Vec::from_iter(near.map(|edge| &edge.line));
        let rate = |&point: &Vec2| {
            let earlier = self.nodes[..node].iter();
            let gaps =
                earlier.map(|other| gap([point, *estimate_size], [other.estimate, other.estimate_size]));
            let from_labels = gaps.fold(self.clearance(point, *estimate_size), f32::min).min(0.0);
            let ends = [-0.7, 0.0, 0.7].map(|along| point + vec2(half.x * along, 0.0));
            let lines = near.iter().flat_map(|line| ends.map(|end| distance_to_path(end, line)));
            let from_lines = lines.fold(half.y * 1.25, f32::min);
            (area.inset(half, half).holds(point), from_labels.floor() as i32, from_lines as i32)
        };
        // Of equals, the last is taken.
        [1, 3, 5, 7, 4, 0, 2, 6].into_iter().map(beside).max_by_key(rate).unwrap_or(*centre)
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

/// Between two rectangles, each a centre and a size.
pub(super) fn gap(one: [Vec2; 2], other: [Vec2; 2]) -> f32 {
    ((one[0] - other[0]).abs() - one[1].midpoint(other[1])).max_element()
}
