//! A search's events, kept as a tree that can be looked at as it was at any moment.
//!
//! Moment `m` is the search after `m` of its steps.

mod event;
mod log;
mod recorder;

use std::cmp::Ordering;
use std::ops::Range;

pub(crate) use event::{Child, Costs, Fate, SearchEvent, Turn, Window};
pub(crate) use log::Log;
pub(crate) use recorder::TraceRecorder;

use super::state_space::{Plan, Strategy};

/// A node's place in its [`Trace`]. A parent comes before its children.
pub(crate) type NodeId = usize;

/// Which search made a trace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Algorithm {
    StateSpace(Plan),
    Minimax,
    AlphaBeta,
    Mcts {
        exploration: f32,
        /// Whether a network guides it.
        is_guided: bool,
    },
    /// Somebody's own search for a goal.
    OutsidePuzzle,
    /// Somebody's own search of a game, of which only the positions are known.
    OutsideGame,
}

impl Algorithm {
    /// Whether it looks for a way to a goal, and so has a frontier.
    pub fn seeks_goal(self) -> bool {
        matches!(self, Self::StateSpace(_) | Self::OutsidePuzzle)
    }

    pub fn is_guided(self) -> bool {
        matches!(self, Self::Mcts { is_guided: true, .. })
    }

    pub fn strategy(self) -> Option<Strategy> {
        if let Self::StateSpace(plan) = self { Some(plan.strategy) } else { None }
    }
}

/// PUCT's bonus for a move: large while the network likes it and it has few visits.
pub(crate) fn puct_bonus(exploration: f32, prior: f32, visits: u32, parent_visits: u32) -> f32 {
    exploration * prior * (parent_visits as f32).sqrt() / (1 + visits) as f32
}

/// Where a node stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// It is known to exist, and the search has not come to it.
    #[default]
    Unseen,
    /// On the frontier.
    Waiting,
    /// Entered, and not yet finished.
    Open,
    Done,
    /// Cut, past the bound, or since reached by a cheaper way.
    Skipped,
    /// On the way to the goal, or on the play that is expected.
    Chosen,
}

/// What is known of a node at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Figures {
    pub status: Status,
    /// A value for MAX, and how the true one compares with it: `Less` is "this at most".
    pub value: Option<(f64, Ordering)>,
    pub window: Option<Window>,
    pub visits: u32,
    /// From -1 to 1, for the side that moved into it.
    pub mean: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct TraceNode {
    pub parent: Option<NodeId>,
    pub depth: u32,
    pub turn: Turn,
    pub costs: Costs,
    /// Its place on the frontier.
    priority: [f64; 3],
    /// How likely a network thought its move to be the best.
    pub prior: Option<f32>,
    /// Whether it was scored, and not searched.
    pub is_leaf: bool,
    /// The first moment at which it exists.
    born: usize,
    /// Each change, with its moment.
    history: Vec<(usize, Figures)>,
}

/// What a step did to its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StepKind {
    Took,
    Generated {
        kept: usize,
        over_bound: usize,
        improved: usize,
    },
    Dropped {
        count: usize,
    },
    Restarted {
        bound: f64,
    },
    Goals,
    Met,
    Visited,
    Scored,
    /// It took the value of this child.
    BackedUp {
        child: NodeId,
    },
    Cut {
        skipped: usize,
    },
    Selected,
    Added {
        is_new: bool,
    },
    Simulated {
        moves: usize,
        result: i8,
    },
    Judged {
        value: f32,
    },
    Credited,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TraceStep {
    pub node: NodeId,
    pub kind: StepKind,
    /// Nodes expanded, positions visited or iterations run, this step included.
    pub work: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub algorithm: Algorithm,
    pub nodes: Vec<TraceNode>,
    pub steps: Vec<TraceStep>,
    /// Whether the search went on after the trace was full.
    pub is_cut_short: bool,
    /// The moment at which each tree after the first begins, and its root.
    rounds: Vec<(usize, NodeId)>,
}

impl Trace {
    /// The step that led to a moment.
    pub fn step(&self, moment: usize) -> Option<&TraceStep> {
        self.steps.get(moment.min(self.steps.len()).checked_sub(1)?)
    }

    /// The node that the search has in hand.
    pub fn current(&self, moment: usize) -> NodeId {
        self.step(moment).map_or(0, |step| step.node)
    }

    pub fn work(&self, moment: usize) -> u64 {
        self.step(moment).map_or(0, |step| step.work)
    }

    /// The nodes of the tree as it is then.
    pub fn nodes_at(&self, moment: usize) -> Range<NodeId> {
        let round = self.rounds.iter().rfind(|&&(start, _)| start <= moment);
        round.map_or(0, |&(_, root)| root)..self.nodes.partition_point(|node| node.born <= moment)
    }

    pub fn figures(&self, node: NodeId, moment: usize) -> Figures {
        let history = &self.nodes[node].history;
        let known = history.partition_point(|&(changed, _)| changed <= moment);
        history[..known].last().map_or_else(Figures::default, |&(_, figures)| figures)
    }

    /// A node, its parent, and so on to its root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    pub fn children(&self, node: NodeId, moment: usize) -> impl Iterator<Item = NodeId> {
        (node + 1..self.nodes_at(moment).end).filter(move |&child| self.nodes[child].parent == Some(node))
    }

    /// The nodes that wait, the next to be taken first.
    pub fn frontier(&self, moment: usize) -> Vec<NodeId> {
        let is_waiting = |&node: &NodeId| self.figures(node, moment).status == Status::Waiting;
        let mut waiting: Vec<_> = self.nodes_at(moment).filter(is_waiting).collect();
        // Where no priority tells them apart, the trace knows from what came later.
        let taken = |&node: &NodeId| {
            let taken = self.nodes[node].history.iter().find(|(_, figures)| figures.status == Status::Open);
            taken.map_or(usize::MAX, |&(moment, _)| moment)
        };
        waiting.sort_by_cached_key(taken);
        waiting.sort_by(|&one, &other| self.by_priority(one, other));
        waiting
    }

    fn by_priority(&self, one: NodeId, other: NodeId) -> Ordering {
        self.nodes[one].priority.partial_cmp(&self.nodes[other].priority).unwrap_or(Ordering::Equal)
    }

    /// The figure by which the search orders its frontier, with its letter.
    pub fn priority(&self, node: NodeId) -> Option<(char, f64)> {
        let costs = self.nodes[node].costs;
        match self.algorithm.strategy() {
            Some(Strategy::Greedy | Strategy::Beam(_)) => Some(('h', costs.h?)),
            _ if costs.h.is_some() => Some(('f', costs.f())),
            // A program tells its estimate only as it expands, and a bare g would pass for an f.
            None if self.nodes[0].costs.h.is_some() => None,
            _ => Some(('g', costs.g?)),
        }
    }

    /// UCB1's or PUCT's bonus for a node that is little known. It is added to the node's mean.
    pub fn exploration_bonus(&self, node: NodeId, moment: usize) -> Option<f32> {
        let Algorithm::Mcts { exploration, .. } = self.algorithm else { return None };
        let [own, parents] = [node, self.nodes[node].parent?].map(|node| self.figures(node, moment).visits);
        (own > 0).then(|| match self.nodes[node].prior {
            Some(prior) => puct_bonus(exploration, prior, own, parents),
            None => exploration * ((parents as f32).ln() / own as f32).sqrt(),
        })
    }
}
