//! The search: Monte Carlo tree search that also proves.
//!
//! An iteration walks down the most promising moves, plays out the game from there, and hands the
//! result back up. A position that is visited often enough is analysed, which either decides it or
//! closes most of its moves. Proofs travel up the same way as results, so given time the search
//! becomes a solver.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use rand::Rng as _;
use rustc_hash::FxHashMap;

use super::field::Field;
use super::model::Model;
use super::node::{Branch, Node, PLAYOUTS, Tally};
use crate::engine::Rng;
use crate::games::hex::analysis::{Win, analyse};

/// A move gets a node of its own after this many playouts.
const VISITS_TO_EXPAND: f32 = 14.0;
/// The steps of analysis that one playout pays for.
const WORK_A_PLAYOUT: f32 = 130.0;
const CHOICES_FOR_ONE_WITHOUT_RAVE: u32 = 20;

/// Every node by its position, and the memory that they take.
#[derive(Default)]
struct Index {
    nodes: FxHashMap<u64, (Weak<Node>, usize)>,
    bytes: usize,
}

pub(super) struct Tree {
    model: Arc<Model>,
    memory: usize,
    index: Mutex<Index>,
    field: Field,
    pub root: Arc<Node>,
    /// Whether the root looks for an even move, because the rival may swap.
    pub seeks_balance: bool,
}

impl Tree {
    pub fn new(model: Arc<Model>, memory: usize, field: Field) -> Self {
        let root = Arc::new(Node::new(&field, &model.network.priors(&field)));
        Self { model, memory, index: Mutex::default(), field, root, seeks_balance: false }
    }

    /// Turns to a position, keeping whatever is known of it and of those that follow it.
    pub fn move_to(&mut self, field: Field, seeks_balance: bool) {
        let known = self.find(field.key()).filter(|_| !seeks_balance);
        self.root = known.unwrap_or_else(|| Arc::new(Node::new(&field, &self.model.network.priors(&field))));
        let index = self.index.get_mut().unwrap_or_else(PoisonError::into_inner);
        index.nodes.retain(|_, (node, _)| node.strong_count() > 0);
        if !seeks_balance {
            index.nodes.insert(field.key(), (Arc::downgrade(&self.root), node_bytes(&field)));
        }
        index.bytes = index.nodes.values().map(|(_, bytes)| bytes).sum();
        (self.field, self.seeks_balance) = (field, seeks_balance);
    }

    pub fn bytes(&self) -> usize {
        self.index.lock().unwrap_or_else(PoisonError::into_inner).bytes
    }

    fn find(&self, key: u64) -> Option<Arc<Node>> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner).nodes.get(&key)?.0.upgrade()
    }

    /// The node of a position. `None` if it is new and there is no room for it.
    fn node_for(&self, field: &Field) -> Option<Arc<Node>> {
        let (key, bytes) = (field.key(), node_bytes(field));
        self.find(key).or_else(|| {
            let has_room = self.bytes() + bytes <= self.memory;
            let node = has_room.then(|| Arc::new(Node::new(field, &self.model.network.priors(field))))?;
            let mut index = self.index.lock().unwrap_or_else(PoisonError::into_inner);
            index.nodes.insert(key, (Arc::downgrade(&node), bytes));
            index.bytes += bytes;
            Some(node)
        })
    }

    /// Runs one iteration. Returns the playouts that it counts for, or `None` once the root is proven.
    pub fn iterate(&self, rng: &mut Rng) -> Option<u64> {
        let (mut field, mut path) = (self.field.clone(), Vec::with_capacity(32));
        let mut proof = self.descend(&mut field, &mut path, rng);

        let mut tally = Tally::new();
        for _ in 0..PLAYOUTS {
            let mut end = field.clone();
            let winner =
                proof.map_or_else(|| self.model.policy.play_out(&mut end, rng), |proof| proof.winner);
            tally.add(&end, winner);
        }

        for (depth, (node, cell)) in path.iter().enumerate().rev() {
            let mut knowledge = node.lock();
            knowledge.record(*cell, &tally);
            if let Some(after) = proof.take().filter(|_| depth > 0 || !self.seeks_balance) {
                knowledge.conclude(*cell, &after);
                proof = knowledge.proof;
            }
        }
        proof.is_none().then_some(PLAYOUTS.into())
    }

    /// Plays the most promising moves on `field` as far as the tree goes, or up to a proven position.
    fn descend(&self, field: &mut Field, path: &mut Vec<(Arc<Node>, u16)>, rng: &mut Rng) -> Option<Win> {
        // An analysis must be earned by playouts that cost about as much as the last one above did.
        let (mut next, mut last_work) = (Some(Arc::clone(&self.root)), 0);
        while let Some(node) = next {
            let seeks_balance = self.seeks_balance && path.is_empty();
            let mut knowledge = node.lock();
            let is_earned = knowledge.visits * WORK_A_PLAYOUT >= last_work as f32;
            if knowledge.work.is_none() && knowledge.proof.is_none() && is_earned && !seeks_balance {
                knowledge.work = Some(last_work);
                drop(knowledge);
                let analysis = analyse(field.grid, &field.owners, field.mover);
                knowledge = node.lock();
                knowledge.work = Some(analysis.work);
                knowledge.narrow(analysis.finding);
            }
            if knowledge.proof.is_some() {
                return knowledge.proof;
            }
            last_work = knowledge.work.unwrap_or(last_work);
            let trusts_rave = rng.next_u32() > u32::MAX / CHOICES_FOR_ONE_WITHOUT_RAVE;
            let branch = if seeks_balance { knowledge.select_even() } else { knowledge.select(trusts_rave) };
            field.play(branch.cell);
            if branch.child.is_none() && branch.visits > VISITS_TO_EXPAND && !field.empty_cells().is_empty() {
                branch.child = self.node_for(field);
            }
            let cell = branch.cell;
            next = branch.child.clone();
            drop(knowledge);
            path.push((node, cell));
        }
        None
    }
}

/// With an allowance for the index, the allocator and the list of vulnerable cells.
fn node_bytes(field: &Field) -> usize {
    size_of::<Node>() + size_of::<Branch>() * field.empty_cells().len() + 256
}
