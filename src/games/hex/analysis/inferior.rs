//! Cells that need not be searched.
//!
//! - A cell is *dead* if its colour can never matter: for one player, whatever it touches is
//!   linked without it.
//! - It is *vulnerable* if one reply, its killer, leaves it dead. Playing there wastes a move.
//! - Two cells are *captured* by a player if each is the other's killer: that player may as well
//!   have both.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::graph::Graph;
use crate::games::hex::grid::{Grid, Stone};
use crate::games::hex::points::Points;

/// A position with its dead and captured cells filled in. It has the same winner as the real one.
pub(super) struct Filled<'a, const WORDS: usize> {
    grid: &'a Grid,
    graphs: [Graph<WORDS>; 2],
    pub owners: Vec<Option<Stone>>,
    pub empty: Points<WORDS>,
    /// For each colour.
    pub captured: [Points<WORDS>; 2],
}

impl<'a, const WORDS: usize> Filled<'a, WORDS> {
    pub fn new(grid: &'a Grid, owners: &[Option<Stone>]) -> Self {
        let graphs = Stone::BOTH.map(|stone| {
            let mut graph = Graph::new(grid, owners, stone);
            grid.edges(stone).into_iter().for_each(|edge| graph.link_through(edge));
            graph
        });
        let empty = (0..grid.area).filter(|&cell| owners[cell].is_none()).collect();
        let owners = owners[..grid.points()].to_vec();
        let mut filled = Self { grid, graphs, owners, empty, captured: [Points::NONE; 2] };
        // Each filled cell may kill or capture others.
        let mut before = Points::NONE;
        while filled.empty != before {
            before = filled.empty;
            before.iter().for_each(|cell| filled.try_to_fill(cell));
        }
        filled
    }

    /// What is left of the game is the mover's graph, whichever stones made it.
    pub fn key(&self, mover: Stone) -> u64 {
        let (mut hasher, graph) = (DefaultHasher::new(), &self.graphs[mover.index()]);
        (self.grid.board, self.grid.size, mover, self.empty).hash(&mut hasher);
        self.empty
            .iter()
            .chain(self.grid.edges(mover))
            .for_each(|point| graph.links[point].hash(&mut hasher));
        hasher.finish()
    }

    fn try_to_fill(&mut self, cell: usize) {
        for stone in Stone::BOTH {
            if !self.empty.contains(cell) {
                return;
            }
            let graph = &self.graphs[stone.index()];
            if graph.are_linked(graph.links[cell], graph.links[cell]) {
                return self.fill(cell, stone);
            }
            let partner = self.killers(cell, stone).find(|&killer| self.kills(stone, cell, killer));
            for captured in partner.into_iter().flat_map(|partner| [cell, partner]) {
                self.fill(captured, stone);
                self.captured[stone.index()] |= Points::only(captured);
            }
        }
    }

    fn fill(&mut self, cell: usize, stone: Stone) {
        self.graphs[stone.index()].take(cell);
        self.graphs[stone.other().index()].lose(cell);
        self.owners[cell] = Some(stone);
        self.empty = self.empty.without(cell);
    }

    /// The neighbours on which a `stone` leaves `victim` dead.
    pub fn killers(&self, victim: usize, stone: Stone) -> impl Iterator<Item = usize> {
        (self.grid.touching(victim) & self.empty)
            .iter()
            .filter(move |&killer| self.kills(stone, killer, victim))
    }

    fn kills(&self, stone: Stone, killer: usize, victim: usize) -> bool {
        let (own, rival) = (&self.graphs[stone.index()], &self.graphs[stone.other().index()]);
        // Either the killer takes away the one cell that the victim led the rival to…
        let left = rival.links[victim].without(killer);
        // …or it links everything that the victim could have linked for its own colour.
        let unlinked = own.links[victim].without(killer) - own.links[killer];
        let around = (own.links[victim] | own.links[killer]).without(killer).without(victim);
        rival.are_linked(left, left) || own.are_linked(unlinked, around)
    }
}
