//! What `check` tells a designer, and `pack`.

use serde_json::json;

use crate::sandbox::Sandbox;

const LINE: &str = r#"Maze(name: "Line", map: ["S...E"])"#;
const CARTS: &str = r#"Blocks(name: "Carts", start: ["AAB.", "..B.", "..CC", "D..."], goal: ["..AA", "....", "....", "...."],
    horizontal: "ACD", vertical: "B")"#;

#[test]
fn check_gives_the_solution_how_many_there_are_and_what_is_unused() {
    let here = Sandbox::new();
    for (level, steps, solutions, unused) in [
        (r#"Maze(map: ["S..", "...", "..E"])"#, 4, 6, json!([])),
        (r#"Maze(map: ["S~E", "...", "E##"])"#, 2, 1, json!(["the house at row 1, column 3"])),
        (r#"Maze(map: ["S~E", "..."])"#, 0, 2, json!([])),
        ("Tiles(tiles: [[1, 2, 3], [0, 4, 5]])", 2, 1, json!(["1", "2", "3"])),
        (CARTS, 5, 1, json!(["D"])),
        (r#"TicTacToe(moves: ["e", "b"], challenge: Win)"#, 5, 6, json!([])),
    ] {
        here.write("level.ron", level);
        let report = here.run("check level.ron --json").exits(0).answer();
        assert_eq!([&report["solutions"], &report["unused"]], [&json!(solutions), &unused], "{level}");
        assert!(steps == 0 || report["solution"].as_array().unwrap().len() == steps, "{report}");
    }
    here.write("level.ron", CARTS);
    here.run("check level.ron").prints("Solution: CL CL BD").prints("of 10").prints("this solution: D");
    here.write("level.ron", r##"Maze(map: ["S#E"])"##);
    assert_eq!(here.run("check level.ron --json").exits(1).json()[0]["difficulty"], json!(null));
}

#[test]
fn a_way_that_looks_wrong_is_harder_than_one_that_looks_right() {
    let here = Sandbox::new();
    let difficulty = |level: &str| {
        here.write("level.ron", level);
        here.run("check level.ron --json").exits(0).answer()["difficulty"].as_f64().unwrap()
    };
    let lure = r##"Maze(map: [".S..#E", ".####.", "......"], fog: true)"##;
    assert_eq!([difficulty(LINE), difficulty(&lure.replace(", fog: true", ""))], [0.0; 2]);
    assert!(difficulty(lure) > 3.0);
}

#[test]
fn a_par_in_fog_that_needs_luck_is_told() {
    let here = Sandbox::new();
    here.write("level.ron", r##"Maze(map: ["S..E", "#.##", "#.##"], fog: true, par: 3)"##);
    here.run("check level.ron").exits(0).prints("needs luck").prints("up to 7 steps");
}

#[test]
fn a_folder_is_packed_in_order_and_has_a_curve() {
    let here = Sandbox::new();
    here.write("picnic/1.ron", CARTS);
    here.write("picnic/2.ron", LINE);
    here.write("picnic/3.ron", r#"Lesson(name: "Talk", steps: [Step(text: "Look.", level: TicTacToe())])"#);
    here.run("pack picnic --out picnic.zip --author Ana")
        .exits(0)
        .prints("3 stops")
        .prints("stop 2, Line, is no puzzle");
    let report = here.run("check picnic.zip --json").exits(0).answer();
    let stops = report["stops"].as_array().unwrap();
    assert_eq!(Vec::from_iter(stops.iter().map(|stop| &stop["name"])), ["Carts", "Line", "Talk"]);
    assert_eq!([&stops[1]["difficulty"], &stops[2]["difficulty"]], [&json!(0.0), &json!(null)]);
    here.run("check picnic.zip").prints("difficulty").prints("█");
}

#[test]
fn a_pack_takes_only_the_files_that_it_names_and_only_if_every_stop_is_proved() {
    let here = Sandbox::new();
    here.write("picnic/pack.ron", r#"Pack(title: "Picnic", stops: [Stop(level: "lane", place: Marsh)])"#);
    here.write("picnic/lane.ron", r##"Maze(map: ["S#E"])"##);
    here.write("picnic/answers.ron", LINE);
    here.run("pack picnic --out picnic.zip")
        .exits(1)
        .complains("stop 1, lane")
        .complains("nothing was written");
    here.run("check picnic.zip").exits(1);
    here.write("picnic/lane.ron", LINE);
    here.run("pack picnic --out picnic.zip").exits(0);
    let zip = String::from_utf8_lossy(&std::fs::read(here.path("picnic.zip")).unwrap()).into_owned();
    assert!(zip.contains("lane.ron") && !zip.contains("answers.ron"));
    here.run("pack nowhere --out picnic.zip").exits(1).complains("no such folder");
    here.write("picnic/pack.ron", r#"Pack(title: "Picnic", stops: [Stop(level: "lane", place: Mars)])"#);
    here.run("pack picnic --out picnic.zip").exits(1).complains("pack.ron:1").complains("Marsh");
}

#[test]
fn compare_sets_searches_on_the_wolf_and_walkers_on_the_rest() {
    let here = Sandbox::new();
    let compared = |arguments: &str| {
        let rows = here.run(&format!("compare maze/wolf-02-let-him-come {arguments} --json")).exits(0).json();
        Vec::from_iter(rows.iter().map(|row| row["agent"].as_str().unwrap().to_owned())).join(" ")
    };
    assert_eq!(compared(""), "bfs dfs ucs greedy astar");
    assert!(compared("maze/03-pillar").starts_with("bfs dfs ucs greedy astar random left-hand"));
    assert_eq!(compared("maze/03-pillar --agent tremaux --agent bfs"), "bfs tremaux bfs");
    here.run("compare maze/wolf-02-let-him-come --agent tremaux").complains("knows nothing of the wolf");
}
