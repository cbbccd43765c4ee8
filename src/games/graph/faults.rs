//! Where a graph's heuristic is not admissible, or not consistent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Amount, Graph};
use crate::search::state_space::Cost;

impl Graph {
    /// The least cost from each node to a goal, by Dijkstra's algorithm from the goals back.
    pub(super) fn costs_to_go(&self) -> Vec<Option<Amount>> {
        let (reversed, mut costs) = (self.reversed(), vec![None; self.names.len()]);
        let mut frontier: BinaryHeap<_> =
            self.goals.iter().map(|&goal| Reverse((0, goal as usize))).collect();
        while let Some(Reverse((cost, node))) = frontier.pop() {
            if costs[node].is_none() {
                costs[node] = Some(cost);
                let unsettled = reversed[node].iter().filter(|&&(from, _)| costs[from as usize].is_none());
                frontier.extend(unsettled.map(|&(from, step)| Reverse((cost + step, from as usize))));
            }
        }
        costs
    }

    /// What the cheapest path from the start costs.
    pub fn cheapest(&self) -> Option<f64> {
        self.costs_to_go()[self.start as usize].map(Cost::figure)
    }

    /// The nodes whose h is more than what is left, with what is left.
    pub fn overestimates(&self) -> impl Iterator<Item = (u32, f64)> {
        let too_high = |(node, cost): (u32, Option<Amount>)| {
            Some((node, cost.filter(|&cost| cost < self.h[node as usize])?.figure()))
        };
        (0..).zip(self.costs_to_go()).filter_map(too_high)
    }

    /// How far h falls along an edge, if that is more than the edge costs.
    pub fn excessive_fall(&self, from: u32, to: u32) -> Option<f64> {
        let fall = self.h[from as usize].checked_sub(self.h[to as usize])?;
        (fall > self.edge(from, to)?).then(|| fall.figure())
    }
}
