//! A weighted graph, as on a teacher's slide: named nodes, edges with costs, and a heuristic.

mod dot;
mod edge_list;
mod level;
mod model;
pub(crate) mod report;
mod ron;
#[cfg(test)]
mod tests;
mod vertex;

pub(crate) use level::{Ends, GraphLevel, recognises};
pub(crate) use model::Graph;
pub(crate) use ron::TAG;
pub(crate) use vertex::Vertex;
