//! The problem itself, with a search drawn on it: a graph and its table, a maze's map, a puzzle's h.

mod breakdown;
mod graph;
mod graph_shapes;
mod map;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use breakdown::breakdown;
pub(crate) use graph_shapes::{GraphPart, GraphShapes};
pub(crate) use map::{Heat, cell_at, map};
pub(crate) use table::StepTable;

use super::Study;
use super::theme::LabTheme;
use crate::picture::Colour;
use crate::search::trace::{NodeId, Status};

/// What a state is to a search. Of the nodes that share a state, the last in this order shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Expanded,
    Frontier,
    Current,
    Solution,
}

impl Role {
    fn colour(self, theme: &LabTheme) -> Colour {
        [theme.done, theme.waiting, theme.lit, theme.chosen][self as usize]
    }
}

/// The nodes that have a role at a moment, so that each hides those before it.
fn roles(study: &Study, moment: usize) -> Vec<(Role, NodeId)> {
    let trace = &study.trace;
    let role = |node| match trace.figures(node, moment).status {
        Status::Chosen => Some(Role::Solution),
        _ if study.is_current(node, moment) => Some(Role::Current),
        Status::Waiting => Some(Role::Frontier),
        Status::Open | Status::Done => Some(Role::Expanded),
        Status::Unseen | Status::Skipped => None,
    };
    let mut roles: Vec<_> = trace.nodes_at(moment).filter_map(|node| Some((role(node)?, node))).collect();
    roles.sort_unstable();
    roles
}
