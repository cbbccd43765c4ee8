use std::time::Duration;

use super::*;
use crate::assets::ShippedLevels;
use crate::games::{AnySetup, Soundness};
use crate::jobs::block_on;

fn shipped(slug: &str) -> MazeLevel {
    let path = ShippedLevels::iter()
        .find(|path| path.starts_with("maze/") && path.ends_with(&format!("-{slug}.ron")));
    read(str::from_utf8(&ShippedLevels::get(&path.unwrap()).unwrap().data).unwrap()).unwrap()
}

#[test]
fn every_fault_is_reported_on_its_line() {
    let error = read("Maze(map: [\n\"####\",\n\"S.?\",\n\"S..\",\n\"...\",\n], facing: Rigth)").unwrap_err();
    let found: Vec<_> =
        error.findings.iter().map(|found| (found.place.as_ref().unwrap().line, found.cause.key())).collect();
    let expected = [
        (1, "maze-no-house"),
        (2, "maze-row-uneven"),
        (3, "maze-strange-cell"),
        (4, "maze-second-entrance"),
        (6, "ron-unknown-word"),
    ];
    assert_eq!(found, expected);
    let wide = format!("Maze(map: [\"SE{}\"])", ".".repeat(LONGEST_SIDE));
    assert_eq!(read(&wide).unwrap_err().findings[0].cause.key(), "maze-too-large");
}

#[test]
fn the_verdict_holds_a_level_to_its_claim() {
    let standing =
        |rows, solvable| block_on(MazeLevel { solvable, ..maze(rows) }.verdict(Duration::MAX)).standing;
    assert_eq!([standing("S.E", true), standing("S#E", false)], [Soundness::Sound; 2]);
    assert_eq!([standing("S.E", false), standing("S#E", true)], [Soundness::Flawed; 2]);
}

#[test]
fn teaching_levels_show_what_they_say() {
    let arrives = |slug| {
        ["left-hand", "right-hand", "pledge-left", "pledge-right"]
            .map(|agent| walk(&shipped(slug), agent, 0).ending == WalkEnd::Solved)
    };
    assert_eq!(arrives("pillar"), [false, true, true, true]);
    assert_eq!(arrives("inner-start"), [false, false, true, true]);
    assert_eq!(arrives("inner-house"), [false; 4]);
    assert_eq!(arrives("clearing"), [false; 4]);
    let steps = |slug, agent| walk(&shipped(slug), agent, 0).moves.len();
    assert!(steps("left-or-right", "left-hand") > 5 * steps("left-or-right", "right-hand"));
    assert!(steps("lure", "flood-fill") > 2 * steps("lure", "bfs"));
    let marsh = shipped("marsh");
    let measures = |agent| (steps("marsh", agent), marsh.forest.cost_of(&walk(&marsh, agent, 0).moves));
    assert_eq!(["bfs", "ucs", "astar"].map(measures), [(18, 40), (26, 28), (26, 28)]);
}

#[test]
fn in_the_hook_a_compass_with_no_count_is_trapped() {
    let hook = shipped("hook");
    assert_eq!(walk(&hook, "pledge-left", 0).ending, WalkEnd::Solved);
    let mut referee = hook.referee(&"pledge-left".parse().unwrap(), 0, None).unwrap();
    let minds: Vec<_> = std::iter::from_fn(|| referee.advance().ok()).map(|decision| decision.mind).collect();
    assert!(minds.iter().any(|mind| matches!(mind, agents::Mind::Compass { count: -4, .. })));

    // The same agent, starting afresh whenever she faces her favourite way.
    let mut at = hook.start();
    for _ in 0..100 {
        let agent = MazeLevel::roster().build(&"pledge-left".parse().unwrap(), seeded(0)).unwrap();
        let mut referee = Referee::new(at.clone(), agent, 1000).unwrap();
        loop {
            let agents::Act::Step(way) = referee.advance().unwrap().act else { unreachable!() };
            at.step(way);
            assert!(!hook.forest.is_house(at.cell));
            if way == hook.start().facing {
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn a_written_level_reads_back(maze in scattered(), facing in prop::option::of(prop::sample::select(&Way::ALL[..])), solvable: bool) {
        let maze = MazeLevel { facing, solvable, ..maze };
        prop_assert_eq!(read(&Level::new("a", AnySetup::Maze(maze.clone())).to_ron()), Ok(maze));
    }

    #[test]
    fn any_map_is_read_or_explained(rows in prop::collection::vec("[#.~SEñ ]{0,4}", 0..4)) {
        match read(&format!("Maze(map: {rows:?})")) {
            Ok(maze) => prop_assert_eq!((0..rows.len()).map(|row| maze.forest.row_text(row)).collect::<Vec<_>>(), rows),
            Err(error) => prop_assert!(error.findings.iter().all(|finding| finding.hint.is_some())),
        }
    }
}
