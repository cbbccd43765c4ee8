//! Nothing that a person made is lost without their say.

use bevy_egui::egui::Key;

use super::{Driver, starter};
use crate::games::GameKind;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{GameRequest, Request};

/// Picks from the list that says `now`.
fn pick(game: &mut Driver, now: &str, wanted: &str) {
    game.click(now);
    game.click(wanted);
}

#[test]
fn only_its_own_end_clears_the_unfinished_game() {
    let mut game = Driver::playing("TicTacToe()", &["human", "human"]);
    game.click_board(1.5, 1.5);
    game.open(starter(GameKind::Hex), &["human", "random"]);
    pick(&mut game, "Random", "You");
    game.keys(&[Key::Escape]);
    game.click("All games");
    game.click("Continue");
    game.request(Request::Game(GameRequest::Restart));
    assert!(game.resource::<Persistence>().unfinished(GameKind::TicTacToe).is_none());
}

#[test]
fn taking_the_winners_seat_sets_no_record() {
    let (id, mut game) =
        ("tictactoe/01-empty-board.ron", Driver::playing("TicTacToe()", &["minimax", "minimax"]));
    game.request(Request::OpenLevel(id.to_owned()));
    game.play_to_the_end();
    pick(&mut game, "Minimax", "You");
    assert_eq!(game.resource::<Persistence>().score(id), None);
}

#[test]
fn a_trained_model_outlives_its_level_and_holds_up_the_exit() {
    let mut game = Driver::playing("TicTacToe()", &["human", "human"]);
    // The tab, and then the button.
    game.click("Train");
    game.click("Train");
    game.wait_for("positions right");
    game.open(starter(GameKind::Hex), &["human", "human"]);
    game.request(Request::Exit);
    assert!(game.shows("is not saved") && !game.has_exited);
    game.click("Cancel");

    game.open(starter(GameKind::TicTacToe), &["human", "human"]);
    game.click("Train");
    game.wait_for("Go on");
    assert!(game.shows("positions right"));
    game.keys(&[Key::Tab]);
    game.request(Request::Exit);
    assert_eq!(game.focus_ring, None, "the panel underneath must give up the focus");
    game.choose_by(Key::Tab, "Exit anyway");
    assert!(game.has_exited);
}
