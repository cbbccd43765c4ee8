//! Everything works with no pointer.

use bevy_egui::egui::Key::{ArrowDown, ArrowRight, Enter, Escape, Tab};
use bevy_egui::egui::{self, Key, Modifiers};

use super::driver::key_event;
use super::{Driver, starter};
use crate::games::GameKind;
use crate::gui::app::intents::{Intent, OpenLevel, OpenSettings};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{EditLevel, OpenGame, Session};
use crate::gui::app::{Egui, Mode, Screen, TurnTo};

/// Tabs once round the screen, and says how many stops there were. Each must be ringed where it can be seen.
fn tab_round(game: &mut Driver) -> usize {
    let mut seen = Vec::new();
    loop {
        game.keys(&[Tab]);
        let focused = game.resource::<Egui>().memory(|memory| memory.focused()).expect("Tab lost the focus");
        if seen.contains(&focused) {
            return seen.len();
        }
        seen.push(focused);
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, game.window);
        let is_seen = |ring: egui::Rect| window.contains(ring.center()) && ring.height() > 14.0;
        assert!(game.focus_ring.is_some_and(is_seen), "stop {} is hidden: {:?}", seen.len(), game.texts());
    }
}

#[test]
fn every_stop_of_every_panel_is_marked_and_scrolled_to() {
    let mut game = Driver::start();
    game.window = egui::vec2(640.0, 480.0);
    assert!(tab_round(&mut game) > 12);
    game.choose_by(Tab, "All games");
    assert!(tab_round(&mut game) > 2 * GameKind::CLASSIC.len());
    for kind in GameKind::ALL.iter().copied() {
        let session = Session::new(starter(kind));
        for wish in [Intent::from(OpenGame(session.clone())), EditLevel(session).into()] {
            game.trigger(TurnTo(Mode::Lab));
            game.ask(wish);
            let stops = [Key::F3, Key::F2].map(|drawer| {
                game.keys(&[drawer]);
                tab_round(&mut game)
            });
            assert!(stops[0] > 4 && stops[1] > 6, "{kind:?}: {stops:?}");
            game.keys(&[Escape]);
        }
    }
}

#[test]
fn the_menu_its_levels_and_the_settings_work_by_key() {
    let mut game = Driver::after(OpenSettings);
    game.choose_by(ArrowDown, "Reduce motion");
    assert!(game.resource::<Persistence>().settings().reduced_motion);
    game.keys(&[Escape]);

    game.window = egui::vec2(640.0, 480.0);
    game.choose_by(Tab, "All games");
    game.choose_by(Tab, "Choose…");
    game.choose_by(Tab, "Easy");
    game.wait_until("a new puzzle", |game| matches!(game.screen(), Screen::Game(_)));
    assert!(game.resource::<Session>().deal.is_some());
    game.keys(&[Escape]);
    game.press(Key::Q, Modifiers::COMMAND);
    assert!(game.has_exited);
}

#[test]
fn a_list_opens_at_its_entry_and_hands_the_keys_back() {
    let mut game = Driver::playing("TicTacToe()", &["human", "random"]);
    game.choose_by(Tab, "Random");
    assert_eq!(game.focused_words().unwrap()[0], "Random");
    game.choose_by(ArrowDown, "Minimax");
    assert_eq!(game.resource::<Session>().seats[1].name, "minimax");
    assert_eq!(game.focused_words().unwrap()[0], "Minimax");
    game.keys(&[Tab, Enter]);
    assert!(game.shows("WEAKNESS"));
    game.keys(&[Escape]);
    game.choose_by(Tab, "More");
    for (key, entry) in [(Key::ArrowUp, "Exit"), (ArrowDown, "Lessons")] {
        game.keys(&[key]);
        assert_eq!(game.focused_words().unwrap()[0], entry, "the list must wrap round");
    }
    game.choose_by(ArrowDown, "Copy position");
    assert!(game.shows("on the clipboard"));
    game.keys(&[ArrowRight, Enter]);
    game.wait_for("2 / 2");
}

#[test]
fn a_lesson_hands_the_keyboard_its_next_button() {
    let mut game = Driver::start();
    game.choose_by(Tab, "Lab");
    game.choose_by(ArrowDown, "Start here");
    for words in ["STEP 1 OF 3", "She reaches the house", "You were right"] {
        game.wait_for(words);
        game.settle();
        game.keys(&[Enter]);
    }
    assert!(game.shows("STEP 3 OF 3"), "{:?}", game.texts());
}

#[test]
fn every_editor_changes_its_level_by_key() {
    let mut game = Driver::start();
    for kind in GameKind::ALL.iter().copied() {
        game.ask(EditLevel(Session::new(starter(kind))));
        assert!(!game.shows("•"));
        // Enter is held over a step, as for a drag, and then pressed again.
        game.keys(&[ArrowRight]);
        game.frame(vec![key_event(Enter, true, Modifiers::NONE)]);
        game.keys(&[ArrowRight]);
        game.frame(vec![key_event(Enter, false, Modifiers::NONE)]);
        game.keys(&[Enter]);
        assert!(game.shows("•"), "{kind:?} did not change");
        game.choose_by(Tab, "Discard changes");
        game.choose_by(Tab, "Discard");
        assert!(!game.shows("•"));
        game.choose_by(Tab, "‹ Menu");
        assert_eq!(game.screen(), Screen::Menu);
    }
}

#[test]
fn n_opens_the_next_level_and_shift_tab_reaches_its_banner() {
    let mut game = Driver::start();
    game.trigger(TurnTo(Mode::Lab));
    game.ask(OpenLevel("hex/06-first-link.ron".into()));
    game.keys(&[Key::N]);
    assert!(game.shows("Hex · Stepping stones"));
    game.press(Tab, Modifiers::SHIFT);
    assert_eq!(game.focused_words().unwrap(), ["Got it"]);
}

#[test]
fn enter_on_the_map_goes_to_her_stop_unless_a_sheet_is_open() {
    let mut game = Driver::start();
    game.click("Lab");
    game.keys(&[Enter]);
    assert_eq!(game.screen(), Screen::Menu);
    let mut game = Driver::start();
    game.keys(&[Enter]);
    assert_eq!(game.resource::<Session>().level.name.text, "Straight on");
}
