//! A weighted graph, as on a teacher's slide: named nodes, edges with costs, and a heuristic.

mod dot;
mod edge_list;
mod edit;
mod faults;
mod level;
mod model;
mod places;
pub(crate) mod report;
mod ron;
#[cfg(test)]
mod tests;
mod vertex;

pub(crate) use edit::GraphEdit;
pub(crate) use level::{Ends, GraphLevel, recognises};
pub(crate) use model::Graph;
pub(crate) use places::{MOST_EDGES_DRAWN, MOST_NODES_DRAWN, distance_to_line};
pub(crate) use ron::TAG;
pub(crate) use vertex::Vertex;
