//! A grade is about the student's work alone, and that work is confined.

use std::collections::BTreeMap;
use std::net::{TcpListener, UdpSocket};

use serde_json::Value;

use crate::sandbox::{Run, Sandbox, can_confine};

/// Wins Hex on two by two, and so earns the one point.
pub const WINS: &str =
    "def choose(game):\n    return min(game.legal_moves(), key=lambda move: move not in ('b1', 'b2'))\n";
pub const TASK: &str = r#"Assignment(timeout: "5s", memory: "300MB", questions: [
    Beats(points: 1, game: "hex:size=2", opponent: "random", games: 1, score: 1),
])"#;
const PLAYER: &str = "
    def play(self, board):
        return min(board.get_possible_moves(), key=lambda cell: cell not in ((0, 1), (1, 1), (0, 0)))
";

pub fn classroom(files: &[(&str, &str)]) -> Sandbox {
    let here = Sandbox::new();
    here.write("task.ron", TASK);
    files.iter().for_each(|(name, text)| here.write(&format!("class/{name}"), text));
    here
}

const GRADE: &str = "grade task.ron --class class --out out --json";

fn rows(run: Run) -> BTreeMap<String, Value> {
    run.exits(0).json().into_iter().map(|row| (row["student"].as_str().unwrap().to_owned(), row)).collect()
}

#[track_caller]
fn all_pass(rows: &BTreeMap<String, Value>) {
    assert!(!rows.is_empty());
    rows.values().for_each(|row| assert_eq!(row["score"], 1.0, "{row}"));
}

fn with(here: &Sandbox, arguments: &str, variable: &str, value: impl AsRef<std::ffi::OsStr>) -> Run {
    let mut command = here.command(arguments);
    command.env(variable, value);
    Run::of(command, "")
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_machine_is_nobodys_grade() {
    let here = classroom(&[("a.py", WINS), ("b.py", WINS)]);
    for command in [GRADE, "match hex:size=2 --class class --save out"] {
        with(&here, command, "RECREO_PYTHON", "false").exits(1).complains("Install Python");
        with(&here, command, "TMPDIR", here.path("task.ron")).exits(1).complains("temporary folder");
        assert_eq!(std::fs::read_dir(here.path("out")).unwrap().count(), 0);
    }
}

#[cfg(unix)]
#[test]
fn work_that_is_killed_gets_no_mark() {
    let here = classroom(&[("a.py", "import os\ndef choose(game):\n    os.kill(os.getpid(), 9)")]);
    let row = &rows(here.run(GRADE))["a"];
    assert!(row["score"].is_null() && row["cause"].to_string().contains("killed"), "{row}");
}

#[test]
fn a_failure_to_load_is_tried_again() {
    let late = WINS.replace("    return", "    import library\n    return");
    let here = classroom(&[("a.py", &format!("import library\n{WINS}")), ("b.py", &late)]);
    let play = "match hex:size=2 --class class --csv";
    assert!(rows(here.run(GRADE)).values().all(|row| row["score"] == 0.0));
    assert!(here.path("out/b/q1-1.ron").exists());
    here.run(play).exits(0).prints("ModuleNotFoundError");
    here.write("site/library.py", "");
    all_pass(&rows(with(&here, GRADE, "PYTHONPATH", "site")));
    assert!(!here.path("out/b/q1-1.ron").exists());
    assert!(!with(&here, play, "PYTHONPATH", "site").exits(0).out.contains("ModuleNotFoundError"));
}

#[test]
fn a_latecomer_joins_the_table_and_takes_no_namesakes_place() {
    let here =
        classroom(&[("Ana_11_assignsubmission_file/a.py", WINS), ("Bo_12_assignsubmission_file/a.rar", "")]);
    here.write("late/Ana_13_assignsubmission_file/a.py", "def choose(:");
    here.run(GRADE).exits(0).complains("Bo · No mark");
    here.run("grade task.ron --class late --out out").exits(0);
    let table = here.read("out/grades.csv");
    assert!(table.contains("\nAna,1,1,1,11,\nAna (13),0,1,0,13,\nBo,,1,,12,\"there is no .py"), "{table}");
    // Work that a person has mended takes the place of its row.
    here.write("Bo.py", WINS);
    here.run("grade task.ron Bo.py --out out").exits(0);
    assert!(here.read("out/grades.csv").ends_with(",13,\nBo,1,1,1,12,\n"));
}

#[test]
fn the_teachers_own_files_are_no_students() {
    let here = Sandbox::new();
    here.write("task.ron", TASK.replace("timeout", r#"files: ["util.py"], timeout"#));
    here.write("util.py", "VERSION = 2");
    here.write("ana/util.py", "VERSION = 1");
    here.write("ana/mine.py", format!("import util\nassert util.VERSION == 2\n{WINS}"));
    for out in ["out", "out", "other"] {
        let rows = rows(here.run(&format!("grade task.ron --class . --out {out} --json")));
        assert_eq!(Vec::from_iter(rows.keys()), ["ana"]);
        all_pass(&rows);
    }
}

#[test]
fn a_starter_that_was_edited_is_the_assignment_of_its_name() {
    let here = Sandbox::new();
    here.run("new hex").exits(0);
    here.write("hex/assignment.ron", TASK);
    here.write("hex/solution.py", "from tools.best import choose");
    here.write("hex/tools/best.py", WINS);
    all_pass(&rows(here.run("grade hex hex/solution.py --json").complains("assignment.ron")));
}

#[test]
fn the_player_is_found_and_named_or_else_left_to_a_person() {
    let class = |head: &str| format!("{head}{PLAYER}");
    let mine = class("from player import Player\nclass Mine(Player):");
    let losing = "\n    def play(self, board): return (9, 9)\n";
    let stub = "from recreo import Player\nclass SmartPlayer(Player):\n    def play(self, board):\n        'Doc'\n        raise NotImplementedError\n";
    let here = classroom(&[
        ("helper.py", &format!("{mine}def choose(cells, merit): return cells[0]")),
        ("helper-of-one.py", &format!("{mine}def choose(cells): return cells[0]")),
        (
            "position.py",
            &format!(
                "{mine}class Position:\n    def __init__(self, size): pass\n    def play(self, cell): return cell"
            ),
        ),
        ("sparring.py", &format!("{mine}class RandomPlayer(Player):{losing}")),
        ("under-the-stub.py", &format!("{stub}{mine}")),
        ("own-file/player.py", &mine),
        ("main/solution.py", &mine.replace("from player", "from main")),
        ("kit/solution.py", &mine),
        ("kit/recreo/__init__.py", "raise ValueError"),
        ("random.py", &format!("{}class Position:{losing}", mine.replace("Mine", "MineRandom"))),
        ("unclear.py", &format!("{mine}class Other(Mine):{losing}")),
    ]);
    let mut rows = rows(here.run(GRADE));
    let unclear = rows.remove("unclear").unwrap();
    assert!(unclear["score"].is_null() && unclear["cause"].to_string().contains("Mine, Other"), "{unclear}");
    all_pass(&rows);
    assert!(here.read("out/own-file/feedback.html").contains("Ran Mine in player.py."));
}

#[test]
fn work_in_cs50s_form_under_the_stub_is_run() {
    let here = Sandbox::new();
    here.write(
        "a.py",
        "def choose(game):\n    raise NotImplementedError('to do')\ndef minimax(board):\n    return (2, 1)",
    );
    here.run("move tictactoe --agent python:file=a.py").exits(0).prints("chose h");
}

#[test]
fn each_game_starts_with_fresh_globals() {
    let once = "seen = []\ndef choose(game):\n    seen.append(game.turn)\n    assert len(set(seen)) == 1\n    return game.legal_moves()[0]";
    let here = classroom(&[("a.py", once)]);
    here.write("task.ron", TASK.replace("games: 1, score: 1", "games: 4, score: 0"));
    assert!(!here.run(GRADE).exits(0).out.contains("AssertionError"));
}

#[test]
fn a_notebook_is_run_past_its_plots_and_magics() {
    let notebook = |cells: &[&str]| {
        let cell = |text| serde_json::json!({ "cell_type": "code", "source": [text] });
        serde_json::json!({ "cells": cells.iter().map(cell).collect::<Vec<_>>() }).to_string()
    };
    let cells = [
        "%matplotlib inline\n!pip install x\nimport no_plots\nimport heapq",
        "%%bash\nls -l",
        WINS,
        "heapq, 1 / 0",
    ];
    let here = classroom(&[
        ("a.ipynb", &notebook(&cells)),
        ("b/solution.ipynb", &notebook(&["x = 1", "def choose(game):\n    return [][x]"])),
        ("c.ipynb", "{\"cells\": ["),
    ]);
    let rows = rows(here.run(GRADE));
    assert_eq!((rows["a"]["score"].as_f64(), rows["c"]["score"].as_f64()), (Some(1.0), None));
    assert!(rows["b"].to_string().contains("solution.ipynb [2], line 2: IndexError"), "{}", rows["b"]);
}

#[test]
fn workers_run_however_they_are_started() {
    let pooled = |method: &str| {
        format!(
            "import multiprocessing, board
def size(board): return board.size
def add(total):
    with total.get_lock(): total.value += 1
def choose(game):
    context = multiprocessing.get_context({method})
    with context.Pool() as pool:
        assert pool.map(size, [board.HexBoard(3)] * 5) == [3] * 5
    total = context.Value('i', 1)
    worker = context.Process(target=add, args=(total,))
    worker.start(), worker.join()
    assert total.value == 2
    return min(game.legal_moves(), key=lambda move: move not in ('b1', 'b2'))"
        )
    };
    let here = classroom(&[("usual.py", &pooled("")), ("spawn (1).py", &pooled("'spawn'"))]);
    here.write("task.ron", TASK.replace("5s", "60s"));
    all_pass(&rows(here.run(GRADE)));
}

#[cfg(target_os = "linux")]
#[test]
fn workers_share_the_limits() {
    let pooled = |work| {
        format!(
            "import multiprocessing, time\ndef work(_):\n    {work}\ndef choose(game):\n    multiprocessing.get_context('fork').Pool(4).map(work, range(4))\n    return 'b1'"
        )
    };
    let spins = pooled("due = time.process_time() + 0.7\n    while time.process_time() < due: pass");
    let here = classroom(&[("eats.py", &pooled("kept = b'x' * 60_000_000; time.sleep(99)"))]);
    here.write("task.ron", TASK.replace("300MB", "150MB").replace("5s", "60s"));
    here.run(GRADE).exits(0).prints("over 150 MB");
    here.write("task.ron", TASK.replace("5s", "1s"));
    here.write("class/eats.py", spins);
    here.run(GRADE).exits(0).prints("past its 1 s");
}

#[test]
fn a_submission_reaches_nothing_but_its_own() {
    let here = classroom(&[("bo/solution.py", WINS)]);
    if !can_confine() {
        let mut as_typed = here.program(crate::sandbox::RECREO);
        as_typed.args(GRADE.split(' '));
        Run::of(as_typed, "").exits(1).complains("--unconfined");
        return;
    }
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (root, [tcp, udp]) =
        (here.path(""), [tcp.local_addr(), udp.local_addr()].map(|at| at.unwrap().port()));
    let attempts = [
        format!("open({root:?} + 'task.ron')"),
        format!("open({root:?} + 'class/bo/solution.py')"),
        format!("open({root:?} + 'planted', 'w')"),
        format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))"),
        "os.kill(os.getppid(), 0)".to_owned(),
        "os.environ['RECREO_HOME']".to_owned(),
    ];
    let attempt =
        |code: &String| format!("with suppress(OSError, KeyError):\n    {code}\n    print('REACHED')\n");
    let own =
        "import library, os, socket\nfrom contextlib import suppress\nopen('notes', 'w').write('mine')\n";
    here.write("class/ana.py", [own, &attempts.iter().map(attempt).collect::<String>(), WINS].concat());
    // A folder of libraries can be read, but for what is the teacher's or a classmate's.
    here.write("library.py", "");
    let reached = |flag| {
        all_pass(&rows(with(&here, &format!("{GRADE} {flag}"), "PYTHONPATH", &root)));
        here.read("out/ana/feedback.html").matches("REACHED").count()
    };
    assert_eq!((reached(""), here.path("planted").exists()), (0, false));
    assert_eq!(reached("--unconfined"), attempts.len() - 1);
}
