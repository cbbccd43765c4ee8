//! How far the solver has got, as a choice with its grounds.

use super::node::{Branch, Numbers};
use super::search::ProofSearch;
use crate::engine::{Candidate, Insight, Position, Proof, SUREST_GUESS};
use crate::games::hex::analysis::Win;
use crate::games::hex::choice::{finishing_move, playable_line, weigh_swap};
use crate::games::hex::field::Field;
use crate::games::hex::network::Model;
use crate::games::hex::rules::{Hex, Move};
use crate::words::{Decimal, phrase};

pub(super) fn insight(search: &ProofSearch, position: &Hex) -> Option<Insight<Move>> {
    if position.risks_swap() {
        return Some(opening(position));
    }
    let (proof, line) = (search.proof(), search.line());
    let candidate = |cell: u16, value, proven: Option<Proof>| {
        let effort = search.efforts[usize::from(cell)] as f32 / search.expanded.max(1) as f32;
        let line =
            playable_line(position, if line.first() == Some(&cell) { line.clone() } else { vec![cell] });
        Candidate { action: line[0], value: proven.map_or(value, Proof::value), effort, proven, line }
    };
    let mut open = search.open_moves().to_vec();
    open.sort_by(|one, other| leaning(other.numbers).total_cmp(&leaning(one.numbers)));
    let mut refuted = Vec::from_iter(search.refutations.iter().map(|&(cell, _)| cell));
    refuted.sort_by_key(|&cell| std::cmp::Reverse(search.efforts[usize::from(cell)]));

    let mut candidates =
        Vec::from_iter(open.iter().map(|open| candidate(open.cell, leaning(open.numbers), None)));
    match proof {
        Some(win) if win.winner == position.mover() => {
            candidates.push(candidate(finishing_move(position, &win)? as u16, 0.0, Some(Proof::Win)));
        }
        Some(win) if refuted.is_empty() => refuted.extend(last_stand(position, &win)),
        _ => {}
    }
    candidates.extend(refuted.iter().map(|&cell| candidate(cell, 0.0, Some(Proof::Loss))));
    if search.efforts.iter().all(|&effort| effort == 0) {
        candidates.first_mut()?.effort = 1.0;
    }

    let best = candidates.first()?;
    let reason = match (open.first(), best.proven) {
        (Some(Branch { numbers, .. }), _) => phrase!(
            "hex-solver-open",
            open = open.len(),
            proof = Decimal(numbers.proof.ceil().into(), 0),
            disproof = Decimal(numbers.disproof.ceil().into(), 0)
        ),
        _ if position.after(best.action).is_over() => phrase!("hex-reason-joins"),
        (_, Some(Proof::Win)) => phrase!("hex-reason-proven-win"),
        _ => phrase!("hex-reason-proven-loss"),
    };
    let chosen = Insight::new(best.action, reason.with("move", position.move_name(best.action)));
    let insight = Insight { iterations: search.expanded, candidates, ..chosen };
    Some(weigh_swap(position, insight, |_| phrase!("hex-solver-swap")))
}

/// From -1 to 1, by which of the two looks like less work.
fn leaning(Numbers { proof, disproof }: Numbers) -> f32 {
    SUREST_GUESS * (disproof - proof) / (disproof + proof)
}

/// The likeliest move among those that test the rival's plan.
fn last_stand(position: &Hex, win: &Win) -> Option<u16> {
    let field = Field::new(position, [None; 2]);
    let moves = field.empty_cells().iter().zip(Model::shipped().evaluate(&field, false).priors);
    Some(*moves.max_by_key(|&(&cell, prior)| (win.carrier.contains(cell.into()), prior.to_bits()))?.0)
}

/// Every opening loses to a perfect swap. One beside an acute corner is the usual near thing.
fn opening(position: &Hex) -> Insight<Move> {
    let choice = Move::Place(position.grid().cell(position.grid().size));
    let reason = phrase!("hex-solver-opens", move = position.move_name(choice));
    Insight { value: -1.0, proven: Some(Proof::Loss), ..Insight::new(choice, reason) }
}
