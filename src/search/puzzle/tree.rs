//! The states that a graph search has seen, each with the way back to its root.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{Child, Event, Puzzle, Visit, child};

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
    /// A hash table that stores no second copy of any state, and so stays in the cache for longer.
    /// A slot is 0, or a node's id plus 1 with the spare bits above it taken from the state's hash.
    slots: Vec<u32>,
    /// What each node costs elsewhere: its state's heap memory and its place on the frontier.
    bytes_beside: usize,
    peak_bytes: usize,
}

impl<State: Clone + Eq + Hash> Tree<State> {
    pub fn new(roots: Vec<State>, bytes_beside: usize) -> Self {
        let mut tree = Self { nodes: Vec::new(), slots: vec![0], bytes_beside, peak_bytes: 0 };
        tree.make_room(roots.len(), usize::MAX);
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
        self.probe(state).ok()
    }

    /// Adds a state that is new, in room made for it. The error is the node that already holds it.
    #[inline]
    pub fn add(&mut self, state: State, parent: NodeId, depth: u32) -> Result<NodeId, NodeId> {
        let id = self.len();
        // The commonest repeat, a step taken straight back, needs no look-up.
        if let Some(grandparent) = self.nodes.get(parent as usize).map(|parent| parent.parent)
            && self.node(grandparent).state == state
        {
            return Err(grandparent);
        }
        let (slot, tag) = match self.probe(&state) {
            Ok(known) => return Err(known),
            Err(free) => free,
        };
        self.slots[slot] = tag | (id + 1);
        self.nodes.push(Node { state, parent, depth });
        Ok(id)
    }

    /// The node that holds a state; or else the free slot for it, and its hash's spare bits.
    #[inline]
    fn probe(&self, state: &State) -> Result<NodeId, (usize, u32)> {
        let last = self.slots.len() as u32 - 1;
        let hash = (FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
        let (mut slot, tag) = (hash & last, hash & !last);
        loop {
            let held = self.slots[slot as usize];
            if held == 0 {
                return Err((slot as usize, tag));
            }
            if held & !last == tag && self.node((held & last) - 1).state == *state {
                return Ok((held & last) - 1);
            }
            slot = (slot + 1) & last;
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
        let needed = self.nodes.len() + more;
        let is_crowded = 4 * needed > 3 * self.slots.len();
        let slots = if is_crowded { (2 * needed).next_power_of_two() } else { self.slots.len() };
        let bytes = needed * (size_of::<Node<State>>() + self.bytes_beside) + slots * size_of::<u32>();
        if bytes > limit || slots > u32::MAX as usize || self.nodes.try_reserve(more).is_err() {
            return false;
        }
        self.peak_bytes = self.peak_bytes.max(bytes);
        if is_crowded {
            self.rehash(slots);
        }
        true
    }

    #[cold]
    fn rehash(&mut self, slots: usize) {
        // The old table goes first, so that the two are never held together.
        self.slots = Vec::new();
        self.slots = vec![0; slots];
        for id in 0..self.len() {
            if let Err((slot, tag)) = self.probe(&self.node(id).state) {
                self.slots[slot] = tag | (id + 1);
            }
        }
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

    /// The neighbours that hang from a node, each with whatever `estimate` makes of it.
    pub fn children(
        &self,
        id: NodeId,
        puzzle: &impl Puzzle<State = State>,
        estimate: impl Fn(&State) -> Option<u32>,
    ) -> Vec<Child<State>> {
        let (node, mut neighbours) = (self.node(id), Vec::new());
        puzzle.neighbours(&node.state, &mut neighbours);
        neighbours.retain(|state| self.find(state).is_some_and(|found| self.parent(found) == Some(id)));
        neighbours.iter().map(|state| child(state.clone(), node.depth + 1, estimate(state), true)).collect()
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.node(id).parent).filter(|&parent| parent != id)
    }
}
