use bevy::math::vec2;
use bevy::prelude::{Component, With};

use super::draft::Planting;
use super::input::{run_on, run_toward};
use super::lane::Lane;
use super::note::Note;
use super::render::{Caperucita, TrailTip};
use super::seats::LineUp;
use super::traces::Traces;
use super::*;
use crate::engine::{Position, Spec};
use crate::files::FieldWriter;
use crate::games::maze::Ground;
use crate::games::maze::Way::{Down, Left, Right};
use crate::games::sliding::Way;
use crate::gui::app::intents::{Seek, TakeSeat, Undo};
use crate::gui::board::Drawing;
use crate::gui::frame::Finale;
use crate::gui::scenes::shared::GameRecord;
use crate::gui::tests::Driver;
use crate::levels::{Level, Replay};

/// The starter level: `S...` and then a corridor down.
fn starter(seat: &str, played: &str) -> Driver {
    let replay = Replay { played: played.chars().map(String::from).collect(), ..default() };
    let mut game = Driver::start();
    game.open(Level { replay, ..Level::new("", Walk::KIND.starter()) }, &[seat]);
    game.play_instantly();
    game
}

fn run(game: &mut Driver, ways: &[Way]) {
    game.app.world_mut().trigger(super::input::run(ways, true));
    game.settle();
}

fn only<C: Component, Part: Component>(game: &mut Driver) -> &C {
    let world = game.app.world_mut();
    world.query_filtered::<&C, With<Part>>().single(world).unwrap()
}

#[test]
fn an_agent_finishes_what_the_player_began() {
    let mut game = starter("human", "");
    run(&mut game, &[Right, Right, Right, Down]);
    game.ask(TakeSeat(0, Spec::named("bfs")));
    game.wait_for("She is home by a shortest route");
    assert!(game.shows("examined") && game.resource::<Finale>().0.as_ref().unwrap().result.is_none());
    game.ask(Seek(2));
    assert!(!game.shows("examined"));
    assert_eq!(game.single::<Traces>().trail.distinct(), 3);
}

#[test]
fn winding_back_leaves_the_traces_that_walking_there_did() {
    for agent in ["tremaux", "astar", "flood-fill"] {
        let mut game = starter("human", "RR");
        game.ask(TakeSeat(0, Spec::named(agent)));
        game.wait_until("the end", |game| game.has_ended());
        let mut traces_after = |seeks: [usize; 2]| {
            seeks.into_iter().for_each(|moment| game.ask(Seek(moment)));
            let traces = game.single::<Traces>();
            let noted = traces.agent_marks(1).unwrap();
            let cell = |cell| {
                (traces.trail.visits(cell), traces.trail.crossings(cell), traces.has_stood_on(1, cell))
            };
            (
                (0..traces.forest.area()).map(cell).collect::<Vec<_>>(),
                noted.marks.clone(),
                noted.examined.clone(),
            )
        };
        assert_eq!(traces_after([usize::MAX, 20]), traces_after([0, 20]), "{agent}");
    }
}

#[test]
fn the_trail_follows_her() {
    let mut game = starter("human", "");
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(20),
    ));
    game.app.world_mut().trigger(super::input::run(&[Right], true));
    let mut places = Vec::new();
    for _ in 0..15 {
        game.frame(Vec::new());
        let her = only::<Transform, Caperucita>(&mut game).translation.x;
        let tip =
            only::<Drawing, TrailTip>(&mut game).0.first().map_or(0.5, |mark| 2.0 * mark.centre.x - 0.5);
        assert!(tip <= her + 1e-4, "the trail has reached {tip}, and she only {her}");
        places.push(tip);
    }
    assert!(places.iter().any(|tip| (0.6..1.4).contains(tip)) && places.last() == Some(&1.5), "{places:?}");
}

#[test]
fn undo_takes_back_a_whole_run() {
    let mut game = starter("human", "R");
    run(&mut game, &[Right, Right, Down]);
    assert!(game.shows("4 / 4"));
    game.ask(Undo);
    assert!(game.shows("1 / 1"));
}

#[test]
fn a_saved_walk_gets_its_reasons_back_only_if_they_fit() {
    let has_reason = |played| {
        matches!(starter("left-hand", played).record::<Walk>().steps()[1].note, Some(Note::ByAgent { .. }))
    };
    assert!(has_reason("RR"));
    assert!(!has_reason("RL"));
}

#[test]
fn racers_keep_pace_with_the_player() {
    let mut game = starter("human", "");
    game.ask(LineUp(["human", "astar", "left-hand"].map(Spec::named).to_vec()));
    run(&mut game, &[Right, Left]);
    game.wait_for("2 / 2");
    let world = game.app.world_mut();
    assert!(world.query::<&GameRecord<Walk>>().iter(world).all(|lane| lane.played().len() == 2));
    let forest = MazeLevel::default().forest;
    run(&mut game, &forest.shortest_route(forest.entrance()).unwrap());
    game.wait_for("First home");
    assert!(
        game.texts()
            .iter()
            .any(|text| text.starts_with("First home") && text.contains("A*") && !text.contains("You"))
    );
}

#[test]
fn a_click_or_a_held_key_runs_to_the_next_choice() {
    let start = MazeLevel::default().start();
    let whole = start.corridor(Right);
    assert!(whole.len() > 5);
    assert_eq!(run_toward(&start, vec2(3.5, 2.5)), whole);
    assert_eq!(run_toward(&start, vec2(9.0, 0.2)), whole);
    assert_eq!(run_toward(&start, vec2(0.5, 5.5)), []);
    assert_eq!(run_on(&start.after(Right.into()), Right), whole[1..]);
}

#[test]
fn a_click_straight_ahead_is_not_reached_the_long_way_round() {
    // The corridor over the trees ends on the cell that is clicked. The straight way passes a junction.
    let ring = r#"Maze(map: [".....", ".###.", "....S", ".#.##", "E#.##"])"#;
    let start = Driver::playing(ring, &["human"]).record::<Walk>().position().clone();
    assert_eq!(run_toward(&start, vec2(0.5, 2.5)), [Left; 4]);
}

#[test]
fn the_editor_always_keeps_one_entrance() {
    let mut draft = Planting::new(&MazeLevel::default());
    draft.paint(11, Ground::Tree);
    draft.paint(0, Ground::House);
    draft.paint(13, Ground::Entrance);
    draft.resize(3, 4);
    let mut ron = FieldWriter::new("Maze", 1);
    draft.write_as(&mut ron, super::draft::MAP_FIELDS);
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
    assert_eq!(game.count::<Lane>(), 6);
}

#[test]
fn the_experiment_fills_its_table() {
    let mut game = playing("human");
    game.click("Experiment");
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
    assert_eq!(game.record::<Walk>().position().forest.columns(), 29);
}
