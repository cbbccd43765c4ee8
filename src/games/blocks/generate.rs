//! Makes a puzzle whose shortest solution has an exact length.

use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashSet;

use super::space::BlockSpace;
use super::{Blocks, EMPTY, Plan, SIDES, WALL};
use crate::engine::Rng;
use crate::games::sliding::{Grid, Heuristic, Space, check_size};
use crate::jobs;
use crate::platform::Instant;
use crate::search::state_space::{SearchProblem, layers};
use crate::words::{Phrase, phrase};

/// A packing with more positions than this is too loose to be worth listing.
const MOST_STATES: usize = 60_000;
/// After this many packings in a row that were tried before, a small board has no others to offer.
const MOST_REPEATS: usize = 500;
const NAMES: &str = "ABCDEFGHIJKLMNOP";

type Shape = &'static [(isize, isize)];
const SINGLE: Shape = &[(0, 0)];
const SQUARE: Shape = &[(0, 0), (0, 1), (1, 0), (1, 1)];
const UPRIGHT: Shape = &[(0, 0), (1, 0)];
const FLAT: Shape = &[(0, 0), (0, 1)];
const CORNERS: [Shape; 4] = [
    &[(0, 0), (0, 1), (1, 0)],
    &[(0, 0), (0, 1), (1, 1)],
    &[(0, 0), (1, 0), (1, 1)],
    &[(0, 0), (1, -1), (1, 0)],
];

/// Packs the board at random, lists all that the packing can become, and looks among those
/// positions for one at the right distance from a goal. It tries until `time` runs out.
pub(super) async fn generate(
    grid: Grid,
    steps: usize,
    time: Duration,
    rng: &mut Rng,
) -> Result<Blocks, Phrase> {
    check_size(grid, SIDES)?;
    let (began, mut farthest) = (Instant::now(), 0);
    let (mut tried, mut repeats) = (FxHashSet::default(), 0);
    while began.elapsed() < time && repeats < MOST_REPEATS {
        jobs::yield_now().await;
        let plan = pack(grid, rng);
        if !tried.insert(plan.start.clone()) {
            repeats += 1;
            continue;
        }
        repeats = 0;
        let Ok(packing) = plan.build() else { continue };
        let space = BlockSpace::<16>::new(&packing, Heuristic::Manhattan);
        let Some(states) = layers(&space, vec![space.pack(&packing)], MOST_STATES).await else { continue };
        // The goals tried are the first and the last place, in reading order, that piece A can reach.
        let states = states.concat();
        let anchors = || states.iter().map(|state| state[0]);
        for goal in [anchors().min(), anchors().max()].into_iter().flatten() {
            let mut plan =
                Plan::of(&space.unpack(states.iter().find(|state| state[0] == goal).unwrap_or(&states[0])));
            plan.goal = only_a(&plan.start);
            let Ok(solved) = plan.build() else { continue };
            let space = BlockSpace::<16>::new(&solved, Heuristic::Manhattan);
            let goals = states.iter().copied().filter(|state| space.is_goal(state)).collect();
            let by_distance = layers(&space, goals, MOST_STATES).await.unwrap_or_default();
            if let Some(state) = by_distance.get(steps).and_then(|layer| layer.choose(rng)) {
                return Ok(space.unpack(state));
            }
            farthest = farthest.max(by_distance.len().saturating_sub(1));
        }
    }
    Err(if repeats == MOST_REPEATS {
        phrase!("blocks-board-too-small", most = farthest)
    } else {
        phrase!("puzzle-none-found", steps, most = farthest)
    })
}

/// A large piece A, then others until two to four cells are free. What is left over is wall.
fn pack(grid: Grid, rng: &mut Rng) -> Plan {
    let mut start = vec![EMPTY; grid.cells()];
    // Pieces gather round one cell, so that on a large board they still touch.
    let heart = rng.random_range(0..grid.cells());
    let mut cells: Vec<_> = (0..grid.cells()).collect();
    cells.shuffle(rng);
    if grid.cells() > 2 * NAMES.len() {
        cells.sort_by_key(|&cell| grid.distance(heart, cell));
    }
    let gaps = rng.random_range(2..=4);
    let free = |start: &[char]| start.iter().filter(|&&letter| letter == EMPTY).count();
    for name in NAMES.chars() {
        let corner = CORNERS[rng.random_range(0..CORNERS.len())];
        let mut shapes = vec![SINGLE, SINGLE, UPRIGHT, UPRIGHT, FLAT, FLAT, corner];
        shapes.shuffle(rng);
        if name == 'A' {
            shapes.insert(0, if rng.random_bool(0.7) { SQUARE } else { corner });
        }
        let room = free(&start).saturating_sub(gaps);
        let fit = |shape: Shape, anchor: usize| -> Option<Vec<usize>> {
            shape
                .iter()
                .map(|&offset| grid.shifted(anchor, offset).filter(|&cell| start[cell] == EMPTY))
                .collect()
        };
        let mut fitting = shapes.into_iter().filter(|shape| shape.len() <= room);
        let place = fitting.find_map(|shape| cells.iter().find_map(|&anchor| fit(shape, anchor)));
        place.into_iter().flatten().for_each(|cell| start[cell] = name);
    }
    let spare: Vec<_> = cells.into_iter().filter(|&cell| start[cell] == EMPTY).skip(gaps).collect();
    spare.into_iter().for_each(|cell| start[cell] = WALL);
    let goal = only_a(&start);
    Plan::new(grid, start, goal)
}

fn only_a(drawing: &[char]) -> Vec<char> {
    drawing.iter().map(|&letter| if letter == 'A' { letter } else { EMPTY }).collect()
}
