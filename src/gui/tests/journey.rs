//! The menu's map, with the journey and with a designer's pack.

use bevy_egui::egui::Key;

use super::{Driver, file};
use crate::games::Setup;
use crate::games::maze::{MazeLevel, Way};
use crate::gui::app::intents::OpenFile;
use crate::gui::app::session::Session;

fn walk_home(game: &mut Driver) {
    game.wait_for("Find the house");
    let forest = game.resource::<Session>().level.setup.get::<MazeLevel>().unwrap().opening();
    let route = forest.position().forest.cheapest_route(forest.position().cell).unwrap();
    let keys = [("U", Key::ArrowUp), ("D", Key::ArrowDown), ("L", Key::ArrowLeft), ("R", Key::ArrowRight)];
    let key_of = |way: Way| keys.iter().find(|(letter, _)| *letter == way.letter()).unwrap().1;
    game.keys(&route.into_iter().map(key_of).collect::<Vec<_>>());
    game.wait_for("Home at last");
}

#[test]
fn a_stop_earns_its_stars_and_she_walks_on() {
    let mut game = Driver::start();
    assert!(game.shows("1 · Straight on") && game.shows("0/21"));
    game.keys(&[Key::ArrowRight; 5]);
    game.click("Go");
    walk_home(&mut game);
    game.click("Continue");
    assert!(game.shows("7 · Behind a tree") && game.shows("3/21"), "{:?}", game.texts());
}

#[test]
fn a_pack_opens_follows_its_file_and_has_an_ending() {
    let folder = tempfile::tempdir().unwrap();
    let save = |stops: &str| {
        let pack = format!(r#"Pack(title: "Picnic", ending: "Cake for all.", stops: [{stops}])"#);
        std::fs::write(folder.path().join("pack.ron"), pack).unwrap();
    };
    let mut game = Driver::start();
    save(r#"Stop(story: "Off we go.", level: Maze(name: "Lane", map: ["S.E"]))"#);
    game.ask(OpenFile(folder.path().to_owned()));
    game.wait_for("Off we go.");
    save(r#"Stop(level: "nowhere.ron")"#);
    game.wait_for("`nowhere.ron` is not in the pack's folder");
    save(r#"Stop(story: "Off we go again.", level: Maze(name: "Lane", map: ["S..E"]))"#);
    game.wait_for("Off we go again.");

    game.click("Go");
    walk_home(&mut game);
    game.click("Continue");
    assert!(game.shows("Cake for all.") && game.shows("3/3"));
}

#[test]
fn arrows_walk_from_her_stop_and_a_chapter_has_its_ending() {
    let lane = |name, map| format!(r#"level: Maze(name: "{name}", map: ["{map}"])"#);
    let stops = [
        format!(r#"Stop(chapter: "Morning", ending: "Noon already.", place: Hives, {})"#, lane("One", "S.E")),
        format!("Stop({})", lane("Two", "S..E")),
        format!(r#"Stop(chapter: "Evening", {})"#, lane("Three", "S...E")),
    ];
    let pack = format!(r#"Pack(title: "Picnic", stops: [{}])"#, stops.join(", "));
    let (_, folder) = file("pack.ron", &pack);
    let mut game = Driver::after(OpenFile(folder.path().to_owned()));
    game.wait_for("1 · One");
    // An ending is not told until it is earned.
    game.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert!(game.shows("3 · Three") && game.focused_words().is_none());
    game.keys(&[Key::ArrowLeft, Key::Enter]);
    walk_home(&mut game);
    game.click("Continue");
    assert!(game.shows("Noon already.") && game.shows("3 of 6 stars"), "{:?}", game.texts());
    game.keys(&[Key::Enter]);
    assert!(game.shows("3 · Three") && game.shows("Evening"));
}
