//! A link shows the moment at which it was shared.

use bevy_egui::egui::Key;

use super::Driver;
use crate::games::tictactoe::TicTacToe;
use crate::gui::app::intents::{OpenText, Seek, StepBack};
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Transport};

/// Another window, into which the link has been pasted.
fn shared(game: &mut Driver) -> Driver {
    game.keys(&[Key::K]);
    Driver::after(OpenText(game.clipboard.clone()))
}

#[test]
fn moves_seats_seed_and_variations_arrive() {
    let mut game = Driver::playing("TicTacToe()", &["human", "human:name=Ana"]);
    game.click_board(1.5, 1.5);
    game.click_board(0.5, 0.5);
    game.ask(StepBack);
    let mut other = shared(&mut game);
    assert_eq!(other.saved::<TicTacToe>(), game.saved::<TicTacToe>());
    assert_eq!(other.saved::<TicTacToe>().played, ["e"]);
    assert_eq!(other.resource::<Session>().id.as_deref(), Some("tictactoe/01-empty-board.ron"));
}

#[test]
fn a_search_is_run_again_to_the_same_step_and_waits_there() {
    let mut game = Driver::playing(r#"Maze(map: ["S........", ".........", "........E"])"#, &["bfs"]);
    game.ask(Seek(0));
    game.wait_until("a search", |game| game.resource::<Timeline>().len > 7);
    game.ask(Seek(7));
    let mut other = shared(&mut game);
    other.wait_until("the moment", |other| other.resource::<Timeline>().len > 7);
    other.settle();
    assert_eq!(other.resource::<Timeline>().cursor, 7);
    assert!(!other.resource::<Transport>().is_playing());
}

#[test]
fn the_editor_shares_the_level_as_it_is_on_the_board() {
    let mut game = Driver::playing(r#"Maze(name: "Lane", map: ["S..E"], fog: true)"#, &["human"]);
    game.ask(crate::gui::app::session::EditLevel(game.resource::<Session>().clone()));
    game.wait_for("Ready to play");
    assert_eq!(
        shared(&mut game).resource::<Session>().level.to_ron(),
        game.resource::<Session>().level.to_ron()
    );
}
