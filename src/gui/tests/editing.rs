use std::fs;

use bevy_egui::egui::Key;

use super::{Driver, file, starter};
use crate::games::tiles::Goal;
use crate::games::{GameKind, TicTacToe};
use crate::gui::Launch;
use crate::gui::app::intents::{OpenFile, OpenText};
use crate::gui::app::session::{EditLevel, Session};
use crate::gui::app::{Mode, Screen, TurnTo};
use crate::levels::{ImportHints, load_first};

#[test]
fn a_broken_save_keeps_the_level_until_a_good_one() {
    let (path, folder) = file("level.ron", "// Mine\nTicTacToe(name: \"Original\")");
    let mut game = Driver::launch(Launch { folders: vec![folder.path().to_owned()], ..Launch::default() });
    game.trigger(TurnTo(Mode::Lab));
    game.ask(OpenFile(path.clone()));
    game.wait_for("· Original");
    fs::write(&path, "TicTacToe(\n  nmae: \"Broken\",\n)").unwrap();
    game.wait_for("Line 2: there is no field `nmae`");
    assert!(game.shows("· Original"));
    // Many editors save by renaming a new file over the old.
    fs::write(folder.path().join("draft"), "TicTacToe(name: \"Mended\")").unwrap();
    fs::rename(folder.path().join("draft"), &path).unwrap();
    game.wait_for("· Mended");
    assert!(!game.shows("Line 2"));
}

#[test]
fn every_game_has_an_editor_that_proves_and_play_tests() {
    let mut game = Driver::start();
    for kind in GameKind::ALL.iter().copied() {
        game.ask(EditLevel(Session::new(starter(kind))));
        game.wait_for("Ready to play");
        game.click("Play-test");
        assert_eq!(game.resource::<Session>().level.setup, kind.starter());
        game.keys(&[Key::Escape]);
        assert_eq!(game.screen(), Screen::Editor);
        game.click("‹ Menu");
        assert_eq!(game.screen(), Screen::Menu);
    }
}

#[test]
fn a_position_survives_copy_and_paste() {
    let text = r#"TicTacToe(played: ["e"], seats: ["human", "external:command=x"])"#;
    let mut game = Driver::after(OpenText(text.into()));
    assert!(game.saved::<TicTacToe>().played == ["e"] && game.resource::<Session>().seats[1].is_human());
    game.ask(OpenText("hello".into()));
    game.wait_for("A problem with a file");
}

#[test]
fn a_maze_in_another_format_opens_when_it_is_dropped() {
    let (path, _folder) = file("dropped.txt", "#####\n#A B#\n#####\n");
    let mut game = Driver::start();
    game.drop_file(path);
    game.wait_for("dropped");
    assert_eq!(game.screen(), Screen::Game(GameKind::Maze));
}

#[test]
fn an_imported_file_is_read_again_with_the_flags_that_opened_it() {
    let (path, _folder) = file("puzzle.txt", "1 0 2\n3 4 5\n6 7 8\n");
    let mut hints = ImportHints::default();
    hints.tiles.goal = crate::games::tiles::import::GoalHint::Named(Goal::GapFirst);
    let level = Some((load_first(&path, &hints).unwrap(), Some(path.clone())));
    let mut game = Driver::launch(Launch { level, hints, ..Launch::default() });
    game.keys(&[Key::L]);
    game.wait_for("Not in order");
    fs::write(&path, "0 1 2\n3 4 5\n6 7 8\n").unwrap();
    game.wait_for("read again");
    assert!(game.shows("In order"), "{:?}", game.texts());
}
