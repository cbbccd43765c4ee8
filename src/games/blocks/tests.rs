use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::engine::{Position, seeded};
use crate::files::Source;
use crate::games::sliding::{self, Conclusion, Grid};
use crate::jobs::block_on;
use crate::levels::Level;
use crate::record::Recordable;

/// The length of an agent's solution, which is checked; or `None` if it proves that there is none.
fn solve(board: &Blocks, agent: &str) -> Option<usize> {
    let report = sliding::tests::solve(board, agent);
    assert!(!matches!(report.conclusion, Conclusion::GaveUp(_)));
    report.is_solved().then_some(report.moves.len())
}

fn read(start: &str, goal: &str) -> Result<Level, Vec<(usize, String)>> {
    let rows = |text: &str| text.split('/').map(|row| format!("\"{row}\",\n")).collect::<String>();
    let (goal, more) = goal.split_once(' ').unwrap_or((goal, ""));
    let text = format!("Blocks(start: [{}], goal: [{}], {more})", rows(start), rows(goal));
    Level::from_ron(&Source { file: "level.ron".into(), text }).map_err(|error| {
        let faults = error.findings.into_iter();
        faults.map(|fault| (fault.place.unwrap().line, fault.cause.key().to_owned())).collect()
    })
}

fn board(level: &Level) -> &Blocks {
    &level.setup.get::<BlocksLevel>().unwrap().start
}

pub(crate) fn traffic_jam() -> Blocks {
    let text = include_str!("../../../tests/formats/blocks-2.ron").into();
    board(&Level::from_ron(&Source { file: "jam.ron".into(), text }).unwrap()).clone()
}

#[test]
fn a_held_piece_keeps_to_its_axis() {
    let jam = traffic_jam();
    assert_eq!(solve(&jam, "best"), Some(5));
    assert_eq!(jam.parse_move("AD").unwrap_err().key(), "blocks-off-axis");
    assert_eq!(Blocks::moves_in("CLbdAR"), ["CL", "bd", "AR"]);
    let level = read("AB/..", r#".A/.. horizontal: "A", vertical: "B""#).unwrap();
    assert_eq!(Level::from_ron(&Source { file: "level.ron".into(), text: level.to_ron() }), Ok(level));
    for (more, key) in [
        (r#"horizontal: "Z""#, "blocks-held-unknown"),
        (r#"horizontal: "AB", vertical: "B""#, "blocks-held-twice"),
        (r#"vertical: "A""#, "blocks-goal-off-axis"),
    ] {
        assert_eq!(read("AB/..", &format!(".A/.. {more}")).unwrap_err()[0].1, key);
    }
}

#[test]
fn klotski_takes_116_steps() {
    for agent in ["bfs", "bidirectional", "astar", "best"] {
        assert_eq!(solve(&BlocksLevel::klotski().start, agent), Some(116), "{agent}");
    }
}

#[test]
fn agents_agree_with_an_oracle_that_tells_every_piece_apart() {
    for (start, goal) in [
        ("AB./CD#/E..", ".../..#/..A"),
        ("AAB/AC./.D.", ".../.AA/.A."),
        ("A.B/#.#/#C#", "B.A/.../..."),
        ("AB./###", ".BA/###"),
        ("A#./.#.", "..A/..."),
        ("AAA../A.AB./AAA..", "..AAA/..A.A/..AAA"),
        ("ABC./D.E./....", r#"...A/..../.... horizontal: "AD", vertical: "BE""#),
        ("AB./.C./.D.", r#"..A/.../... horizontal: "AD", vertical: "BC""#),
        ("AB./...", r#"..A/... horizontal: "AB""#),
    ] {
        let level = read(start, goal).unwrap();
        let shortest = sliding::tests::oracle(board(&level));
        for agent in
            ["bfs", "bidirectional", "astar:heuristic=misplaced", "astar", "astar:heuristic=conflict", "best"]
        {
            assert_eq!(solve(board(&level), agent), shortest, "{agent} on {start}");
        }
        assert_eq!(solve(board(&level), "dfs").is_some(), shortest.is_some());
    }
}

#[test]
fn every_fault_of_a_level_is_found_on_its_line() {
    let expected = [
        (1, "blocks-strange-cell"),
        (2, "blocks-two-parts"),
        (3, "blocks-goal-unknown"),
        (4, "blocks-goal-shape"),
    ];
    assert_eq!(read("AB?/C.A", "Z../.BB").unwrap_err(), expected.map(|(line, key)| (line, key.to_owned())));
}

#[test]
fn a_bad_move_is_refused_with_its_reason() {
    let board = BlocksLevel::klotski().start;
    assert_eq!(board.parse_move("gd").map(|slide| board.move_name(slide)), Ok("GD".to_owned()));
    for (text, key) in [("AD", "blocks-blocked"), ("ZD", "blocks-no-such-piece"), ("A", "blocks-not-a-move")]
    {
        assert_eq!(board.parse_move(text).unwrap_err().key(), key);
    }
}

#[test]
fn generated_puzzles_are_exactly_as_far_as_asked() {
    for (rows, columns, steps) in [(3, 3, 5), (4, 4, 23)] {
        let board =
            block_on(generate::generate(Grid::new(rows, columns), steps, Duration::MAX, &mut seeded(1)))
                .unwrap();
        assert_eq!(solve(&board, "bfs"), Some(steps));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(1000))]

    #[test]
    fn whatever_is_read_is_written_back_the_same(start in "[AÑ.#]{2}/[AÑ.#?]{1,2}", goal in "[A..#]{2}/[AÑ.]{2}") {
        if let Ok(level) = read(&start, &goal) {
            prop_assert_eq!(Level::from_ron(&Source { file: "level.ron".into(), text: level.to_ron() }), Ok(level));
        }
    }
}
