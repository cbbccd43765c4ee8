//! Makes a chase that cannot be won by walking straight home.

use std::ops::Range;

use rand::seq::SliceRandom;

use super::verdict::{is_straight_way_safe, solve};
use crate::engine::seeded;
use crate::games::Rating;
use crate::games::maze::{Forest, MazeLevel, Puzzle};

/// With the border of trees.
const ROWS: usize = 7;
const COLUMNS: usize = 8;
const TREES: usize = 7;
/// A shorter way home is found by trying every turn.
const FEWEST_TURNS: usize = 9;

/// Scatters trees, her, the house and the wolf until they make a chase as hard as was asked.
pub(crate) async fn compose_chase(difficulty: Range<Rating>, seed: u64) -> MazeLevel {
    let mut rng = seeded(seed);
    let mut cells = Vec::from_iter(
        (1..ROWS - 1).flat_map(|row| (1..COLUMNS - 1).map(move |column| row * COLUMNS + column)),
    );
    loop {
        crate::jobs::yield_now().await;
        cells.shuffle(&mut rng);
        let open = &cells[TREES..];
        let paths = (0..ROWS * COLUMNS).map(|cell| open.contains(&cell)).collect();
        let level = MazeLevel {
            puzzle: Some(Puzzle::Wolf(open[2] / COLUMNS + 1, open[2] % COLUMNS + 1)),
            ..MazeLevel::new(Forest::new(COLUMNS, paths, open[0], vec![open[1]]))
        };
        let start = level.start();
        if let (Ok((_, found)), Some(chase)) = (solve(&start).await, start.chase())
            && difficulty.contains(&found.difficulty)
            && found.solution.len() >= FEWEST_TURNS
            && !is_straight_way_safe(&level.forest, chase)
            && level.forest.shortest_route(chase.wolf).is_some()
        {
            return level;
        }
    }
}
