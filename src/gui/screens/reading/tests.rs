use bevy_egui::egui::Pos2;
use tempfile::TempDir;

use crate::games::maze::MazeLevel;
use crate::gui::app::intents::{OpenFile, OpenText};
use crate::gui::app::session::Session;
use crate::gui::tests::{Driver, file};

fn opened(name: &str, text: &str) -> (Driver, TempDir) {
    let (path, folder) = file(name, text);
    (Driver::after(OpenFile(path)), folder)
}

fn shortest(game: &Driver) -> Option<usize> {
    game.resource::<Session>().level.setup.get::<MazeLevel>().unwrap().shortest()
}

#[test]
fn a_clean_file_is_told_in_a_line_and_a_click_exchanges_its_ends() {
    let (mut game, _folder) = opened("a.txt", "#####\n#S.E#\n#####");
    game.wait_for("from 2,2 to 2,4");
    game.click("Check the reading");
    game.wait_for("How this file was read");
    // The last row is the rarest symbol's: `E`.
    game.click("Start");
    game.wait_for("from 2,4 to 2,2");
    game.click("Play it");
    game.wait_until("the new game", |game| game.resource::<Session>().level.to_ron().contains("#E.S#"));
    assert!(!game.shows("How this file was read"));
}

#[test]
fn a_symbol_with_no_meaning_is_given_one() {
    let (mut game, _folder) = opened("a.txt", "######\n#S.7.#\n#.##E#\n######");
    game.wait_for("what `7` means");
    let seven = nearest(&game, "7", 0.0);
    game.click_at(nearest(&game, "Path", seven.y));
    game.wait_for("Play it");
    game.click("Play it");
    game.wait_for("Check the reading");
    assert_eq!(shortest(&game), Some(4));
}

#[test]
fn both_readings_are_shown_with_no_word_of_flags() {
    let text = "S 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 1 0 1\n1 1 1 1 E";
    let (dropped, _folder) = opened("a.txt", text);
    for mut game in [dropped, Driver::after(OpenText(text.into()))] {
        game.wait_for("`0` wall, `1` path");
        assert!(game.shows("`1` wall, `0` path") && !game.shows("--"));
        // The last is the one in which 0 is the wall.
        game.click("Choose this");
        game.wait_for("Play it");
        game.click("Play it");
        game.wait_until("the game", |game| !game.shows("How this file was read") && game.shows("Hint"));
        assert_eq!(shortest(&game), Some(8));
    }
}

/// Where this label is written nearest to a height.
fn nearest(game: &Driver, label: &str, y: f32) -> Pos2 {
    let places = game.texts().into_iter().zip(game.places_of_words()).filter(|&(text, _)| text == label);
    places.map(|(_, place)| place).min_by_key(|place| (place.y - y).abs() as u32).unwrap()
}

#[test]
fn a_file_of_several_games_offers_them_all_and_shows_comments() {
    let (mut game, _folder) =
        opened("a.sgf", "(;SZ[3]GN[First];B[a1];W[b2]C[A poor start])(;SZ[4]GN[Second];B[b2])");
    game.wait_for("ONE OF 2");
    game.click("Play it");
    game.wait_for("A poor start");
}

#[test]
fn a_demanding_seat_is_held_until_the_player_agrees() {
    let (mut game, _folder) = opened("a.ron", r#"TicTacToe(seats: ["human", "mcts:memory=900GB"])"#);
    game.wait_for("A demanding agent");
    assert_eq!(game.resource::<Session>().seats[1].to_string(), "mcts:memory=1GB");
    game.click("Allow it");
    assert_eq!(game.resource::<Session>().seats[1].to_string(), "mcts:memory=900GB");
    assert!(!game.shows("A demanding agent"));
}
