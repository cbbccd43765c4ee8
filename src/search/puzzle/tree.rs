//! The states that a graph search has seen, each with the way back to its root.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Event, Visit};

/// A node's place in its tree, in order of discovery.
pub(super) type NodeId = u32;

pub(super) struct Node<State> {
    pub state: State,
    /// A root is its own parent.
    pub parent: NodeId,
    pub depth: u32,
}

pub(super) struct Tree<State> {
    nodes: Vec<Node<State>>,
    seen: FxHashMap<State, NodeId>,
    /// What each node costs elsewhere: its state's heap memory and its place on the frontier.
    bytes_beside: usize,
    peak_bytes: usize,
}

impl<State: Clone + Eq + Hash> Tree<State> {
    pub fn new(roots: impl IntoIterator<Item = State>, bytes_beside: usize) -> Self {
        let mut tree = Self { nodes: Vec::new(), seen: FxHashMap::default(), bytes_beside, peak_bytes: 0 };
        for root in roots {
            let _ = tree.add(root, tree.len(), 0);
        }
        tree
    }

    pub fn len(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub fn node(&self, id: NodeId) -> &Node<State> {
        &self.nodes[id as usize]
    }

    pub fn find(&self, state: &State) -> Option<NodeId> {
        self.seen.get(state).copied()
    }

    /// Adds a state that is new. The error is the node that already holds it.
    #[inline]
    pub fn add(&mut self, state: State, parent: NodeId, depth: u32) -> Result<NodeId, NodeId> {
        let id = self.len();
        match self.seen.entry(state) {
            Entry::Occupied(known) => Err(*known.get()),
            Entry::Vacant(place) => {
                self.nodes.push(Node { state: place.key().clone(), parent, depth });
                Ok(*place.insert(id))
            }
        }
    }

    /// Hangs a node from a parent that reaches it sooner.
    pub fn shorten(&mut self, id: NodeId, parent: NodeId, depth: u32) {
        let node = &mut self.nodes[id as usize];
        (node.parent, node.depth) = (parent, depth);
    }

    /// Makes room for `more` nodes, unless that would take over `limit` bytes.
    #[inline]
    pub fn make_room(&mut self, more: usize, limit: usize) -> bool {
        let (needed, room) = (self.nodes.len() + more, self.seen.capacity());
        let grown = if needed > room { needed.max(2 * room) } else { room };
        // While a hash table grows, the old one is held as well.
        let slots = if needed > room { grown + room } else { room };
        let bytes = Self::bytes(grown, slots) + needed * self.bytes_beside;
        if bytes > limit || needed > NodeId::MAX as usize {
            return false;
        }
        self.peak_bytes = self.peak_bytes.max(bytes);
        if needed <= room {
            return true;
        }
        let more = grown - self.nodes.len();
        self.seen.try_reserve(more).is_ok() && self.nodes.try_reserve_exact(more).is_ok()
    }

    /// A hash table keeps an eighth of its slots free, and a control byte for each.
    fn bytes(nodes: usize, slots: usize) -> usize {
        nodes * size_of::<Node<State>>() + slots * 8 / 7 * (size_of::<(State, NodeId)>() + 1)
    }

    pub fn peak_bytes(&self) -> usize {
        self.peak_bytes
    }

    /// The states from a node's root down to it.
    pub fn path_to(&self, id: NodeId) -> Vec<State> {
        let upward = std::iter::successors(Some(id), |&id| self.parent(id));
        let mut path: Vec<_> = upward.map(|id| self.node(id).state.clone()).collect();
        path.reverse();
        path
    }

    pub fn visit(&self, id: NodeId, event: Event) -> Visit<State> {
        let Node { state, depth, .. } = self.node(id);
        let parent = self.parent(id).map(|parent| self.node(parent).state.clone());
        Visit { state: state.clone(), parent, depth: *depth, estimate: None, backward: false, event }
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.node(id).parent).filter(|&parent| parent != id)
    }
}
