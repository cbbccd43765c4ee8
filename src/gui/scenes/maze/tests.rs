use bevy::math::vec2;

use super::draft::Planting;
use super::input::{run_on, run_toward};
use super::*;
use crate::engine::Position;
use crate::files::TidyRon;
use crate::games::maze::Ground;
use crate::games::maze::Way::{Down, Left, Right};
use crate::gui::tests::Driver;

/// The starter level: `S...` and then a corridor down.
fn lanes(seat: &str, played: &str) -> Lanes {
    let replay = Replay {
        seats: vec![Spec::named(seat)],
        seed: Some(1),
        played: played.chars().map(String::from).collect(),
    };
    let level = Level { replay, ..Level::new("", AnySetup::Maze(MazeLevel::default())) };
    Lanes::resume(&MazeLevel::default(), &Session::new(level))
}

fn play_to_end(lanes: &mut Lanes) {
    while lanes.is_recording() {
        lanes.listen();
        std::thread::yield_now();
    }
    lanes.seek(usize::MAX);
}

#[test]
fn an_agent_finishes_what_the_player_began() {
    let mut lanes = lanes("human", "");
    lanes.run(&[Right, Right, Right, Down], true);
    lanes.seek(usize::MAX);
    lanes.hand_to(Spec::named("bfs"));
    play_to_end(&mut lanes);
    let lane = lanes.watched();
    assert_eq!(
        (lane.ending(), Some(lane.now.steps)),
        (Some(maze::Ending::Solved), MazeLevel::default().shortest())
    );
    assert!(!lane.is_all_by_hand());

    lanes.seek(2);
    assert!(lanes.watched().leg().seat.is_human() && lanes.watched().now.notes.examined.is_empty());
    assert_eq!(lanes.watched().now.trail.distinct(), 3);
}

#[test]
fn undo_takes_back_a_whole_run() {
    let mut lanes = lanes("human", "R");
    lanes.run(&[Right, Right, Down], true);
    lanes.seek(usize::MAX);
    assert!(lanes.undo_run());
    assert_eq!((lanes.cursor(), lanes.len()), (1, 1));
}

#[test]
fn a_saved_walk_gets_its_reasons_back_only_if_they_fit() {
    let has_reason = |played| lanes("left-hand", played).watched().past()[1].decision().is_some();
    assert!(has_reason("RR"));
    assert!(!has_reason("RL"));
}

#[test]
fn racers_keep_pace_with_the_player() {
    let mut lanes = lanes("human", "");
    lanes.line_up(&["human", "astar", "left-hand"].map(Spec::named));
    lanes.run(&[Right, Left], true);
    play_to_end(&mut lanes);
    assert!(lanes.all().iter().all(|lane| lane.now.steps == 2));

    lanes.run(&MazeLevel::default().forest.shortest_route(lanes.watched().now.walk.cell).unwrap(), true);
    play_to_end(&mut lanes);
    assert!(lanes.is_over());
    assert_eq!(lanes.winners()[0].seat().name, "astar");
}

#[test]
fn a_click_or_a_held_key_runs_to_the_next_choice() {
    let start = MazeLevel::default().start();
    let whole = start.corridor(Right);
    assert!(whole.len() > 5);
    assert_eq!(run_toward(&start, vec2(3.5, 2.5)), whole);
    assert_eq!(run_toward(&start, vec2(9.0, 0.2)), whole);
    assert_eq!(run_toward(&start, vec2(0.5, 5.5)), []);
    assert_eq!(run_on(&start.after(Right), Right), whole[1..]);
}

#[test]
fn the_editor_always_keeps_one_entrance() {
    let mut draft = Planting::new(&MazeLevel::default());
    draft.paint(11, Ground::Tree);
    draft.paint(0, Ground::House);
    draft.paint(13, Ground::Entrance);
    draft.resize(3, 4);
    let mut ron = TidyRon::new("Maze", 1);
    draft.write(&mut ron);
    assert!(ron.finish().replace([' ', '\n'], "").contains(r####"["E###","..S.","###E",]"####));
}

fn playing(seat: &str) -> Driver {
    Driver::playing(r###"Maze(map: ["S..", "##.", "E.."])"###, &[seat])
}

#[test]
fn one_click_runs_the_corridor_home() {
    let mut game = playing("human");
    game.play_instantly();
    game.click_board(1.5, 0.5);
    game.wait_for("She is home by a shortest route, of length 6.");
}

#[test]
fn a_race_ends_with_its_winners() {
    let mut game = playing("human");
    game.play_instantly();
    game.click("Race");
    game.click("Start the race");
    game.wait_for("First home, in 6 steps");
    assert_eq!(game.resource::<MazeScene>().lanes.all().len(), 6);
}

#[test]
fn the_experiment_fills_its_table() {
    let mut game = playing("human");
    game.click("Compare");
    game.click("Run the experiment");
    game.wait_for("Export CSV");
    assert!(game.shows("without random") && game.shows("100.0 %"));
}

#[test]
fn a_grown_maze_can_be_walked() {
    let mut game = playing("bfs");
    game.click("Grow a new maze");
    game.play_instantly();
    game.wait_for("The new maze is ready");
    game.click("Walk it");
    game.play_instantly();
    game.wait_for("She is home by a shortest route");
    assert_eq!(game.resource::<MazeScene>().lanes.level.forest.columns(), 29);
}
