//! The search: Monte Carlo tree search that also proves.
//!
//! An iteration walks down the most promising moves to a new position, has the network evaluate it,
//! and hands the value back up. A position that is visited often enough is analysed, which either
//! decides it or closes most of its moves. Proofs travel up the same way as values, so given time
//! the search becomes a solver.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::node::{Branch, PuctNode};
use crate::engine::Rng;
use crate::games::hex::analysis::{Effort, Win, analyse};
use crate::games::hex::field::Field;
use crate::games::hex::network::Model;
use crate::platform::threads::locked;

/// The steps of analysis that one visit pays for.
const WORK_A_VISIT: f32 = 600.0;

/// Every node by its position, and the memory that they take.
#[derive(Default)]
struct Transpositions {
    nodes: FxHashMap<u64, (Weak<PuctNode>, usize)>,
    bytes: usize,
}

/// The nodes that an iteration walked through, each with the move that it took.
type Descent = Vec<(Arc<PuctNode>, u16)>;

pub(super) struct PuctTree {
    model: Arc<Model>,
    memory: usize,
    index: Mutex<Transpositions>,
    is_full: AtomicBool,
    field: Field,
    pub root: Arc<PuctNode>,
    /// Whether the root looks for an even move, because the rival may swap.
    pub seeks_balance: bool,
}

impl PuctTree {
    pub fn new(model: Arc<Model>, memory: usize, field: Field) -> Self {
        let root = Arc::new(PuctNode::new(&field, model.evaluate(&field, false)));
        Self {
            model,
            memory,
            index: Mutex::default(),
            is_full: false.into(),
            field,
            root,
            seeks_balance: false,
        }
    }

    /// Turns to a position, keeping whatever is known of it and of those that follow it.
    pub fn move_to(&mut self, field: Field, seeks_balance: bool, rng: &mut Rng) {
        let known = self.find(&field).filter(|_| !seeks_balance);
        self.root = known
            .unwrap_or_else(|| Arc::new(PuctNode::new(&field, self.model.evaluate(&field, rng.random()))));
        if !seeks_balance {
            self.index().nodes.insert(field.key(), (Arc::downgrade(&self.root), node_bytes(&field)));
        }
        (self.field, self.seeks_balance) = (field, seeks_balance);
        self.forget_unreachable();
    }

    fn forget_unreachable(&mut self) {
        self.is_full = false.into();
        let mut index = self.index();
        index.nodes.retain(|_, (node, _)| node.strong_count() > 0);
        index.bytes = index.nodes.values().map(|(_, bytes)| bytes).sum();
    }

    pub fn is_full(&self) -> bool {
        self.is_full.load(Ordering::Relaxed)
    }

    /// Keeps only the most visited quarter of the nodes. A move keeps its figures when it loses its node.
    pub fn prune(&mut self) {
        let living = |(node, _): &(Weak<PuctNode>, usize)| node.upgrade();
        let nodes: Vec<_> =
            self.index().nodes.values().filter_map(living).chain([self.root.clone()]).collect();
        let mut visits: Vec<_> = nodes.iter().map(|node| node.lock().visits).collect();
        let least = *visits.select_nth_unstable_by(nodes.len() * 3 / 4, f32::total_cmp).1;
        for node in nodes {
            let mut statistics = node.lock();
            if statistics.visits >= least {
                for branch in &mut statistics.branches {
                    branch.child.take_if(|child| child.lock().visits <= least);
                }
            }
        }
        self.forget_unreachable();
    }

    fn index(&self) -> MutexGuard<'_, Transpositions> {
        locked(&self.index)
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.index().bytes
    }

    fn find(&self, field: &Field) -> Option<Arc<PuctNode>> {
        let key = field.key();
        self.index().nodes.get(&key)?.0.upgrade()
    }

    /// Takes a position's node into the tree, if there is room.
    fn keep(&self, field: &Field, node: PuctNode) -> Option<Arc<PuctNode>> {
        let (key, bytes, node) = (field.key(), node_bytes(field), Arc::new(node));
        let mut index = self.index();
        if index.bytes + bytes > self.memory {
            self.is_full.store(true, Ordering::Relaxed);
            return None;
        }
        index.nodes.insert(key, (Arc::downgrade(&node), bytes));
        index.bytes += bytes;
        Some(node)
    }

    /// Runs one iteration. Returns whether the root is still unproven.
    pub fn iterate(&self, rng: &mut Rng) -> bool {
        let (mut field, mut path) = (self.field.clone(), Descent::with_capacity(32));
        let mut proof = self.descend(&mut field, &mut path);

        // The value for the colour to move, first at the leaf and then at each node above it.
        let (mut value, mut child) = match proof {
            Some(proof) => (f32::from(proof.winner == field.mover), None),
            None if field.empty_cells().is_empty() => (f32::from(field.winner() == field.mover), None),
            None => {
                let evaluation = self.model.evaluate(&field, rng.random());
                (evaluation.value, self.keep(&field, PuctNode::new(&field, evaluation)))
            }
        };

        for (depth, (node, cell)) in path.into_iter().enumerate().rev() {
            let mut statistics = node.lock();
            statistics.record(cell, child, 1.0 - value);
            if let Some(after) = proof.take().filter(|_| depth > 0 || !self.seeks_balance) {
                statistics.conclude(cell, &after);
                proof = statistics.proof;
            }
            value = statistics.revalue();
            drop(statistics);
            child = Some(node);
        }
        proof.is_none()
    }

    /// Plays the most promising moves on `field`, up to a position that is new or proven.
    fn descend(&self, field: &mut Field, path: &mut Descent) -> Option<Win> {
        // An analysis must be earned by visits that cost about as much as the last one above did.
        let (mut next, mut last_work) = (Some(Arc::clone(&self.root)), 0);
        while let Some(node) = next {
            let seeks_balance = self.seeks_balance && path.is_empty();
            let mut statistics = node.lock();
            let is_earned = statistics.visits * WORK_A_VISIT >= last_work as f32;
            if statistics.work.is_none() && statistics.proof.is_none() && is_earned && !seeks_balance {
                statistics.work = Some(last_work);
                drop(statistics);
                let analysis = analyse(field.grid, &field.owners, field.mover, [Effort::QUICK; 2]);
                statistics = node.lock();
                statistics.work = Some(analysis.work);
                statistics.narrow(analysis.finding);
            }
            if statistics.proof.is_some() {
                return statistics.proof;
            }
            last_work = statistics.work.unwrap_or(last_work);
            let branch = if seeks_balance { statistics.select_even() } else { statistics.select() };
            let (cell, child) = (branch.cell, branch.child.clone());
            drop(statistics);
            field.play(cell);
            next = child.or_else(|| self.find(field));
            path.push((node, cell));
        }
        None
    }
}

/// With an allowance for the index, the allocator and the list of vulnerable cells.
fn node_bytes(field: &Field) -> usize {
    size_of::<PuctNode>() + size_of::<Branch>() * field.empty_cells().len() + 256
}
