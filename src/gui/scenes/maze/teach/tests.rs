use bevy_egui::egui::{self, Event, Key, Modifiers, Pos2};

use super::teaching::Teaching;
use crate::games::maze::Walk;
use crate::games::maze::cards::{Card, Deck, Go};
use crate::gui::app::intents::{EditGame, OpenFile, OpenLevel, OpenText, ShareLink};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::scenes::shared::GameRecord;
use crate::gui::tests::{Driver, button_event};
use crate::words::say;

const BEND: &str = "maze/cards-02-the-bend.ron";

fn open(game: &mut Driver, id: &str) {
    game.ask(OpenLevel(id.to_owned()));
}

fn ways(game: &Driver) -> Vec<Go> {
    game.resource::<Teaching>().deck.0.iter().map(|card| card.go).collect()
}

fn stars(game: &Driver) -> Option<u8> {
    game.resource::<Session>().best_score(game.resource::<Persistence>()).map(|score| score.stars)
}

fn walk(game: &mut Driver, until: &str) {
    game.click("▶ Walk");
    game.wait_for(until);
}

fn drag(game: &mut Driver, from: Pos2, to: Pos2) {
    let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
    for event in [Event::PointerMoved(from), button_event(from, true)].into_iter().chain(moves) {
        game.frame(vec![event]);
    }
    // As when a finger is lifted.
    game.frame(vec![button_event(to, false), Event::PointerGone]);
    game.settle();
}

#[test]
fn a_deck_is_mended_kept_and_carried_on() {
    let (home, mut game) = Driver::at_new_home();
    open(&mut game, BEND);
    walk(&mut game, "I don't know what to do!");
    game.click("ahead");
    walk(&mut game, "There is a path on my right");
    assert_eq!(stars(&game), None);
    game.click("right");
    game.exit();

    let mut game = Driver::at_home(home.path());
    open(&mut game, BEND);
    walk(&mut game, "All three woods");
    assert_eq!(stars(&game), Some(3));
    game.click("Continue");
    assert_eq!(ways(&game), [Go::Ahead, Go::Right]);
    walk(&mut game, "Card 1 takes me past");
    let (first, second) = (game.place_of("1"), game.place_of("2"));
    drag(&mut game, second, first);
    assert_eq!(ways(&game), [Go::Right, Go::Ahead]);
    drag(&mut game, second, Pos2::new(200.0, 300.0));
    let tray = game.place_of("ahead");
    drag(&mut game, tray, first - egui::vec2(0.0, 10.0));
    assert_eq!(ways(&game), [Go::Ahead, Go::Right]);
    game.keys(&[Key::Z]);
    assert_eq!(ways(&game), [Go::Right]);
}

#[test]
fn the_name_is_told_only_for_a_deck_as_small_as_the_walker() {
    let mut game = Driver::start();
    game.window = egui::vec2(360.0, 553.0);
    open(&mut game, "maze/cards-07-counting-turns.ron");
    game.keys(&[Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num4]);
    walk(&mut game, "round this island");
    game.click("if my count is not 0");
    game.click_at(game.place_of("Her cards") + egui::vec2(60.0, 22.0));
    walk(&mut game, "I will tell you its name");
    assert!(!game.shows("Pledge") && stars(&game) == Some(2));
    game.keys(&[Key::Delete, Key::Enter]);
    game.wait_for("You have invented Pledge's algorithm!");
    assert_eq!(stars(&game), Some(3));
}

#[test]
fn a_card_given_away_costs_a_star_and_a_friends_deck_earns_none() {
    let mut game = Driver::after(OpenLevel(BEND.to_owned()));
    game.keys(&[Key::Num1, Key::H, Key::H]);
    game.wait_for("Try this as card 2: right.");
    game.keys(&[Key::Num2]);
    walk(&mut game, "All three woods");
    assert_eq!(stars(&game), Some(2));
    game.ask(ShareLink);

    let mut friend = Driver::after(OpenText(game.clipboard));
    assert_eq!(ways(&friend), [Go::Ahead, Go::Right]);
    walk(&mut friend, "All three woods");
    assert_eq!(stars(&friend), None);
}

#[test]
fn a_deck_races_in_the_lab_and_play_leads_back_to_its_stop() {
    let mut game = Driver::after(OpenLevel(BEND.to_owned()));
    game.keys(&[Key::Num1, Key::Num2]);
    game.click("Race ours in the Lab ›");
    game.wait_for("2   right");
    assert_eq!(game.count::<GameRecord<Walk>>(), 4);
    game.keys(&[Key::L]);
    assert_eq!(ways(&game), [Go::Ahead, Go::Right]);
    game.click("See these cards as Python ›");
    assert!(game.shows("if right in senses.open:"));
}

#[test]
fn a_stop_follows_its_file_finds_its_pars_and_opens_in_the_editor() {
    let folder = tempfile::tempdir().unwrap();
    let (file, cards) = (folder.path().join("stop.ron"), folder.path().join("deck.ron"));
    let save = |third: &str| {
        let stop = format!(r#"Maze(map: ["S.E"], map_2: ["E.S"], map_3: ["{third}"], ways: [Ahead, Back])"#);
        std::fs::write(&file, stop).unwrap();
    };
    save("SE");
    let mut game = Driver::after(OpenFile(file.clone()));
    game.wait_for("in 5 steps");
    save("S...E");
    game.wait_for("in 8 steps");
    std::fs::write(&cards, Deck(vec![Card::always(Go::Back)]).to_ron()).unwrap();
    game.ask(OpenFile(cards));
    assert_eq!(ways(&game), [Go::Back]);

    game.window.y = 1400.0;
    game.ask(EditGame);
    game.click("Wood 3");
    game.keys(&[Key::Num4]);
    game.click_board(2.5, 0.5);
    game.click("back");
    game.wait_for("in 6 steps at best");
    game.press(Key::S, Modifiers::COMMAND);
    let saved = std::fs::read_to_string(&file).unwrap();
    assert!(saved.contains("S.E.E") && saved.contains("ways: [Ahead]"), "{saved}");
}

#[test]
fn a_deck_is_pasted_and_a_broken_one_shows_its_fault() {
    let mut game = Driver::after(OpenLevel(BEND.to_owned()));
    game.ask(OpenText("// Mine\nCards(cards: [(go: Right), (go: Ahead)])".to_owned()));
    assert_eq!(ways(&game), [Go::Right, Go::Ahead]);
    game.ask(OpenText("Cards(cards: [(go: Sideways)])".to_owned()));
    assert!(game.shows("A problem with") && game.shows("Sideways"), "{:?}", game.texts());
}

#[test]
fn the_editor_makes_a_card_stop_with_a_deck_and_nothing_that_it_cannot_have() {
    let mut game =
        Driver::in_play(r#"Maze(map: ["S.~E", "...."], wolf: (2, 1), par: 9, fog: true)"#, &["human"]);
    game.window.y = 1800.0;
    game.ask(EditGame);
    let unsuited = ["6 Wolf", "5 Mud", &say!("editor-fog"), &say!("editor-par.usual")].map(str::to_owned);
    assert!(unsuited[..3].iter().all(|words| game.shows(words)), "{:?}", game.texts());
    game.click("Card stop: teach her in three woods");
    assert!(!unsuited.iter().any(|words| game.shows(words)));
    game.click("The player's latest deck");
    for way in ["right", "ahead"] {
        game.click("Add a card…");
        game.click(way);
    }
    game.click("Play-test");
    assert_eq!(ways(&game), [Go::Right, Go::Ahead]);
}
