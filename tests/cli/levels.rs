//! The checker, and where levels are found.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn every_shipped_level_is_proved() {
    let here = Sandbox::new();
    here.copy("levels");
    for game in ["maze", "tiles", "blocks", "tictactoe", "ultimate", "hex"] {
        // Parity proves a sliding puzzle at once; a large one would spend any time on a shortest solution.
        let limit = if game == "tiles" { "--time 500ms" } else { "--time 5min" };
        let reports = here.run(&format!("check levels/{game} {limit} --json")).exits(0).json();
        assert_eq!(reports.len(), here.run(&format!("levels {game} --json")).json().len(), "{game}");
    }
}

#[test]
fn every_problem_is_shown_at_once_with_its_line() {
    let here = Sandbox::new();
    here.write(
        "bad.ron",
        "Maze(\n  nmae: \"x\",\n  map: [\n    \"S..\",\n    \"#?#\",\n    \"..E.\",\n  ],\n)",
    );
    let report = &here.run("check bad.ron --json").exits(1).json()[0];
    let lines: Vec<_> =
        report["problems"].as_array().unwrap().iter().map(|problem| &problem["line"]).collect();
    assert_eq!(lines, [2, 5, 6]);
    here.run("check bad.ron")
        .exits(1)
        .complains("bad.ron:2")
        .complains("^^^^")
        .complains("did you mean `name`?");
}

#[test]
fn a_level_must_be_what_it_claims() {
    let here = Sandbox::new();
    for (level, status) in [
        (r##"Maze(map: ["S#E"])"##, 1),
        (r##"Maze(map: ["S#E"], solvable: false)"##, 0),
        ("Tiles(tiles: [[2, 1], [3, 0]])", 1),
        (r#"TicTacToe(moves: ["e", "a"], challenge: Win)"#, 1),
        (r#"TicTacToe(moves: ["e", "a"], challenge: Draw)"#, 0),
        (r#"Hex(size: 3, board: Rhombus, moves: ["b2"], challenge: Win)"#, 1),
    ] {
        here.write("level.ron", level);
        let report = &here.run("check level.ron --json").exits(status).json()[0];
        assert_eq!([report["ok"] == true, report["problems"] == json!([])], [status == 0; 2], "{level}");
    }
}

#[test]
fn what_is_not_proved_in_time_does_not_pass() {
    let here = Sandbox::new();
    here.write("open.ron", "Hex(size: 13, challenge: Win)");
    here.run("check open.ron --time 50ms").exits(1).prints("not proved in time");
    let step = r#"Step(text: "?", level: Hex(size: 11), agents: ["mcts:time=30s"], ask: Cell)"#;
    here.write("lesson.ron", format!("Lesson(steps: [{step}])"));
    for file in ["open.ron", "lesson.ron"] {
        let report = &here.run(&format!("check {file} --time 50ms --json")).exits(1).json()[0];
        assert_eq!([&report["ok"], &report["standing"]], [&json!(false), &json!("undecided")]);
    }
}

#[test]
fn a_folder_with_nothing_to_check_does_not_pass() {
    let here = Sandbox::new();
    here.write("empty/notes.md", "");
    here.run("check empty").exits(1).complains("no level files");
}

#[test]
fn levels_are_found_in_the_users_folder_and_those_given() {
    let here = Sandbox::new();
    here.write("home/levels/a.ron", "Hex(name: \"At home\")");
    here.write("class/week 1/b.RON", "Hex(name: \"In class\")");
    here.write("class/c.ron", "Hex(size: 99)");
    here.run("levels hex --levels class")
        .exits(0)
        .prints("At home")
        .prints("In class")
        .prints("c.ron, line 1");
}

#[test]
fn a_shipped_level_is_found_by_name_from_any_folder() {
    let here = Sandbox::new();
    let listed = here.run("levels maze --json").exits(0).json().remove(0);
    let name = listed["level"].as_str().unwrap().trim_end_matches(".ron");
    assert_eq!(here.run(&format!("solve {name} --agent bfs --json")).answer()["outcome"], "solved");
}
