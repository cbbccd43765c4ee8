//! Makes a board whose shortest solution has an exact length.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::level::check_size;
use super::packing::Nibbles;
use super::space::TileSpace;
use super::{GAP, Tiles};
use crate::engine::{Position, Rng};
use crate::games::sliding::{Grid, Heuristic, Searchable, Space, quietly};
use crate::jobs;
use crate::platform::Instant;
use crate::search::state_space::layers;
use crate::words::{Phrase, phrase};

/// Boards up to this size have few enough positions to list them all.
const MOST_CELLS_LISTED: usize = 10;

pub(super) async fn generate(
    grid: Grid,
    steps: usize,
    time: Duration,
    rng: &mut Rng,
) -> Result<Tiles, Phrase> {
    check_size(grid)?;
    let goal = Tiles::in_order(grid);
    if grid.cells() > MOST_CELLS_LISTED {
        return climb(goal, steps, time, rng).await;
    }
    let space = TileSpace::<Nibbles>::new(&goal, Heuristic::Manhattan);
    let layers = layers(&space, vec![space.pack(&goal)], usize::MAX).await.unwrap_or_default();
    match layers.get(steps).and_then(|layer| layer.choose(rng)) {
        Some(state) => Ok(space.unpack(state)),
        None => Err(phrase!("tiles-none-so-far", steps, most = layers.len() - 1)),
    }
}

/// Walks away from the goal, and measures, until it is far enough. Any tail of a shortest
/// solution is shortest too, so a board that is too far is walked back.
async fn climb(mut board: Tiles, steps: usize, time: Duration, rng: &mut Rng) -> Result<Tiles, Phrase> {
    /// How far below its best a climb may slip, to get off a peak.
    const SLACK: usize = 4;
    const STRONGEST_BIAS: u32 = 30;
    const LONGEST_WALK: usize = 200;
    let (began, mut solution, mut farthest) = (Instant::now(), Vec::new(), 0);
    // A plain random walk makes the more natural puzzle, where the result is quick to measure.
    let mut bias = if board.grid().cells() <= Nibbles::MOST_CELLS { 1 } else { STRONGEST_BIAS };
    while solution.len() < steps {
        let Some(left) = time.checked_sub(began.elapsed()) else {
            return Err(phrase!("puzzle-none-found", steps, most = farthest));
        };
        let mut further = board.clone();
        walk_away(
            &mut further,
            (steps - solution.len()).min(LONGEST_WALK) + rng.random_range(0..SLACK),
            bias,
            rng,
        );
        bias = STRONGEST_BIAS.min(bias + 1);
        let report = quietly("best", left, &further).await;
        jobs::yield_now().await;
        if report.is_solved() && report.moves.len() + SLACK >= farthest {
            (board, solution) = (further, report.moves);
            farthest = farthest.max(solution.len());
        }
    }
    solution[..solution.len() - steps].iter().for_each(|&tile| board.play(tile));
    Ok(board)
}

/// A move that takes a tile away from home is `bias` times as likely: such boards are far, and quick to prove so.
fn walk_away(board: &mut Tiles, moves: usize, bias: u32, rng: &mut Rng) {
    let mut last = GAP;
    for _ in 0..moves {
        let onward: Vec<_> = board.legal_moves().into_iter().filter(|&tile| tile != last).collect();
        let bound = board.lower_bound();
        let weight = |&tile: &u16| if board.after(tile).lower_bound() > bound { bias } else { 1 };
        last = *onward.choose_weighted(rng, weight).expect("every cell has two neighbours");
        board.play(last);
    }
}
