//! Ask me why, hints, Review, and what is shown after a puzzle.

use bevy_egui::egui::{self, Key};

use super::Driver;
use super::keeping::restarted;
use crate::games::TicTacToe;
use crate::games::blocks::Blocks;
use crate::gui::app::Mode;
use crate::gui::app::intents::Leave;
use crate::gui::app::persistence::Persistence;
use crate::gui::board::Stage;
use crate::gui::frame::Layout;
use crate::profile::FINISHED;

/// X wins by g and then c or d.
const FORK: &str = r#"TicTacToe(moves: ["a", "b", "e", "i"], challenge: Win)"#;

fn playing(level: &str, seats: &[&str]) -> Driver {
    let mut game = Driver::straight_to_play(level, seats);
    game.click("Got it ›");
    game
}

/// O answers the middle with a side, which loses, and then blocks as well as it can.
fn lose_to_the_wolf(game: &mut Driver) {
    game.open_in_play(r#"TicTacToe(moves: ["e"])"#, &["minimax", "human"]);
    game.chalk("b");
    while !game.has_ended() {
        game.wait_until("a reply", |game| game.has_ended() || game.shows("Your move"));
        let free = crate::engine::Position::legal_moves(game.record::<TicTacToe>().position());
        free.first().inspect(|cell| game.chalk(&cell.letter().to_string()));
    }
    game.wait_for("Review");
}

#[test]
fn asking_why_stays_in_play_and_is_free_but_the_answer_is_not() {
    for (opens_lab, earned) in [(false, 3), (true, 2)] {
        let mut game = playing(FORK, &["human", "minimax"]);
        game.chalk("g");
        game.wait_for("Ask me why");
        game.click("Ask me why ›");
        assert_eq!(*game.resource::<bevy::prelude::State<Mode>>().get(), Mode::Play);
        assert!(
            game.shows("I weighed 4 moves") && game.shows("that is for you to find"),
            "{:?}",
            game.texts()
        );
        assert_eq!(game.drawn_words().iter().filter(|tag| tag.ends_with('✗')).count(), 3);
        game.keys(&[Key::L, Key::L][..if opens_lab { 2 } else { 0 }]);
        game.chalk("cd");
        game.wait_for("You saw what I did not");
        assert_eq!(game.stars(), Some(earned));
    }
}

#[test]
fn the_lab_is_free_while_it_tells_only_why_a_rival_moved() {
    let mut game = playing("TicTacToe()", &["human", "minimax"]);
    game.chalk("e");
    game.wait_for("Ask me why");
    game.click("Ask me why ›");
    assert!(game.shows("I expect you to play 1") && game.drawn_words().contains(&"1".to_owned()));

    let mut game = playing(r#"TicTacToe(moves: ["a", "b", "e", "i"])"#, &["human", "easy"]);
    game.chalk("g");
    game.wait_for("Ask me why");
    game.keys(&[Key::L, Key::L]);
    game.chalk("cd");
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn a_hint_is_about_the_position_on_the_board() {
    let mut game = playing(r#"TicTacToe(hint: "Take the centre.")"#, &["human", "human"]);
    game.chalk("aeb");
    game.click("Hint");
    game.wait_for("The best move blocks a line");

    let level = r#"Tiles(tiles: [[1, 2, 3], [4, 0, 6], [7, 5, 8]], hint: "The 5 goes up.")"#;
    let mut game = playing(level, &["human"]);
    game.keys(&[Key::ArrowUp, Key::H]);
    game.wait_for("The 8 can be the next to settle in its place, in one step");
    game.keys(&[Key::H]);
    game.wait_for("It takes the 8 to its place");

    let level = r##"Blocks(start: ["AB.", "#.#"], goal: ["..A", "..."])"##;
    let mut game = playing(level, &["human"]);
    game.keys(&[Key::H]);
    game.wait_for("One other piece has to move before a load does");
    game.keys(&[Key::H]);
    game.wait_for("It makes room for a load");

    let mut game = playing(r#"Maze(map: [".S.#E", ".###.", "....."], hint: "Turn round.")"#, &["human"]);
    game.keys(&[Key::ArrowRight, Key::H]);
    game.wait_for("chimney smoke");
    game.keys(&[Key::H]);
    game.wait_for("go left. This is a dead end");
    game.keys(&[Key::ArrowLeft, Key::H]);
    game.wait_for("leads away from the house at first, but no way is better: 9 steps");
}

#[test]
fn a_review_opens_on_the_deciding_move_and_asks_before_it_tells() {
    let mut game = Driver::start();
    lose_to_the_wolf(&mut game);
    let played = game.saved::<TicTacToe>().played;
    game.click("Review");
    game.wait_for("You were holding a draw here");
    assert!(game.shows("turned at move 1") && game.shows("Your b let me play") && game.shows("Your chance"));
    let drawn = game.drawn_words();
    assert!(["??", "i"].iter().all(|words| drawn.contains(&words.to_string())), "{drawn:?}");
    game.chalk("d");
    game.wait_for("Not d.");
    game.click("Show me");
    game.wait_for("It takes a corner");
    game.chalk("g");
    game.wait_for("Yes, g!");

    game.click("Play from here");
    game.wait_for("Ask me why");
    assert_eq!(game.saved::<TicTacToe>().played[0], "g");
    game.click("Back to my game");
    game.wait_for("Your b let me play");
    game.click("Done");
    game.wait_for("The wolf wins");
    let (saved, kept) = (game.saved::<TicTacToe>(), game.resource::<Persistence>().kept_in(FINISHED));
    assert_eq!((saved.played, saved.hints, saved.variations.len(), kept.len()), (played, 0, 1, 1));
}

#[test]
fn a_finished_game_is_reviewed_after_a_restart() {
    let (home, mut game) = Driver::at_new_home();
    lose_to_the_wolf(&mut game);
    let mut game = restarted(game, &home);
    game.window.y = 1400.0;
    game.ask(Leave);
    game.click("All games");
    let row = game.place_of("Tic-tac-toe");
    let texts = game.texts().into_iter().zip(game.places_of_words());
    let buttons = texts.filter(|(text, place)| *text == "Choose…" && place.y > row.y).map(|(_, place)| place);
    let nearest = buttons.min_by(|a, b| a.distance(row).total_cmp(&b.distance(row))).unwrap();
    game.click_at(nearest);
    assert!(game.shows("Lost · "), "{:?}", game.texts());
    game.click("Review");
    game.wait_for("Your b let me play");
    assert_eq!(game.resource::<Persistence>().kept_in(FINISHED).len(), 1);
}

#[test]
fn nothing_that_is_said_or_shown_at_the_end_covers_the_board() {
    for window in [[360.0, 553.0], [740.0, 340.0], [1280.0, 720.0]] {
        let mut game = Driver::start();
        game.window = window.into();
        let is_clear = |game: &Driver| {
            let board = game.resource::<Layout>().board;
            assert!(game.places_of_words().iter().all(|&place| !board.contains(place)), "{:?}", game.texts());
        };
        game.open_in_play("Ultimate()", &["human", "human"]);
        is_clear(&game);
        lose_to_the_wolf(&mut game);
        assert!(game.shows("Do come again"), "{:?}", game.texts());
        is_clear(&game);
        game.click("Review");
        game.wait_for("Can you find a better move");
        is_clear(&game);
    }
}

#[test]
fn a_solved_puzzle_is_set_beside_what_the_searches_looked_at() {
    let mut game = playing(r#"Maze(map: ["...S.E"])"#, &["human"]);
    game.keys(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]);
    game.wait_for("BFS and A*");
    game.click("BFS and A*");
    game.wait_until("both searches", |game| game.shows("You: 4") && !game.shows("Thinking"));
    assert!(game.shows("Solved: 4 steps") && game.shows("A*: 3") && game.shows("Solved: 2 steps"));
    game.click("Done");
    game.wait_for("Home at last");
}

#[test]
fn one_undo_takes_back_a_whole_drag() {
    let mut game = playing(r#"Blocks(start: ["A...."], goal: ["....A"])"#, &["human"]);
    for cells in [&[0.7, 1.7][..], &[1.7, 2.7, 3.7]] {
        let stage = game.resource::<Stage>();
        let points: Vec<egui::Pos2> =
            cells.iter().map(|&x| stage.to_screen([x, 0.7].into()).to_array().into()).collect();
        game.drag(points[0], &points);
    }
    assert_eq!(game.saved::<Blocks>().played.len(), 3);
    game.click("Undo");
    assert_eq!(game.saved::<Blocks>().played, ["AR"]);
}
