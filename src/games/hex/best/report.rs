//! What the tree has found, as a choice with its grounds.

use super::node::{Branch, Statistics};
use super::tree::PuctTree;
use crate::engine::{Candidate, Insight, Position, Proof, SUREST_GUESS};
use crate::games::hex::choice::{finishing_move, playable_line, weigh_swap};
use crate::games::hex::rules::{Hex, Move};
use crate::words::{Decimal, Phrase, phrase};

const LONGEST_LINE: usize = 12;
/// A must-play region larger than this explains little.
const SMALL_REGION: usize = 12;

/// Higher for a better move: a proven win, then the most searched of those still open. In a lost
/// position that is the move that took longest to refute, or else one that tests the rival's plan.
fn rank(statistics: &Statistics, index: usize) -> impl Ord + use<> {
    let (branch, proof) = (&statistics.branches[index], statistics.proof);
    let is_key = proof.is_some_and(|proof| proof.key == Some(branch.cell.into()));
    let matters = proof.is_some_and(|proof| proof.carrier.contains(branch.cell.into()));
    (is_key, index < statistics.open, branch.visits as u32, matters, branch.prior.to_bits())
}

/// The cells that both sides are expected to play, starting with `branch`.
fn expected_line(branch: &Branch) -> Vec<u16> {
    let (mut line, mut next) = (vec![branch.cell], branch.child.clone());
    while let Some(node) = next.take().filter(|_| line.len() < LONGEST_LINE) {
        let statistics = node.lock();
        let best = (0..statistics.branches.len()).max_by_key(|&index| rank(&statistics, index));
        let has_key = statistics.proof.is_some_and(|proof| proof.key.is_some());
        if let Some(best) =
            best.map(|index| &statistics.branches[index]).filter(|best| has_key || best.visits > 0.0)
        {
            line.push(best.cell);
            next = best.child.clone();
        }
    }
    line
}

fn candidate(position: &Hex, branch: &Branch, proven: Option<Proof>, total: f32) -> Candidate<Move> {
    let line = playable_line(position, expected_line(branch));
    let value = proven.map_or((2.0 * branch.value - 1.0).clamp(-SUREST_GUESS, SUREST_GUESS), Proof::value);
    let action = line[0];
    Candidate { proven, line, ..Candidate::new(action, value, branch.visits / total.max(1.0)) }
}

/// The search's value is a mean over good and bad lines, so it is too modest. Squaring its odds
/// makes it come true in self-play.
fn calibrated(value: f32) -> f32 {
    let [win, loss] = [1.0 + value, 1.0 - value].map(|share| share * share);
    ((win - loss) / (win + loss)).clamp(-SUREST_GUESS, SUREST_GUESS)
}

pub(super) fn insight(
    tree: &PuctTree,
    position: &Hex,
    iterations: u64,
    is_calibrated: bool,
) -> Option<Insight<Move>> {
    let root = tree.root.lock();
    let proven = root.proof.map(|proof| if proof.winner == root.mover { Proof::Win } else { Proof::Loss });
    let winning =
        root.proof.filter(|_| proven == Some(Proof::Win)).and_then(|win| finishing_move(position, &win));
    let wins = |branch: &Branch| winning == Some(branch.cell.into());
    let mut order = Vec::from_iter(0..root.branches.len());
    let is_safe = |branch: &Branch| tree.seeks_balance && branch.is_unswappable();
    order.sort_by_key(|&index| {
        std::cmp::Reverse((wins(&root.branches[index]), is_safe(&root.branches[index]), rank(&root, index)))
    });

    let total = root.branches.iter().map(|branch| branch.visits).sum();
    let mut candidates = Vec::new();
    for branch in order.into_iter().map(|index| &root.branches[index]) {
        let loses = branch.loses || proven == Some(Proof::Loss);
        if candidates.is_empty() || branch.visits > 0.0 {
            let proof = if wins(branch) { Some(Proof::Win) } else { loses.then_some(Proof::Loss) };
            candidates.push(candidate(position, branch, proof, total));
        }
    }
    if total == 0.0 {
        candidates.first_mut()?.effort = 1.0;
    }
    if tree.seeks_balance {
        candidates.iter_mut().for_each(|candidate| candidate.value = -candidate.value.abs());
    }
    for candidate in candidates.iter_mut().filter(|candidate| is_calibrated && candidate.proven.is_none()) {
        candidate.value = calibrated(candidate.value);
    }
    let outlook = |value| outlook(value, is_calibrated);
    let best = candidates.first()?;
    let reason = reason(position, &root, best, outlook(best.value), tree.seeks_balance);
    let insight = Insight { iterations, candidates, is_calibrated, ..Insight::new(Move::Swap, reason) };
    Some(weigh_swap(position, insight, |value| phrase!("hex-reason-swap", outlook = outlook(value))))
}

fn outlook(value: f32, is_calibrated: bool) -> Phrase {
    if is_calibrated {
        phrase!("hex-outlook.chance", score = Decimal(f64::from(value + 1.0) * 50.0, 0))
    } else {
        phrase!("hex-outlook.own", score = format!("{:+}", (100.0 * value).round() as i32))
    }
}

fn reason(
    position: &Hex,
    root: &Statistics,
    best: &Candidate<Move>,
    outlook: Phrase,
    seeks_balance: bool,
) -> Phrase {
    let name = position.move_name(best.action);
    let unrefuted = root.branches.iter().filter(|branch| !branch.loses).count();
    match best.proven {
        Some(Proof::Win) if position.after(best.action).is_over() => phrase!("hex-reason-joins", move = name),
        Some(Proof::Win) => phrase!("hex-reason-proven-win", move = name),
        Some(_) => phrase!("hex-reason-proven-loss", move = name),
        None if seeks_balance => phrase!("hex-reason-even", move = name),
        None if root.open == 1 => phrase!("hex-reason-forced", move = name),
        None if unrefuted <= SMALL_REGION && unrefuted < root.branches.len() => {
            phrase!("hex-reason-must-play", move = name, cells = unrefuted, outlook)
        }
        None => {
            let share = Decimal(f64::from(best.effort) * 100.0, 0);
            phrase!("hex-reason-search", move = name, outlook, share)
        }
    }
}
