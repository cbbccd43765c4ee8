//! A table of reached states for any problem.

use std::borrow::Borrow;
use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::{NodeIndex, Reached, SearchProblem};

struct SearchNode<P: SearchProblem> {
    state: P::State,
    /// A root is its own parent.
    parent: NodeIndex,
    g: P::Cost,
}

/// Its nodes are in order of discovery.
pub(crate) struct NodeTable<P: SearchProblem> {
    nodes: Vec<SearchNode<P>>,
    /// A hash table that stores no second copy of any state, and so stays in the cache for longer.
    /// A slot is 0, or a node's index plus 1 with the spare bits above it taken from the state's hash.
    slots: Vec<u32>,
    /// The nodes that have yet to be put back in `slots`, while [`Reached::tidy`] is at work.
    unplaced: Range<NodeIndex>,
    /// With what each costs elsewhere: its state's heap memory and its place on the frontier.
    bytes_a_node: usize,
    /// The most nodes that room was asked for, and how many are known to fit.
    most_needed: usize,
    room: usize,
}

impl<P: SearchProblem> NodeTable<P> {
    pub(super) fn new(roots: Vec<P::State>, bytes_beside: usize) -> Self {
        let bytes_a_node = size_of::<SearchNode<P>>() + bytes_beside;
        let mut table =
            Self { nodes: Vec::new(), slots: vec![0], unplaced: 0..0, bytes_a_node, most_needed: 0, room: 0 };
        table.reserve(roots.len(), usize::MAX);
        for root in roots {
            let _ = table.add(root, table.len(), P::Cost::default());
        }
        table
    }

    pub(super) fn len(&self) -> NodeIndex {
        self.nodes.len() as NodeIndex
    }

    pub(super) fn state_of(&self, node: NodeIndex) -> &P::State {
        &self.nodes[node as usize].state
    }

    #[inline]
    pub(super) fn find(&self, state: &P::State) -> Option<NodeIndex> {
        self.probe(state).ok()
    }

    /// The node that holds a state; or else the free slot for it, and its hash's spare bits.
    #[inline(always)]
    fn probe(&self, state: &P::State) -> Result<NodeIndex, (usize, u32)> {
        let last = self.slots.len() as u32 - 1;
        let hash = (FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
        let (mut slot, tag) = (hash & last, hash & !last);
        loop {
            let held = self.slots[slot as usize];
            if held == 0 {
                return Err((slot as usize, tag));
            }
            if held & !last == tag && self.state_of((held & last) - 1) == state {
                return Ok((held & last) - 1);
            }
            slot = (slot + 1) & last;
        }
    }

    /// As [`Reached::make_room`], for a limit that may differ from one call to the next.
    #[inline]
    pub(super) fn reserve(&mut self, more: usize, limit: usize) -> bool {
        let needed = self.nodes.len() + more;
        let is_crowded = 4 * needed > 3 * self.slots.len();
        let slots = if is_crowded { (2 * needed).next_power_of_two() } else { self.slots.len() };
        let bytes = needed * self.bytes_a_node + slots * size_of::<u32>();
        if bytes > limit || slots > u32::MAX as usize || self.nodes.try_reserve(more).is_err() {
            return false;
        }
        self.most_needed = self.most_needed.max(needed);
        if is_crowded {
            self.clear_slots(slots);
            self.place(usize::MAX);
        }
        true
    }

    #[cold]
    fn grow(&mut self, more: usize, limit: usize) -> bool {
        let has_grown = self.reserve(more, limit);
        let affordable = limit.saturating_sub(size_of_val(&*self.slots)) / self.bytes_a_node;
        self.room = affordable.min(self.slots.len() / 4 * 3).min(self.nodes.capacity());
        has_grown
    }

    #[cold]
    fn clear_slots(&mut self, slots: usize) {
        // The old table goes first, so that the two are never held together.
        self.slots = Vec::new();
        (self.slots, self.unplaced) = (vec![0; slots], 0..self.len());
    }

    #[cold]
    fn place(&mut self, most: usize) {
        for node in self.unplaced.clone().take(most) {
            self.unplaced.start += 1;
            if let Err((slot, tag)) = self.probe(self.state_of(node)) {
                self.slots[slot] = tag | (node + 1);
            }
        }
    }
}

impl<P: SearchProblem> Reached<P> for NodeTable<P> {
    const HIGHEST_FIRST: bool = true;

    fn with_start(problem: &P, start: P::State, bytes_beside: usize) -> (Self, NodeIndex) {
        (Self::new(vec![start], problem.heap_bytes() + bytes_beside), 0)
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize, limit: usize) -> bool {
        let needed = self.nodes.len() + more;
        if needed > self.room {
            return self.grow(more, limit);
        }
        self.most_needed = self.most_needed.max(needed);
        true
    }

    fn tidy(&mut self, limit: usize) -> bool {
        /// A smaller table is rebuilt within a slice.
        const LARGE: usize = 1 << 18;
        /// More nodes than most searches add between two calls.
        const AHEAD: usize = 1 << 13;
        let (needed, slots) = (self.nodes.len() + AHEAD, self.slots.len());
        let can_double = slots <= u32::MAX as usize / 2
            && needed.saturating_mul(self.bytes_a_node).saturating_add(2 * size_of_val(&*self.slots))
                <= limit;
        if slots >= LARGE && 4 * needed > 3 * slots && can_double {
            self.clear_slots(2 * slots);
        }
        let is_busy = !self.unplaced.is_empty();
        // Each of the first may touch a new page.
        self.place(2048);
        is_busy
    }

    #[inline(always)]
    fn add(&mut self, state: P::State, parent: NodeIndex, g: P::Cost) -> Result<NodeIndex, NodeIndex> {
        let node = self.len();
        // The commonest repeat, a step taken straight back, needs no look-up.
        if let Some(grandparent) = self.nodes.get(parent as usize).map(|parent| parent.parent)
            && *self.state_of(grandparent) == state
        {
            return Err(grandparent);
        }
        let (slot, tag) = match self.probe(&state) {
            Ok(known) => return Err(known),
            Err(free) => free,
        };
        self.slots[slot] = tag | (node + 1);
        self.nodes.push(SearchNode { state, parent, g });
        Ok(node)
    }

    fn add_copy(&mut self, known: NodeIndex, parent: NodeIndex, g: P::Cost) -> Option<NodeIndex> {
        self.nodes.push(SearchNode { state: self.state_of(known).clone(), parent, g });
        Some(self.len() - 1)
    }

    fn set_parent(&mut self, node: NodeIndex, parent: NodeIndex, g: P::Cost) {
        let node = &mut self.nodes[node as usize];
        (node.parent, node.g) = (parent, g);
    }

    #[inline(always)]
    fn state(&self, node: NodeIndex) -> impl Borrow<P::State> {
        self.state_of(node)
    }

    #[inline(always)]
    fn g(&self, node: NodeIndex) -> P::Cost {
        self.nodes[node as usize].g
    }

    fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        Some(self.nodes[node as usize].parent).filter(|&parent| parent != node)
    }

    fn peak_bytes(&self) -> usize {
        self.most_needed * self.bytes_a_node + size_of_val(&*self.slots)
    }
}
