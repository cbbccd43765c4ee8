//! A position in the search tree: what is known of each move, by evaluation and by proof.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::games::hex::analysis::{Answers, Deduction, Win};
use crate::games::hex::field::Field;
use crate::games::hex::grid::Stone;
use crate::games::hex::network::weights::Evaluation;
use crate::games::hex::points::Points;
use crate::platform::threads::locked;

/// How strongly a move's prior pulls the search, and the visits past which that starts to grow.
const C_PUCT: f32 = 0.5;
const VISITS_TO_WIDEN: f32 = 2048.0;
/// First-play urgency: how much worse than the position an untried move is taken to be, once the likely ones are tried.
const FIRST_PLAY_URGENCY_REDUCTION: f32 = 0.12;
/// The chance that an opening should have if the rival may swap. It is short of even by about as
/// much as two searches of one position disagree.
const OPENING_VALUE: f32 = 0.44;
/// Counts are halved here, long before a float stops counting by ones.
const MOST_VISITS: f32 = 4e6;

/// A move out of a node.
#[derive(Clone)]
pub(super) struct Branch {
    pub cell: u16,
    /// Whether it is proven to lose.
    pub loses: bool,
    /// The threads that are now below it. Each counts as a loss, so that the others look elsewhere.
    virtual_loss: u8,
    pub prior: f32,
    pub visits: f32,
    /// The chance of winning by it. Until its first visit, that of the position before it.
    pub value: f32,
    pub child: Option<Arc<PuctNode>>,
}

impl Branch {
    pub fn is_unswappable(&self) -> bool {
        self.visits > 0.0 && self.value < OPENING_VALUE.midpoint(0.5)
    }
}

/// Threads share nodes, and so do positions that differ only in the order of their moves.
pub(super) struct PuctNode(Mutex<Statistics>);

pub(super) struct Statistics {
    pub mover: Stone,
    /// The first `open` are still in question. The rest lose, or are no better than one of those.
    pub branches: Vec<Branch>,
    pub open: usize,
    /// Its own first evaluation counts as one.
    pub visits: f32,
    /// The mover's chance of winning: at first sight, and by all that is known now.
    first_value: f32,
    pub value: f32,
    /// The priors of the open moves that have been tried, added up.
    explored: f32,
    /// What its analysis cost, once that has begun.
    pub work: Option<u32>,
    pub proof: Option<Win>,
    /// To the moves closed so far.
    answers: Answers,
}

impl PuctNode {
    pub fn new(field: &Field, Evaluation { priors, value }: Evaluation) -> Self {
        let branch = |(&cell, &prior)| Branch {
            cell,
            loses: false,
            virtual_loss: 0,
            prior,
            visits: 0.0,
            value,
            child: None,
        };
        Self(Mutex::new(Statistics {
            mover: field.mover,
            branches: field.empty_cells().iter().zip(&priors).map(branch).collect(),
            open: priors.len(),
            visits: 1.0,
            first_value: value,
            value,
            explored: 0.0,
            work: None,
            proof: None,
            answers: Answers::NONE,
        }))
    }

    pub fn lock(&self) -> MutexGuard<'_, Statistics> {
        locked(&self.0)
    }
}

impl Statistics {
    /// The most promising open move. Each has one imagined visit, worth a little less than the
    /// position, plus a pull from its prior.
    pub fn select(&mut self) -> &mut Branch {
        let usual = self.value - FIRST_PLAY_URGENCY_REDUCTION * self.explored.sqrt();
        let pull = C_PUCT * self.visits.sqrt() * (self.visits / VISITS_TO_WIDEN).sqrt().sqrt().max(1.0);
        self.visit_best(|branch| {
            let imagined = usual + pull * branch.prior;
            (branch.value * branch.visits + imagined) / (branch.visits + 1.0 + f32::from(branch.virtual_loss))
        })
    }

    /// The move that may be the strongest that the rival would not swap.
    pub fn select_even(&mut self) -> &mut Branch {
        self.visit_best(|branch| {
            let excess = branch.value - OPENING_VALUE;
            0.4 / branch.visits.sqrt() - (2.0 * excess).max(-excess)
        })
    }

    fn visit_best(&mut self, score: impl Fn(&Branch) -> f32) -> &mut Branch {
        let (mut best, mut best_score) = (0, f32::MIN);
        for (index, branch) in self.branches[..self.open].iter().enumerate() {
            let score = score(branch);
            if score > best_score {
                (best, best_score) = (index, score);
            }
        }
        self.branches[best].virtual_loss += 1;
        &mut self.branches[best]
    }

    /// Takes in a visit to a move: the node that it leads to, and its `value` as that now stands.
    pub fn record(&mut self, cell: u16, child: Option<Arc<PuctNode>>, value: f32) {
        self.visits += 1.0;
        if let Some(branch) = self.branches.iter_mut().find(|branch| branch.cell == cell) {
            branch.virtual_loss -= 1;
            branch.visits += 1.0;
            // A node keeps its own mean. With no room for one, the branch does.
            branch.value += (value - branch.value) / if child.is_some() { 1.0 } else { branch.visits };
            branch.child = branch.child.take().or(child);
        }
        if self.visits > MOST_VISITS {
            self.visits /= 2.0;
            self.branches.iter_mut().for_each(|branch| branch.visits /= 2.0);
        }
    }

    /// Works out the mover's chance again, as the mean over the visits to the moves still open. So
    /// a line that has been refuted stops counting, however good it once looked.
    pub fn revalue(&mut self) -> f32 {
        let (mut total, mut visits) = (self.first_value, 1.0);
        self.explored = 0.0;
        for branch in self.branches[..self.open].iter().filter(|branch| branch.visits > 0.0) {
            total += branch.visits * branch.value;
            visits += branch.visits;
            self.explored += branch.prior;
        }
        self.value = self.proof.map_or(total / visits, |proof| f32::from(proof.winner == self.mover));
        self.value
    }

    /// Changes the open moves' priors, and brings their total back to 1.
    pub fn reweigh(&mut self, mut change: impl FnMut(f32) -> f32) {
        let open = &mut self.branches[..self.open];
        open.iter_mut().for_each(|branch| branch.prior = change(branch.prior));
        let total: f32 = open.iter().map(|branch| branch.prior).sum();
        open.iter_mut().for_each(|branch| branch.prior /= total);
    }

    /// Takes in the result of analysing this position.
    pub fn narrow(&mut self, finding: Deduction) {
        match finding {
            _ if self.proof.is_some() => {}
            Deduction::Decided(win) => self.proof = Some(win),
            Deduction::Open(choices) => {
                let (worthwhile, threats) =
                    (choices.worthwhile(), self.answers.threats | choices.answers.threats);
                self.answers = Answers { threats, ..choices.answers };
                self.close(choices.must_play, worthwhile);
            }
        }
    }

    /// Takes in a proof about the position after a move.
    pub fn conclude(&mut self, cell: u16, after: &Win) {
        if self.proof.is_some() {
            return;
        }
        if after.winner == self.mover {
            self.proof = Some(after.by_playing(cell.into()));
        } else {
            self.answers.add(after);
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
            self.proof = Some(self.answers.as_win(self.mover.other()));
        }
    }
}
