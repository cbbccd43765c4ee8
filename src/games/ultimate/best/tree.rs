//! The search tree: one block of memory that threads share with no locks.
//!
//! Figures are read and written one at a time, so two threads may lose each other's update. That
//! costs a little accuracy and never a wrong proof: every limit that a node has held is true.

use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicUsize};

use crate::engine::Proof;
use crate::games::ultimate::rules::Square;

/// Nodes that a thread reserves at once, so that threads seldom meet at the counter.
const BLOCK: usize = 1024;
/// Pruning copies at most this many nodes, which takes a few milliseconds.
const MOST_KEPT: usize = 200_000;
const LEAF: u32 = 0;
/// In place of a first child while some thread is making the children.
const CLAIMED: u32 = u32::MAX;

/// What is known about a move, for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    /// The minimax value of the tree below. Proven results lie past ±1, further if they come sooner.
    pub value: f32,
    /// The mean of `value` over the visits: slower to learn, but steadier.
    pub mean: f32,
    pub visits: u32,
    /// The worst and the best result that are still possible.
    pub limits: [Proof; 2],
}

impl Figures {
    pub const UNKNOWN: Self = Self { value: 0.0, mean: 0.0, visits: 0, limits: [Proof::Loss, Proof::Win] };

    pub fn proof(&self) -> Option<Proof> {
        (self.limits[0] == self.limits[1]).then_some(self.limits[0])
    }
}

/// A move, and the position after it. Siblings lie side by side.
pub(crate) struct BestFirstNode {
    value: AtomicU32,
    mean: AtomicU32,
    visits: AtomicU32,
    first_child: AtomicU32,
    child_count: AtomicU8,
    square: AtomicU8,
    limits: [AtomicU8; 2],
}

impl BestFirstNode {
    pub fn square(&self) -> Square {
        Square(self.square.load(Relaxed))
    }

    #[inline(always)]
    pub fn figures(&self) -> Figures {
        let proof = |limit: &AtomicU8| match limit.load(Relaxed) {
            0 => Proof::Loss,
            1 => Proof::Draw,
            _ => Proof::Win,
        };
        Figures {
            value: f32::from_bits(self.value.load(Relaxed)),
            mean: f32::from_bits(self.mean.load(Relaxed)),
            visits: self.visits.load(Relaxed),
            limits: [proof(&self.limits[0]), proof(&self.limits[1])],
        }
    }

    #[inline(always)]
    pub fn set_figures(&self, figures: Figures) {
        self.value.store(figures.value.to_bits(), Relaxed);
        self.mean.store(figures.mean.to_bits(), Relaxed);
        self.visits.store(figures.visits, Relaxed);
        self.limits[0].store(figures.limits[0] as u8, Relaxed);
        self.limits[1].store(figures.limits[1] as u8, Relaxed);
    }

    /// Counts visits before they are made, which steers other threads elsewhere.
    pub fn add_visits(&self, visits: u32) {
        self.visits.store(self.visits.load(Relaxed).saturating_add(visits), Relaxed);
    }

    /// Takes the right to make this leaf's children. Only one thread gets it.
    pub fn claim(&self) -> bool {
        self.first_child.compare_exchange(LEAF, CLAIMED, AcqRel, Relaxed).is_ok()
    }

    #[inline(always)]
    fn reset(&self, square: Square, figures: Figures) {
        self.square.store(square.0, Relaxed);
        self.set_figures(figures);
        self.first_child.store(LEAF, Relaxed);
    }

    #[inline(always)]
    fn link(&self, children: Range<usize>) {
        self.child_count.store(children.len() as u8, Relaxed);
        self.first_child.store(children.start as u32, Release);
    }

    #[inline(always)]
    fn child_range(&self) -> Range<usize> {
        match self.first_child.load(Acquire) {
            LEAF | CLAIMED => 0..0,
            first => first as usize..first as usize + usize::from(self.child_count.load(Relaxed)),
        }
    }
}

pub(crate) struct BestFirstTree {
    nodes: Box<[BestFirstNode]>,
    used: AtomicUsize,
    root: usize,
}

impl BestFirstTree {
    pub const LEAST_MEMORY: usize = 1_000_000;
    pub const MOST_MEMORY: usize = 4_000_000_000;

    /// The system hands over the memory only as the tree grows into it.
    pub fn new(memory: usize) -> Self {
        let room = memory.clamp(Self::LEAST_MEMORY, Self::MOST_MEMORY) / size_of::<BestFirstNode>();
        // Pruning needs room for its copy.
        let capacity = room - (room / 5).min(MOST_KEPT * 2);
        // SAFETY: a node is made of atomic integers, for which zero bytes are a valid value.
        let nodes = unsafe { Box::new_zeroed_slice(capacity).assume_init() };
        let mut tree = Self { nodes, used: AtomicUsize::new(0), root: 0 };
        tree.clear();
        tree
    }

    pub fn clear(&mut self) {
        (self.root, *self.used.get_mut()) = (0, 1);
        self.root().reset(Square(0), Figures::UNKNOWN);
    }

    pub fn root(&self) -> &BestFirstNode {
        &self.nodes[self.root]
    }

    #[inline(always)]
    pub fn children(&self, node: &BestFirstNode) -> &[BestFirstNode] {
        &self.nodes[node.child_range()]
    }

    /// Makes a move's node the root, and keeps what is known below it.
    pub fn descend(&mut self, square: Square) {
        match self.root().child_range().find(|&child| self.nodes[child].square() == square) {
            Some(child) => self.root = child,
            None => self.clear(),
        }
        // A leaf may be proven with no move to show for it.
        if self.root().child_range().is_empty() {
            self.root().set_figures(Figures::UNKNOWN);
        }
    }

    /// The share of its memory that is used up, from 0 to 1.
    pub fn fullness(&self) -> f32 {
        (self.used.load(Relaxed) + BLOCK) as f32 / self.nodes.len() as f32
    }

    /// Makes sure that a thread's `block` has room for any node's children, unless the tree is full.
    #[inline(always)]
    pub fn reserve(&self, block: &mut Range<usize>) -> bool {
        if block.len() < 81 {
            let start = self.used.fetch_add(BLOCK, Relaxed);
            *block = start..(start + BLOCK).min(self.nodes.len());
        }
        block.len() >= 81
    }

    /// Gives a claimed leaf its children, out of a reserved block.
    #[inline(always)]
    pub fn attach(
        &self,
        leaf: &BestFirstNode,
        block: &mut Range<usize>,
        moves: impl Iterator<Item = (Square, Figures)>,
    ) {
        let first = block.start;
        for (square, figures) in moves {
            self.nodes[block.start].reset(square, figures);
            block.start += 1;
        }
        leaf.link(first..block.start);
    }

    /// Frees most of the memory. The much visited top of the tree stays.
    pub fn prune(&mut self) {
        let most = (self.nodes.len() / 8).min(MOST_KEPT);
        // About 100 nodes hang from each line of play: a dozen moves, each with its siblings.
        let least_visits = self.root().figures().visits / (most / 100) as u32;
        let copy = |node: &BestFirstNode| (node.square(), node.figures(), node.child_range());
        let mut kept = Vec::with_capacity(most);
        kept.push(copy(self.root()));
        let mut next = 0;
        while let Some((_, figures, children)) = kept.get(next).cloned() {
            let first = kept.len();
            if figures.visits >= least_visits && first + children.len() <= most {
                kept.extend(self.nodes[children].iter().map(copy));
            } else {
                // With no visits to its name it is soon searched again, if it matters.
                kept[next].1.visits = 0;
            }
            kept[next].2 = first..kept.len();
            next += 1;
        }
        (self.root, *self.used.get_mut()) = (0, kept.len());
        for (node, (square, figures, children)) in self.nodes.iter().zip(kept) {
            node.reset(square, figures);
            if !children.is_empty() {
                node.link(children);
            }
        }
    }
}
