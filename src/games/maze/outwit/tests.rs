use std::time::Duration;

use proptest::prelude::*;

use super::verdict::{habits_that_pass, is_straight_way_safe};
use super::*;
use crate::engine::{History, Position};
use crate::files::{FileError, Source};
use crate::games::maze::tests::assert_has_words;
use crate::games::maze::{self, Forest, MazeLevel, Move, Puzzle, PuzzleState, Walk, WalkEnd};
use crate::games::one_player::OnePlayer;
use crate::games::solving::{Conclusion, quietly};
use crate::games::{Depict, Setup, Soundness};
use crate::jobs::block_on;
use crate::levels::{Level, Replay, shipped};
use crate::record::{Finish, Recordable};
use crate::testing::{game_after, seeded_cases};

fn read(rows: &str, fields: &str) -> Result<MazeLevel, FileError> {
    maze::tests::read(&format!("Maze(map: {:?},\n{fields})", rows.split_whitespace().collect::<Vec<_>>()))
}

fn maze(rows: &str, fields: &str) -> MazeLevel {
    read(rows, fields).unwrap()
}

fn after(maze: &MazeLevel, moves: &str) -> Walk {
    game_after(maze.start(), moves).position().clone()
}

fn stops() -> Vec<(Level, MazeLevel)> {
    let mazes = shipped().filter(|(path, _)| {
        ["wolf", "fool", "be"].iter().any(|kind| path.starts_with(&format!("maze/{kind}-")))
    });
    let with_maze = |level: Level| (level.clone(), level.setup.get::<MazeLevel>().unwrap().clone());
    let stops: Vec<_> = mazes.map(|(_, level)| with_maze(level.unwrap())).collect();
    assert_eq!(stops.len(), 14);
    stops
}

#[test]
fn the_hints_of_every_stop_win_its_three_stars() {
    for (level, maze) in stops() {
        let mut game = History::new(maze.start());
        while !game.position().is_over() {
            let Advice { idea, answer, .. } = block_on(advise(game.position())).unwrap();
            let (turn, why) = answer.unwrap();
            [idea, why].iter().for_each(assert_has_words);
            assert!(game.position().legal_moves().contains(&turn) && game.moves().len() < 40);
            game.play(turn);
            assert!(Walk::picture(&game).marks.iter().all(|mark| mark.centre.is_finite()));
        }
        assert_eq!(game.position().finish(), Some(Finish::Solved), "{}", level.name.text);
        assert_has_words(&outcome(game.position()).unwrap());
        let par = level.terms.par.or(block_on(maze.par(false, Duration::MAX)).map(|par| par.steps));
        assert_eq!(par, maze.start().chase().map(|_| game.moves().len()));

        let saved = Level { replay: Replay { played: game.move_names(), ..Replay::default() }, ..level };
        let source = Source { file: "saved".into(), text: saved.to_ron() };
        assert_eq!(Level::from_ron(&source), Ok(saved));
    }
}

#[test]
fn no_stop_is_won_without_its_idea() {
    for (level, maze) in stops() {
        let (start, name) = (maze.start(), level.name.text);
        let (_, appraisal) = block_on(solve(&start)).unwrap();
        match start.puzzle.as_ref().unwrap() {
            PuzzleState::Wolf(_) => {
                assert!(!is_straight_way_safe(&maze.forest, start.chase().unwrap()), "{name}")
            }
            PuzzleState::Fool(_) => {
                assert!(appraisal.solutions <= Some(3) && appraisal.unused.is_empty(), "{name}")
            }
            PuzzleState::Be(frontier) => {
                assert_eq!(habits_that_pass(&maze.forest, frontier), [""; 0], "{name}")
            }
        }
    }
    let safe = maze("S.E ### ...", "wolf: (3, 1)");
    assert!(is_straight_way_safe(&safe.forest, safe.start().chase().unwrap()));
}

#[test]
fn the_wolf_goes_sideways_first_and_never_away() {
    let wolf = |rows, moves| {
        let walk = after(&maze(rows, "wolf: (3, 4)"), moves);
        (walk.forest.row_and_column(walk.chase().unwrap().wolf), walk.finish())
    };
    assert_eq!(wolf("S... .... .... E...", "W"), ((2, 1), None));
    assert_eq!(wolf("S... .... ..#. E...", "W"), ((1, 2), None));
    assert_eq!(wolf("S... ...# ..#. E...", "W W"), ((2, 3), None));
    assert_eq!(wolf("S... .... .... E...", "D D"), ((2, 0), Some(Finish::Lost)));
    // She is safe before he moves, but not in a house that he stands on.
    assert_eq!(wolf(".... .... .SE. ....", "R"), ((2, 3), Some(Finish::Solved)));
    assert_eq!(wolf(".... .... ..SE ....", "R"), ((2, 3), Some(Finish::Lost)));
}

#[test]
fn only_our_searches_take_on_the_wolf() {
    let wood = maze("S.... .#.#. ...#. ....E", "wolf: (3, 5)");
    let programs = ["python:file=any.py", "external:command=any", "cards:file=any.ron"];
    let ours = MazeLevel::roster().0.into_iter().filter(|entry| entry.is_ours()).map(|entry| entry.name);
    let mut solvers = Vec::new();
    for agent in ours.chain(programs).filter(|&agent| agent != "cards") {
        let Ok(built) = MazeLevel::roster().build(&agent.parse().unwrap(), crate::engine::seeded(0)) else {
            continue;
        };
        match crate::games::maze::Referee::new(wood.start(), built, 1000) {
            Ok(referee) => {
                let turns: Vec<_> = block_on(referee.finish()).turns().collect();
                let end = after(&wood, &wood.start().line_names(&turns).join(" "));
                assert_eq!(
                    (end.finish(), turns.contains(&Move::Wait)),
                    (Some(Finish::Solved), true),
                    "{agent}"
                );
                solvers.push(agent);
            }
            Err(cause) => assert_eq!(cause.key(), "outwit-refusal.wolf"),
        }
    }
    assert_eq!(solvers.join(" "), "bfs dfs ids bidirectional ucs greedy astar idastar beam");
}

#[test]
fn a_puzzle_that_does_not_fit_is_reported_on_its_line() {
    for (fields, key) in [
        ("wolf: (0, 1)", "outside"),
        ("wolf: (1, 9)", "outside"),
        ("wolf: (2, 1)", "on-tree"),
        ("wolf: (1, 1)", "on-her"),
        ("fool: \"gredy\"", "agent"),
        ("fool: \"greedy\", trees: 9", "range"),
        ("fool: \"greedy\", detour: 0", "range"),
        ("trees: 2", "stray"),
        ("be: \"bfs\"", "be"),
        ("wolf: (1, 2), be: \"astar\"", "second"),
    ] {
        let findings = read("S.E #..", fields).unwrap_err().findings;
        let found: Vec<_> =
            findings.iter().map(|one| (one.place.as_ref().unwrap().line, one.cause.key())).collect();
        assert_eq!(found, [(2, &*format!("outwit-file.{key}"))]);
    }
    let wide = read(&format!("SE{}", ".".repeat(24)), "be: \"astar\"").unwrap_err();
    assert_eq!(wide.findings[0].cause.key(), "outwit-file.large");
}

#[test]
fn a_puzzle_that_cannot_be_won_or_lost_is_flawed() {
    for (rows, fields, key) in [
        ("S...E", "wolf: (1, 4)", "caught"),
        ("S...E", "fool: \"greedy\", trees: 3", "unfoolable"),
        ("..... .S#.. ..... ....E", "facing: Down, fool: \"left-hand\"", "fooled"),
        ("S.#.E", "be: \"astar\"", "no-route"),
    ] {
        let verdict = block_on(maze(rows, fields).verdict(Duration::MAX));
        assert_eq!(
            (verdict.standing, verdict.findings[0].key()),
            (Soundness::Flawed, &*format!("outwit-verdict.{key}"))
        );
    }
}

#[test]
fn trees_are_counted_can_be_dug_up_and_never_shut_the_house_in() {
    let wood = maze("S.. ..E", "fool: \"greedy\", trees: 2");
    let refusal = |moves, cell| after(&wood, moves).objection(cell).map(|cause| cause.key().to_owned());
    assert_eq!(refusal("r1c2", 3).unwrap(), "outwit-pick.shuts");
    assert_eq!(refusal("r1c2 r1c3", 4).unwrap(), "outwit-pick.no-trees");
    assert_eq!(refusal("", 5).unwrap(), "outwit-pick.no-path");
    assert_eq!(after(&wood, "r1c2 r1c2"), wood.start());
    assert_eq!(after(&wood, "r1c2 go").finish(), Some(Finish::Lost));
}

fn scattered() -> impl Strategy<Value = (Forest, usize)> {
    (prop::collection::vec(prop::sample::select(&['.', '.', '.', '.', '~', '#'][..]), 30), 1..29_usize)
        .prop_map(|(letters, wolf)| {
            let paths = (0..30).map(|cell| letters[cell] != '#' || cell == wolf).collect();
            (Forest::new(6, paths, 0, vec![29]).with_costs(letters.into_iter().enumerate()), wolf)
        })
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn the_searches_and_the_prover_agree_on_the_wolf((forest, wolf) in scattered()) {
        let maze = MazeLevel { puzzle: Some(Puzzle::Wolf(wolf / 6 + 1, wolf % 6 + 1)), ..MazeLevel::new(forest) };
        let walk = |agent: &str| {
            let report = block_on(maze.walk(&agent.parse().unwrap(), 0, None)).unwrap();
            (report.ending != WalkEnd::Unsolvable).then(|| (report.turn_count(), report.cost(&maze.forest)))
        };
        prop_assert_eq!(walk("bfs").map(|(turns, _)| turns), maze.shortest());
        prop_assert_eq!(walk("astar").map(|(_, cost)| cost), maze.cheapest());
    }

    /// Whatever the player picks, a house that can be taken has the cheapest way.
    #[test]
    fn every_a_star_passes_and_no_dearer_way_does((forest, _) in scattered(), salt: usize) {
        let maze = MazeLevel { puzzle: Some(Puzzle::Be), ..MazeLevel::new(forest) };
        let (Some(PuzzleState::Be(frontier)), forest) = (maze.start().puzzle, &*maze.forest) else { unreachable!() };
        let report = block_on(quietly("astar", Duration::MAX, &maze.start()));
        let lot = |cell: usize| cell.wrapping_mul(salt | 1).rotate_left(7);
        let any_ties = frontier.played_by(forest, |at, cell| (at.sum(forest, cell), lot(cell)));
        prop_assert_eq!(any_ties.found(forest).is_some(), matches!(report.conclusion, Conclusion::Solved));
        prop_assert!(any_ties.found(forest).is_none() || report.measures.expanded as usize <= frontier.allowed + 1);

        let mut unlimited = (*frontier).clone();
        unlimited.allowed = usize::MAX;
        let any_order = unlimited.played_by(forest, |_, cell| lot(cell));
        let cost = any_order.found(forest).and_then(|house| any_order.cost(house));
        prop_assert_eq!(cost.map(|cost| cost as usize), maze.cheapest());
    }
}
