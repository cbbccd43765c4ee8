//! Where a graph's nodes stand: where its file or a person put them, or else where forces settle them.

use std::sync::OnceLock;

use fjadra::{Collide, Link, ManyBody, Node, PositionX, PositionY, SimulationBuilder};
use rand::RngExt;

use super::Graph;
use crate::engine::seeded;
use crate::jobs::yield_now;
use crate::picture::{Vec2, vec2};

/// With more than these, nothing on a screen could be read.
pub(crate) const MOST_NODES_DRAWN: usize = 100;
pub(crate) const MOST_EDGES_DRAWN: usize = 300;
/// The length of an edge, as the forces measure it.
const EDGE: f32 = 60.0;

#[derive(Debug, Default)]
pub(crate) struct Places {
    /// By node, with y downwards. Empty if none is given.
    pub(super) given: Vec<Option<Vec2>>,
    /// Only a picture needs it.
    sheet: OnceLock<Sheet>,
}

/// Every node's place, and the corners of what is in view. They stay still while a node is dragged.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub at: Vec<Vec2>,
    pub corners: [Vec2; 2],
}

impl PartialEq for Places {
    fn eq(&self, other: &Self) -> bool {
        self.given == other.given
    }
}

impl Graph {
    pub fn can_be_drawn(&self) -> bool {
        self.names.len() <= MOST_NODES_DRAWN && self.listed_edges().nth(MOST_EDGES_DRAWN).is_none()
    }
}

impl Places {
    pub(super) fn new(mut given: Vec<Option<Vec2>>) -> Self {
        if given.iter().all(Option::is_none) {
            given.clear();
        }
        Self { given, sheet: OnceLock::new() }
    }

    /// Every node stays where the sheet has it.
    pub(super) fn pinned(sheet: Sheet) -> Self {
        Self { given: sheet.at.iter().copied().map(Some).collect(), sheet: sheet.into() }
    }

    /// `None` if the graph is too large to draw.
    pub(super) async fn sheet(&self, graph: &Graph) -> Option<&Sheet> {
        if self.sheet.get().is_none() && graph.can_be_drawn() {
            let at = lay_out(graph, &self.given).await;
            self.sheet.get_or_init(|| Sheet { corners: corners_of(&at), at });
        }
        self.sheet.get()
    }
}

pub(super) fn corners_of(points: &[Vec2]) -> [Vec2; 2] {
    [Vec2::min, Vec2::max].map(|end| points.iter().copied().reduce(end).unwrap_or_default())
}

/// Forces leave tangles, so this takes the clearest of several settlings.
async fn lay_out(graph: &Graph, given: &[Option<Vec2>]) -> Vec<Vec2> {
    let (count, known) = (graph.names.len(), Vec::from_iter(given.iter().flatten().copied()));
    if known.len() == count {
        return known;
    }
    let mut links: Vec<_> =
        graph.arcs().map(|(from, to, _)| (from.min(to) as usize, from.max(to) as usize)).collect();
    links.retain(|(from, to)| from != to);
    links.sort_unstable();
    links.dedup();
    // A file may be in any unit.
    let ([least, most], side) = (corners_of(&known), EDGE * (count as f32).sqrt());
    let (middle, unit) =
        (least.midpoint(most), Some((most - least).max_element() / side).filter(|&unit| unit > 0.0));
    let unit = unit.unwrap_or(1.0);
    let forces = |seed| {
        let mut rng = seeded(seed);
        let node = |node: usize| match given.get(node).copied().flatten().map(|at| (at - middle) / unit) {
            Some(at) => Node::default().fixed_position(at.x.into(), at.y.into()),
            None => {
                let [x, y] = [(); 2].map(|()| f64::from(side) * rng.random_range(-0.5..0.5));
                Node::default().position(x, y)
            }
        };
        (SimulationBuilder::default().with_alpha_decay(0.04).build((0..count).map(node)))
            .add_force("edges", Link::new(links.iter().copied()).distance(f64::from(EDGE)).iterations(2))
            .add_force("repulsion", ManyBody::new().strength(-420.0))
            .add_force("room", Collide::new().radius(|_| f64::from(EDGE) * 0.75))
            .add_force("x", PositionX::new().strength(0.03))
            .add_force("y", PositionY::new().strength(0.03))
    };
    let mut tries = Vec::new();
    for mut forces in (0..(200 / count as u64).clamp(2, 16)).map(forces) {
        while !forces.is_finished() {
            forces.tick(1);
            yield_now().await;
        }
        tries.push(Vec::from_iter(forces.positions().map(|[x, y]| vec2(x as f32, y as f32))));
    }
    let at = tries.into_iter().min_by_key(|at| tangles(at, &links)).unwrap_or_default();
    if known.is_empty() {
        return from_left_to_right(at, graph);
    }
    at.into_iter().zip(given).map(|(at, given)| given.unwrap_or(middle + at * unit)).collect()
}

/// Edges that cross, and edges that run over a node.
fn tangles(at: &[Vec2], links: &[(usize, usize)]) -> usize {
    let parts = |(from, to): (usize, usize), (one, other): (usize, usize)| {
        let side = |node: usize| (at[to] - at[from]).perp_dot(at[node] - at[from]);
        [one, other].iter().all(|node| ![from, to].contains(node)) && side(one) * side(other) < 0.0
    };
    let of_edge = |&(from, to): &(usize, usize)| {
        let is_under = |&node: &usize| {
            ![from, to].contains(&node) && distance_to_line(at[node], at[from], at[to]) < EDGE / 3.0
        };
        let crossing = links.iter().filter(|&&other| parts((from, to), other) && parts(other, (from, to)));
        crossing.count() + 3 * (0..at.len()).filter(is_under).count()
    };
    links.iter().map(of_edge).sum()
}

/// From a point to the nearest point between two others.
pub(crate) fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// Turns a drawing so that it is widest, as a screen is, with the start on the left and early names on top.
fn from_left_to_right(at: Vec<Vec2>, graph: &Graph) -> Vec<Vec2> {
    let middle = at.iter().sum::<Vec2>() / at.len() as f32;
    // Squaring doubles an angle, so that points on opposite sides pull the same way.
    let squares: Vec2 = at.iter().map(|&at| (at - middle).rotate(at - middle)).sum();
    // A round drawing has no widest way, and the way to the goal decides.
    let onward = graph.goals.first().map_or(Vec2::ZERO, |&goal| at[goal as usize] - at[graph.start as usize]);
    let turn = Vec2::from_angle(-(squares + onward.rotate(onward) * 1.5).to_angle() / 2.0);
    let at: Vec<_> = at.into_iter().map(|at| turn.rotate(at - middle)).collect();
    let goal = graph.goals.first().map_or(0.0, |&goal| at[goal as usize].x);
    let flip = vec2((goal - at[graph.start as usize].x).signum(), -at[0].y.signum());
    at.into_iter().map(|at| (at * flip).round()).collect()
}
