use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::Commands;
use bevy_egui::egui::{self, Key};

use super::PuzzleView;
use crate::engine::Position;
use crate::games::blocks::Blocks;
use crate::games::tiles::Tiles;
use crate::gui::app::intents::Seek;
use crate::gui::app::transport::Timeline;
use crate::gui::frame::Finale;
use crate::gui::tests::Driver;

const EIGHT_STEPS: &str = "Tiles(tiles: [[4, 1, 3], [7, 2, 6], [5, 8, 0]])";

fn look<T: 'static>(game: &mut Driver, at: fn(&PuzzleView<Tiles>) -> T) -> T {
    game.app.world_mut().run_system_once(move |view: PuzzleView<Tiles>| at(&view)).unwrap()
}

/// The player has slid one tile, and A* has then found the way. The timeline is paused.
fn solved_after_a_move() -> Driver {
    let mut game = Driver::playing(EIGHT_STEPS, &["human"]);
    game.keys(&[Key::ArrowDown, Key::T]);
    game.wait_until("the search's end", |game| {
        look(game, |view| view.search.as_ref().unwrap().report.is_some())
    });
    game.ask(Seek(1));
    game
}

#[test]
fn a_watched_search_lies_between_the_players_moves_and_the_solution() {
    let mut game = solved_after_a_move();
    let moves = game.resource::<Timeline>().len;
    game.click("Watch the search");
    game.ask(Seek(1 + 2));
    assert!(look(&mut game, |view| view.watched_moment().unwrap().measures.expanded == 2
        && view.report().is_none()));
    let nodes = game.resource::<Timeline>().len - moves;
    game.ask(Seek(1 + nodes));
    assert!(look(&mut game, |view| view.watched_moment().unwrap().taken().unwrap().0.is_over()));
    assert_eq!(look(&mut game, |view| view.report().unwrap().measures.expanded + 1), nodes as u64);
    assert!(!game.has_ended());
    game.keys(&[Key::End]);
    assert!(game.has_ended());
}

#[test]
fn the_player_can_take_over_in_mid_solution() {
    let mut game = solved_after_a_move();
    game.ask(Seek(4));
    assert!(look(&mut game, |view| view.reason().is_some() && view.is_solving()));
    let action = game.record::<Tiles>().position().legal_moves()[0];
    let play =
        move |mut commands: Commands, view: PuzzleView<Tiles>| view.play(&mut commands, vec![action], false);
    game.app.world_mut().run_system_once(play).unwrap();
    game.settle();
    assert!(
        game.shows("5 / 5")
            && look(&mut game, |view| view.game.seats[0].is_human() && view.reason().is_none())
    );
}

#[test]
fn the_classic_screen_works_by_mouse_in_the_smallest_window() {
    let mut game = Driver::playing(EIGHT_STEPS, &["human"]);
    game.window = egui::vec2(640.0, 480.0);
    game.settle();
    game.click("Reset");
    assert!(game.shows("In order"));
    game.click_board(0.7, 0.7);
    assert!(game.shows("In order"), "a tile out of line with the gap moved");
    game.click_board(0.7, 2.7);
    assert_eq!(game.saved::<Tiles>().played, ["8", "7"]);

    game.play_instantly();
    for button in ["Solve BFS", "Solve DFS"] {
        game.click("Random");
        assert!(game.shows("Not in order"));
        game.click(button);
        game.wait_until("the solution's end", |game| game.has_ended());
        assert!(game.shows("nodes"));
    }
}

#[test]
fn hints_lead_to_a_shortest_solution_and_are_counted() {
    let mut game = Driver::playing(EIGHT_STEPS, &["human"]);
    for _ in 0..8 {
        game.keys(&[Key::H]);
        game.wait_until("a hint", |game| look(game, |view| view.hinted().is_some()));
        let cell = look(&mut game, |view| {
            view.game.position().tiles().iter().position(|&tile| Some(tile) == view.hinted())
        })
        .unwrap();
        game.click_board((cell % 3) as f32 + 0.7, (cell / 3) as f32 + 0.7);
    }
    game.wait_for("the fewest possible");
    assert_eq!(
        game.resource::<Finale>().0.as_ref().unwrap().result,
        Some(crate::profile::PersonalBest::Steps(8))
    );
    assert_eq!(game.saved::<Tiles>().hints, 8);
}

#[test]
fn a_search_that_gives_up_offers_a_longer_solution() {
    let mut game = Driver::playing(EIGHT_STEPS, &["bfs:memory=1kB"]);
    game.play_instantly();
    game.wait_for("memory limit");
    game.settle();
    game.click("Find a longer solution");
    game.wait_until("the solution's end", |game| game.has_ended());
}

#[test]
fn an_unsolvable_puzzle_is_named_with_no_search() {
    Driver::playing("Tiles(tiles: [[2, 1], [3, 0]])", &["human"]).wait_for("cannot be solved");
}

#[test]
fn blocks_move_by_click_and_by_key() {
    let mut game = Driver::playing(r#"Blocks(start: ["A..", "B#."], goal: ["...", "..A"])"#, &["human"]);
    game.click_board(0.7, 0.7);
    game.click_board(2.7, 0.7);
    game.keys(&[Key::ArrowDown]);
    assert_eq!(game.saved::<Blocks>().played, ["AR", "AR", "AD"]);
    assert!(game.resource::<Finale>().0.as_ref().unwrap().is_triumph);
}

#[test]
fn every_search_is_compared_in_a_table_and_a_chart() {
    let mut game = Driver::playing("Tiles(tiles: [[1, 2], [0, 3]])", &["human"]);
    let lowest = |game: &Driver, label: &str| {
        let places = game.texts().into_iter().zip(game.places_of_words()).filter(|(text, _)| *text == label);
        places.map(|(_, place)| place).max_by(|one, other| one.y.total_cmp(&other.y)).unwrap()
    };
    game.window.y = 1400.0;
    game.settle();
    game.click("Experiment");
    game.wait_for("Export CSV");
    assert!(game.shows("astar:heuristic=misplaced") && game.shows("Nodes expanded"), "{:?}", game.texts());
    game.click_at(lowest(&game, "memory"));
    assert!(game.shows("Bytes of memory") && !game.shows("Nodes expanded"));
}
