//! The folder that a student starts from.

use std::path::{Path, PathBuf};

use super::assignment::{Question, Task};
use super::{Assignment, points};
use crate::external::python::{self, MODULES};
use crate::files::{FileError, read_bytes, save_atomically};
use crate::games::GameKind;
use crate::platform::storage;
use crate::words::{Phrase, phrase, say};

const ASSIGNMENT: &str = "assignment.ron";

/// Writes nothing if any of its files is there already. Gives the student's file.
pub(crate) fn write_starter(assignment: &Assignment, folder: &Path) -> Result<PathBuf, FileError> {
    let texts = [
        (assignment.file.clone(), code(assignment)),
        (ASSIGNMENT.to_owned(), assignment.source.text.clone()),
        ("README.md".to_owned(), read_me(assignment)),
    ];
    // A copy of the kit, for an editor's hints.
    let kit = MODULES
        .iter()
        .map(|module| (format!("recreo/{module}.py"), python::source(&format!("recreo/{module}"))));
    let mut files: Vec<_> =
        texts.into_iter().chain(kit).map(|(name, text)| (folder.join(name), text.into_bytes())).collect();
    files.extend(assignment.files.iter().map(|(name, bytes)| (folder.join(name), bytes.clone())));
    for (name, path) in &assignment.own_levels {
        files.push((folder.join(name), read_bytes(path)?));
    }
    if let Some((taken, _)) = files.iter().find(|(path, _)| storage::exists(path)) {
        return Err(FileError::whole(taken.display(), phrase!("starter-exists")));
    }
    files.iter().try_for_each(|(path, bytes)| save_atomically(path, bytes))?;
    Ok(folder.join(&assignment.file))
}

/// What a question calls, as the kind of function and its name.
fn wanted(question: &Question) -> (&'static str, &str) {
    let kind = match question.task {
        Task::Solves { blind: true, .. } | Task::WalksLike { .. } => "step",
        Task::Solves { .. } => "search",
        Task::Heuristic => "heuristic",
        _ if question.levels[0].kind() == GameKind::Hex && question.function.is_none() => "SmartPlayer",
        _ => "choose",
    };
    (kind, question.function.as_deref().unwrap_or(kind))
}

fn code(assignment: &Assignment) -> String {
    let (mut stubs, mut types, mut names) = (String::new(), Vec::new(), Vec::new());
    for (kind, name) in assignment.questions.iter().map(wanted) {
        let (signature, used): (_, &[_]) = match kind {
            "step" => ("senses: Senses) -> str", &["Senses"]),
            "search" => ("problem: Problem) -> list | None", &["Problem"]),
            "heuristic" => ("state: tuple, problem: Problem) -> float", &["Problem"]),
            "choose" => ("game: Game) -> str", &["Game"]),
            _ => ("self, board: HexBoard) -> tuple[int, int]", &["HexBoard", "Player"]),
        };
        if !names.contains(&name) {
            let (head, margin) = match kind {
                "SmartPlayer" => ("class SmartPlayer(Player):\n    def play".to_owned(), "\n        "),
                _ => (format!("def {name}"), "\n    "),
            };
            let help = Phrase::keyed(format!("starter-help.{kind}")).to_string().replace('\n', margin);
            stubs += &format!(
                "\n\n{head}({signature}:{margin}\"\"\"{help}{margin}\"\"\"{margin}raise NotImplementedError\n"
            );
            names.push(name);
            types.extend(used);
        }
    }
    types.sort_unstable();
    types.dedup();
    let types: Vec<&str> = types;
    format!("from __future__ import annotations\n\nfrom recreo import {}\n{stubs}", types.join(", "))
}

fn read_me(assignment: &Assignment) -> String {
    let (file, first) = (&assignment.file, &assignment.questions[0]);
    let question = |(number, question): (usize, &Question)| {
        let levels: Vec<_> = question.levels.iter().map(|level| level.name.shown()).collect();
        let (function, worth) =
            (wanted(question).1, say!("starter-points", points = points(question.points)));
        format!("{number}. `{function}` · {} ({}). {worth}\n", question.demand(), levels.join("; "))
    };
    let questions: String = (1..).zip(&assignment.questions).map(question).collect();
    let function = first.function.as_ref().map(|name| format!(",function={name}")).unwrap_or_default();
    let seat = if first.levels[0].kind().has_two_players() { "--first" } else { "--agent" };
    let watch =
        shlex::try_join(["recreo", "open", &first.written, seat, &format!("python:file={file}{function}")]);
    let grade = shlex::try_join(["recreo", "grade", ASSIGNMENT, file, "--out", "feedback"]);
    let seconds = crate::games::posed::figure(assignment.limits.timeout.as_secs_f64());
    format!(
        "# {}\n\n{}\n\n{questions}\n{}\n\n```sh\n{}\n```\n\n{}\n\n```sh\n{}\n```\n",
        assignment.name.shown(),
        assignment.about.shown(),
        say!("starter-grade", file = file, seconds = seconds),
        grade.unwrap_or_default(),
        say!("starter-watch"),
        watch.unwrap_or_default(),
    )
}
