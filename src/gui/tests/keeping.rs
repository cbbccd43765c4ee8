//! Nothing that a person made is lost without their say.

use std::fs;

use bevy_egui::egui::Key;

use super::{Driver, file, starter};
use crate::games::maze::Walk;
use crate::games::{GameKind, TicTacToe};
use crate::gui::app::intents::{
    Exit, Intent, Leave, OpenFile, OpenJourney, OpenLevel, OpenSettings, Resign, Restart,
};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::screens::kept::{ExportKept, ImportKept};
use crate::profile::KeptGame;

const EMPTY_BOARD: &str = "tictactoe/01-empty-board.ron";

/// The moves of each unfinished game, the latest first.
fn kept_games(game: &Driver) -> Vec<String> {
    let games = KeptGame::unfinished(game.resource::<Persistence>(), "");
    games.iter().map(|game| game.level.replay.played.join(" ")).collect()
}

/// Exits, and starts again with the same data folder.
pub(super) fn restarted(mut game: Driver, home: &tempfile::TempDir) -> Driver {
    game.exit();
    drop(game);
    Driver::at_home(home.path())
}

/// In a window that is tall enough for all of it.
fn open_settings(game: &mut Driver) {
    game.window.y = 1100.0;
    game.ask(OpenSettings);
}

#[test]
fn a_level_that_is_in_no_file_keeps_its_stars() {
    let mut game = Driver::straight_to_play(r#"Maze(map: ["S.E"])"#, &["human"]);
    game.keys(&[Key::ArrowRight, Key::ArrowRight]);
    game.wait_for("Home at last!");
    let key = game.resource::<Session>().level.content_key();
    assert_eq!(game.resource::<Persistence>().score(&key).map(|score| score.stars), Some(3));
}

#[test]
fn each_level_keeps_its_game_through_an_exit_until_it_is_thrown_away() {
    let (home, mut game) = Driver::at_new_home();
    for level in [r#"TicTacToe(name: "One")"#, r#"TicTacToe(name: "Two", moves: ["a"])"#] {
        game.open_in_play(level, &["human", "human"]);
        game.click_board(1.5, 1.5);
    }
    let mut game = restarted(game, &home);
    game.ask(Leave);
    game.click("All games");
    assert!(game.shows("Two, move 1"), "{:?}", game.texts());
    let card = game.place_of("Continue");
    game.click_at(card + bevy_egui::egui::vec2(100.0, 0.0));
    assert!(game.shows("One, move 1") && game.shows("Two, move 1"), "{:?}", game.texts());
    game.click("Throw away");
    game.click("For good?");
    assert!(!game.shows("One, move 1"));
    game.click("Continue");
    assert_eq!(game.resource::<Session>().level.name.text, "Two");
    assert_eq!(kept_games(&restarted(game, &home)), ["e"]);
}

#[test]
fn the_board_that_was_left_goes_on_or_asks_if_the_rival_is_another() {
    let mut game = Driver::straight_to_play("TicTacToe()", &["human", "minimax"]);
    game.click_board(1.5, 1.5);
    game.wait_for("Ask me why");
    game.open_in_play("TicTacToe()", &["human", "minimax"]);
    assert_eq!(game.saved::<TicTacToe>().played.len(), 2);
    for (answer, moves, games) in [("Continue", 2, 1), ("New game", 0, 0)] {
        game.open_in_play("TicTacToe()", &["human", "random"]);
        game.click(answer);
        assert_eq!((game.saved::<TicTacToe>().played.len(), kept_games(&game).len()), (moves, games));
    }
}

#[test]
fn restarting_and_resigning_ask_first() {
    let mut game = Driver::in_play("TicTacToe()", &["human", "human"]);
    game.keys(&[Key::R]);
    assert!(!game.shows("Start again?"), "there is nothing to lose yet");
    for (wish, yes) in [(Intent::from(Restart), "Start again"), (Resign.into(), "Resign")] {
        game.click_board(1.5, 1.5);
        game.ask(wish.clone());
        game.click("Keep playing");
        assert!(game.saved::<TicTacToe>().played == ["e"] && kept_games(&game) == ["e"] && !game.has_ended());
        game.ask(wish);
        game.click(yes);
        assert_eq!(kept_games(&game), [""; 0]);
    }
    assert!(game.has_ended());
}

#[test]
fn move_5_001_is_kept_and_the_end_clears_the_game() {
    let level = format!(r#"Maze(map: ["S..E"], played: ["{}"])"#, "R L ".repeat(2_500));
    let mut game = Driver::straight_to_play(&level, &["human"]);
    game.keys(&[Key::ArrowRight, Key::Escape]);
    game.click("All games");
    game.click("Continue");
    assert_eq!(game.saved::<Walk>().played.len(), 5_001);
    game.keys(&[Key::ArrowRight; 2]);
    assert!(game.has_ended() && kept_games(&game).is_empty());
}

#[test]
fn a_new_deal_leaves_the_last_puzzle_kept() {
    let mut game = Driver::playing("Tiles(tiles: [[1, 2, 3], [4, 0, 5], [7, 8, 6]])", &["human"]);
    game.click("Got it");
    game.keys(&[Key::ArrowRight]);
    game.click("Reset");
    game.keys(&[Key::ArrowRight]);
    assert_eq!(kept_games(&game), ["8", "4"]);
}

#[test]
fn taking_the_winners_seat_sets_no_record() {
    let mut game = Driver::playing("TicTacToe()", &["minimax", "minimax"]);
    game.ask(OpenLevel(EMPTY_BOARD.to_owned()));
    game.play_to_the_end();
    game.click("Minimax");
    game.click("You");
    assert_eq!(game.resource::<Session>().best_score(game.resource()), None);
}

#[test]
fn a_trained_model_outlives_the_window_and_goes_only_when_told() {
    let (home, mut game) = Driver::at_new_home();
    let file = home.path().join("models/qlearning-in-training.ron");
    let open_training = |game: &mut Driver| {
        game.open(starter(GameKind::TicTacToe), &["human", "human"]);
        game.click("Train");
    };
    let summary = |game: &Driver| {
        game.texts().into_iter().find(|text| text.contains("positions right")).map(str::to_owned)
    };
    open_training(&mut game);
    game.click("Train");
    game.wait_for("Train again");
    let learnt = summary(&game);

    let mut game = restarted(game, &home);
    open_training(&mut game);
    game.wait_for("Train again");
    assert_eq!(summary(&game), learnt);
    game.click("Start over");
    game.click("Cancel");
    game.click("Stop once it makes no mistake");
    game.click("Go on");
    game.wait_until("more learning", |game| summary(game) != learnt);
    assert!(file.exists());
    game.click("Start over");
    game.click("Throw away");
    game.exit();
    assert!(!file.exists());
}

#[test]
fn a_pack_is_on_the_map_again_after_an_exit() {
    let (home, mut game) = Driver::at_new_home();
    game.ask(OpenFile(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/pack-1").into()));
    game.wait_for("Pack");
    let mut game = restarted(game, &home);
    assert!(game.shows("Pack"));
    game.ask(OpenJourney);
    assert!(restarted(game, &home).shows("Straight on"));
}

#[test]
fn settings_import_list_and_export_all_that_is_kept() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Driver::start());
    open_settings(&mut game);
    game.ask(ImportKept(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/export-1.zip").into()));
    for row in [
        "New files: 4",
        "Empty board, move 2 · Ana · Luis",
        "Edited in the Lab · Slides",
        "Answers to lessons: 1",
    ] {
        assert!(game.shows(row), "{row} {:?}", game.texts());
    }
    game.click("Throw away");
    game.click("For good?");
    let file = folder.path().join("all.zip");
    game.ask(ExportKept(file.clone()));
    assert_eq!(crate::profile::Store::default().import(&file).map(|imported| imported.files), Ok(3));
    game.click("Continue");
    assert!(game.shows("2 won · 0:5") && game.shows("1 won · 0:47"), "{:?}", game.texts());
}

#[test]
fn an_export_that_is_opened_as_any_file_is_imported() {
    let game =
        Driver::after(OpenFile(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/export-1.zip").into()));
    assert!(game.shows("New files: 4") && kept_games(&game).len() == 1, "{:?}", game.texts());
}

#[test]
fn settings_name_a_game_once_and_no_defender() {
    let mut game =
        Driver::in_play(r#"TicTacToe(name: "Tic-tac-toe", challenge: Draw)"#, &["human", "minimax"]);
    game.click_board(1.5, 1.5);
    game.wait_for("Ask me why");
    open_settings(&mut game);
    assert!(game.texts().contains(&"Tic-tac-toe, move 2"), "{:?}", game.texts());
}

#[test]
fn a_damaged_profile_is_told_of_and_play_goes_on() {
    let (_, home) = file("profile.ron", "Profile(\n    muted: true,\n    volu");
    let game = Driver::at_home(home.path());
    assert!(game.shows("A whole copy is kept") && !game.shows("delete"), "{:?}", game.texts());
    let mut game = restarted(game, &home);
    assert!(game.resource::<Persistence>().settings().muted && !game.shows("A whole copy"));
    open_settings(&mut game);
    assert!(game.shows("Damaged file · profile.ron"));
}

#[test]
fn exiting_asks_only_while_work_cannot_be_written() {
    let (_, home) = file("games", "a file in the folder's place");
    let mut game = Driver::at_home(home.path());
    game.open_in_play("TicTacToe()", &["human", "human"]);
    game.click_board(1.5, 1.5);
    game.wait_for("was not saved");
    game.click("Close");
    game.keys(&[Key::Tab]);
    game.ask(Exit);
    assert!(game.shows("could not be kept") && !game.has_exited);
    assert_eq!(game.focus_ring, None, "the page underneath must give up the focus");
    game.choose_by(Key::Tab, "Cancel");
    fs::remove_file(home.path().join("games")).unwrap();
    assert_eq!(kept_games(&restarted(game, &home)), ["e"]);
}
