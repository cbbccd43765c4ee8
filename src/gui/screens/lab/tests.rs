mod stage;

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use self::stage::click_vertex;
use super::lesson::Course;
use super::replies::Replies;
use super::searches::Search;
use super::tree::TreeNode;
use crate::games::TicTacToe;
use crate::gui::app::intents::{CopyGame, ListLessons, OpenFile, OpenInLab, OpenText, Seek, ShareLink};
use crate::gui::app::lab::Lab;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::seated_search::SeatedSearch;
use crate::gui::app::transport::Timeline;
use crate::gui::app::{LessonState, Mode};
use crate::gui::tests::{Driver, button_event, file};
use crate::lab::lesson::{Answer, Reply, Solution, replies_as_csv};
use crate::lab::topics::course;
use crate::lab::{LabFile, LabView, Study};

const TREE: &str = "Tree(tree: [[5, 9, 6], [7, 4, 8]])";

fn paste(lab: &mut Driver, text: &str) {
    lab.ask(OpenText(text.to_owned()));
    lab.wait_for_jobs();
}

fn opened(text: &str) -> Driver {
    let mut lab = Driver::start();
    paste(&mut lab, text);
    lab
}

/// The first window closes, or its jobs would be waited for too.
fn opened_from_link(first: Driver) -> Driver {
    let link = first.clipboard.clone();
    drop(first);
    opened(&link)
}

fn in_tab(level: &str, seats: &[&str], tab: &str) -> Driver {
    let mut lab = Driver::playing(level, seats);
    lab.click(tab);
    lab.wait_for_jobs();
    lab
}

fn click_node(lab: &mut Driver, id: usize) {
    lab.settle();
    let world = lab.app.world_mut();
    let centre =
        world.query::<&TreeNode>().iter(world).find(|node| node.id == id).expect("it is in view").centre;
    lab.click_at(egui::pos2(centre.x, centre.y));
}

fn solution(lab: &mut Driver) -> Option<Solution> {
    lab.single::<Course>().solution.clone().unwrap()
}

/// The study in the tree, which must be the seat's own run.
fn seated_study(lab: &mut Driver) -> Arc<Study> {
    let seated = lab.single::<SeatedSearch>().run.as_ref().unwrap().study.clone();
    assert!(Arc::ptr_eq(&seated, lab.single::<Search>().study().unwrap()));
    seated
}

/// It comes once the stage has played out, which this hurries.
fn verdict(lab: &mut Driver) -> String {
    let given = |lab: &Driver| {
        let is_verdict = |text: &&str| text.starts_with("You ") && !text.contains("Watch what happens");
        lab.texts().into_iter().rfind(is_verdict).map(str::to_owned)
    };
    lab.play_instantly();
    lab.wait_until("the verdict", |lab| given(lab).is_some());
    lab.settle();
    given(lab).unwrap()
}

#[test]
fn the_verdict_waits_for_her_walk_which_starts_and_pauses_where_the_step_says() {
    let step =
        r#"text: "Well?", level: "maze/05-hook", agents: ["pledge-left"], stop: 8, until: 20, speed: 1"#;
    let mut lab = opened(&format!("Lesson(steps: [Step({step}, ask: Ending)])"));
    lab.wait_until("her stop", |lab| lab.resource::<Timeline>().cursor == 8);
    lab.click("She circles for ever");
    assert!(lab.shows("Watch what happens") && !lab.shows("The answer is"), "{:?}", lab.texts());
    assert!(verdict(&mut lab).contains("The answer is “She reaches the house”"));
    assert_eq!(lab.resource::<Timeline>().cursor, 20);
}

#[test]
fn the_front_door_leads_on_from_the_last_lesson_and_answers_carry_a_name() {
    let mut lab = Driver::after(ListLessons);
    lab.wait_for("Start here");
    lab.app.world_mut().resource_mut::<Persistence>().change_settings(|settings| {
        settings.finished_lessons.extend(["random-walk".to_owned()]);
    });
    lab.click("Experiment");
    lab.wait_for("Projector");
    lab.keys(&[Key::Escape]);
    lab.wait_for("Go on: A hand on the wall");
    let [lesson, question, given, expected] = ["A", "B", "=C", "D"].map(str::to_owned);
    let replies = [Reply { lesson, step: 1, question, given, expected, is_right: false }];
    assert!(replies_as_csv("Ana Pérez", &replies).ends_with("student\nA,1,B,'=C,D,false,Ana Pérez\n"));
    lab.keys(&[Key::Escape]);
    lab.wait_for("Journey");
}

#[test]
fn a_tree_steps_both_ways_and_its_leaves_are_edited_in_place() {
    let mut lab = opened(TREE);
    assert_eq!(lab.count::<TreeNode>(), 9);
    lab.ask(Seek(14));
    lab.click("Step");
    assert!(lab.shows("cannot matter") && lab.drawn_words().contains(&"cut: 4 ≤ 5".to_owned()));
    lab.click("Back");
    assert!(!lab.drawn_words().contains(&"cut: 4 ≤ 5".to_owned()));
    lab.keys(&[Key::End]);
    assert!(lab.shows("worth 5") && lab.shows("8 of 8"));
    click_node(&mut lab, 7);
    lab.enter("6,5");
    lab.wait_for("worth 6.5");
    assert!(lab.shows("9 of 9"));
    lab.ask(CopyGame);
    assert!(lab.clipboard.replace([' ', '\n'], "").contains("[7,6.5,8]"), "{}", lab.clipboard);
}

#[test]
fn an_edited_tree_and_a_lessons_answers_outlive_the_window() {
    let (home, mut lab) = Driver::at_new_home();
    paste(&mut lab, TREE);
    click_node(&mut lab, 7);
    lab.type_text("6");
    lab.keys(&[Key::Enter, Key::Escape]);
    paste(&mut lab, &format!(r#"Lesson(steps: [Step(text: "Worth?", level: {TREE}, ask: Number(Value))])"#));
    lab.enter("6");
    lab.exit();
    drop(lab);

    let mut lab = Driver::at_home(home.path());
    let [reply] = &lab.resource::<Replies>().0[..] else { panic!("{:?}", lab.resource::<Replies>().0) };
    assert_eq!([&reply.given, &reply.expected], ["6", "5"], "a lesson's tree is as it was written");
    paste(&mut lab, TREE);
    lab.keys(&[Key::End]);
    assert!(lab.shows("worth 6"), "{:?}", lab.texts());
    lab.click("Original");
    lab.wait_for("worth 5");
    assert!(lab.resource::<Persistence>().kept_in("trees").is_empty());
}

#[test]
fn another_order_changes_the_count_and_a_click_folds() {
    let mut lab = opened("Tree(tree: [[6, 4, 1], [9, 7, 3]])");
    click_node(&mut lab, 1);
    assert_eq!(lab.count::<TreeNode>(), 6);
    assert!(lab.shows("0 of 9"));
    lab.click("Set-up");
    lab.click("left to right");
    lab.click("best first");
    lab.wait_for("0 of 7");
}

#[test]
fn the_searches_start_from_the_game_and_leave_it_as_it_was() {
    let mut lab = Driver::playing("TicTacToe()", &["human", "human"]);
    lab.chalk("abei");
    lab.click("Compare");
    lab.wait_for("start from the same position");
    lab.keys(&[Key::End]);
    assert!(lab.shows("Alpha-beta finished"), "{:?}", lab.texts());
    lab.click("Tree");
    lab.wait_for("MAX plays d");
    lab.keys(&[Key::L]);
    assert_eq!((*lab.resource::<State<Mode>>().get(), lab.resource::<Timeline>().cursor), (Mode::Play, 4));
    assert_eq!(lab.count::<TreeNode>(), 0);
    lab.keys(&[Key::L]);
    lab.wait_for("MAX plays d");
    assert_eq!(lab.saved::<TicTacToe>().played, ["a", "b", "e", "i"]);
}

#[test]
fn a_link_brings_the_view_its_searches_and_its_moment() {
    let tiles = || in_tab("Tiles(tiles: [[4, 1, 3], [7, 2, 6], [5, 8, 0]])", &["dfs:time=50ms"], "Tree");
    for open in [tiles, || opened(TREE)] {
        let mut lab = open();
        lab.ask(Seek(7));
        lab.keys(&[Key::K]);
        // The first window has the board's numbers too, under the tree.
        let (words, mut other) = (BTreeSet::from_iter(lab.drawn_words()), opened_from_link(lab));
        assert_eq!((other.resource::<Lab>().view, other.resource::<Timeline>().cursor), (LabView::Tree, 7));
        assert_eq!(words, BTreeSet::from_iter(other.drawn_words()));
    }
}

#[test]
fn a_lesson_follows_its_file_and_opens_from_a_link_at_the_same_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("monday.ron");
    let write = |second: &str| {
        let text = format!(r#"Lesson(steps: [Step(text: "One", level: {TREE}), Step({second})])"#);
        std::fs::write(&path, text).unwrap();
    };
    write(r#"text: "Two""#);
    let mut lab = Driver::after(OpenFile(path.clone()));
    lab.wait_for("One");
    lab.click("Next");
    write(r#"txt: "Broken""#);
    lab.wait_for("txt");
    write(r#"text: "Mended", ask: Number(Value)"#);
    lab.wait_for("Mended");
    assert!(!lab.shows("txt"));
    lab.ask(ShareLink);
    let mut other = opened_from_link(lab);
    other.enter("4");
    assert!(
        verdict(&mut other).contains("The answer is “5”") && other.shows("STEP 2 OF 2"),
        "{:?}",
        other.texts()
    );
    assert!(!other.resource::<Replies>().0[0].is_right);
}

#[test]
fn a_lesson_records_neither_a_double_click_nor_the_name_of_no_node() {
    let choose = r#"Step(text: "Choose", ask: Choice(1), choices: ["This one", "That one"])"#;
    let point = r#"Step(text: "Point", stop: 1, ask: Node)"#;
    let mut lab = opened(&format!(r#"Lesson(steps: [Step(text: "One", level: {TREE}), {choose}, {point}])"#));
    let click_at_once = |lab: &mut Driver, label: &str| {
        let pos = lab.place_of(label);
        for pressed in [true, false] {
            lab.frame(vec![egui::Event::PointerMoved(pos), button_event(pos, pressed)]);
        }
    };
    click_at_once(&mut lab, "Next");
    lab.wait_until("the choices", |lab| lab.shows("That one"));
    click_at_once(&mut lab, "That one");
    lab.wait_for_jobs();
    assert!(lab.shows("That one") && !lab.shows("You said"), "{:?}", lab.texts());
    lab.click("This one");
    verdict(&mut lab);
    lab.click("Next");
    lab.wait_for("type its name");
    let field = lab.place_of("Answer") - egui::vec2(80.0, 0.0);
    lab.click_at(field);
    lab.enter("7");
    assert!(lab.shows("No node on the stage is called “7”"), "{:?}", lab.texts());
    lab.keys(&[Key::Backspace]);
    lab.enter("1");
    assert!(verdict(&mut lab).starts_with("You were right"));
}

#[test]
fn every_lesson_asks_and_explains_on_a_projector() {
    let (mut lab, sources) = (Driver::start(), Vec::from_iter(course().map(|lesson| lesson.source.clone())));
    lab.ask(OpenInLab(sources[0].clone(), None));
    lab.keys(&[Key::P]);
    lab.window = egui::vec2(1024.0, 576.0);
    for source in &sources {
        let Ok(LabFile::Lesson(lesson)) = LabFile::read(source, None) else { panic!("{}", source.file) };
        for (number, step) in (1..).zip(&lesson.steps) {
            lab.wait_for(&step.text.shown());
            lab.wait_until("the question", |lab| step.ask.is_none() || solution(lab).is_some());
            lab.wait_until("the stage", |lab| !lab.shows("Searching…"));
            lab.settle();
            assert_eq!(*lab.resource::<State<LessonState>>() == LessonState::Asking, step.ask.is_some());
            if let Some(solution) = solution(&mut lab) {
                match &solution.right[0] {
                    Answer::Choice(_) => {
                        // The card is drawn before the panel, which the same word may head.
                        let first = lab.texts().iter().position(|text| *text == solution.written());
                        lab.click_at(lab.places_of_words()[first.unwrap()]);
                    }
                    Answer::Node(_, name) if step.exhibit.view == LabView::Graph => {
                        click_vertex(&mut lab, name)
                    }
                    Answer::Node(id, _) => click_node(&mut lab, *id),
                    Answer::Cell(name) if step.exhibit.view == LabView::Board => {
                        let cell = solution.cells.iter().find(|cell| cell.0 == *name).unwrap().1.centre;
                        lab.click_board(cell.x, cell.y);
                    }
                    typed => {
                        if matches!(typed, Answer::Cell(_)) {
                            let place = lab.place_of("Answer");
                            lab.click_at(place - egui::vec2(80.0, 0.0));
                        }
                        lab.type_text(&solution.say(typed));
                        lab.click("Answer");
                    }
                }
                let verdict = verdict(&mut lab);
                assert!(verdict.starts_with("You were right"), "{} {number}: {verdict}", source.file);
                assert!(!solution.fill(&step.why).contains('{') && lab.shows(&solution.fill(&step.why)));
            }
            let onward =
                ["Next", "Next lesson", "All lessons"].into_iter().find(|label| lab.texts().contains(label));
            lab.click(onward.unwrap());
        }
    }
    assert_eq!(lab.resource::<Persistence>().settings().finished_lessons.len(), sources.len());
}

#[test]
fn the_board_and_the_tree_show_one_run_at_one_moment() {
    for (level, watch) in [
        (r#"Maze(map: ["S.9.", "....", ".#.E"])"#, None),
        ("Tiles(tiles: [[4, 1, 3], [7, 2, 6], [5, 8, 0]])", Some("Watch the search")),
    ] {
        let mut lab = Driver::playing(level, &["ucs"]);
        lab.wait_for_jobs();
        watch.into_iter().for_each(|toggle| lab.click(toggle));
        lab.ask(Seek(3));
        lab.click("Tree");
        lab.settle();
        let seated = seated_study(&mut lab);
        assert_eq!(seated.trace.work(lab.resource::<Timeline>().cursor), 3);
        lab.ask(Seek(10));
        lab.click("Board");
        lab.settle();
        assert_eq!(lab.resource::<Timeline>().cursor, 5, "{level}");
    }
}

#[test]
fn a_graph_opens_follows_its_file_and_travels_in_a_link() {
    let (path, _folder) = file("roads.csv", "from,to,cost\nA,B,2.5\nB,C,4\nA,C,7");
    let mut lab = Driver::after(OpenFile(path.clone()));
    lab.wait_for("choose here");
    lab.wait_for_jobs();
    lab.keys(&[Key::End]);
    lab.wait_for("costs 6.5");
    std::fs::write(&path, "from,to,cost\nA,B,1.5\nB,C,4\nA,C,7\nC,D,1").unwrap();
    lab.wait_until("the new cost", |lab| lab.drawn_words().contains(&"1.5".to_owned()));
    lab.ask(Seek(usize::MAX));
    lab.keys(&[Key::K]);
    opened_from_link(lab).wait_for("costs 5.5");
}

#[test]
fn on_a_phone_pledges_count_stands_under_the_board() {
    for (agent, is_counted) in [("pledge-left", true), ("pledge-left:release=facing", false)] {
        let step =
            format!(r#"text: "Well?", level: "maze/05-hook", agents: ["{agent}"], stop: 20, ask: Ending"#);
        let mut phone = opened(&format!("Lesson(steps: [Step({step})])"));
        phone.window = egui::vec2(390.0, 740.0);
        phone.wait_until("her stop", |phone| phone.resource::<Timeline>().cursor == 20);
        phone.settle();
        assert_eq!(
            phone.shows("Count of quarter turns") && phone.shows("−4"),
            is_counted,
            "{:?}",
            phone.texts()
        );
    }
}
