//! The search on the board: an iteration's moves, or else where the visits went.

use super::super::render::{ghost, number_on};
use super::walked;
use crate::games::two_player::{TwoPlayer, layer};
use crate::picture::{Mark, Picture, palette};
use crate::search::mcts::{Phase, ROOT, Search};
use crate::words::Decimal;

/// How many of the most visited moves have their count written on them.
const LABELLED: usize = 9;

pub(super) fn overlay<G: TwoPlayer>(search: &Search<G>, picture: &mut Picture) {
    match search.last_phase() {
        None | Some(Phase::BackUp) => visits(search, picture),
        Some(_) => iteration(search, picture),
    }
}

/// The tree's moves are numbered and lit. The random game's are faint.
fn iteration<G: TwoPlayer>(search: &Search<G>, picture: &mut Picture) {
    let mut position = search.root().clone();
    for (number, action) in (1..).zip(walked(search)) {
        if let Some(cell) = ghost(picture, &position, action, 0.75) {
            number_on(picture, &cell, number);
            picture.add(cell.colour(palette::ACCENT.alpha(0.6)).layer(layer::HEAT));
        }
        position.play(action);
    }
    for &action in search.playout() {
        ghost(picture, &position, action, 0.3);
        position.play(action);
    }
}

fn visits<G: TwoPlayer>(search: &Search<G>, picture: &mut Picture) {
    let tree = search.tree();
    let ranked = tree.ranked_children(ROOT);
    for (rank, node) in ranked.iter().map(|&child| tree[child]).enumerate() {
        let Some(cell) = search.root().cell_mark(node.action()) else { continue };
        if rank < LABELLED {
            let count = match node.visits {
                ..1000 => node.visits.to_string(),
                many => format!("{}k", Decimal(f64::from(many) / 1e3, usize::from(many < 10_000))),
            };
            let size = (cell.size.min_element() * 0.36).min(picture.size.y * 0.06);
            picture.add(Mark::text(count, cell.centre, size).colour(palette::GROUND).layer(layer::HEAT + 1));
        }
        let heat = node.visits as f32 / tree[ranked[0]].visits as f32;
        picture.add(cell.colour(palette::ACCENT.alpha(heat.sqrt())).layer(layer::HEAT));
    }
}
