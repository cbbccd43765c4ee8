//! Assignments, grades and a class's tournament.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, in_repository, quoted};

fn class(name: &str) -> String {
    quoted(in_repository(&format!("tests/classes/{name}")))
}

/// Each student's score, and some words of their feedback. All who are in the class must be named.
#[track_caller]
fn check(grades: &[Value], wanted: &[(&str, f64, &str)]) {
    assert_eq!(grades.len(), wanted.len());
    for (grade, &(student, score, words)) in grades.iter().zip(wanted) {
        assert_eq!(
            (grade["student"].as_str(), grade["score"].as_f64()),
            (Some(student), Some(score)),
            "{grade}"
        );
        assert!(grade["questions"].to_string().contains(words), "{grade} lacks {words:?}");
    }
}

#[test]
fn every_starter_is_graded_at_home_and_is_never_overwritten() {
    let here = Sandbox::new();
    for listed in here.run("new --json").exits(0).json() {
        let name = listed["name"].as_str().unwrap();
        here.run(&format!("new {name}")).exits(0);
        let grade = here.run(&format!("grade {name}/assignment.ron {name} --json")).answer();
        check(&[grade], &[(name, 0.0, "NotImplementedError")]);
        here.run(&format!("new {name}")).exits(1).complains("is there already");
    }
}

const FIRST_MOVE: &str = "def choose(game):\n    return game.legal_moves()[0]\n";
const ONE_QUESTION: &str = r#"Assignment(timeout: "1s", memory: "200MB", questions: [
    Beats(points: 1, game: "hex:size=2", opponent: "random", games: 2, score: 0),
])"#;

#[cfg(unix)]
#[test]
fn a_runaway_file_is_stopped_and_harms_no_other() {
    let here = Sandbox::new();
    here.write("task.ron", ONE_QUESTION.replace("score: 0", "score: 0.5"));
    for (student, body) in [
        ("eats", "return [bytearray(10**7) for _ in range(100)]"),
        ("floods", "while True: print('x' * 1000)"),
        ("forks", "[os.fork() or (time.sleep(5), os._exit(0)) for _ in range(20)]"),
        ("good", "return min(game.legal_moves(), key=lambda move: move not in ('b1', 'b2'))"),
        ("sleeps", "time.sleep(1000)"),
        ("spins", "while True: pass"),
    ] {
        here.write(
            &format!("class/{student}.py"),
            format!("import os, time\ndef choose(game):\n    {body}\n"),
        );
    }
    let wanted = [
        ("eats", 0.0, "line 3: it needs over 200 MB"),
        ("floods", 0.0, "it ran past its 1 s"),
        ("forks", 0.0, "over 16 processes"),
        ("good", 1.0, "won"),
        ("sleeps", 0.0, "line 3: it ran past its 1 s"),
        ("spins", 0.0, "line 3: it ran past its 1 s"),
    ];
    check(&here.run("grade task.ron --class class --out out --jobs 6 --json").exits(0).json(), &wanted);
    assert!(here.read("out/floods/feedback.html").len() < 100_000);
}

#[test]
fn names_and_output_stay_text() {
    let here = Sandbox::new();
    here.write("class/=1+1&.py", "print('<script>')\nraise ValueError('<img src=x>')");
    here.run("grade minimax --class class --out out --lang es").exits(0);
    assert!(here.read("out/grades.csv").contains("\n'=1+1&,0,10"));
    let page = here.read("out/=1+1&/feedback.html");
    assert!(page.contains("=1+1&amp;") && page.contains("&lt;script&gt;") && page.contains("línea 2"));
    assert!(!page.contains("<script") && !page.contains("<img src=x"));
}

#[test]
fn shards_merge_and_only_what_has_changed_is_graded_again() {
    let here = Sandbox::new();
    here.write("task.ron", ONE_QUESTION);
    ["a", "b", "c"].into_iter().for_each(|student| here.write(&format!("class/{student}.py"), FIRST_MOVE));
    let run = |flags| here.run(&format!("grade task.ron --class class --out out --jobs 1 {flags}")).exits(0);
    // Whose pages a run writes.
    let graded = |flags| {
        let pages =
            ["a", "b", "c"].map(|student| (student, here.path(&format!("out/{student}/feedback.html"))));
        pages.iter().for_each(|(_, page)| drop(fs::remove_file(page)));
        run(flags);
        pages.into_iter().filter(|(_, page)| page.exists()).map(|(student, _)| student).collect::<String>()
    };
    run("--shard 2/2").complains("has 1 of 3 students");
    assert_eq!((graded("--shard 1/2"), here.read("out/grades.csv").lines().count()), ("ac".into(), 4));
    here.write("class/c.py", format!("{FIRST_MOVE}# mended\n"));
    assert_eq!([graded(""), graded(""), graded("--regrade")], ["c", "", "abc"]);
}

#[test]
fn a_failure_opens_at_its_moment() {
    let here = Sandbox::new();
    here.run(&format!("grade walkers {}/wrong-other-hand.py --out out", class("walkers"))).exits(0);
    assert!(here.read("out/wrong-other-hand/feedback.html").contains("recreo open q1-1.ron"));
    assert!(here.read("out/wrong-other-hand/q1-1.ron").contains("At step 10 you went down"));
    here.run("render out/wrong-other-hand/q1-1.ron --out moment.svg").exits(0);
}

#[test]
fn files_that_cannot_load_win_nothing_and_every_game_is_saved() {
    let here = Sandbox::new();
    for (student, code) in [("ana", FIRST_MOVE), ("bo", "def choose(:"), ("cy", "import nothing_at_all")] {
        here.write(&format!("class/{student}/solution.py"), code);
    }
    here.run("match tictactoe --class class --csv")
        .exits(0)
        .prints("1,ana,4,4,4,0,0,0,0,")
        .prints("2,bo,0,4,0,0,4,0,4,\"solution.py, line 1: SyntaxError")
        .prints("2,cy,0,4,0,0,4,0,4,\"solution.py, line 1: ModuleNotFoundError");
    let saved = |student| fs::read_dir(here.path(&format!("class-tournament/games/{student}"))).unwrap();
    let games = ["ana", "bo", "cy"].into_iter().flat_map(saved).map(|file| file.unwrap().path());
    assert_eq!(games.filter(|file| file.extension() == Some("ron".as_ref())).count(), 6);
}

#[test]
fn a_swiss_in_shards_ends_as_it_does_in_one_run() {
    let here = Sandbox::new();
    for student in 0..5 {
        here.write(&format!("class/s{student}.py"), FIRST_MOVE.replace("[0]", &format!("[-{student}:][0]")));
    }
    let run =
        |flags: &str| here.run(&format!("match hex:size=3 --class class --swiss 2 --csv {flags}")).exits(0);
    run("--save parts --shard 1/2").complains("2 of 8 games");
    run("--save parts --shard 2/2").complains("6 of 8 games");
    assert_eq!(run("--save parts --shard 1/2").complains("all 8 games").out, run("--save whole").out);
    assert_eq!(here.read("whole/standings.csv").matches(",2\n").count(), 2, "two sat out, for 2 points");
}
