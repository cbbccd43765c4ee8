//! The solvers on fixed boards of our own.

use super::Tiles;
use super::packing::Nibbles;
use super::patterns::{TableStore, best_plan};
use super::space::TileSpace;
use crate::engine::seeded;
use crate::games::Bench;
use crate::games::sliding::bench::{Cost, print};
use crate::games::sliding::{Grid, Heuristic, TableSize, search};
use crate::jobs::block_on;
use crate::search::state_space::{Plan, Strategy};
use crate::search::trace::Log;
use crate::terminal::{self, Console, Failure};
use crate::words::phrase;

pub(super) const BENCH: Bench =
    Bench { section: "puzzles", measure, long_measure: None, commands: &[], long_commands: &[] };

fn measure(console: &Console) -> Result<(), Failure> {
    let fifteens = mixed(4, 100);
    let mut costs = vec![
        ("exhaust", Cost::quickest(|| Ok(Cost::timed(|| count_positions(Grid::new(3, 3)))))?),
        ("rows", Cost::of_solving("rows", &mixed(30, 1))?),
        ("small-tables", prepare(&TableStore::new(None), &fifteens[0], TableSize::Small)),
        ("small", Cost::of_solving("best", &fifteens)?),
    ];
    if TableStore::shared().has_cached(&fifteens[0], TableSize::Large) {
        costs.push(("large-tables", prepare(TableStore::shared(), &fifteens[0], TableSize::Large)));
        costs.push(("large", Cost::of_solving("best:tables=large", &fifteens)?));
    } else {
        terminal::note(phrase!("puzzle-bench-no-large"));
    }
    print(console, costs)
}

/// The same well-mixed square boards on every machine.
fn mixed(side: usize, count: usize) -> Vec<Tiles> {
    let (mut board, rng) = (Tiles::in_order(Grid::new(side, side)), &mut seeded(1));
    let next = || {
        board.shuffle(rng);
        board.clone()
    };
    std::iter::repeat_with(next).take(count).collect()
}

/// The time until a search could take its first step.
fn prepare(store: &TableStore, board: &Tiles, size: TableSize) -> Cost {
    Cost::timed(|| {
        block_on(store.begin(board, best_plan(size), size, usize::MAX, &mut |_| ()))
            .map_or(0, |attempt| attempt.measures().expanded)
    })
}

/// Counts a small board's positions, by a breadth-first search for a goal that it cannot reach.
pub(super) fn count_positions(grid: Grid) -> u64 {
    let board = Tiles::in_order(grid);
    let mut tiles = board.tiles().to_vec();
    tiles.swap(0, 1);
    let space = TileSpace::<Nibbles>::new(&board, Heuristic::Manhattan);
    let mut attempt = search(space, &board.arranged(tiles), Plan::new(Strategy::BreadthFirst), usize::MAX);
    attempt.advance(u32::MAX, Log::OFF);
    attempt.measures().expanded
}
