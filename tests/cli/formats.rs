//! A file of each stored format, as a release wrote it. Later releases must still open them, so
//! add samples, and never edit one.

use crate::sandbox::Sandbox;

fn with_samples() -> Sandbox {
    let here = Sandbox::new();
    here.copy("tests/formats");
    here
}

#[test]
fn levels_keep_their_meaning() {
    let here = with_samples();
    for (file, shortest) in [("maze-1.ron", 5), ("tiles-1.ron", 3), ("blocks-1.ron", 3), ("blocks-2.ron", 5)]
    {
        assert_eq!(
            here.run(&format!("solve tests/formats/{file} --agent bfs --json")).answer()["steps"],
            shortest
        );
    }
    for (file, moves) in [
        ("tictactoe-1.ron", 6),
        ("ultimate-1.ron", 8),
        ("ultimate-2.ron", 8),
        ("hex-1.ron", 14),
        ("hex-1.json", 14),
        ("hex-1.sgf", 14),
        ("hex-2.ron", 11),
    ] {
        assert_eq!(
            here.run(&format!("perft tests/formats/{file} --depth 1 --json")).answer()["count"],
            moves
        );
    }
}

#[test]
fn nothing_is_lost_through_json_and_back() {
    let here = with_samples();
    for game in ["maze", "tiles", "blocks", "tictactoe", "ultimate", "hex"] {
        let sample = format!("tests/formats/{game}-1.ron");
        for conversion in
            [&format!("{sample} level.json"), "level.json back.ron", &format!("{sample} same.ron")]
        {
            here.run(&format!("convert {conversion}")).exits(0);
        }
        let written = here.read(&sample).replace('\r', "").replace("format: 1", "format: 2");
        assert_eq!(here.read("same.ron"), written);
        assert_eq!(here.read("back.ron"), written.trim_start_matches("// A saved walk.\n"));
    }
}

#[test]
fn trees_and_lessons_keep_their_answers() {
    let here = with_samples();
    let solved = here.run("solve tests/formats/tree-1.ron --json").answer();
    assert_eq!(["value", "move", "visited"].map(|key| solved[key].to_string()), ["5", "\"1\"", "13"]);
    let checked = here.run("check tests/formats/lesson-1.ron").exits(0).out.clone();
    for (step, answer) in (1..).zip(["5", "2", "Alpha-beta", "c", "A line"]) {
        assert!(checked.contains(&format!("Step {step}: the answer is {answer}.")), "{checked}");
    }
}

#[test]
fn sgf_keeps_the_board_and_the_swap() {
    let here = with_samples();
    here.run("convert tests/formats/hex-1.ron Swapped.SGF --even-r").exits(0);
    here.run("convert Swapped.SGF back.ron").exits(0);
    assert_eq!(
        here.read("back.ron"),
        here.read("tests/formats/hex-1.ron").replace('\r', "").replace("format: 1", "format: 2")
    );
}

#[test]
fn models_play_as_they_did() {
    let here = with_samples();
    for (learner, moves, choice) in [("qlearning", "e b g d h f", "c"), ("network", "", "e")] {
        let agent = format!("{learner}:model=tests/formats/{learner}-1.ron");
        let command = format!("move tictactoe --agent {agent} --moves '{moves}' --json");
        assert_eq!(here.run(&command).answer()["move"], choice);
    }
}

#[test]
fn engines_judge_as_they_did() {
    let here = with_samples();
    for (game, model, moves, choice, value) in [
        ("hex:size=7,board=rhombus", "hex-model-1", "c2 d4", "b5", 0.0782),
        ("hex:size=7,board=rhombus", "hex-model-2", "c2 d4", "c4", 0.0249),
        ("hex:size=7,board=rhombus", "hex-model-3", "c2 d4", "c4", 0.0248),
        ("ultimate", "ultimate-model-1", "Ee Ea Ab Bc Cd Df Fg Gh Hi", "Ii", -0.1419),
    ] {
        let agent = format!("best:iterations=20,model=tests/formats/{model}.bin");
        let answer =
            here.run(&format!("move {game} --agent {agent} --moves '{moves}' --seed 1 --json")).answer();
        assert_eq!(answer["move"], choice);
        assert!((answer["value"].as_f64().unwrap() - value).abs() < 0.02, "{answer}");
    }
}

#[test]
fn a_learned_heuristic_guides_as_it_did() {
    for (format, steps) in [(1, 498), (2, 434)] {
        let agent = format!("anytime:time=1h,memory=1MB,model=tests/formats/tiles-model-{format}.bin");
        let answer =
            with_samples().run(&format!("solve tiles/13-the-big-wall --agent {agent} --json")).answer();
        assert_eq!(answer["steps"], steps);
    }
}

#[test]
fn a_level_reads_under_any_name() {
    let here = with_samples();
    for sample in ["hex-1.ron", "hex-1.json", "hex-1.sgf"] {
        here.write("from notepad.txt", here.read(&format!("tests/formats/{sample}")));
        assert_eq!(here.run("perft 'from notepad.txt' --depth 1").exits(0).out, "14\n");
    }
}

#[test]
fn a_list_of_puzzles_becomes_numbered_files() {
    let here = Sandbox::new();
    here.write("list.txt", "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 0 7 8\n1 2 3 4 5 0 7 8 6\n");
    here.run("convert list.txt puzzle.ron").exits(0);
    assert_eq!(here.run("solve puzzle-2.ron --json").answer()["steps"], 2);
}

#[test]
fn a_saved_game_of_format_2_opens_whole() {
    let here = with_samples();
    for sample in ["tictactoe-2.ron", "tictactoe-2.json"] {
        here.run(&format!("convert tests/formats/{sample} again.ron --json")).answer();
        assert_eq!(here.read("again.ron"), here.read("tests/formats/tictactoe-2.ron"));
    }
}

#[test]
fn an_export_goes_in_and_comes_out_whole() {
    let [here, there] = [with_samples(), Sandbox::new()];
    here.write("home/profile.ron", here.read("tests/formats/profile-2.ron"));
    let imported = here.run("import tests/formats/export-1.zip --json").answer();
    assert_eq!(["results", "files", "renamed"].map(|key| imported[key].to_string()), ["3", "4", "0"]);
    here.run(&format!("export {}", crate::sandbox::quoted(there.path("all.zip")))).exits(0);
    let imported = there.run("import all.zip --json").answer();
    assert_eq!(["results", "files"].map(|key| imported[key].to_string()), ["5", "6"]);
    assert!(there.run("levels maze").exits(0).out.contains("caña.ron"));
    here.run("import tests/formats/profile-1.ron").exits(1);
}
