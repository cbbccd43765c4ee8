//! Cheapest paths, by Dijkstra's algorithm: own stones cost 0, empty cells 1, and the rival's block.

use std::collections::VecDeque;

use super::grid::{Cell, Grid, Stone};
use super::rules::Hex;

/// Where a path may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sources {
    /// At the player's own stones on the first edge.
    Stones,
    /// At that edge's empty cells too.
    Edge,
}

/// A way from a colour's first edge to its second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub cells: Vec<Cell>,
    /// How many of them are still empty.
    pub cost: u32,
}

impl Hex {
    /// `None` if the rival has cut every way. Once `stone` has won, this is the winning chain.
    pub(crate) fn cheapest_path(&self, stone: Stone) -> Option<Path> {
        cheapest_path(self.grid(), &self.owners(), stone, Sources::Edge)
    }
}

pub(super) fn cheapest_path(
    grid: &Grid,
    owners: &[Option<Stone>],
    stone: Stone,
    sources: Sources,
) -> Option<Path> {
    let [start, goal] = grid.edges(stone);
    let mut came_from = vec![None; grid.points()];
    came_from[start] = Some(start);
    // With costs of only 0 and 1, two queues do the work of a priority queue.
    let (mut now, mut later, mut cost) = (VecDeque::from([start]), VecDeque::new(), 0);
    while came_from[goal].is_none() {
        if now.is_empty() {
            std::mem::swap(&mut now, &mut later);
            cost += 1;
        }
        let point = now.pop_front()?;
        for next in grid.neighbours(point) {
            let queue = match owners[next] {
                _ if came_from[next].is_some() => continue,
                Some(owner) if owner == stone => &mut now,
                None if point != start || sources == Sources::Edge => &mut later,
                _ => continue,
            };
            queue.push_back(next);
            came_from[next] = Some(point);
        }
    }
    let way_back = std::iter::successors(came_from[goal], |&point| came_from[point]);
    let mut cells: Vec<_> =
        way_back.take_while(|&point| point != start).map(|point| grid.cell(point)).collect();
    cells.reverse();
    Some(Path { cells, cost })
}
