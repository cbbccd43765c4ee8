//! A position that the solver has met and not yet decided.

use crate::games::hex::analysis::{Answers, Choices, Win};
use crate::games::hex::points::Points;

/// The 1 + ε trick: it stays with a move until that costs this much more than the next best.
const PATIENCE: f32 = 1.25;
/// A sum counts a position once for each way to reach it, and must not overflow.
const LARGEST: f32 = 1e30;

/// How much work it should take to prove that the mover wins, and to disprove it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

impl Numbers {
    pub const INFINITE: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };

    /// The textbook starts every move at 1 and 1. Here one that is likely to be best, in a position
    /// that is likely to be won, is guessed to be cheap to prove and dear to disprove.
    fn guessed(value: f32, prior: f32, moves: usize) -> Self {
        // The power ¾, from square roots, which give the same bits on every platform.
        let softened = |share: f32| (share * share.sqrt()).sqrt();
        let (value, prior) = (value.clamp(0.002, 0.998), prior.max(1e-6));
        Self {
            proof: 0.5 / softened(value * prior),
            disproof: (prior * moves as f32).sqrt() / softened(1.0 - value),
        }
    }

    /// As the other player sees them.
    pub fn flipped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    pub fn are_below(self, limits: Self) -> bool {
        self.proof < limits.proof && self.disproof < limits.disproof
    }
}

/// A move that may yet win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub cell: u16,
    /// For the player who makes it.
    pub numbers: Numbers,
}

pub(super) struct ProofNode {
    pub branches: Vec<Branch>,
    pub answers: Answers,
}

impl ProofNode {
    /// The mover's `value` and each cell's `prior` are the network's.
    pub fn new(choices: Choices, value: f32, prior: impl Fn(usize) -> f32) -> Self {
        let cells = choices.worthwhile();
        let (moves, total) = (cells.len() as usize, cells.iter().map(&prior).sum::<f32>());
        let branch =
            |cell| Branch { cell: cell as u16, numbers: Numbers::guessed(value, prior(cell) / total, moves) };
        Self { branches: cells.iter().map(branch).collect(), answers: choices.answers }
    }

    /// One move is enough to win, but a loss needs every move refuted.
    pub fn numbers(&self) -> Numbers {
        let numbers = self.branches.iter().map(|branch| branch.numbers);
        Numbers {
            proof: numbers.clone().map(|numbers| numbers.proof).fold(f32::INFINITY, f32::min),
            disproof: numbers.map(|numbers| numbers.disproof).sum::<f32>().min(LARGEST),
        }
    }

    /// The move that is cheapest to prove, with the limits past which the effort belongs elsewhere.
    pub fn most_proving(&self, limits: Numbers) -> Option<(u16, Numbers)> {
        let best = self.branches.iter().min_by_key(|branch| branch.numbers.proof.to_bits())?;
        let others = self.branches.iter().filter(|other| other.cell != best.cell).map(|other| other.numbers);
        let runner_up = others.clone().map(|other| other.proof).fold(f32::INFINITY, f32::min);
        let room = limits.disproof - others.map(|other| other.disproof).sum::<f32>();
        // Rounding must not send it, for ever, to a move that it would leave at once.
        let disproof = room.max(best.numbers.disproof.next_up());
        Some((best.cell, Numbers { proof: limits.proof.min(runner_up * PATIENCE), disproof }))
    }

    pub fn renumber(&mut self, cell: u16, numbers: Numbers) {
        if let Some(branch) = self.branches.iter_mut().find(|branch| branch.cell == cell) {
            branch.numbers = numbers;
        }
    }

    pub fn refute(&mut self, refutation: &Win) {
        self.answers.add(refutation);
        self.keep_only(refutation.carrier);
    }

    pub fn keep_only(&mut self, cells: Points) {
        self.branches.retain(|branch| cells.contains(branch.cell.into()));
    }
}
