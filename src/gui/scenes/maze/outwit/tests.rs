use bevy_egui::egui::{Key, vec2};

use crate::engine::Spec;
use crate::games::maze::Walk;
use crate::gui::app::intents::{OpenLevel, TakeSeat};
use crate::gui::board::Stage;
use crate::gui::tests::Driver;

fn stop(name: &str) -> Driver {
    stop_between(name, &["human"])
}

fn stop_between(name: &str, seats: &[&str]) -> Driver {
    let (_, level) = crate::levels::shipped().find(|(path, _)| path.contains(name)).unwrap();
    let mut game = Driver::in_play(&level.unwrap().to_ron(), seats);
    game.play_instantly();
    game
}

fn played(game: &mut Driver) -> String {
    game.saved::<Walk>().played.join(" ")
}

#[test]
fn she_waits_by_key_button_or_tap_is_caught_and_takes_it_back() {
    let mut game = stop("wolf-02");
    game.keys(&[Key::Space]);
    game.click("Wait");
    game.click_board(1.5, 1.5);
    game.wait_for("Caught!");
    assert_eq!((played(&mut game).as_str(), game.stars()), ("W W W", None));
    game.click("Undo");
    game.keys(&[Key::Z, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight, Key::ArrowDown]);
    // A tap far away is still one step.
    (0..3).for_each(|_| game.click_board(5.5, 4.5));
    game.wait_for("the wolf goes hungry");
    assert_eq!((played(&mut game).as_str(), game.stars()), ("W D D R D R R R", Some(3)));
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move_with_its_reason() {
    let mut game = stop("wolf-01");
    game.keys(&[Key::ArrowDown, Key::H]);
    game.wait_for("lure him to the marked spot");
    game.keys(&[Key::H]);
    game.wait_for("Go left: that draws him");
}

#[test]
fn a_search_gets_past_the_wolf_and_a_walker_refuses() {
    let mut game = stop("wolf-02");
    game.ask(TakeSeat(0, Spec::named("tremaux")));
    game.wait_for("knows nothing of the wolf");
    game.ask(TakeSeat(0, Spec::named("bfs")));
    game.wait_for("the wolf goes hungry");
    assert_eq!((played(&mut game).as_str(), game.stars()), ("W D D R D R R R", None));
}

#[test]
fn a_tree_is_planted_moved_and_fools_her() {
    let mut game = stop("fool-01");
    game.click_board(2.5, 4.5);
    game.click_board(6.5, 3.5);
    game.wait_for("No trees left. Pick one");
    game.click_board(2.5, 4.5);
    game.keys(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::G]);
    game.wait_for("She will go round for ever");
    assert_eq!((played(&mut game).as_str(), game.stars()), ("r5c3 r5c3 r4c7 go", Some(3)));
}

#[test]
fn a_frontier_is_picked_to_the_house() {
    let mut game = stop("be-01");
    game.click_board(7.5, 2.5);
    game.wait_for("Pick one of the cells with numbers");
    let start = game.record::<Walk>().position().clone();
    let (_, appraisal) = crate::jobs::block_on(crate::games::maze::outwit::solve(&start)).unwrap();
    for name in appraisal.solution {
        let (row, column) = name[1..].split_once('c').unwrap();
        game.click_board(column.parse::<f32>().unwrap() - 0.5, row.parse::<f32>().unwrap() - 0.5);
    }
    game.wait_for("The best way, in 12 looks");
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn the_mole_says_how_far_it_sees_and_its_hints_are_about_it() {
    let mut game = stop_between("mole-01", &["human", "minimax"]);
    game.wait_for("I see 3 moves ahead");
    game.click_board(2.5, 2.5);
    game.wait_until("the mole's answer", |game| game.saved::<crate::games::TicTacToe>().played.len() == 2);
    game.keys(&[Key::H]);
    game.wait_for("The trap has closed. I win in 2 moves.");
}

#[test]
fn the_editor_places_the_wolf_and_judges_the_chase() {
    let mut game = Driver::in_play(r#"Maze(map: ["S....", ".#.#.", "...#.", "....E"])"#, &["human"]);
    game.ask(crate::gui::app::intents::EditGame);
    game.click("6 Wolf");
    game.click_board(4.5, 2.5);
    game.wait_for("she gets past the wolf in 8 turns");
    game.click_board(1.5, 0.5);
    game.wait_for("she cannot get past the wolf");
}

#[test]
fn on_a_small_screen_the_rule_comes_first_and_the_board_has_room() {
    for window in [vec2(360.0, 553.0), vec2(390.0, 740.0), vec2(480.0, 400.0)] {
        let mut game = Driver::start();
        game.window = window;
        game.ask(OpenLevel("maze/wolf-02-let-him-come.ron".to_owned()));
        assert!(
            game.shows("Two steps for each") && game.resource::<Stage>().area().height() > 200.0,
            "{window}"
        );
        game.click("Got it ›");
        assert!(game.shows("Tap beside her"));
        game.click("Wait");
        game.wait_for("Two steps for each");
    }
}
