//! A student's Python in the window, and a class's tournament.

use std::fs;

use super::{Driver, file};
use crate::class::ClassMatch;
use crate::engine::Position;
use crate::games::{GameKind, TicTacToe};
use crate::gui::Launch;
use crate::gui::app::intents::{OpenText, Seek, ShareLink};
use crate::levels::Level;

#[test]
fn a_dropped_search_is_drawn_and_runs_again_when_it_is_saved() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Driver::start());
    let file = folder.path().join("solution.py");
    fs::copy("tests/classes/astar/right.py", &file).unwrap();
    game.drop_file(file.clone());
    game.wait_for("9 of 9");
    game.ask(Seek(1));
    assert!(game.shows("0 + 6 = 6"), "{:?}", game.texts());
    fs::write(&file, "def search(problem):\n    return 1 / 0\n").unwrap();
    game.wait_for("line 2: ZeroDivisionError");

    game.ask(ShareLink);
    let link = game.clipboard.clone();
    game.ask(OpenText(link));
    game.wait_until("our own search", |game| game.shows("Press Step") || game.shows("It takes"));
    assert!(!game.shows("SOLUTION.PY"));
}

#[test]
fn a_dropped_player_takes_the_seat_and_its_minimax_has_a_tree() {
    let (file, _folder) = file("mine.py", "def choose(game):\n    raise KeyError(1)\n");
    let mut game = Driver::playing("TicTacToe()", &["random", "random"]);
    game.drop_file(file.clone());
    game.wait_for("KeyError");
    fs::copy("tests/classes/minimax/wrong-short-sighted.py", &file).unwrap();
    game.wait_until("a whole game", |game| game.record::<TicTacToe>().position().is_over());
    game.click("Tree");
    game.wait_for("0 of 81");
    game.ask(Seek(2));
    assert!(game.shows("It tries b, at depth 2."), "{:?}", game.texts());
}

#[test]
fn a_failures_moment_opens_in_the_lab_with_its_cause() {
    let game =
        Driver::after(OpenText(r#"TicTacToe(about: "b loses here", played: ["e", "b"], lab: true)"#.into()));
    assert!(game.shows("b loses here") && game.shows("2 / 2"));
}

#[test]
fn the_standings_fill_and_a_game_is_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("ana.py"), "def choose(game):\n    return game.legal_moves()[0]\n").unwrap();
    fs::copy("tests/classes/minimax/right.py", class.join("bo.py")).unwrap();
    fs::write(class.join("cy.py"), "def choose(:").unwrap();
    let plan = ClassMatch::new(Level::new("", GameKind::TicTacToe.starter()), &class);
    let mut game = Driver::launch(Launch { class: Some(plan), ..Default::default() });
    game.wait_for("all 6 games");
    assert!(game.shows("SyntaxError") && game.place_of("bo").y < game.place_of("ana").y);
    game.click("bo");
    game.click("Beat ana (2nd)");
    assert!(game.record::<TicTacToe>().cursor() < 3);
    game.wait_until("the end of the replay", |game| game.record::<TicTacToe>().position().is_over());
    game.click("Standings");
    assert!(game.shows("all 6 games"));
}
