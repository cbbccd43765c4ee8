//! Best-first minimax: walk down the most promising line, let the network score every move at its
//! end, and back the best score up. Results that become certain are backed up too, as proofs.

use std::ops::Range;

use super::tree::{BestFirstNode, BestFirstTree, Figures};
use crate::engine::{Position, Proof};
use crate::games::ultimate::Ultimate;
use crate::games::ultimate::network::{Appraisal, Network};

/// How much a move's minimax value counts against its mean.
const TRUST_IN_MINIMAX: f32 = 0.4;
/// How strongly moves with few visits are favoured.
const EXPLORATION: f32 = 0.1;
/// The part of that favour left to a move that gives a free choice: dear to search, and seldom good.
const FREE_CHOICE_DISCOUNT: f32 = 0.6;
/// The network's opinion of a move counts as this many visits.
const PRIOR_VISITS: f32 = 3.0;
/// One walk to a node grants it this fraction of its visits again, since one more visit would
/// hardly change the choice. Most of the walking is saved.
const BATCH_DIVISOR: u32 = 16;

/// One thread's part in a search.
pub(crate) struct Searcher<'a> {
    tree: &'a BestFirstTree,
    network: &'a Network,
    block: Range<usize>,
    appraisals: Vec<Appraisal>,
}

impl<'a> Searcher<'a> {
    pub fn new(tree: &'a BestFirstTree, network: &'a Network) -> Self {
        Self { tree, network, block: 0..0, appraisals: Vec::with_capacity(81) }
    }

    /// Expands up to `quota` leaves below a node, and returns how many. It does fewer if the node
    /// is proven, the tree is full or another thread is in the way.
    pub fn grow(&mut self, node: &BestFirstNode, position: &Ultimate, quota: u32) -> u32 {
        let mut done = 0;
        if self.tree.children(node).is_empty() {
            if !self.expand(node, position) {
                return 0;
            }
            done = 1;
        }
        let children = self.tree.children(node);
        let visits = node.figures().visits;
        node.add_visits(quota);
        let mut scan = ChildScan::of(children, visits, position.open);
        while done < quota && scan.limits[0] != scan.limits[1] {
            let Some(child) = scan.most_urgent else { break };
            let batch = (1 + child.figures().visits / BATCH_DIVISOR).min(quota - done);
            let grown = self.grow(child, &position.after(child.square()), batch);
            done += grown;
            scan = ChildScan::of(children, visits.saturating_add(done), position.open);
            if grown == 0 {
                break;
            }
        }
        scan.back_up(node, done, quota - done);
        done
    }

    fn expand(&mut self, leaf: &BestFirstNode, position: &Ultimate) -> bool {
        if !self.tree.reserve(&mut self.block) || !leaf.claim() {
            return false;
        }
        self.network.appraise_moves(position, &mut self.appraisals);
        // A proven result counts for more the sooner it comes, so wins are quick and losses slow.
        let haste = 2.0 - f32::from(position.marks_made()) / 100.0;
        let child = |&Appraisal { square, value, limits }: &Appraisal| {
            let scale = match limits {
                [Proof::Win, _] => haste,
                [_, Proof::Loss] => haste - 0.01,
                _ => 1.0,
            };
            (square, Figures { value: value * scale, mean: value, visits: 0, limits })
        };
        self.tree.attach(leaf, &mut self.block, self.appraisals.iter().map(child));
        true
    }
}

/// How good a move looks after the search so far.
pub(crate) fn worth(figures: &Figures) -> f32 {
    TRUST_IN_MINIMAX * figures.value + (1.0 - TRUST_IN_MINIMAX) * figures.mean
}

/// What one pass over a node's children finds, for the player who picks among them.
struct ChildScan<'a> {
    value: f32,
    limits: [Proof; 2],
    /// The child to search next. Children that cannot beat a result in hand are passed over.
    most_urgent: Option<&'a BestFirstNode>,
}

impl<'a> ChildScan<'a> {
    #[inline(always)]
    fn of(children: &'a [BestFirstNode], visits: u32, open_boards: u16) -> Self {
        let exploration_scale = EXPLORATION * (visits as f32 + 2.0).sqrt().sqrt();
        let exploration_scales = [FREE_CHOICE_DISCOUNT * exploration_scale, exploration_scale];
        let (mut value, mut limits) = (f32::MIN, [Proof::Loss; 2]);
        // The most urgent of the children that may win, and of those that may at least draw.
        let (mut may_win, mut may_draw) = (0, 0);
        for (index, child) in children.iter().enumerate() {
            let figures = child.figures();
            let [worst, best] = figures.limits;
            value = if figures.value > value { figures.value } else { value };
            limits = [limits[0].max(worst), limits[1].max(best)];
            let exploration_scale = exploration_scales[usize::from(open_boards >> child.square().cell() & 1)];
            let urgency =
                4.0 + worth(&figures) + exploration_scale / (figures.visits as f32 + PRIOR_VISITS).sqrt();
            // Positive floats sort as their bits do, and integers compare with no branch.
            let rank = u64::from(urgency.to_bits()) << 8 | index as u64;
            let rank = rank * u64::from(worst != best);
            may_win = may_win.max(rank * u64::from(best == Proof::Win));
            may_draw = may_draw.max(rank);
        }
        let leader = if limits[0] == Proof::Loss { may_draw } else { may_win };
        Self { value, limits, most_urgent: children.get(leader as u8 as usize).filter(|_| leader != 0) }
    }

    /// Writes the findings into the parent, whose figures are for the other player.
    #[inline(always)]
    fn back_up(&self, node: &BestFirstNode, done: u32, unused: u32) {
        let old = node.figures();
        let (value, visits) = (-self.value, old.visits.saturating_sub(unused));
        let share = (done as f32 / (visits as f32 + 1.0)).min(1.0);
        let mean = old.mean + share * (value.clamp(-1.0, 1.0) - old.mean);
        let limits = [self.limits[1].flipped(), self.limits[0].flipped()];
        node.set_figures(Figures { value, mean, visits, limits });
    }
}
