//! The search tree, in one array. A node's children lie side by side, the tried ones first.

use std::ops::{Index, Range};

/// A place in an [`MctsTree`]. It holds until the root changes.
pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MctsNode<M> {
    pub visits: u32,
    /// The mean result, from -1 to 1, for the side that moved into this node.
    pub mean: f32,
    /// `1 / √visits`, kept so that selection needs no square root for each child.
    pub inverse_sqrt_visits: f32,
    first_child: u32,
    listed: u16,
    tried: u16,
    action: Option<M>,
}

impl<M: Copy> MctsNode<M> {
    fn new(action: Option<M>) -> Self {
        Self { visits: 0, mean: 0.0, inverse_sqrt_visits: 0.0, first_child: 0, listed: 0, tried: 0, action }
    }

    /// The move that leads here. Never ask the root.
    pub fn action(&self) -> M {
        self.action.expect("only the root has no move")
    }

    /// UCB1: how good it has been, plus a bonus for being little known.
    pub fn ucb(&self, exploration_scale: f32) -> f32 {
        self.mean + exploration_scale * self.inverse_sqrt_visits
    }

    pub(super) fn untried(&self) -> usize {
        usize::from(self.listed - self.tried)
    }

    pub(super) fn has_tried_every_move(&self) -> bool {
        self.listed > 0 && self.tried == self.listed
    }

    fn listed(&self) -> Range<NodeId> {
        self.first_child as usize..self.first_child as usize + usize::from(self.listed)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MctsTree<M> {
    nodes: Vec<MctsNode<M>>,
    most_nodes: usize,
}

impl<M: Copy> MctsTree<M> {
    pub(super) fn new(memory: usize) -> Self {
        // Half is left free for the copy that `keep_only` makes.
        let most_nodes = (memory / 2 / size_of::<MctsNode<M>>()).min(u32::MAX as usize);
        Self { nodes: vec![MctsNode::new(None)], most_nodes }
    }

    /// The moves that have been tried from a node.
    pub fn children(&self, node: NodeId) -> Range<NodeId> {
        let first = self[node].first_child as usize;
        first..first + usize::from(self[node].tried)
    }

    /// A node's children, the most visited first.
    pub fn ranked_children(&self, node: NodeId) -> Vec<NodeId> {
        let mut children: Vec<_> = self.children(node).collect();
        children.sort_by(|&a, &b| {
            self[b].visits.cmp(&self[a].visits).then(self[b].mean.total_cmp(&self[a].mean))
        });
        children
    }

    /// A node's own move, then the most visited answer to each move.
    pub fn expected_line(&self, node: NodeId) -> Vec<M> {
        let busiest = |&node: &NodeId| self.children(node).max_by_key(|&child| self[child].visits);
        std::iter::successors(Some(node), busiest).map(|node| self[node].action()).collect()
    }

    /// How many nodes have been tried, from this one down.
    #[cfg(test)]
    pub(super) fn size(&self, node: NodeId) -> usize {
        1 + self.children(node).map(|child| self.size(child)).sum::<usize>()
    }

    pub(super) fn best_child(&self, node: NodeId, score: impl Fn(&MctsNode<M>) -> f32) -> NodeId {
        let children = self.children(node);
        let (mut best, mut best_score) = (0, f32::NEG_INFINITY);
        for (index, child) in self.nodes[children.clone()].iter().enumerate() {
            let score = score(child);
            if score > best_score {
                (best, best_score) = (index, score);
            }
        }
        children.start + best
    }

    /// Gives a leaf its untried moves, if they fit. The root's always do.
    pub(super) fn list_moves(&mut self, leaf: NodeId, moves: &[M]) {
        let first = self.nodes.len();
        let needed = first + moves.len();
        if needed > self.most_nodes && leaf != ROOT {
            return;
        }
        if needed > self.nodes.capacity() {
            self.nodes.reserve_exact((2 * first).min(self.most_nodes).max(needed) - first);
        }
        self.nodes.extend(moves.iter().map(|&action| MctsNode::new(Some(action))));
        self.nodes[leaf].first_child = first as u32;
        self.nodes[leaf].listed = moves.len() as u16;
    }

    /// Makes a child of one of a node's untried moves.
    pub(super) fn try_move(&mut self, node: NodeId, nth_untried: usize) -> NodeId {
        let child = self.children(node).end;
        self.nodes.swap(child, child + nth_untried);
        self.nodes[node].tried += 1;
        child
    }

    pub(super) fn record(&mut self, node: NodeId, reward: f32) {
        let node = &mut self.nodes[node];
        node.visits = node.visits.saturating_add(1);
        let share = 1.0 / node.visits as f32;
        node.mean += (reward - node.mean) * share;
        node.inverse_sqrt_visits = share.sqrt();
    }

    /// Makes a node the root, and forgets all that is not below it.
    pub(super) fn keep_only(&mut self, node: NodeId) {
        let mut kept = Vec::with_capacity(self.nodes.len());
        kept.push(MctsNode { action: None, ..self[node] });
        let mut next = ROOT;
        while next < kept.len() {
            let children = kept[next].listed();
            kept[next].first_child = kept.len() as u32;
            kept.extend_from_slice(&self.nodes[children]);
            next += 1;
        }
        self.nodes = kept;
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(MctsNode::new(None));
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<MctsNode<M>>()
    }
}

impl<M> Index<NodeId> for MctsTree<M> {
    type Output = MctsNode<M>;

    fn index(&self, node: NodeId) -> &MctsNode<M> {
        &self.nodes[node]
    }
}
