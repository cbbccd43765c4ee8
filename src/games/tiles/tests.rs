use std::time::Duration;

use rand::seq::SliceRandom;

use super::*;
use crate::engine::{Rng, seeded};
use crate::files::Source;
use crate::games::sliding::tests::{oracle, solve};
use crate::games::sliding::{Conclusion, Grid, Limit, hint};
use crate::jobs::block_on;
use crate::levels::Level;

/// A mixed board whose goal is any arrangement at all.
pub(super) fn random_board(rows: usize, columns: usize, rng: &mut Rng) -> Tiles {
    let mut goal = Goal::GapLast.tiles(Grid::new(rows, columns));
    goal.shuffle(rng);
    let mut board = Tiles::solved(Grid::new(rows, columns), goal);
    board.shuffle(rng);
    board
}

#[test]
fn every_agent_solves_any_goal_and_the_exact_ones_agree() {
    let rng = &mut seeded(1);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (3, 3)] {
        let board = random_board(rows, columns, rng);
        let informed = ["astar", "idastar"].into_iter().flat_map(|name| {
            ["manhattan", "conflict", "patterns"].map(|heuristic| format!("{name}:heuristic={heuristic}"))
        });
        let others = ["bidirectional", "astar:heuristic=misplaced", "best"].map(String::from);
        let shortest = solve(&board, "bfs").moves.len();
        for agent in informed.chain(others) {
            let report = solve(&board, &agent);
            assert_eq!((report.moves.len(), report.optimal), (shortest, true), "{agent}");
        }
        for agent in ["dfs", "greedy", "rows"] {
            let report = solve(&board, agent);
            assert!(report.is_solved() && !report.optimal, "{agent}");
        }
    }
}

#[test]
fn parity_tells_exactly_which_boards_can_be_solved() {
    let rng = &mut seeded(2);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2)].repeat(20) {
        let board = random_board(rows, columns, rng);
        let mut tiles = board.tiles().to_vec();
        tiles.shuffle(rng);
        let board = board.arranged(tiles);
        let report = solve(&board, "bfs");
        assert_eq!(report.is_solved().then_some(report.moves.len()), oracle(&board));
        assert!(report.is_solved() || report.measures.expanded == 0);
    }
}

#[test]
fn rows_solves_every_shape() {
    let rng = &mut seeded(3);
    for (rows, columns) in
        (2..7).flat_map(|rows| (2..7).map(move |columns| (rows, columns))).cycle().take(400)
    {
        assert!(solve(&random_board(rows, columns, rng), "rows").is_solved());
    }
    assert!(solve(&random_board(20, 17, rng), "rows").is_solved());
}

#[test]
fn limits_end_a_search_with_what_it_learned() {
    let board = random_board(5, 5, &mut seeded(4));
    for (agent, limit) in [
        ("bfs:memory=1MB", Limit::Memory),
        ("dfs:memory=1MB", Limit::Memory),
        ("idastar:time=1ms", Limit::Time),
    ] {
        let report = solve(&board, agent);
        assert_eq!(report.conclusion, Conclusion::GaveUp(limit));
        assert!(report.measures.peak_bytes <= 1_000_000 && report.measures.at_least > 40, "{report:?}");
    }
}

#[test]
fn a_hint_is_exact_when_it_can_be_and_a_bound_otherwise() {
    let near = block_on(hint(&TilesLevel::default().start, Duration::from_secs(60)));
    assert_eq!((near.at_least, near.is_exact()), (8, true));
    assert_eq!(near.after(3).at_least, 5);
    let far = block_on(hint(&random_board(7, 7, &mut seeded(5)), Duration::from_millis(1)));
    assert!(far.way.len() > far.at_least as usize && !far.is_exact());
}

#[test]
fn the_eight_puzzle_has_181_440_positions() {
    assert_eq!(bench::count_positions(Grid::new(3, 3)), 181_440);
}

#[test]
fn a_click_along_the_gaps_line_slides_the_run() {
    let board = Tiles::in_order(Grid::new(3, 3));
    assert_eq!([6, 2, 4, 8].map(|cell| board.run_to(cell)), [vec![8, 7], vec![6, 3], vec![], vec![]]);
}

#[test]
fn the_spiral_runs_clockwise() {
    assert_eq!(Goal::Spiral.tiles(Grid::new(3, 3)), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(Goal::Spiral.tiles(Grid::new(2, 3)), [1, 2, 3, 0, 5, 4]);
}

#[test]
fn generated_boards_are_exactly_as_far_as_asked() {
    let make = |rows, columns, steps| {
        block_on(generate::generate(Grid::new(rows, columns), steps, Duration::MAX, &mut seeded(6)))
    };
    for (rows, columns, steps) in [(2, 3, 21), (3, 4, 25), (7, 7, 14)] {
        assert_eq!(solve(&make(rows, columns, steps).unwrap(), "idastar").moves.len(), steps);
    }
    assert_eq!(make(2, 3, 22).unwrap_err().key(), "tiles-none-so-far");
}

#[test]
fn every_fault_of_a_level_is_found_on_its_line() {
    let text =
        "Tiles(\n tiles: [\n  [1, 1, 3],\n  [4, 0, 9],\n ],\n goal: [\n  [1, 2],\n  [3],\n  [4, 0],\n ],\n)";
    let error = Level::from_ron(&Source::decode("broken.ron", text.as_bytes()).unwrap()).unwrap_err();
    let found: Vec<_> =
        error.findings.iter().map(|found| (found.place.as_ref().unwrap().line, found.cause.key())).collect();
    assert_eq!(found, [(3, "tiles-repeated"), (4, "tiles-out-of-range"), (8, "puzzle-uneven-row")]);
}
