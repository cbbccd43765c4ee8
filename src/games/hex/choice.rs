//! What `best` and `solver` share in turning a search into a move.

use super::analysis::Win;
use super::paths::{Sources, cheapest_path};
use super::rules::{Hex, Move};
use crate::engine::{Candidate, Insight, Position, Proof};
use crate::words::Phrase;

/// Stones on these cells, for as long as the game goes on.
pub(super) fn playable_line(position: &Hex, cells: Vec<u16>) -> Vec<Move> {
    let mut end = *position;
    let playable = |&action: &Move| {
        let goes_on = !end.is_over();
        end.play(action);
        goes_on
    };
    cells
        .into_iter()
        .map(|cell| Move::Place(position.grid().cell(cell.into())))
        .take_while(playable)
        .collect()
}

/// The move that gets on with a proven win, so that a won game is not dragged out.
pub(super) fn finishing_move(position: &Hex, win: &Win) -> Option<usize> {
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

/// Chooses the first candidate, or else a swap. After one the rival faces this very position, so it is
/// worth the opposite of playing on.
pub(super) fn weigh_swap(
    position: &Hex,
    mut insight: Insight<Move>,
    reason: impl Fn(f32) -> Phrase,
) -> Insight<Move> {
    if position.can_swap() {
        let stay = &insight.candidates[0];
        let swap = Candidate {
            proven: stay.proven.map(Proof::flipped),
            line: [&[Move::Swap], &stay.line[..]].concat(),
            ..Candidate::new(Move::Swap, -stay.value, 0.0)
        };
        if swap.value > stay.value {
            insight.reason = reason(swap.value);
            let effort = std::mem::take(&mut insight.candidates[0].effort);
            insight.candidates.insert(0, Candidate { effort, ..swap });
        } else {
            insight.candidates.push(swap);
        }
    }
    let Candidate { action: choice, value, proven, .. } = insight.candidates[0];
    Insight { choice, value, proven, ..insight }
}
