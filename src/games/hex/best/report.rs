//! What the tree has found, as a choice with its grounds.

use super::node::{Branch, Statistics};
use super::tree::Tree;
use crate::engine::{Candidate, Insight, Position, Proof};
use crate::games::hex::analysis::Win;
use crate::games::hex::paths::{Sources, cheapest_path};
use crate::games::hex::rules::{Hex, Move};
use crate::words::{Decimal, Phrase, phrase};

const LONGEST_LINE: usize = 12;
/// A judgement proves nothing, so its values stop short of certainty.
const SUREST_GUESS: f32 = 0.99;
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
    let mut end = *position;
    let playable = |&action: &Move| {
        let goes_on = !end.is_over();
        end.play(action);
        goes_on
    };
    let cells = expected_line(branch).into_iter().map(|cell| Move::Place(position.grid().cell(cell.into())));
    let line: Vec<_> = cells.take_while(playable).collect();
    let value = proven.map_or((2.0 * branch.chance - 1.0).clamp(-SUREST_GUESS, SUREST_GUESS), Proof::value);
    let action = line[0];
    Candidate { proven, line, ..Candidate::new(action, value, branch.visits / total.max(1.0)) }
}

/// The move that gets on with a proven win, so that a won game is not dragged out.
fn finishing_move(position: &Hex, win: &Win) -> Option<usize> {
    let (grid, mut owners) = (position.grid(), position.owners());
    let first_gap = |owners: &[_]| {
        let path = cheapest_path(grid, owners, win.winner, Sources::Edge)?;
        Some((path.cost, grid.index(*path.cells.iter().find(|&&cell| position.owner(cell).is_none())?)))
    };
    let shortest = first_gap(&owners)?;
    if shortest.0 == 1 {
        return Some(shortest.1);
    }
    for cell in (0..grid.area).filter(|&cell| !win.carrier.contains(cell)) {
        owners[cell].get_or_insert(win.winner.other());
    }
    win.key.or(Some(first_gap(&owners).unwrap_or(shortest).1))
}

pub(super) fn insight(tree: &Tree, position: &Hex, iterations: u64) -> Option<Insight<Move>> {
    let root = tree.root.lock();
    let proven = root.proof.map(|proof| if proof.winner == root.mover { Proof::Win } else { Proof::Loss });
    let winning =
        root.proof.filter(|_| proven == Some(Proof::Win)).and_then(|win| finishing_move(position, &win));
    let wins = |branch: &Branch| winning == Some(branch.cell.into());
    let mut order = Vec::from_iter(0..root.branches.len());
    order.sort_by_key(|&index| std::cmp::Reverse((wins(&root.branches[index]), rank(&root, index))));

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
    let reason = reason(position, &root, candidates.first()?, tree.seeks_balance);
    let mut insight = Insight { iterations, candidates, ..Insight::new(Move::Swap, reason) };
    if position.can_swap() {
        weigh_swap(&mut insight);
    }
    let best = &insight.candidates[0];
    (insight.choice, insight.value, insight.proven) = (best.action, best.value, best.proven);
    Some(insight)
}

/// After a swap the rival faces this very position, so it is worth the opposite of playing on.
fn weigh_swap(insight: &mut Insight<Move>) {
    let stay = &insight.candidates[0];
    let swap = Candidate {
        proven: stay.proven.map(Proof::flipped),
        line: [&[Move::Swap], &stay.line[..]].concat(),
        ..Candidate::new(Move::Swap, -stay.value, 0.0)
    };
    if swap.value > stay.value {
        insight.reason = phrase!("hex-reason-swap", score = percent(swap.value));
        let effort = std::mem::take(&mut insight.candidates[0].effort);
        insight.candidates.insert(0, Candidate { effort, ..swap });
    } else {
        insight.candidates.push(swap);
    }
}

fn percent(value: f32) -> Decimal {
    Decimal(f64::from(value + 1.0) * 50.0, 0)
}

fn reason(position: &Hex, root: &Statistics, best: &Candidate<Move>, seeks_balance: bool) -> Phrase {
    let (name, score) = (position.move_name(best.action), percent(best.value));
    let unrefuted = root.branches.iter().filter(|branch| !branch.loses).count();
    match best.proven {
        Some(Proof::Win) if position.after(best.action).is_over() => phrase!("hex-reason-joins", move = name),
        Some(Proof::Win) => phrase!("hex-reason-proven-win", move = name),
        Some(_) => phrase!("hex-reason-proven-loss", move = name),
        None if seeks_balance => phrase!("hex-reason-even", move = name),
        None if root.open == 1 => phrase!("hex-reason-forced", move = name),
        None if unrefuted <= SMALL_REGION && unrefuted < root.branches.len() => {
            phrase!("hex-reason-must-play", move = name, cells = unrefuted, score = score)
        }
        None => {
            let share = Decimal(f64::from(best.effort) * 100.0, 0);
            phrase!("hex-reason-search", move = name, score = score, share = share)
        }
    }
}
