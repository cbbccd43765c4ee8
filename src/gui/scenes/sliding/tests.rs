use bevy_egui::egui::{self, Key, Modifiers};

use super::SlidingScene;
use crate::engine::Position;
use crate::games::blocks::Blocks;
use crate::games::tiles::Tiles;
use crate::gui::scene::Scene;
use crate::gui::tests::Driver;

const EIGHT_STEPS: &str = "Tiles(tiles: [[4, 1, 3], [7, 2, 6], [5, 8, 0]])";

fn tiles(game: &Driver) -> &SlidingScene<Tiles> {
    game.resource()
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
    assert_eq!(tiles(&game).played(), ["8", "7"]);

    game.play_instantly();
    for button in ["Solve BFS", "Solve DFS"] {
        game.click("Random");
        assert!(game.shows("Not in order"));
        game.click(button);
        game.wait_until("the solution's end", |game| tiles(game).table.position().is_over());
        assert!(game.shows("nodes"));
    }
}

#[test]
fn hints_lead_to_a_shortest_solution_but_set_no_record() {
    let mut game = Driver::playing(EIGHT_STEPS, &["human"]);
    for _ in 0..8 {
        game.press(Key::H, Modifiers::NONE);
        game.wait_until("a hint", |game| tiles(game).hinted().is_some());
        let board = tiles(&game).table.position();
        let cell = board.tiles().iter().position(|&tile| Some(tile) == tiles(&game).hinted()).unwrap();
        game.click_board((cell % 3) as f32 + 0.7, (cell / 3) as f32 + 0.7);
    }
    game.wait_for("the fewest possible");
    assert_eq!(tiles(&game).ending().unwrap().result, None);
}

#[test]
fn a_search_that_gives_up_offers_a_longer_solution() {
    let mut game = Driver::playing(EIGHT_STEPS, &["bfs:memory=1kB"]);
    game.play_instantly();
    game.wait_for("memory limit");
    game.settle();
    game.click("Find a longer solution");
    game.wait_until("the solution's end", |game| tiles(game).table.position().is_over());
}

#[test]
fn an_unsolvable_puzzle_is_named_at_once() {
    assert!(Driver::playing("Tiles(tiles: [[2, 1], [3, 0]])", &["human"]).shows("cannot be solved"));
}

#[test]
fn blocks_move_by_click_and_by_key() {
    let mut game = Driver::playing(r#"Blocks(start: ["A..", "B#."], goal: ["...", "..A"])"#, &["human"]);
    game.click_board(0.7, 0.7);
    game.click_board(2.7, 0.7);
    game.press(Key::ArrowDown, Modifiers::NONE);
    let scene = game.resource::<SlidingScene<Blocks>>();
    assert_eq!(scene.played(), ["AR", "AR", "AD"]);
    assert!(scene.ending().is_some_and(|ending| ending.is_triumph));
}
