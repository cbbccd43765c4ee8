use super::frame::Frame;
use super::learner::{FloatHeuristic, exercise};
use super::*;
use crate::engine::seeded;
use crate::games::sliding::tests::solve;
use crate::games::tiles::tests::random_board;

/// The steps that one beam takes, if it finds the goal.
fn steps(heuristic: &Arc<LearnedHeuristic>, board: &Tiles, width: usize) -> Option<usize> {
    let mut sweep = Sweep::new(heuristic, board, width, 1000);
    let SweepEnd::Found(ways) =
        std::iter::repeat_with(|| sweep.step(&mut Measures::default())).flatten().next()?
    else {
        return None;
    };
    assert!(follow(board, &ways).0.is_over());
    Some(ways.len())
}

#[test]
fn a_move_changes_the_estimate_as_working_it_out_afresh_does() {
    let rng = &mut seeded(1);
    for (rows, columns) in [(2, 2), (2, 7), (5, 3), (6, 6), (9, 8)].repeat(10) {
        let board = random_board(rows, columns, rng);
        let frame = Frame::new(&board);
        let estimate = |board: &Tiles| SHIPPED.estimate(&frame, &frame.cells(board));
        for way in Way::ALL.into_iter().filter(|way| board.tile_sliding(way.opposite()).is_some()) {
            let change = SHIPPED.change(&frame, &mut frame.cells(&board), frame.index(board.gap()), way);
            assert_eq!(estimate(&board) + change, estimate(&follow(&board, &[way]).0));
        }
    }
}

#[test]
fn a_turned_or_mirrored_board_gets_the_same_estimate() {
    let rng = &mut seeded(5);
    // The middle of three rows is both the second and the last but one, so it has no mirror image.
    for side in [4, 5, 8].repeat(5) {
        let board = random_board(side, side, rng);
        let estimate = |source: &dyn Fn(usize) -> usize| {
            let seen = |tiles: &[Tile]| (0..side * side).map(|cell| tiles[source(cell)]).collect();
            let board = Tiles::solved(board.grid(), seen(board.goal())).arranged(seen(board.tiles()));
            let frame = Frame::new(&board);
            SHIPPED.estimate(&frame, &frame.cells(&board))
        };
        assert_eq!(estimate(&|cell| cell), estimate(&|cell| cell % side * side + cell / side));
        assert_eq!(estimate(&|cell| cell), estimate(&|cell| cell / side * side + side - 1 - cell % side));
    }
}

#[test]
fn it_ends_with_a_proof_on_a_small_board() {
    let rng = &mut seeded(2);
    for (rows, columns) in [(2, 2), (2, 4), (3, 3), (4, 2)].repeat(5) {
        let board = random_board(rows, columns, rng);
        let report = solve(&board, "anytime:time=1h");
        assert_eq!((report.moves.len(), report.optimal), (solve(&board, "astar").moves.len(), true));
    }
}

#[test]
fn it_has_an_answer_whatever_runs_out() {
    let board = random_board(6, 5, &mut seeded(3));
    let [by_rows, hurried, cramped] =
        ["rows", "anytime:time=1ms", "anytime:time=1h,memory=2MB"].map(|agent| solve(&board, agent));
    assert!(hurried.is_solved() && hurried.moves.len() <= by_rows.moves.len());
    assert!(!cramped.optimal && cramped.measures.peak_bytes <= 2_000_000);
    assert!((cramped.measures.at_least as usize..by_rows.moves.len() / 2).contains(&cramped.moves.len()));
}

#[test]
fn practice_shortens_its_solutions() {
    let (mut learner, rng) = (FloatHeuristic::new(), &mut seeded(4));
    let exam: Vec<_> = (0..20).map(|_| random_board(4, 4, rng)).collect();
    let lengths = [0, 1].map(|_| {
        let heuristic = Arc::new(LearnedHeuristic::new(learner.rounded()));
        (0..150).for_each(|_| _ = learner.practise(&heuristic, &exercise(4, rng), (50, 0.01), rng));
        exam.iter().map(|board| steps(&heuristic, board, 30).unwrap_or(1000)).sum::<usize>()
    });
    assert!(10 * lengths[1] < 9 * lengths[0], "{lengths:?}");
}
