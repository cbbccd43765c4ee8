//! A position in the search tree: what is known of each move, by playouts and by proof.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::field::Field;
use crate::games::hex::analysis::{Choices, Finding, Win};
use crate::games::hex::grid::{MAX_POINTS, Stone};
use crate::games::hex::points::Points;

/// Playouts from each leaf. Two share the cost of the walk down the tree.
pub(super) const PLAYOUTS: u8 = 2;
/// What one of RAVE's playouts is worth in playouts of the move itself, and the most that all are.
const RAVE_WORTH: f32 = 1.5;
const RAVE_CEILING: f32 = 500.0;
/// RAVE starts with this many playouts, half of them won.
const RAVE_START: f32 = 6.0;
/// The pull of a move's prior, which fades with its visits, and a part that grows with the node's.
const PRIOR_PULL: f32 = 4.0;
const GROWING_PULL: f32 = 0.4;
/// Counts are halved here, long before a float stops counting by ones.
const MOST_VISITS: f32 = 4e6;

/// The results of a few playouts from one leaf.
pub(super) struct Tally {
    /// For each colour.
    wins: [u8; 2],
    /// For each colour and cell, the playouts in which it had the cell, and those of them that it won.
    held: [[u8; MAX_POINTS]; 2],
    held_and_won: [[u8; MAX_POINTS]; 2],
}

impl Tally {
    pub fn new() -> Self {
        Self { wins: [0; 2], held: [[0; _]; 2], held_and_won: [[0; _]; 2] }
    }

    pub fn add(&mut self, end: &Field, winner: Stone) {
        let count = |counts: &mut [u8], stone| {
            for (count, &owner) in counts.iter_mut().zip(&end.owners[..end.grid.area]) {
                *count += u8::from(owner == Some(stone));
            }
        };
        Stone::BOTH.into_iter().for_each(|stone| count(&mut self.held[stone.index()], stone));
        count(&mut self.held_and_won[winner.index()], winner);
        self.wins[winner.index()] += 1;
    }
}

/// A move out of a node. Wins are those of the colour that makes it.
#[derive(Clone)]
pub(super) struct Branch {
    pub cell: u16,
    /// Whether it is proven to lose.
    pub loses: bool,
    pub prior: f32,
    pub visits: f32,
    wins: f32,
    /// RAVE counts every playout in which the colour got this cell, however late.
    rave_visits: f32,
    rave_wins: f32,
    /// One over the square root of `visits + 1`, which is too slow to work out at each choice.
    novelty: f32,
    pub child: Option<Arc<Node>>,
}

impl Branch {
    /// The share of its playouts that it won. RAVE stands in until it has some.
    pub fn mean(&self) -> f32 {
        (self.wins + self.rave_wins / self.rave_visits) / (self.visits + 1.0)
    }

    /// The mean of its own playouts and of RAVE's, which weigh less as its own grow.
    fn blended_mean(&self) -> f32 {
        let discount = 1.0 / RAVE_WORTH + self.rave_visits * (1.0 / RAVE_CEILING);
        (self.wins * discount + self.rave_wins) / (self.visits * discount + self.rave_visits)
    }
}

/// Threads share nodes, and so do positions that differ only in the order of their moves.
pub(super) struct Node(Mutex<Knowledge>);

pub(super) struct Knowledge {
    pub mover: Stone,
    /// The first `open` are still in question. The rest lose, or are no better than one of those.
    pub branches: Vec<Branch>,
    pub open: usize,
    pub visits: f32,
    /// What its analysis cost, once that has begun.
    pub work: Option<u32>,
    pub proof: Option<Win>,
    /// The cells that the rival needs in order to beat the moves closed so far.
    threats: Points,
    /// Moves closed for being vulnerable and not since refuted, each with its killer.
    vulnerable: Vec<(usize, usize)>,
}

impl Node {
    /// `priors` has a share for each of the field's empty cells.
    pub fn new(field: &Field, priors: &[f32]) -> Self {
        let branch = |(&cell, &prior)| Branch {
            cell,
            loses: false,
            prior,
            visits: 0.0,
            wins: 0.0,
            rave_visits: RAVE_START,
            rave_wins: RAVE_START / 2.0,
            novelty: 1.0,
            child: None,
        };
        Self(Mutex::new(Knowledge {
            mover: field.mover,
            branches: field.empty_cells().iter().zip(priors).map(branch).collect(),
            open: priors.len(),
            visits: 0.0,
            work: None,
            proof: None,
            threats: Points::NONE,
            vulnerable: Vec::new(),
        }))
    }

    pub fn lock(&self) -> MutexGuard<'_, Knowledge> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Knowledge {
    /// The most promising open move. RAVE can be blind to a move that works only now, so some
    /// choices are made without it.
    pub fn select(&mut self, trusts_rave: bool) -> &mut Branch {
        let growing = GROWING_PULL * self.visits.sqrt();
        let pull = |branch: &Branch| branch.prior * branch.novelty * (PRIOR_PULL + growing * branch.novelty);
        if trusts_rave {
            self.visit_best(|branch| branch.blended_mean() + pull(branch))
        } else {
            self.visit_best(|branch| (branch.wins + 0.5) / (branch.visits + 1.0) + pull(branch))
        }
    }

    /// The move that may be closest to even, which is the best when the rival may swap.
    pub fn select_even(&mut self) -> &mut Branch {
        self.visit_best(|branch| branch.novelty - (branch.mean() - 0.5).abs())
    }

    /// The visits count at once, as losses until their results come, so other threads look elsewhere.
    fn visit_best(&mut self, score: impl Fn(&Branch) -> f32) -> &mut Branch {
        let (mut best, mut best_score) = (0, f32::MIN);
        for (index, branch) in self.branches[..self.open].iter().enumerate() {
            let score = score(branch);
            if score > best_score {
                (best, best_score) = (index, score);
            }
        }
        self.visits += f32::from(PLAYOUTS);
        let branch = &mut self.branches[best];
        branch.visits += f32::from(PLAYOUTS);
        branch.novelty = 1.0 / (branch.visits + 1.0).sqrt();
        branch
    }

    /// Takes in the playouts that followed a move.
    pub fn record(&mut self, cell: u16, tally: &Tally) {
        let side = self.mover.index();
        for branch in &mut self.branches[..self.open] {
            branch.rave_visits += f32::from(tally.held[side][usize::from(branch.cell)]);
            branch.rave_wins += f32::from(tally.held_and_won[side][usize::from(branch.cell)]);
            if branch.cell == cell {
                branch.wins += f32::from(tally.wins[side]);
            }
        }
        if self.visits > MOST_VISITS {
            self.visits /= 2.0;
            for branch in &mut self.branches {
                for count in [&mut branch.visits, &mut branch.wins] {
                    *count /= 2.0;
                }
                if branch.rave_visits > MOST_VISITS / 4.0 {
                    (branch.rave_visits, branch.rave_wins) =
                        (branch.rave_visits / 2.0, branch.rave_wins / 2.0);
                }
            }
        }
    }

    /// Takes in the result of analysing this position.
    pub fn narrow(&mut self, finding: Finding) {
        match finding {
            _ if self.proof.is_some() => {}
            Finding::Decided(win) => self.proof = Some(win),
            Finding::Open(choices) => {
                let Choices { must_play, alive, threats, vulnerable } = *choices;
                let wasted = vulnerable.iter().map(|&(cell, _)| cell).collect();
                self.threats |= threats;
                self.vulnerable = vulnerable;
                self.close(must_play, alive - wasted);
            }
        }
    }

    /// Takes in a proof about the position after a move.
    pub fn conclude(&mut self, cell: u16, after: &Win) {
        let cell = usize::from(cell);
        if self.proof.is_some() {
            return;
        }
        if after.winner == self.mover {
            self.proof = Some(Win { winner: self.mover, carrier: after.carrier.with(cell), key: Some(cell) });
        } else {
            // The rival's plan beats not just this move, but every move that leaves its cells alone.
            self.threats |= after.carrier;
            self.vulnerable.retain(|&(cell, _)| after.carrier.contains(cell));
            self.close(after.carrier, after.carrier);
        }
    }

    /// Keeps open only the moves in both sets. If none is left, the position is lost.
    fn close(&mut self, may_win: Points, worthwhile: Points) {
        self.branches.iter_mut().for_each(|branch| branch.loses |= !may_win.contains(branch.cell.into()));
        let (mut kept, mut total) = (0, f32::MIN_POSITIVE);
        for index in 0..self.open {
            if !self.branches[index].loses && worthwhile.contains(self.branches[index].cell.into()) {
                total += self.branches[index].prior;
                self.branches.swap(kept, index);
                kept += 1;
            }
        }
        self.open = kept;
        self.branches[..kept].iter_mut().for_each(|branch| branch.prior /= total);
        if kept == 0 {
            let killed = self.vulnerable.iter().flat_map(|&(cell, killer)| [cell, killer]).collect();
            self.proof = Some(Win { winner: self.mover.other(), carrier: self.threats | killed, key: None });
        }
    }
}
