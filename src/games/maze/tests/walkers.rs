use std::collections::HashMap;

use agents::{Act, Mind};

use super::super::loops::Cause;
use super::*;

const BLIND: [&str; 7] =
    ["random", "left-hand", "right-hand", "tremaux", "pledge-left", "pledge-right", "explorer"];

fn cause(maze: &MazeLevel, agent: &str) -> Option<(Cause, usize)> {
    let WalkEnd::Loops(circle) = walk(maze, agent, 0).ending else { return None };
    Some((circle.cause, circle.steps))
}

#[test]
fn hands_find_a_wall_before_they_follow_it() {
    let clearing = MazeLevel { facing: Some(Way::Up), ..maze("... .S. ... .E.") };
    assert_eq!(letters(&walk(&clearing, "left-hand", 0)), "URDDDL");
    assert_eq!(letters(&walk(&clearing, "right-hand", 0)), "ULDDDR");
}

#[test]
fn the_referee_names_each_kind_of_circle() {
    let pillar = MazeLevel { facing: Some(Way::Up), ..maze("..... ..... .S#.. ..... ....E") };
    assert_eq!(cause(&pillar, "right-hand"), Some((Cause::Island, 8)));
    assert_eq!(cause(&pillar, "pledge-right"), None);
    let inner_house = maze("S.... ..... ..E.. ..... .....");
    assert_eq!(cause(&inner_house, "left-hand"), Some((Cause::OuterWall, 16)));
    assert_eq!(cause(&inner_house, "pledge-left"), Some((Cause::FallingCount, 16)));
    assert_eq!(cause(&maze("S#E"), "pledge-left"), Some((Cause::HemmedIn, 0)));
}

#[test]
fn pledge_starts_facing_her_favourite_way() {
    assert_eq!(letters(&walk(&maze("E.S.E"), "pledge-left", 0)), "RR");
    assert_eq!(letters(&walk(&maze("E.S.E"), "pledge-left:toward=LEFT", 0)), "LL");
}

#[test]
fn random_gives_up_at_the_limit() {
    let report = walk(&maze("S..#E"), "random", 0);
    assert_eq!((report.ending, report.moves.len()), (WalkEnd::GaveUp, 4000));
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn complete_agents_arrive_or_prove_that_they_cannot(maze in scattered(), seed: u64) {
        let forest = &maze.forest;
        let onward = |&cell: &Cell| forest.neighbours(cell);
        let oracle = pathfinding::prelude::bfs(&forest.entrance(), onward, |&cell| forest.is_house(cell));
        let shortest = oracle.map(|route| route.len() - 1);
        prop_assert_eq!(maze.shortest(), shortest);
        for agent in ["tremaux", "explorer", "flood-fill", "bfs", "astar"] {
            let report = walk(&maze, agent, seed);
            prop_assert_eq!(report.ending, if shortest.is_some() { WalkEnd::Solved } else { WalkEnd::Unsolvable });
            if matches!(agent, "bfs" | "astar") {
                prop_assert_eq!(report.moves.len(), shortest.unwrap_or(0));
            }
        }
    }

    #[test]
    fn mud_changes_the_route_of_those_who_count_cost(dry in scattered(), wet in prop::collection::vec(any::<bool>(), 81)) {
        let muddy = MazeLevel::new(Forest::clone(&dry.forest).with_costs((0..dry.forest.area()).filter(|&cell| wet[cell]).map(|cell| (cell, '~'))));
        let forest = &muddy.forest;
        let onward = |&cell: &Cell| forest.neighbours(cell).map(|next| (next, if forest.is_mud(next) { 3 } else { 1 }));
        let least = pathfinding::prelude::dijkstra(&forest.entrance(), onward, |&cell| forest.is_house(cell)).map(|(_, cost)| cost);
        prop_assert_eq!(muddy.cheapest(), least);
        for agent in ["ucs", "astar"] {
            prop_assert_eq!(forest.cost_of(&walk(&muddy, agent, 0).moves), least.unwrap_or(0));
        }
        for agent in ["bfs", "tremaux", "left-hand", "flood-fill"] {
            prop_assert_eq!(walk(&muddy, agent, 0).moves, walk(&dry, agent, 0).moves);
        }
    }

    #[test]
    fn tremaux_walks_no_stretch_three_times(maze in scattered(), seed: u64) {
        let report = walk(&maze, "tremaux", seed);
        let mut cells = vec![maze.forest.entrance()];
        cells.extend(maze.forest.cells_along(cells[0], &report.moves));
        let mut times = HashMap::new();
        for pair in cells.windows(2) {
            *times.entry((pair[0].min(pair[1]), pair[0].max(pair[1]))).or_insert(0) += 1;
        }
        prop_assert!(times.values().all(|&times| times <= 2));
        if report.ending == WalkEnd::Unsolvable {
            prop_assert_eq!(cells.last(), cells.first());
            prop_assert!(times.values().all(|&times| times == 2));
        }
    }

    #[test]
    fn a_walk_stopped_as_a_circle_would_never_arrive(maze in scattered()) {
        for name in &BLIND[1..6] {
            let agent = MazeLevel::roster().build(&name.parse().unwrap(), seeded(0));
            let (mut at, mut marks) = (maze.start(), Default::default());
            let mut walker = agent.unwrap().brief(&at).unwrap();
            if let WalkEnd::Loops(_) = walk(&maze, name, 0).ending {
                for _ in 0..5000 {
                    let senses = agents::Senses { open: at.ways(), facing: at.facing, came_by: None, marks: &mut marks };
                    if let Ok(Act::Step(way)) = walker.decide(senses).map(|decision| decision.act) {
                        at.step(way);
                    }
                    prop_assert!(!at.is_over(), "{name} arrives");
                }
            } else {
                prop_assert_ne!(walk(&maze, name, 0).ending, WalkEnd::GaveUp);
            }
        }
    }

    #[test]
    fn blind_walks_do_not_depend_on_the_house(maze in scattered(), seed: u64) {
        let forest = &maze.forest;
        let elsewhere = (0..forest.area()).find(|&cell| forest.ground(cell) == Ground::Path);
        let moved = MazeLevel::new(Forest::new(forest.columns(), forest.paths(), forest.entrance(), Vec::from_iter(elsewhere)));
        for agent in BLIND {
            let (one, other) = (walk(&maze, agent, seed), walk(&moved, agent, seed));
            prop_assert!(one.moves.iter().zip(&other.moves).all(|(one, other)| one == other));
        }
    }

    #[test]
    fn flood_fill_mends_her_numbers_as_a_fresh_flood_would(maze in scattered()) {
        let (forest, mut at) = (&maze.forest, maze.start());
        let mut trail = Trail::new(&at);
        let mut referee = maze.referee(&"flood-fill".parse().unwrap(), 0, None).unwrap();
        while let Ok(decision) = referee.advance() {
            prop_assert_eq!(decision.mind, Mind::Distance(crate::games::maze::hoped_distances(forest, |cell| trail.visits(cell) > 0)[at.cell]));
            let Act::Step(way) = decision.act else { unreachable!() };
            trail.add(forest, at.cell, way);
            at.step(way);
        }
    }
}

#[test]
fn every_decision_has_a_listed_rule_and_words_in_both_languages() {
    let maze = MazeLevel { facing: Some(Way::Up), ..maze("...#... .S...#. ...#... #.###.# ..#E...") };
    for entry in MazeLevel::roster().0.iter().filter(|entry| entry.is_ours()) {
        let spec = entry.name.parse().unwrap();
        let rules = MazeLevel::roster().build(&spec, seeded(0)).unwrap().rules;
        let mut referee = maze.referee(&spec, 0, None).unwrap();
        let mut phrases: Vec<_> = rules.iter().map(|rule| rule.in_words()).collect();
        let ending = loop {
            match referee.advance() {
                Ok(decision) => {
                    assert!(rules.contains(&decision.rule), "{decision:?}");
                    phrases.push(decision.reason());
                }
                Err(ending) => break ending,
            }
        };
        phrases.extend([WalkEnd::title_of(ending.finish()), ending.in_words()]);
        phrases.iter().for_each(assert_has_words);
    }
}

#[test]
fn flood_fill_renumbers_a_large_map_in_slices() {
    const SIDE: usize = 300;
    let house = SIDE * SIDE - 1;
    let paths = (0..=house).map(|cell| cell != house - 1 && cell != house - SIDE).collect();
    let shut_in = MazeLevel::new(Forest::new(SIDE, paths, 0, vec![house]));
    let mut referee = shut_in.referee(&"flood-fill".parse().unwrap(), 0, None).unwrap();
    let acts: Vec<_> = std::iter::from_fn(|| referee.advance().ok()).map(|decision| decision.act).collect();
    // The second tree rubs out every number.
    assert!(acts.ends_with(&[Act::Wait; 3]));
    assert_eq!(walk(&shut_in, "flood-fill", 0).ending, WalkEnd::Unsolvable);
}
