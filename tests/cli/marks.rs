//! What questions give for right and wrong answers, and what a teacher can decide.
//!
//! Each folder of `tests/classes` answers a shipped assignment. A file whose name begins with `right`
//! must get full marks. Any other must lose some, and be told what its docstring says. The line
//! `from right import *` stands for the text of `right.py`.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Run, Sandbox, in_repository};

fn answer(assignment: &str, name: &str) -> String {
    let read =
        |name| fs::read_to_string(in_repository(&format!("tests/classes/{assignment}/{name}.py"))).unwrap();
    read(name).replace("from right import *", &read("right"))
}

fn feedback(grade: &Value) -> String {
    grade["questions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| format!("{}\n", one["feedback"].as_str().unwrap()))
        .collect()
}

fn scores(grade: &Value) -> Vec<f64> {
    grade["questions"].as_array().unwrap().iter().map(|one| one["score"].as_f64().unwrap()).collect()
}

fn grade_all(assignment: &str) {
    let here = Sandbox::new();
    for file in fs::read_dir(in_repository(&format!("tests/classes/{assignment}"))).unwrap() {
        if let Some(name) = file.unwrap().file_name().to_str().unwrap().strip_suffix(".py") {
            here.write(&format!("class/{name}.py"), answer(assignment, name));
        }
    }
    let (mut counts, mut faults) = ([0, 0], Vec::new());
    for grade in here.run(&format!("grade {assignment} --class class --json")).exits(0).json() {
        let (name, is_full) = (grade["student"].as_str().unwrap(), grade["score"] == grade["max_score"]);
        let (code, is_right) = (answer(assignment, name), name.starts_with("right"));
        let words = || code.split_once("Is told: ").unwrap().1.split_once("\"\"\"").unwrap().0;
        let is_explained = is_right || grade["score"].is_number() && feedback(&grade).contains(words());
        if is_full != is_right || !is_explained {
            faults.push(format!("{name} gets {}:\n{}", grade["score"], feedback(&grade)));
        }
        counts[usize::from(is_right)] += 1;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(counts[0] >= 10 && counts[1] >= 5, "{counts:?}");
}

macro_rules! answers_to {
    ($($assignment:ident),*) => {
        $(#[test]
        fn $assignment() {
            grade_all(stringify!($assignment));
        })*

        #[test]
        fn every_shipped_assignment_has_answers_and_our_agents_pass_it() {
            let here = Sandbox::new();
            let listed = here.run("new --json").exits(0).json();
            assert_eq!(Vec::from_iter(listed.iter().map(|one| &one["name"])), [$(stringify!($assignment)),*]);
            here.copy("assets/assignments");
            $(here.run(concat!("check --strict --time 300s assets/assignments/", stringify!($assignment), ".ron")).exits(0);)*
        }
    };
}

answers_to!(alphabeta, astar, hex, minimax, reward, uninformed, walkers);

/// `task.ron`, with these questions, and the grade of one file.
fn graded(here: &Sandbox, questions: &str, code: &str) -> Value {
    here.write("task.ron", format!("Assignment(timeout: \"2s\", questions: [{questions}])"));
    here.write("ana.py", code);
    here.run("grade task.ron ana.py --out out --json").answer()
}

#[test]
fn a_wrong_order_opens_in_the_lab_where_it_went_wrong() {
    let here = Sandbox::new();
    let questions = r#"Expands(points: 3, function: "ucs", algorithm: "ucs"), Prunes(points: 1)"#;
    let code = answer("uninformed", "wrong-ucs-by-last-step") + &answer("alphabeta", "wrong-plain-minimax");
    let told = feedback(&graded(&here, questions, &code));
    assert!(told.contains("Your fifth expansion was C, with g = 6, but D had g = 5."), "{told}");
    // One stops as C is taken, and the other at the cut that was missed.
    for (file, stop, asked, right) in [
        ("q1-2", "stop: 9", "stop: 8, ask: Node", "C"),
        ("q2-1", "stop:", "ask: Number(LeavesLeft), stop:", "5"),
    ] {
        here.write("asked.ron", here.read(&format!("out/ana/{file}.ron")).replace(stop, asked));
        here.run("check asked.ron").exits(0).prints(&format!("the answer is {right}"));
    }
}

#[test]
fn any_search_that_takes_a_heuristic_gets_the_graphs() {
    let here = Sandbox::new();
    let edges = r#"[("S", "A", 0.5), ("S", "B", 1.5), ("A", "G", 40), ("B", "G", 20)]"#;
    here.write(
        "own.ron",
        format!(r#"Graph(edges: {edges}, h: {{"S": 20, "A": 20.5, "B": 19}}, start: "S", goals: ["G"])"#),
    );
    let questions = r#"Expands(points: 1, algorithm: "astar", levels: ["own.ron"])"#;
    for style in ["right", "right-nodes", "right-pac-man"] {
        let grade = graded(&here, questions, &answer("astar", style));
        assert!(feedback(&grade).starts_with("✓ own: It expanded S, B, A,"), "{grade}");
    }
    let greedy =
        graded(&here, r#"Expands(points: 1, algorithm: "greedy")"#, &answer("astar", "wrong-greedy"));
    assert_eq!(scores(&greedy), [1.0]);
    here.write("own.ron", here.read("own.ron").replace("20.5", "39"));
    here.write("task.ron", format!("Assignment(questions: [{questions}])"));
    here.run("check task.ron").exits(1).complains("h must be consistent");
}

#[test]
fn partial_credit_is_the_best_share_that_is_reached() {
    let questions = r#"
        Solves(points: 8, levels: ["tiles/01-eight-steps"], expanded: 2, partial: [(3, 0.75), (500, 0.5), (900, 0.25)]),
        Solves(points: 8, levels: ["tiles/01-eight-steps", "tiles/04-the-spiral"], expanded: 20, all_or_nothing: true),
        Perfect(points: 8, game: "tictactoe/02-two-threats", partial: [(0.99, 0.5), (0.1, 0.25)]),
        Beats(points: 8, game: "tictactoe", opponent: "minimax", games: 2, score: 1, partial: [(0, 0.125)]),
    "#;
    let code = answer("astar", "right") + &answer("minimax", "wrong-first-free");
    assert_eq!(scores(&graded(&Sandbox::new(), questions, &code)), [4.0, 0.0, 2.0, 1.0]);
}

#[test]
fn a_slow_player_is_held_to_its_time_in_all() {
    let questions = r#"
        Beats(points: 1, game: "hex:size=2", opponent: "random", games: 1000, score: 0, time: "0.05s"),
        Perfect(points: 1, game: "tictactoe", time: "0.05s"),
    "#;
    let code = format!("import time\n{}\nquick = choose\n", answer("minimax", "right"))
        + "def choose(game):\n    time.sleep(0.1)\n    return quick(game)\n";
    let grade = graded(&Sandbox::new(), questions, &code);
    let told = feedback(&grade);
    assert!(told.contains("judged on 2 games") && told.contains("only 1 of the 4,520"), "{told}");
    assert_eq!(scores(&grade), [1.0, 0.0]);
}

const TESTS: &str = "import unittest
from solution import *

def test_doubles(): assert double(2) == 4
def test_ends(): double(None)

class Signs(unittest.TestCase):
    def test_negative(self): self.assertEqual(double(-1), -2)
    def test_zero(self): self.assertEqual(double(0), 0)
";

#[test]
fn a_teachers_tests_share_the_points_and_a_hang_fails_only_its_own() {
    let here = Sandbox::new();
    here.write("test_double.py", TESTS);
    let code = "def test_free(): pass\ndef double(n):\n    while n is None: pass\n    return 2 * abs(n)\n";
    let grade = graded(&here, r#"Tests(points: 4, tests: ["test_double.py"])"#, code);
    let told = feedback(&grade);
    assert!(
        told.contains("2 of 4") && told.contains("`Signs.test_negative`: AssertionError: 2 != -2"),
        "{told}"
    );
    assert!(told.contains("`test_ends`: ana.py, line 3: it ran past its 2 s"), "{told}");
    assert_eq!(scores(&grade), [2.0]);
    here.write("test_double.py", TESTS.replace("():", "()"));
    let grade = graded(&here, r#"Tests(points: 4, tests: ["test_double.py"])"#, code);
    assert!(grade["score"].is_null() && grade["cause"].to_string().contains("syntax error"), "{grade}");
}

#[test]
fn what_is_hidden_is_graded_and_reaches_no_student() {
    let here = Sandbox::new();
    here.write("secret.ron", r#"Maze(name: "secret", map: ["S.~~~~~.E"])"#);
    here.write("secret.py", "import solution\ndef test_secret(): assert solution.search\n");
    here.write(
        "mine.py",
        "# Begin here.\ndef search(problem):\n    print(problem.map)\n    raise KeyError(problem.map)\n",
    );
    here.write(
        "task.ron",
        r#"Assignment(starter: "mine.py", questions: [
            Solves(points: 2, levels: ["maze/01-first-steps"], hidden: ["secret.ron"]),
            Tests(points: 3, hidden: ["secret.py"]),
        ])"#,
    );
    here.run("new task.ron handout").exits(0);
    assert_eq!(here.read("handout/solution.py"), here.read("mine.py"));
    let at_home = here.run("grade handout/assignment.ron handout/solution.py --json").answer();
    let in_class = here.run("grade task.ron handout/solution.py --out out --json").answer();
    assert_eq!([&at_home["max_score"], &in_class["max_score"], &in_class["score"]], [2.0, 5.0, 3.0]);
    for folder in ["handout", "out"] {
        for file in walkdir::WalkDir::new(here.path(folder)).into_iter().map(Result::unwrap) {
            let text = format!("{:?}{}", file.path(), fs::read_to_string(file.path()).unwrap_or_default());
            assert!(!text.contains("secret") && !text.contains("~~~~~"), "{file:?}");
        }
    }
}

#[test]
fn check_warns_of_what_our_agents_cannot_pass() {
    let here = Sandbox::new();
    for (question, warning) in [
        (
            r#"Solves(points: 1, function: "bfs", levels: ["tiles/01-eight-steps"], expanded: 50)"#,
            "bfs needs",
        ),
        (r#"Solves(points: 1, blind: true, shortest: true, levels: ["maze/06-inner-house"])"#, "none of"),
        (r#"Beats(points: 1, game: "tictactoe", opponent: "minimax", games: 2, score: 0.6)"#, "none of"),
    ] {
        here.write("task.ron", format!("Assignment(questions: [{question}])"));
        here.run("check task.ron --time 300s").exits(0).prints("Warning: question 1").prints(warning);
    }
}

#[test]
fn every_starter_runs_with_plain_python_and_so_does_a_right_answer_in_it() {
    let here = Sandbox::new();
    for (assignment, file, outcome) in [
        ("alphabeta", "solution", "alphabeta: 3"),
        ("astar", "solution", "search: [4, 7, 8]"),
        ("hex", "solution", "SmartPlayer: ['"),
        ("minimax", "tictactoe", "choose: ['"),
        ("uninformed", "solution", "bfs: ['right', 'right'"),
        ("walkers", "solution", "left_hand: ['right'"),
    ] {
        here.run(&format!("new {assignment}")).exits(0);
        let file = format!("{assignment}/{file}.py");
        let run = || {
            let mut python = here.program(if cfg!(windows) { "python" } else { "python3" });
            python.arg(&file);
            Run::of(python, "").exits(0)
        };
        run().prints(": NotImplementedError");
        assert_eq!(here.read(&file).contains("add up their costs"), assignment == "astar");
        let right = answer(assignment, "right")
            .replace("from board ", "from recreo ")
            .replace("from player ", "from recreo ");
        here.write(&file, here.read(&file).replace("if __name__", &format!("{right}\nif __name__")));
        assert!(!run().prints(outcome).out.contains("NotImplementedError"));
    }
}

#[test]
fn an_assignment_of_format_1_keeps_its_meaning() {
    let here = Sandbox::new();
    here.copy("tests/formats");
    here.write(
        "work.py",
        ["astar", "walkers", "minimax"].map(|assignment| answer(assignment, "right")).concat(),
    );
    let grade = here.run("grade tests/formats/assignment-1.ron work.py --json").answer();
    assert_eq!(scores(&grade), [4.0, 3.0, 1.5, 2.0, 1.0, 0.5]);
}

const CARRIED_H: &str = "
def search(problem):
    frontier, done = [(0, 0, heuristic(problem.start, problem), problem.start, [])], set()
    while frontier:
        _, g, h, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                here, there = child.index(0), state.index(0)
                row, column = divmod(problem.goal.index(state[here]), 3)
                new = h + sum(sign * (abs(row - at // 3) + abs(column - at % 3)) for sign, at in [(-1, here), (1, there)])
                heapq.heappush(frontier, (g + cost + new, g + cost, new, child, [*moves, move]))
";

const BITS: &str = "
def value(mine, theirs, alpha, beta):
    if any(theirs & line == line for line in (7, 56, 448, 73, 146, 292, 273, 84)):
        return -1
    for bit in range(9):
        if alpha < beta and not (mine | theirs) >> bit & 1:
            alpha = max(alpha, -value(theirs, mine | 1 << bit, -beta, -alpha))
    return 0 if mine | theirs == 511 else alpha

def choose(game):
    def worth(move):
        cells = list(enumerate(sum(game.after(move).cells, ())))
        return value(*(sum(1 << at for at, owner in cells if owner == side) for side in (3 - game.turn, game.turn)), -1, 1)
    return min(game.legal_moves(), key=worth)
";

#[test]
fn right_work_that_cannot_be_followed_goes_to_a_person() {
    for (question, code, cause) in [
        (
            r#"Expands(points: 1, algorithm: "astar")"#,
            answer("astar", "right") + CARRIED_H,
            "the start alone",
        ),
        (r#"Prunes(points: 1, levels: ["tictactoe"])"#, BITS.to_owned(), "cannot follow its boards"),
    ] {
        let grade = graded(&Sandbox::new(), question, &code);
        assert!(grade["score"].is_null() && grade["cause"].to_string().contains(cause), "{grade}");
    }
}

#[test]
fn a_class_walks_other_mazes_than_at_home_and_a_latecomer_the_same() {
    let here = Sandbox::new();
    let questions = r#"Solves(points: 1, blind: true, levels: ["maze/01-first-steps"], unseen: 3)"#;
    let code = "def step(senses): return None\n";
    let at_home = feedback(&graded(&here, questions, code));
    here.write("class/bea.py", code);
    here.write("late/eva.py", code);
    let [class, late] = ["class", "late"].map(|folder| {
        feedback(&here.run(&format!("grade task.ron --class {folder} --out out --json")).answer())
    });
    assert_ne!(class, at_home);
    assert_eq!(class, late);
}
