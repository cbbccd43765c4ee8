//! Changing a graph and a maze on the stage.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, pos2};

use super::{in_tab, paste, seated_study};
use crate::games::graph::Ends;
use crate::games::maze::Walk;
use crate::gui::Launch;
use crate::gui::app::intents::{CopyGame, Seek};
use crate::gui::app::transport::Timeline;
use crate::gui::screens::lab::Staged;
use crate::gui::screens::lab::camera::TreeCamera;
use crate::gui::tests::{Driver, file};
use crate::lab::problem::GraphPart;
use crate::lab::tree::Pane;
use crate::levels::ImportHints;

const ROADS: &str = r#"Graph(edges: [("S", "A", 1), ("S", "B", 2), ("A", "G", 5), ("B", "G", 3)],
    start: "S", goals: ["G"], at: {"S": (0, 1), "A": (1, 0), "B": (1, 2), "G": (3, 1)})"#;
const FIELD: &str = r#"Maze(map: ["S...E", ".....", "....."])"#;

fn pane(lab: &mut Driver) -> Pane {
    lab.settle();
    let world = lab.app.world_mut();
    world.query::<&TreeCamera>().iter(world).next().unwrap().pane
}

/// `names` are a node's, or the two of an edge.
fn place_of(lab: &mut Driver, names: &[&str], part: fn(u32) -> GraphPart) -> egui::Pos2 {
    let (pane, subject) = (pane(lab), &lab.resource::<Staged>().subject);
    let nodes: Vec<_> = names.iter().map(|name| subject.graph().unwrap().graph.find(name).unwrap()).collect();
    let part = if let [from, to] = nodes[..] { GraphPart::Edge(from, to) } else { part(nodes[0]) };
    let centre = pane.graph(subject).unwrap().centre_of(part).unwrap();
    pos2(centre.x, centre.y)
}

pub(super) fn click_vertex(lab: &mut Driver, name: &str) {
    let place = place_of(lab, &[name], GraphPart::Node);
    lab.click_at(place);
}

fn cell(lab: &mut Driver, row: u8, column: u8) -> egui::Pos2 {
    let (scale, corner) = pane(lab).map(lab.resource::<Staged>().subject.maze().unwrap()).unwrap();
    let centre = corner + (vec2(column.into(), row.into()) + 0.5) * scale;
    pos2(centre.x, centre.y)
}

fn enter(lab: &mut Driver, text: &str) {
    lab.enter(text);
    lab.wait_for_jobs();
}

fn wait_for_drawn(lab: &mut Driver, words: &str) {
    lab.wait_until(words, |lab| lab.drawn_words().iter().any(|drawn| drawn.contains(words)));
}

#[test]
fn a_graph_is_changed_in_place_undone_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let open = || {
        let mut lab = Driver::at_home(home.path());
        paste(&mut lab, ROADS);
        lab
    };
    let mut lab = open();
    let cost = place_of(&mut lab, &["A", "G"], GraphPart::Node);
    lab.click_at(cost);
    lab.type_text("-2");
    assert!(lab.shows("is negative"), "{:?}", lab.texts());
    lab.keys(&[Key::Backspace, Key::Backspace]);
    enter(&mut lab, "2,5");
    lab.wait_for("S → A → G costs 3.5");

    let h = place_of(&mut lab, &["A"], GraphPart::Estimate);
    lab.click_at(h);
    enter(&mut lab, "9");
    lab.wait_for("S → B → G costs 5");
    wait_for_drawn(&mut lab, "h = 9 > 2.5");

    lab.click("+ Edge");
    click_vertex(&mut lab, "S");
    click_vertex(&mut lab, "G");
    enter(&mut lab, "4");
    lab.wait_for("S → G costs 4");

    let from = place_of(&mut lab, &["B"], GraphPart::Node);
    let to = from + egui::vec2(120.0, -30.0);
    lab.drag(from, &[from.lerp(to, 0.5), to]);
    assert!(place_of(&mut lab, &["B"], GraphPart::Node).distance(to) < 2.0);
    lab.keys(&[Key::Z]);
    assert!(place_of(&mut lab, &["B"], GraphPart::Node).distance(from) < 2.0);
    lab.click("Undo");
    lab.wait_for("S → B → G costs 5");
    lab.exit();
    drop(lab);

    let mut lab = open();
    wait_for_drawn(&mut lab, "h = 9 > 2.5");
    lab.click("Original");
    lab.ask(CopyGame);
    assert!(lab.clipboard.contains(r#"("A", "G", 5)"#) && !lab.clipboard.contains("h:"), "{}", lab.clipboard);
}

#[test]
fn a_file_opened_with_flags_is_followed() {
    let (path, _folder) = file("numbers.csv", "1,2,5\n2,3,4\n3,4,1");
    let graph = Ends { from: Some("3".into()), to: vec!["1".into()], are_provisional: false };
    let for_lab = Some((crate::files::Source::read(&path).unwrap(), Some(path.clone())));
    let mut lab = Driver::launch(Launch { for_lab, hints: ImportHints { graph, ..default() }, ..default() });
    for (row, found) in [("1,2,5", "3 → 2 → 1 costs 9"), ("1,3,7.5", "3 → 1 costs 7.5")] {
        std::fs::write(&path, format!("{row}\n2,3,4\n3,4,1")).unwrap();
        lab.wait_until(found, |lab| {
            lab.trigger(Seek(usize::MAX));
            lab.shows(found)
        });
    }
}

#[test]
fn a_maze_is_painted_under_two_searches_and_goes_to_the_board() {
    let mut lab = in_tab(FIELD, &["human"], "Compare");
    assert!(!pane(&mut lab).has_tree());
    let [top, middle] = [0, 1].map(|row| cell(&mut lab, row, 2));
    lab.click("Mud");
    lab.click_at(top);
    wait_for_drawn(&mut lab, "4 steps, cost 6");
    lab.click("Plant");
    lab.drag(top, &[top.lerp(middle, 0.5), middle]);
    lab.wait_until("both detours", |lab| {
        lab.drawn_words().iter().filter(|words| words.ends_with("8 steps")).count() == 2
    });
    // From the entrance to the last gap.
    lab.keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    wait_for_drawn(&mut lab, "no result");
    lab.keys(&[Key::Z]);
    wait_for_drawn(&mut lab, "8 steps");

    lab.click("Set-up");
    lab.click("Examples");
    lab.click("2 * (dx + dy)");
    wait_for_drawn(&mut lab, "overestimates in");
    lab.wait_for_jobs();
    lab.ask(Seek(6));
    lab.click("Board");
    lab.wait_for_jobs();
    lab.settle();
    let game = lab.record::<Walk>();
    assert_eq!((game.seats[0].get("h"), game.cursor()), (Some("2 * (dx + dy)"), 3));
    assert_eq!(game.position().forest.row_text(1), "..#..");
    lab.click("Compare");
    lab.wait_for_jobs();
    assert_eq!(lab.resource::<Timeline>().cursor, 6);
    lab.ask(Seek(usize::MAX));
    lab.click("Original");
    wait_for_drawn(&mut lab, "4 steps");
}

#[test]
fn whatever_search_has_the_stage_is_the_one_on_the_board() {
    for (level, seat) in [(FIELD, "ucs"), ("Tiles(tiles: [[4, 1, 3], [7, 2, 6], [5, 8, 0]])", "human")] {
        let mut lab = Driver::playing(level, &[seat]);
        lab.wait_for_jobs();
        lab.click("Tree");
        lab.app.world_mut().resource_mut::<Staged>().agents = vec!["bfs".parse().unwrap()];
        lab.wait_for_jobs();
        lab.ask(Seek(8));
        lab.click("Board");
        lab.wait_for_jobs();
        lab.settle();
        assert_eq!(lab.resource::<Timeline>().cursor, 4, "{level} {seat}");
        lab.ask(Seek(2));
        lab.click("Tree");
        lab.settle();
        assert_eq!(seated_study(&mut lab).search.name, "bfs");
        assert_eq!(lab.resource::<Timeline>().cursor, 4, "{level} {seat}");
    }
}

#[test]
fn a_maze_that_grows_is_no_edit_of_the_one_before() {
    let mut lab = Driver::playing(FIELD, &["human"]);
    lab.click(&crate::words::say!("maze-grow"));
    lab.wait_for_jobs();
    lab.ask(CopyGame);
    assert!(lab.clipboard.contains("Maze(") && !lab.clipboard.contains("S...E"), "{}", lab.clipboard);
}
