//! A position in the search tree: what is known of each move, by judgement and by proof.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::games::hex::analysis::{Answers, Deduction, Win};
use crate::games::hex::field::Field;
use crate::games::hex::grid::Stone;
use crate::games::hex::network::weights::Judgement;
use crate::games::hex::points::Points;

/// How strongly a move's prior pulls the search, and the visits past which that starts to grow.
const C_PUCT: f32 = 0.5;
const VISITS_TO_WIDEN: f32 = 2048.0;
/// First-play urgency: how much worse than the position an untried move is taken to be, once the likely ones are tried.
const FIRST_PLAY_URGENCY_REDUCTION: f32 = 0.12;
/// How far RAVE's opinion of a cell is believed, and the playouts that it needs to be half believed.
const RAVE_WEIGHT: f32 = 0.6;
const RAVE_EQUIVALENCE: f32 = 10.0;
/// RAVE's opinion has settled after this many. From then on threads only read it, which costs them less.
const RAVE_PLAYOUTS: f32 = 1024.0;
/// The chance that an opening should have if the rival may swap. It is short of even by about as
/// much as two searches of one position disagree.
const OPENING_CHANCE: f32 = 0.44;
/// Counts are halved here, long before a float stops counting by ones.
const MOST_VISITS: f32 = 4e6;

pub(super) struct Playout<'a> {
    pub end: &'a Field,
    pub winner: Stone,
}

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
    /// That the colour that makes it wins. Until its first visit, that of the position before it.
    pub chance: f32,
    /// RAVE counts every playout in which the colour got this cell, however late.
    rave_visits: f32,
    rave_wins: f32,
    pub child: Option<Arc<Node>>,
}

impl Branch {
    pub fn is_unswappable(&self) -> bool {
        self.visits > 0.0 && self.chance < OPENING_CHANCE.midpoint(0.5)
    }
}

/// Threads share nodes, and so do positions that differ only in the order of their moves.
pub(super) struct Node(Mutex<Statistics>);

pub(super) struct Statistics {
    pub mover: Stone,
    /// The first `open` are still in question. The rest lose, or are no better than one of those.
    pub branches: Vec<Branch>,
    pub open: usize,
    /// Its own first judgement counts as one.
    pub visits: f32,
    /// The mover's chance of winning: at first sight, and by all that is known now.
    first_chance: f32,
    pub chance: f32,
    /// The priors of the open moves that have been tried, added up.
    explored: f32,
    /// The mover's wins in the playouts from here.
    playout_wins: f32,
    /// What its analysis cost, once that has begun.
    pub work: Option<u32>,
    pub proof: Option<Win>,
    /// To the moves closed so far.
    answers: Answers,
}

impl Node {
    pub fn new(field: &Field, Judgement { priors, chance }: Judgement) -> Self {
        let branch = |(&cell, &prior)| Branch {
            cell,
            loses: false,
            virtual_loss: 0,
            prior,
            visits: 0.0,
            chance,
            rave_visits: 0.0,
            rave_wins: 0.0,
            child: None,
        };
        Self(Mutex::new(Statistics {
            mover: field.mover,
            branches: field.empty_cells().iter().zip(&priors).map(branch).collect(),
            open: priors.len(),
            visits: 1.0,
            first_chance: chance,
            chance,
            explored: 0.0,
            playout_wins: 0.5,
            work: None,
            proof: None,
            answers: Answers::NONE,
        }))
    }

    pub fn lock(&self) -> MutexGuard<'_, Statistics> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Statistics {
    /// The most promising open move. Each has one imagined visit, worth a little less than the
    /// position, plus what RAVE says that the cell adds, plus a pull from its prior.
    pub fn select(&mut self) -> &mut Branch {
        let usual = self.chance - FIRST_PLAY_URGENCY_REDUCTION * self.explored.sqrt();
        let pull = C_PUCT * self.visits.sqrt() * (self.visits / VISITS_TO_WIDEN).sqrt().sqrt().max(1.0);
        let playout_mean = self.playout_wins / self.visits.min(RAVE_PLAYOUTS);
        self.visit_best(|branch| {
            let gain = (branch.rave_wins - branch.rave_visits * playout_mean)
                / (branch.rave_visits + RAVE_EQUIVALENCE);
            let imagined = usual + RAVE_WEIGHT * gain + pull * branch.prior;
            (branch.chance * branch.visits + imagined)
                / (branch.visits + 1.0 + f32::from(branch.virtual_loss))
        })
    }

    /// The move that may be the strongest that the rival would not swap.
    pub fn select_even(&mut self) -> &mut Branch {
        self.visit_best(|branch| {
            let excess = branch.chance - OPENING_CHANCE;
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

    /// Takes in a visit to a move: the node that it leads to, and its `chance` as that now stands.
    pub fn record(&mut self, cell: u16, child: Option<Arc<Node>>, chance: f32, playout: &Playout) {
        let won = f32::from(playout.winner == self.mover);
        self.visits += 1.0;
        if self.visits <= RAVE_PLAYOUTS {
            self.playout_wins += won;
            for branch in &mut self.branches[..self.open] {
                let held = f32::from(playout.end.owners[usize::from(branch.cell)] == Some(self.mover));
                branch.rave_visits += held;
                branch.rave_wins += held * won;
            }
        }
        if let Some(branch) = self.branches.iter_mut().find(|branch| branch.cell == cell) {
            branch.virtual_loss -= 1;
            branch.visits += 1.0;
            // A node keeps its own mean. With no room for one, the branch does.
            branch.chance += (chance - branch.chance) / if child.is_some() { 1.0 } else { branch.visits };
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
        let (mut total, mut visits) = (self.first_chance, 1.0);
        self.explored = 0.0;
        for branch in self.branches[..self.open].iter().filter(|branch| branch.visits > 0.0) {
            total += branch.visits * branch.chance;
            visits += branch.visits;
            self.explored += branch.prior;
        }
        self.chance = self.proof.map_or(total / visits, |proof| f32::from(proof.winner == self.mover));
        self.chance
    }

    /// Evens the priors out, so that moves which the network overlooks get a try.
    pub fn flatten_priors(&mut self) {
        let open = &mut self.branches[..self.open];
        open.iter_mut().for_each(|branch| branch.prior = (branch.prior * branch.prior.sqrt()).sqrt());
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
