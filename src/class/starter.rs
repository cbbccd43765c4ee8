//! The folder that a student starts from.

use std::path::{Path, PathBuf};

use super::hand_out::{ASSIGNMENT, HandOut, STARTER};
use super::question::{Material, Question, Solves, Task};
use super::{Assignment, points};
use crate::external::python;
use crate::files::{FileError, save_atomically};
use crate::games::GameKind;
use crate::lab::Subject;
use crate::platform::storage;
use crate::words::{Phrase, phrase, say};

/// Where the samples go if the student's file is the teacher's own.
const SAMPLES: &str = "samples.py";
/// The modules of the kit that a student's code may import.
const KIT: [&str; 8] = ["__init__", "courses", "games", "problems", "rewards", "sample", "trees", "watch"];

/// Writes nothing if any of its files is there already. Gives the student's file.
pub(crate) fn write_starter(assignment: &Assignment, folder: &Path) -> Result<PathBuf, FileError> {
    let (stubs, module) = (stubs(assignment), assignment.file.trim_end_matches(".py"));
    let mut texts = Vec::new();
    let runnable = match &assignment.starter {
        None => {
            texts.push((assignment.file.clone(), code(&stubs) + &samples(&stubs)));
            assignment.file.as_str()
        }
        Some(own) => {
            texts.push((assignment.file.clone(), own.clone()));
            let samples = (!stubs.is_empty()).then(|| format!("from {module} import *\n{}", samples(&stubs)));
            texts.extend(samples.map(|samples| (SAMPLES.to_owned(), samples)));
            SAMPLES
        }
    };
    texts.push(("README.md".to_owned(), read_me(assignment, (!stubs.is_empty()).then_some(runnable))));
    texts.extend(
        KIT.map(|module| (format!("recreo/{module}.py"), python::source(&format!("recreo/{module}")))),
    );
    let HandOut(mut handed) = HandOut::of(assignment)?;
    handed.remove(STARTER);
    let files = texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(handed);
    let files: Vec<_> = files.map(|(name, bytes)| (folder.join(name), bytes)).collect();
    if let Some((taken, _)) = files.iter().find(|(path, _)| storage::exists(path)) {
        return Err(FileError::whole(taken.display(), phrase!("starter-exists")));
    }
    files.iter().try_for_each(|(path, bytes)| save_atomically(path, bytes))?;
    Ok(folder.join(&assignment.file))
}

/// What a question calls.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Step,
    Search,
    /// A search in an assignment that asks for no heuristic, and so is handed one.
    GuidedSearch,
    Heuristic,
    AlphaBeta,
    Choose,
    Player,
    ValueIteration,
    QLearning,
}

impl Kind {
    /// Its usual name, its signature, the kit's types in that, and which of `recreo.sample` tries it.
    fn parts(self) -> (&'static str, &'static str, &'static [&'static str], &'static str) {
        match self {
            Self::Step => ("step", "senses: Senses) -> str | None", &["Senses"], "walk"),
            Self::Search => ("search", "problem: Problem) -> list | None", &["Problem"], "call"),
            Self::GuidedSearch => (
                "search",
                "problem: Problem, heuristic=lambda state, problem: 0) -> list | None",
                &["Problem"],
                "call",
            ),
            Self::Heuristic => {
                ("heuristic", "state: tuple, problem: Problem) -> float", &["Problem"], "estimate")
            }
            Self::AlphaBeta => ("alphabeta", "node: Tree) -> float", &["Tree"], "call"),
            Self::ValueIteration => {
                ("value_iteration", "mdp: Gridworld, sweeps: int) -> dict", &["Gridworld"], "sweep")
            }
            Self::QLearning => (
                "q_learning",
                "env: Environment, q: dict, episodes: int, alpha: float, epsilon: float) -> None",
                &["Environment"],
                "learn",
            ),
            Self::Choose => ("choose", "game: Game) -> str", &["Game"], "play"),
            Self::Player => {
                ("SmartPlayer", "self, board: HexBoard) -> tuple[int, int]", &["HexBoard", "Player"], "play")
            }
        }
    }
}

/// A function for the student to write.
struct Stub<'a> {
    kind: Kind,
    name: &'a str,
    /// The Python that makes a small problem for it.
    sample: &'static str,
    /// Whether it is run on graphs, whose costs and h are unlike a puzzle's.
    meets_graphs: bool,
}

fn stub<'a>(assignment: &Assignment, question: &'a Question) -> Option<Stub<'a>> {
    let is_heuristic = |question: &Question| {
        matches!(question.task, Task::Heuristic { .. } | Task::Solves(Solves { heuristic: true, .. }))
    };
    let game = match &question.cases.first()?.material {
        Material::Level(level) => Some(level.kind()),
        _ => None,
    };
    let kind = match question.task {
        Task::Tests => return None,
        Task::IteratesValues => Kind::ValueIteration,
        Task::LearnsQ(_) => Kind::QLearning,
        _ if is_heuristic(question) => Kind::Heuristic,
        Task::Solves(Solves { blind: true, .. }) | Task::WalksLike { .. } => Kind::Step,
        Task::Expands(algorithm)
            if algorithm.is_informed() && !assignment.questions.iter().any(is_heuristic) =>
        {
            Kind::GuidedSearch
        }
        Task::Solves(_) | Task::Expands(_) => Kind::Search,
        Task::Prunes if game.is_none() => Kind::AlphaBeta,
        _ if game == Some(GameKind::Hex) && question.function.is_none() => Kind::Player,
        _ => Kind::Choose,
    };
    let sample = match game {
        _ if kind == Kind::AlphaBeta => "Tree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])",
        Some(GameKind::Tiles) => "Tiles([1, 2, 3, 0, 5, 6, 4, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8, 0], columns=3)",
        Some(GameKind::Blocks) => r#"Blocks(["AB.", "..."], ["..A", "..."])"#,
        Some(GameKind::TicTacToe) => "TicTacToe(((1, 0, 0), (0, 2, 0), (0, 0, 1)), turn=2)",
        Some(GameKind::Gridworld) => r#"Gridworld(["...A", ".#.B", "S..."], {"A": 1, "B": -1})"#,
        Some(GameKind::Ultimate) => "Ultimate()",
        Some(GameKind::Hex) => "Hex(((0, 0, 0, 0),) * 4)",
        _ => r#"Maze(["S.~.E", ".#~#.", "....."], start=(0, 0))"#,
    };
    let meets_graphs = matches!(question.task, Task::Expands(algorithm) if algorithm.is_informed());
    Some(Stub { kind, name: question.function.as_deref().unwrap_or(kind.parts().0), sample, meets_graphs })
}

fn stubs(assignment: &Assignment) -> Vec<Stub<'_>> {
    let mut stubs: Vec<Stub> = Vec::new();
    for stub in assignment.questions.iter().filter_map(|question| stub(assignment, question)) {
        match stubs.iter_mut().find(|known| known.name == stub.name) {
            Some(known) if stub.meets_graphs => (known.kind, known.meets_graphs) = (stub.kind, true),
            Some(_) => {}
            None => stubs.push(stub),
        }
    }
    stubs
}

fn imports(module: &str, mut names: Vec<&str>) -> String {
    names.sort_unstable();
    names.dedup();
    if names.is_empty() { String::new() } else { format!("from {module} import {}\n", names.join(", ")) }
}

fn code(stubs: &[Stub]) -> String {
    let written = |stub: &Stub| {
        let (usual, signature, ..) = stub.kind.parts();
        let (head, margin) = match stub.kind {
            Kind::Player => ("class SmartPlayer(Player):\n    def play".to_owned(), "\n        "),
            _ => (format!("def {}", stub.name), "\n    "),
        };
        let graphs = if stub.meets_graphs { format!("\n{}", say!("starter-graphs")) } else { String::new() };
        let help =
            (Phrase::keyed(format!("starter-help.{usual}")).to_string() + &graphs).replace('\n', margin);
        format!(
            "\n\n{head}({signature}:{margin}\"\"\"{help}{margin}\"\"\"{margin}raise NotImplementedError\n"
        )
    };
    let types = imports("recreo", stubs.iter().flat_map(|stub| stub.kind.parts().2).copied().collect());
    format!("from __future__ import annotations\n\n{types}{}", stubs.iter().map(written).collect::<String>())
}

fn samples(stubs: &[Stub]) -> String {
    if stubs.is_empty() {
        return String::new();
    }
    let types = imports("recreo", stubs.iter().filter_map(|stub| stub.sample.split('(').next()).collect());
    let ways =
        imports("recreo.sample", stubs.iter().map(|stub| stub.kind.parts().3).chain(["show"]).collect());
    let shown = |stub: &Stub| format!("    show({}, {}, {})\n", stub.name, stub.kind.parts().3, stub.sample);
    let (comment, shown) = (say!("starter-sample-comment"), stubs.iter().map(shown).collect::<String>());
    format!("\n\n# {comment}\nif __name__ == \"__main__\":\n    {types}    {ways}\n{shown}")
}

/// What a question asks of which function, on which `levels`, and for how many points.
fn demand(assignment: &Assignment, question: &Question, levels: &str) -> String {
    let called = stub(assignment, question).map(|stub| format!("`{}` · ", stub.name)).unwrap_or_default();
    let worth = say!("starter-points", points = points(question.points));
    format!("{called}{}{levels}. {worth}", question.demand())
}

/// `runnable` is the file that has the samples.
fn read_me(assignment: &Assignment, runnable: Option<&str>) -> String {
    let file = &assignment.file;
    let question = |(number, question): (usize, &Question)| {
        let shown: Vec<_> = question.shown().map(|case| case.material.name()).collect();
        let levels = if shown.is_empty() { String::new() } else { format!(" ({})", shown.join("; ")) };
        let hidden = (question.hidden() > 0)
            .then(|| format!(" {}", say!("starter-hidden", count = question.hidden())));
        format!("{number}. {}{}\n", demand(assignment, question, &levels), hidden.unwrap_or_default())
    };
    let questions: String = (1..).zip(&assignment.questions).map(question).collect();
    let command = |words: &str, command: &[&str]| {
        format!("\n{words}\n\n```sh\n{}\n```\n", shlex::try_join(command.iter().copied()).unwrap_or_default())
    };
    let watch = assignment.questions.iter().find_map(|question| {
        let case = question.shown().next()?;
        let Material::Level(level) = &case.material else { return None };
        let function = question.function.as_ref().map(|name| format!(",function={name}")).unwrap_or_default();
        let seat = if level.kind().has_two_players() { "--first" } else { "--agent" };
        let agent = format!("python:file={file}{function}");
        Some(command(&say!("starter-watch"), &["recreo", "open", &case.written, seat, &agent]))
    });
    let seconds = crate::games::python_problem::figure(assignment.limits.timeout.as_secs_f64());
    let grade = say!("starter-grade", file, seconds);
    format!(
        "# {}\n\n{}\n\n{questions}{}{}{}",
        assignment.name.shown(),
        assignment.about.shown(),
        command(&grade, &["recreo", "grade", ASSIGNMENT, file, "--out", "feedback"]),
        runnable.map(|file| command(&say!("starter-sample"), &["python", file])).unwrap_or_default(),
        watch.unwrap_or_default(),
    )
}

/// A question as an editor shows it, beside the code.
pub(crate) struct Outlined {
    pub name: String,
    /// What it asks of which function, and for how many points.
    pub demand: String,
    /// The function to call, unless the kit is to find a player.
    pub function: Option<String>,
    /// Those of its levels on which the Lab can draw that function's work.
    pub subjects: Vec<Subject>,
}

impl Assignment {
    /// The student's file, before they have written anything.
    pub fn starting_code(&self) -> String {
        self.starter.clone().unwrap_or_else(|| code(&stubs(self)))
    }

    pub fn outline(&self) -> Vec<Outlined> {
        let outlined = |question: &Question| {
            let subjects = question.shown().filter_map(|case| match &case.material {
                Material::Level(level) => Some(Subject::Game(level.clone())),
                Material::Graph(graph) => Some(Subject::Graph(graph.clone())),
                _ => None,
            });
            let stub = stub(self, question).filter(|stub| {
                question.function.is_some() || ![Kind::Choose, Kind::Player].contains(&stub.kind)
            });
            Outlined {
                name: question.title(),
                demand: demand(self, question, ""),
                function: stub.map(|stub| stub.name.to_owned()),
                subjects: subjects.collect(),
            }
        };
        self.questions.iter().map(outlined).collect()
    }
}
