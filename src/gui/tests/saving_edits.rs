//! What a designer makes in the editor is kept, and saving changes nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{Key, Modifiers};
use tempfile::TempDir;

use super::{Driver, file, starter};
use crate::games::GameKind;
use crate::gui::Launch;
use crate::gui::app::intents::{Intent, Leave, OpenFile, OpenLevel};
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::app::session::{EditLevel, Session};
use crate::gui::app::{Mode, Screen, TurnTo};
use crate::levels::load_first;

const LANE: &str = "// Mine\r\nMaze(\r\n  map: [ // Rows\r\n    \"s..E\", // The way\r\n    \"####\",\r\n  ],\r\n  /* Last */ name: \"Lane\"\r\n)";
const MUD: Key = Key::Num5;
const HOUSE: Key = Key::Num4;
const PATH: Key = Key::Num2;

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

impl Driver {
    fn edit_file(&mut self, path: &Path) {
        self.trigger(TurnTo(Mode::Lab));
        self.ask(OpenFile(path.to_owned()));
        self.wait_until("the level", |game| matches!(game.screen(), Screen::Game(_) | Screen::Editor));
        self.settle();
        self.press(Key::E, Modifiers::COMMAND);
        assert_eq!(self.screen(), Screen::Editor);
    }

    fn edit_stop(&mut self, index: usize) {
        self.ask(OpenLevel(self.resource::<CurrentPack>().stops[index].id.clone()));
        self.ask(EditLevel(self.resource::<Session>().clone()));
    }

    fn edit_picnic(&mut self, pack: &Path) {
        self.ask(OpenFile(pack.to_owned()));
        self.wait_for("1 · Lane");
        self.edit_stop(0);
    }

    fn paint(&mut self, brush: Key, row: u8, column: u8) {
        self.keys(&[brush]);
        self.click_board(f32::from(column) + 0.5, f32::from(row) + 0.5);
    }

    fn retype(&mut self, old: &str, new: &str) {
        self.click(old);
        self.press(Key::A, Modifiers::COMMAND);
        self.type_text(new);
    }
}

fn editing(text: &str) -> (Driver, PathBuf, TempDir) {
    let ((path, folder), mut game) = (file("level.ron", text), Driver::start());
    game.edit_file(&path);
    (game, path, folder)
}

#[test]
fn saving_changes_only_what_was_edited() {
    let (mut game, path, _folder) = editing(LANE);
    game.press(Key::S, Modifiers::COMMAND);
    assert_eq!(read(&path), LANE);
    game.paint(MUD, 1, 2);
    game.click("In fog");
    game.click("Save");
    assert_eq!(read(&path), LANE.replace("####", "##~#").replace("\"Lane\"", "\"Lane\",\r\n  fog: true"));
}

#[test]
fn a_goal_that_spelt_out_the_default_does_not_outlast_its_board() {
    let (mut game, path, _folder) =
        editing("Tiles(tiles: [[1, 2], [0, 3]], goal: [[1, 2], [3, 0]] /* Usual */)");
    game.retype("2", "3");
    game.click("Save");
    assert!(load_first(&path, &Default::default()).is_ok() && read(&path).contains("/* Usual */"));
    assert!(read(&path).contains('5'), "{}", read(&path));
}

#[test]
fn a_change_made_outside_is_followed_or_asked_about() {
    let (mut game, path, _folder) = editing(LANE);
    fs::write(&path, LANE.replace("Lane", "Road")).unwrap();
    game.wait_for("Editor · Road");
    game.paint(MUD, 0, 1);
    fs::write(&path, LANE.replace("Lane", "Theirs")).unwrap();
    game.click("Save");
    assert!(read(&path).contains("Theirs"));
    game.click("Overwrite");
    assert_eq!(read(&path), LANE.replace("Lane", "Road").replace("s..E", "S~.E"));
}

#[test]
fn a_level_with_no_house_is_saved_and_opens_in_the_editor_by_every_way() {
    let (mut game, path, folder) = editing(LANE);
    game.paint(PATH, 0, 3);
    game.click("Save");
    assert_eq!(read(&path), LANE.replace("s..E", "S..."));

    let broken = Some((path.clone(), load_first(&path, &Default::default()).unwrap_err()));
    let mut game =
        Driver::launch(Launch { broken, folders: vec![folder.path().into()], ..Launch::default() });
    for wish in [Intent::from(OpenFile(path.clone())), OpenLevel(path.display().to_string()).into()] {
        game.wait_for("Editor · Lane");
        game.ask(Leave);
        assert_eq!(game.screen(), Screen::Menu);
        game.ask(wish);
    }
    game.wait_for("Needs work");
    game.paint(HOUSE, 0, 2);
    game.click("Save");
    assert_eq!(read(&path), LANE.replace("s..E", "S.E."));
}

#[test]
fn what_lacks_an_entrance_or_a_goal_opens_in_the_editor_and_a_slip_shows_its_line() {
    for unfinished in
        [r#"Maze(map: ["..E"])"#, r#"Blocks(start: ["A."])"#, r#"Blocks(start: ["A.A"], goal: ["..."])"#]
    {
        assert!(editing(unfinished).0.shows("Needs work"), "{unfinished}");
    }
    for slip in [
        r#"Maze(map: ["S?."])"#,
        r#"Maze(map: ["S.."], nmae: "")"#,
        r#"Blocks(start: ["A!"])"#,
        "Hex(size: 99)",
    ] {
        let ((path, _folder), mut game) = (file("level.ron", slip), Driver::start());
        game.ask(OpenFile(path));
        game.wait_for("Line 1: ");
        assert_eq!(game.screen(), Screen::Menu, "{slip}");
    }
}

const PICNIC: &str = r#"Pack(title: "Picnic", stops: [
    Stop(level: Maze(name: "Lane", map: ["S..E"]), par: 3), // First
    Stop(level: Hex()),
])"#;

#[test]
fn an_edited_stop_changes_its_pack_and_is_not_ready_until_its_par_can_be_met() {
    let ((path, _folder), mut game) = (file("pack.ron", PICNIC), Driver::start());
    game.edit_picnic(&path);
    game.paint(MUD, 0, 1);
    game.wait_for("Its par is 3");
    assert!(game.shows("Needs work"));
    game.retype("3", "5");
    game.wait_for("Ready to play");
    // A change to the rest of the pack is no cause to ask, and is kept.
    let outside = PICNIC.replace("stops: [", "stops: [Stop(level: Ultimate()),");
    fs::write(&path, &outside).unwrap();
    game.click("Save");
    assert_eq!(read(&path), outside.replace("S..E", "S~.E").replace("par: 3", "par: 5"));
    assert!(game.shows("Saved in stop 2"));
}

#[test]
fn a_pack_with_an_unfinished_stop_opens_at_that_stop() {
    let ((path, folder), mut game) = (file("pack.ron", &PICNIC.replace("S..E", "S...")), Driver::start());
    game.ask(OpenFile(folder.path().to_owned()));
    game.wait_for("Editor · Lane");
    game.paint(HOUSE, 0, 3);
    game.click("Save");
    game.wait_until("the pack", |game| game.resource::<CurrentPack>().path.is_some());
    game.settle();
    assert_eq!((read(&path).as_str(), game.screen()), (PICNIC, Screen::Editor));
}

#[test]
fn an_edited_stop_of_the_journey_goes_to_a_copy_that_is_then_on_the_map() {
    let mut game = Driver::start();
    game.edit_stop(22);
    game.retype("12", "13");
    game.click("Save");
    assert!(game.shows("saved in a copy"));
    game.wait_until("the copy", |game| game.resource::<CurrentPack>().path.is_some());
    let copy = game.resource::<CurrentPack>().path.clone().unwrap();
    let saved = read(&copy.join("pack.ron"));
    fs::remove_dir_all(copy).unwrap();
    assert_eq!(saved, read(Path::new("assets/journey/pack.ron")).replacen("par: 12", "par: 13", 1));
}

#[test]
fn undo_leaves_the_brush_in_hand() {
    let (mut game, path, _folder) = editing(r#"Maze(map: ["S..E"])"#);
    game.paint(MUD, 0, 1);
    game.keys(&[Key::Z]);
    game.click_board(2.5, 0.5);
    game.click("Save");
    assert_eq!(read(&path), r#"Maze(map: ["S.~E"])"#);
}

#[test]
fn the_terms_stay_in_place_as_the_verdict_changes() {
    let (mut game, _, _folder) = editing(r#"Maze(map: ["S..E"], par: 30)"#);
    game.wait_for("Ready to play");
    let place = game.place_of("PAR, FOR THREE STARS");
    game.retype("30", "1");
    game.wait_for("Needs work");
    assert_eq!(game.place_of("PAR, FOR THREE STARS"), place);
}

#[test]
fn a_pack_is_exported_only_once_every_stop_is_proved() {
    for (map, is_sound) in [("S#E", false), ("S.E", true)] {
        let (mut game, ..) = editing(&format!(r#"Maze(map: ["{map}"])"#));
        game.click("Make a pack…");
        game.click("Export as a zip…");
        game.wait_for(if is_sound { "my-pack.zip" } else { "stop 1, level: " });
        game.wait_until("the proof", |game| is_sound || game.shows("Export as a zip…"));
        assert_eq!(game.shows("my-pack.zip"), is_sound);
    }
}

#[test]
fn a_packs_story_and_order_are_edited_beside_its_stop_and_never_lost_unasked() {
    let list = r#"Pack(title: "Picnic", stops: [
    Stop(level: Maze(name: "Lane", map: ["S..E"])),
    Stop(story: "Old", level: Maze(name: "Bend", map: ["S.", ".E"])),
]) // Mine"#;
    let ((path, _folder), mut game) = (file("pack.ron", list), Driver::start());
    game.edit_picnic(&path);
    game.click("Edit the pack…");
    game.click("2 · Bend");
    game.retype("Old", "New");
    game.click("Earlier");
    game.click("Close");
    assert!(game.shows("changes that are not saved") && read(&path) == list);
    game.click("Save the pack");
    game.wait_until("the map", |game| game.resource::<CurrentPack>().stops[0].story.text.text == "New");
    assert!(read(&path).ends_with("// Mine") && game.screen() == Screen::Editor);
}

#[test]
fn a_pack_sheet_that_was_open_at_an_exit_comes_back_with_its_edits() {
    let list = r#"Pack(title: "Picnic", stops: [Stop(level: Maze(name: "Lane", map: ["S..E"]))]) // Mine"#;
    for (name, text, opener, title) in
        [("pack.ron", list, "Edit the pack…", "Picnic"), ("lane.ron", LANE, "Make a pack…", "My pack")]
    {
        let ((path, _folder), home) = (file(name, text), tempfile::tempdir().unwrap());
        let mut game = Driver::at_home(home.path());
        if name == "pack.ron" {
            game.edit_picnic(&path);
        } else {
            game.edit_file(&path);
        }
        game.click(opener);
        game.retype(title, "Supper");
        game.exit();

        let mut game = Driver::at_home(home.path());
        game.click("Drafts");
        game.click("Go on editing");
        assert!(game.shows("Supper") && game.shows("1 · Lane") && read(&path) == text, "{:?}", game.texts());
        game.click("Close");
        assert!(game.shows("changes that are not saved"));
        if name == "pack.ron" {
            game.click("Save the pack");
            assert_eq!(read(&path), list.replace("Picnic", "Supper"));
        } else {
            game.click("Discard changes");
        }
        game.exit();
        assert!(!Driver::at_home(home.path()).shows("Drafts"));
    }
}

#[test]
fn a_new_file_is_offered_a_free_name_and_a_dot_is_no_extension() {
    let (mut game, path, folder) = editing(&LANE.replace("Lane", "Level"));
    game.click("Save as…");
    game.keys(&[Key::Enter]);
    assert_eq!(read(&folder.path().join("level-2.ron")), read(&path));
    for (offered, typed) in [("level-3.ron", "Level 1.1"), ("level-3.ron", "Level 1.2")] {
        game.click("Save as…");
        game.retype(offered, typed);
        game.keys(&[Key::Enter]);
        assert_eq!(read(&folder.path().join(format!("{typed}.ron"))), read(&path));
    }
}

#[test]
fn drafts_outlast_leaving_and_exit_until_they_are_saved_or_deleted() {
    let ((path, _folder), home) = (file("level.ron", LANE), tempfile::tempdir().unwrap());
    let mut game = Driver::at_home(home.path());
    game.edit_file(&path);
    game.paint(PATH, 0, 3);
    game.keys(&[Key::Escape]);
    assert!(game.screen() == Screen::Menu && read(&path) == LANE);
    for _ in 0..2 {
        game.ask(EditLevel(Session::new(starter(GameKind::TicTacToe))));
        game.click_board(1.5, 1.5);
    }
    game.exit();

    let mut game = Driver::at_home(home.path());
    game.click("Drafts");
    assert_eq!(game.texts().iter().filter(|text| **text == "Go on editing").count(), 3);
    let delete = game.place_of("Delete");
    game.frame(vec![bevy_egui::egui::Event::PointerMoved(delete)]);
    for is_down in [true, false, true, false] {
        game.frame(vec![super::driver::button_event(delete, is_down)]);
    }
    (0..2).for_each(|_| game.settle());
    assert!(game.shows("Delete for good"), "a double click is no answer");
    game.click("Delete for good");
    game.click("Go on editing");
    assert!(game.shows("Editor · Starter •"));
    game.click("Discard changes");
    game.click("Discard");
    game.ask(Leave);
    game.edit_file(&path);
    assert!(game.shows("This is your draft"));
    game.click("Save");
    assert_eq!(read(&path), LANE.replace("s..E", "S..."));
    game.exit();
    assert!(!Driver::at_home(home.path()).shows("Drafts"));
}

#[test]
fn a_draft_of_format_1_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::copy("tests/formats/draft-1.ron", home.path().join("drafts/a.ron")).unwrap();
    let mut game = Driver::at_home(home.path());
    game.click("Drafts");
    game.click("Go on editing");
    assert!(game.shows("Editor · Long lane •") && game.shows("Stop 1 of the journey"));
}

#[test]
fn costs_are_carried_through_and_painted() {
    let (mut game, path, _folder) = editing(r#"Maze(map: ["S9.3.", "....."])"#);
    game.retype("3", "7");
    game.click("5 Mud");
    game.click_board(2.5, 0.5);
    game.click("Save");
    assert_eq!(read(&path), r#"Maze(map: ["S973.", "....."])"#);
}

#[test]
fn a_level_that_only_has_a_files_board_is_not_saved_over_it() {
    let (mut game, path, _folder) = editing(LANE);
    game.ask(EditLevel(Session { path: Some(path), ..Session::new(starter(GameKind::Maze)) }));
    assert!(game.shows("Editor · Starter") && game.shows("Not saved yet."));
}

#[test]
fn ctrl_s_saves_from_a_text_field_which_keeps_the_other_keys() {
    let (mut game, path, _folder) = editing(LANE);
    game.paint(MUD, 0, 1);
    game.click("The best possible");
    game.type_text("9");
    game.keys(&[Key::T, Key::Z]);
    game.press(Key::S, Modifiers::COMMAND);
    let saved = read(&path);
    assert!(saved.contains("par: 9") && saved.contains('~') && game.screen() == Screen::Editor, "{saved}");
}
