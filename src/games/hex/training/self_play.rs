//! Games of `best` against itself, kept as lessons.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Budget, History, Position, Proof, Rng, Stop, decide, seeded};
use crate::games::hex::best::field::Field;
use crate::games::hex::best::model::Model;
use crate::games::hex::best::{Best, field_of};
use crate::games::hex::{Hex, Move};

/// How often a random stone is thrown in, so that there are odd positions to learn from too.
const STRAY_MOVES: f64 = 0.04;
const MEMORY: usize = 200_000_000;

/// A position, and what a search made of it.
pub(super) struct Lesson {
    pub field: Field,
    /// The share of the search that each of the field's empty cells had.
    pub shares: Vec<f32>,
}

/// Plays from one or two random stones until the result is proven.
pub(super) fn play(model: &Arc<Model>, start: Hex, playouts: u64, rng: &mut Rng) -> Vec<Lesson> {
    let budget = Budget { time: None, iterations: Some(playouts) };
    let mut agent = Best::new(Arc::clone(model), budget, 1, MEMORY, seeded(rng.random()));
    let (mut game, mut lessons) = (History::new(start), Vec::new());
    while let Some(&stray) = game.position().legal_moves().choose(rng) {
        if game.moves().len() < 1 + usize::from(rng.random_bool(0.5)) {
            game.play(stray);
            continue;
        }
        let Ok(insight) = decide(&mut agent, &game, &Stop::default()) else { break };
        let field = field_of(&game);
        let effort = |&cell: &u16| {
            let action = Move::Place(start.grid().cell(cell.into()));
            let candidate = insight.candidates.iter().find(|candidate| candidate.action == action);
            let effort = candidate
                .filter(|candidate| candidate.proven != Some(Proof::Loss))
                .map_or(0.0, |candidate| candidate.effort);
            // The move that was played counts for as much as all the searching.
            f32::from(action == insight.choice) + if insight.proven.is_none() { effort } else { 0.0 }
        };
        let mut shares: Vec<_> = field.empty_cells().iter().map(effort).collect();
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        lessons.push(Lesson { field, shares });
        if insight.proven.is_some() {
            break;
        }
        game.play(if rng.random_bool(STRAY_MOVES) { stray } else { insight.choice });
    }
    lessons
}
