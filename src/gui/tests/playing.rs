use bevy::prelude::Sprite;
use bevy_egui::egui::{self, Key};

use super::{Driver, file, quick_agents, starter};
use crate::engine::History;
use crate::games::{GameKind, Hex, TicTacToe};
use crate::gui::app::Screen;
use crate::gui::app::intents::{OpenFile, Restart, Seek, StepBack, StepForward};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::scenes::Thinking;
use crate::levels::{Level, Replay};
use crate::profile::PersonalBest;
use crate::record::Finish;

#[test]
fn every_game_is_entered_played_wound_back_and_left() {
    let mut game = Driver::start();
    let at_the_menu = game.count::<Sprite>();
    for (kind, width) in GameKind::ALL.iter().copied().flat_map(|kind| [(kind, 1280.0), (kind, 640.0)]) {
        game.window = egui::vec2(width, width * 0.75);
        game.open(starter(kind), quick_agents(kind));
        assert_eq!(game.screen(), Screen::Game(kind));
        assert!(game.count::<Sprite>() > at_the_menu, "{kind:?} has no entities");
        game.play_to_the_end();
        game.ask(StepBack);
        assert!(!game.has_ended(), "{kind:?}");
        game.ask(StepForward);
        assert!(game.has_ended(), "{kind:?}");
        game.click("‹ Menu");
        assert_eq!((game.screen(), game.count::<Sprite>()), (Screen::Menu, at_the_menu));
    }
}

#[test]
fn a_person_plays_by_mouse_and_undoes() {
    let mut game = Driver::playing("TicTacToe()", &["human", "human"]);
    game.chalk("aadbec");
    assert!(game.shows("X wins") && game.shows("5 / 5"), "the click on a taken cell must not count");
    game.click("Undo");
    assert!(game.shows("4 / 4") && !game.shows("X wins"));
}

#[test]
fn a_person_plays_by_keyboard() {
    let mut game = Driver::playing("TicTacToe()", &["human", "minimax"]);
    game.keys(&[Key::ArrowRight, Key::Enter]);
    game.wait_for("2 / 2");
    game.keys(&[Key::Escape]);
    game.click("All games");
    game.click("Continue");
    game.keys(&[Key::L]);
    assert_eq!(game.resource::<Session>().level.replay.played[0], "e");
    assert!(game.shows("2 / 2"));
    game.keys(&[Key::Z]);
    assert!(game.shows("0 / 0"), "undo must reach the person's own move in a loaded game too");
}

#[test]
fn an_agent_that_swaps_gives_its_chance_for_its_new_colour() {
    let level = r#"Hex(size: 9, board: Rhombus, swap: true, moves: ["e5"])"#;
    let mut game = Driver::playing(level, &["human", "best:iterations=200"]);
    game.wait_for("1 / 1");
    assert!(game.shows("for Red") && !game.shows("for Blue"), "{:?}", game.texts());
}

#[test]
fn a_wrong_try_is_refuted_and_a_right_one_is_remembered() {
    let (path, _folder) = file("win.ron", r#"TicTacToe(moves: ["a", "d", "b", "e"], challenge: Win)"#);
    let mut game = Driver::after(OpenFile(path));
    game.wait_for("There is a sure way");
    game.keys(&[Key::L]);
    assert!(game.shows("X to move and win"));
    game.click("Got it");
    game.click_board(0.5, 2.5);
    game.wait_for("g does not work. The defence answers f");
    game.click("Try again");
    game.click_board(2.5, 0.5);
    game.wait_for("Challenge met");
    let score = game.resource::<Session>().best_score(game.resource());
    assert_eq!(score.map(|score| score.best), Some(PersonalBest::Won));
}

#[test]
fn a_blunder_is_graded_and_can_be_taken_back() {
    let mut game = Driver::playing(r#"TicTacToe(moves: ["a", "d", "b", "e"])"#, &["human", "minimax"]);
    game.click("Got it");
    game.click("Grade my moves");
    game.click_board(0.5, 2.5);
    game.wait_for("g: blunder");
    assert!(game.shows("1 / 1"), "the opponent must wait for the offer to be answered");
    game.click("Try again");
    assert!(game.shows("0 / 0"));
}

#[test]
fn a_review_finds_the_turning_point() {
    let mut game =
        Driver::playing(r#"TicTacToe(played: ["e", "b", "a", "i", "g", "d", "c"])"#, &["human", "human"]);
    game.click("Review");
    game.wait_for("b allowed");
    assert!(game.shows("O was holding a draw here") && game.shows("b ??"));
}

#[test]
fn a_program_that_cannot_start_forfeits() {
    let mut game = Driver::playing("TicTacToe()", &["external:command=recreo-no-such-program", "human"]);
    game.wait_for("X forfeits");
}

#[test]
fn a_move_made_while_wound_back_erases_nothing() {
    let mut game = Driver::playing(r#"TicTacToe(played: ["e", "b", "a"])"#, &["human", "human"]);
    game.ask(Seek(1));
    game.click_board(2.5, 2.5);
    assert_eq!(game.saved::<TicTacToe>().played, ["e", "i"]);
    game.keys(&[Key::Comma, Key::V, Key::End]);
    assert_eq!(game.saved::<TicTacToe>().played, ["e", "b", "a"]);
}

#[test]
fn a_restarted_game_saves_the_seed_that_repeats_it() {
    let mut game = Driver::playing("Hex(size: 5)", &["random", "random"]);
    let finish = |game: &mut Driver| {
        game.play_to_the_end();
        game.saved::<Hex>()
    };
    let first = finish(&mut game);
    game.ask(Restart);
    let second = finish(&mut game);
    let level = Level {
        replay: Replay { played: Vec::new(), ..second.clone() },
        ..game.resource::<Session>().level.clone()
    };
    game.ask(OpenGame(Session::new(level)));
    assert_eq!(finish(&mut game).played, second.played);
    assert_ne!(first.played, second.played);
}

#[test]
fn an_agent_that_panics_forfeits_and_the_window_stays() {
    let mut game = Driver::playing("TicTacToe()", &["mcts:time=1h,memory=20MB", "human"]);
    let world = game.app.world_mut();
    let mut thinking = world.query::<&mut Thinking<TicTacToe>>().single_mut(world).unwrap();
    *thinking = Thinking::start(History::new(thinking.position), || panic!("out of cheese"));
    game.wait_for("out of cheese");
    assert_eq!(game.saved::<TicTacToe>().result.map(|(finish, _)| finish), Some(Finish::SecondWins));
    game.click("‹ Menu");
    assert_eq!(game.screen(), Screen::Menu);
}
