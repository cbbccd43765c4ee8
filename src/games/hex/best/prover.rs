//! The solver, working beside the tree search whenever a proof seems within reach.

use std::sync::Arc;

use super::node::PuctNode;
use crate::games::hex::analysis::Deduction;
use crate::games::hex::field::Field;
use crate::games::hex::network::Model;
use crate::games::hex::solver::ProofSearch;

/// A search of fewer iterations has no use for it.
const FIRST_ITERATION: u64 = 500;
/// It gets a turn after this many.
const PERIOD: u64 = 8;
/// With no more empty cells than this, most positions are solved in a second.
const FEW_CELLS: usize = 50;
/// How far from even a value must be for a larger position to be worth a try.
const CLEAR_LEAD: f32 = 0.35;

pub(super) struct Prover {
    search: ProofSearch,
    /// The work that it may have done by now, and that of one of the tree's iterations.
    allowed: u64,
    unit: u64,
    is_small: bool,
}

impl Prover {
    pub fn new(model: Arc<Model>, memory: usize) -> Self {
        Self { search: ProofSearch::new(model, memory), allowed: 0, unit: 0, is_small: false }
    }

    pub fn move_to(&mut self, field: &Field) {
        (self.allowed, self.unit) = (0, self.search.model.work(field.grid));
        self.is_small = field.empty_cells().len() <= FEW_CELLS;
        self.search.move_to(field.clone());
    }

    pub fn is_due(iterations: u64) -> bool {
        iterations > FIRST_ITERATION && iterations.is_multiple_of(PERIOD)
    }

    /// Works for its share, which is counted and not timed so that a seed repeats, and tells the root
    /// what it has proved.
    pub fn take_turn(&mut self, root: &PuctNode) {
        let is_clear = (root.lock().value - 0.5).abs() >= CLEAR_LEAD;
        self.allowed += PERIOD * self.unit * if self.is_small { 4 } else { u64::from(is_clear) };
        while self.search.work < self.allowed {
            if let Some(win) = self.search.advance() {
                return root.lock().narrow(Deduction::Decided(win));
            }
        }
        for (cell, refutation) in self.search.refutations.drain(..) {
            root.lock().conclude(cell, &refutation);
        }
    }
}
