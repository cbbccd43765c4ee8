//! Play's page, and what is heard there.

use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::egui::{Key, Modifiers};

use super::Driver;
use super::driver::key_event;
use crate::games::TicTacToe;
use crate::games::maze::Walk;
use crate::gui::app::intents::Resign;
use crate::gui::app::persistence::Persistence;
use crate::gui::frame::Layout;
use crate::gui::sound::Sound;
use crate::platform::speaker::SAMPLE_RATE;

#[test]
fn one_key_changes_to_the_lab_and_keeps_the_game() {
    let mut game = Driver::in_play("TicTacToe()", &["human", "minimax"]);
    let board = game.resource::<Layout>().board;
    game.click_board(1.5, 1.5);
    game.wait_for("Ask me why");
    assert_eq!(game.resource::<Layout>().board, board, "speech must not move the board");
    assert_eq!(game.drawn_words(), [""; 0], "the rival's numbers would look like advice");
    game.keys(&[Key::L]);
    assert!(game.shows("2 / 2") && !game.shows("Ask me why"));
}

#[test]
fn hints_come_in_steps_and_cost_a_star_even_after_leaving() {
    let level = r#"TicTacToe(moves: ["a", "d", "b"], hint: "Look up.")"#;
    let mut game = Driver::in_play(level, &["minimax", "human"]);
    for words in ["Look up.", "One of the starred cells", "Play on the star"] {
        game.click("Hint");
        game.wait_for(words);
    }
    let mut game = Driver::in_play(r#"Maze(map: ["S..E"])"#, &["human"]);
    game.keys(&[Key::H, Key::ArrowRight, Key::Escape]);
    game.click("All games");
    game.click("Continue");
    game.keys(&[Key::ArrowRight; 2]);
    game.wait_for("A hint costs a star");
    assert_eq!(game.stars(), Some(2));
}

#[test]
fn keys_that_share_a_slow_frame_all_count() {
    let mut game = Driver::in_play(r#"Maze(map: ["S.#", "..E"])"#, &["human"]);
    let keys = [Key::ArrowRight, Key::ArrowDown, Key::ArrowRight];
    game.frame(
        keys.iter()
            .flat_map(|&key| [true, false].map(|is_down| key_event(key, is_down, Modifiers::NONE)))
            .collect(),
    );
    game.wait_for("Home at last");
    assert_eq!((game.saved::<Walk>().played.len(), game.stars()), (3, Some(3)));
}

#[test]
fn in_fog_there_is_no_way_only_once_she_has_been_everywhere() {
    let mut game = Driver::in_play(r#"Maze(map: ["S..#E"], solvable: false, fog: true)"#, &["human"]);
    game.click("No way");
    assert!(game.shows("Not so fast") && !game.has_ended(), "{:?}", game.texts());
    game.keys(&[Key::ArrowRight; 2]);
    game.click("No way");
    game.wait_for("you proved it");
}

#[test]
fn two_people_have_names_and_a_running_score() {
    let mut game = Driver::in_play("TicTacToe()", &["human:name=Ana", "human:name=Luis"]);
    game.click_board(1.5, 1.5);
    game.ask(Resign);
    game.click("Resign");
    game.wait_for("Ana wins");
    game.click("Again");
    assert!(game.shows("1 won") && game.shows("0 won"));
    assert_eq!(game.saved::<TicTacToe>().seats[0].get("name"), Some("Luis"), "they take turns to begin");
}

/// The loudest sample of the next second.
fn recorded_peak(game: &Driver) -> f32 {
    let mut recording = vec![0.0; SAMPLE_RATE as usize];
    game.resource::<Sound>().fill(&mut recording, SAMPLE_RATE, 1);
    recording.into_iter().map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn a_place_is_heard_quietly_and_a_move_over_it_unless_muted() {
    let mut game = Driver::in_play("TicTacToe()", &["human", "human"]);
    game.wait_for_jobs();
    let ambience = recorded_peak(&game);
    game.click_board(1.5, 1.5);
    let with_move = recorded_peak(&game);
    assert!(ambience > 0.0 && with_move > 2.0 * ambience && with_move < 1.0, "{ambience} and {with_move}");

    game.keys(&[Key::L]);
    assert_eq!(recorded_peak(&game), 0.0, "the Lab has no ambience");
    game.app.world_mut().resource_mut::<Persistence>().change_settings(|settings| settings.muted = true);
    game.click_board(0.5, 0.5);
    assert_eq!(recorded_peak(&game), 0.0);
}

#[test]
fn the_window_sleeps_while_a_rival_thinks() {
    let is_asleep = |game: &mut Driver| match game.resource::<WinitSettings>().focused_mode {
        UpdateMode::Reactive { wait, .. } => wait.as_secs() > 60,
        UpdateMode::Continuous => false,
    };
    let mut game = Driver::in_play("Hex(size: 9)", &["human", "mcts:time=1h,memory=20MB"]);
    game.keys(&[Key::ArrowRight, Key::Enter]);
    game.wait_for("Thinking");
    game.wait_until("sleep", is_asleep);
    game.keys(&[Key::L]);
    game.wait_for("random games");
}
