//! Teaches the playouts' patterns.

use rand::seq::IndexedRandom;

use super::self_play::Sample;
use crate::engine::Rng;
use crate::games::hex::best::playout::{DRAWN, PATTERNS, Tables};
use crate::games::hex::field::Field;
use crate::games::hex::maths::exp;
use crate::jobs;
use crate::training::Adam;

/// Where each pattern's logit is, for each colour.
type Places = [Box<Tables<u16>>; 2];

/// The logits that add up to a cell's weight: as a reply in a direction, or else as a drawn cell.
fn logits_of(
    places: &Places,
    field: &Field,
    cell: u16,
    direction: Option<usize>,
) -> impl Iterator<Item = usize> + use<> {
    let (places, ring) =
        (&places[usize::from(field.mover == field.grid.vertical())], field.ring_if_empty(cell));
    let (first, second) = match direction.zip(field.recent[0]) {
        Some((direction, last)) => {
            (places.reply[ring][direction], Some(places.provocation[field.ring_of_stone(last)][direction]))
        }
        None => (places.anywhere[ring], None),
    };
    std::iter::once(first).chain(second).map(usize::from)
}

/// Makes playouts choose the moves that the search chose.
pub(super) async fn imitate(logits: &mut [f32], samples: &[Sample], rng: &mut Rng) {
    const BATCH: usize = 64;
    let places = Tables::for_both(|pattern| pattern as u16);
    let (mut adam, mut gradient) = (Adam::new(PATTERNS, 0.995, 0.05), vec![0.0; PATTERNS]);
    let steps = samples.len() / BATCH;
    for step in 0..steps {
        for _ in 0..BATCH {
            let Some(sample) = samples.choose(rng) else { return };
            let (field, shares) = (&sample.field(), &sample.shares);
            let empty = field.empty_cells();
            // Each way to pick a cell: its place among the empty cells, its direction, and its weight.
            let mut ways = Vec::new();
            let mut by_cell = vec![0.0; empty.len()];
            let around = field.recent[0].map(|last| field.grid.rings[usize::from(last)]);
            for (place, &cell) in empty.iter().enumerate() {
                let reply = around.and_then(|around| around.iter().position(|&next| next == cell));
                for direction in std::iter::once(None).chain(reply.map(Some)) {
                    let odds = if direction.is_none() { DRAWN as f32 / empty.len() as f32 } else { 1.0 };
                    let weight =
                        odds * exp(logits_of(&places, field, cell, direction).map(|at| logits[at]).sum());
                    by_cell[place] += weight;
                    ways.push((place, direction, weight));
                }
            }
            let total: f32 = by_cell.iter().sum();
            for (place, direction, weight) in ways {
                let error = weight / total - shares[place] * weight / by_cell[place];
                logits_of(&places, field, empty[place], direction).for_each(|at| gradient[at] += error);
            }
        }
        adam.step(logits, &mut gradient, 0.03 * (1.0 - step as f32 / steps as f32));
        jobs::yield_now().await;
    }
}
