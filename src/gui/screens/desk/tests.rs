//! Write an agent, on the desktop. `web/test/python.test.js` tries it in the page.

use std::fs;

use super::example::Example;
use super::{Choice, OpenAtDesk};
use crate::class::{Assignment, HandOut};
use crate::engine::Position;
use crate::games::TicTacToe;
use crate::games::maze::Walk;
use crate::gui::app::intents::{EditAgent, Leave, OpenFile, OpenText, WriteAgent};
use crate::gui::tests::Driver;

fn choose(game: &mut Driver, example: Example) {
    game.ask(OpenAtDesk::Choice(Choice::Example(example)));
}

fn link_to(assignment: &str) -> OpenText {
    OpenText(HandOut::of(&Assignment::find(assignment.as_ref()).unwrap()).unwrap().to_link("").unwrap())
}

#[test]
fn every_example_works_at_once() {
    let (_home, mut game) = Driver::at_new_home();
    for example in [Example::Walker, Example::Search] {
        choose(&mut game, example);
        game.play_to_the_end();
        assert!(game.record::<Walk>().position().is_over(), "{:?}", game.texts());
        game.ask(Leave);
    }
    choose(&mut game, Example::Player);
    game.play_to_the_end();
    assert!(game.record::<TicTacToe>().position().is_over());
    choose(&mut game, Example::Heuristic);
    game.wait_for("8 steps");
}

#[test]
fn the_students_work_is_never_replaced_and_each_save_runs() {
    let (home, mut game) = Driver::at_new_home();
    let file = home.path().join("agents/my_walker.py");
    let broken = |line: usize| format!("def step(senses):{}    1 / 0\n", "\n".repeat(line - 1));
    game.ask(WriteAgent);
    fs::write(&file, broken(2)).unwrap();
    game.wait_for("line 2: ZeroDivisionError");
    game.ask(Leave);
    game.ask(WriteAgent);
    assert_eq!(fs::read_to_string(&file).unwrap(), broken(2));
    game.wait_until("the next save", |game| {
        fs::write(&file, broken(3)).unwrap();
        game.shows("line 3: ZeroDivisionError")
    });
    game.click("Start again");
    game.ask(EditAgent("my_walker.py".into(), "# cards".into()));
    let texts = ["", "-2", "-3"]
        .map(|end| fs::read_to_string(home.path().join(format!("agents/my_walker{end}.py"))).unwrap());
    assert_eq!(texts, [Example::Walker.code(), broken(3), "# cards".into()]);
}

#[test]
fn an_assignment_from_a_link_is_watched_and_checked() {
    let (home, mut game) = Driver::at_new_home();
    let file = home.path().join("agents/a-and-heuristics-1/solution.py");
    game.ask(link_to("astar"));
    assert!(game.shows("A well-informed heuristic"), "{:?}", game.texts());
    game.click("Close");
    fs::copy("tests/classes/astar/right.py", &file).unwrap();
    game.click("Run");
    game.wait_for("9 of 9");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("return g + h", "return h")).unwrap();
    game.click("Check");
    game.wait_for("Ran search");
    assert!(game.shows(" / 10") && !game.shows("10 / 10"), "{:?}", game.texts());
}

#[test]
fn code_from_a_link_waits_for_run() {
    let (teacher, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (assignment, mark) = (teacher.path().join("week1.ron"), teacher.path().join("ran"));
    let questions = r#"questions: [Solves(points: 1, levels: ["maze/01-first-steps"])]"#;
    fs::write(&assignment, format!(r#"Assignment(name: "One", starter: "stub.py", {questions})"#)).unwrap();
    fs::write(teacher.path().join("stub.py"), format!("open({mark:?}, 'w')\n")).unwrap();
    let mut game = Driver::at_home(home.path());
    game.ask(link_to(assignment.to_str().unwrap()));
    game.click("Close");
    game.wait_for_jobs();
    assert!(game.shows("and then press Run") && !mark.exists(), "{:?}", game.texts());
    game.click("Run");
    game.wait_until("the code's mark", |_| mark.exists());
}

#[test]
fn a_starters_folder_is_worked_on_where_it_is() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Driver::start());
    let file =
        crate::class::write_starter(&Assignment::find_shipped("astar").unwrap(), folder.path()).unwrap();
    fs::copy("tests/classes/astar/right.py", file).unwrap();
    game.ask(OpenFile(folder.path().join("assignment.ron")));
    game.click("Close");
    game.click("Check");
    game.wait_for("10 / 10");
}

#[test]
fn kept_code_of_format_1_opens() {
    let home = tempfile::tempdir().unwrap();
    crate::platform::storage::copy_folder("tests/formats/agents-1".as_ref(), &home.path().join("agents"))
        .unwrap();
    let mut game = Driver::at_home(home.path());
    game.ask(OpenText(include_str!("../../../../tests/formats/assignment-link-1.txt").into()));
    game.click("Close");
    game.click("Check");
    game.wait_for("1 / 1");
}

#[test]
fn every_shipped_starter_runs_as_far_as_its_stub() {
    let (_home, mut game) = Driver::at_new_home();
    for name in Assignment::shipped() {
        game.ask(OpenAtDesk::Choice(Choice::Shipped(name.clone())));
        game.click("Close");
        assert!(!game.shows("NotImplementedError"), "{name}");
        if name != "alphabeta" {
            game.click("Run");
            game.wait_for("NotImplementedError");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn run_is_held_to_the_assignments_memory() {
    let assignment = r#"Assignment(memory: "200MB", questions: [Solves(points: 1, levels: ["tiles"])])"#;
    let (path, folder) = crate::gui::tests::file("assignment.ron", assignment);
    fs::write(folder.path().join("solution.py"), "def search(problem):\n    bytearray(300_000_000)\n")
        .unwrap();
    let mut game = Driver::after(OpenFile(path));
    game.click("Close");
    game.click("Run");
    game.wait_for("line 2: it needs over 200 MB");
}
