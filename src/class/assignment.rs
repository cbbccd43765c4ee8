//! An assignment's file. It names levels and Recreo's own agents, and can name no command.

use std::path::{Path, PathBuf};

use super::ledger::Fingerprint;
use super::question::Question;
use super::question_reader::{LONGEST_TEXT, QuestionReader, amount, checked};
use super::support::{self, Support};
use crate::assets::{self, Assets};
use crate::external::TIMEOUT;
use crate::external::python::{Limits, MEMORY, STARTUP};
use crate::files::{Fields, FileError, Source, Span, extension};
use crate::levels;
use crate::platform::storage;
use crate::words::{Caption, Phrase, phrase};

const FORMAT: u32 = 1;
pub(super) const TAG: &str = "Assignment";

pub(crate) struct Assignment {
    pub name: Caption,
    pub about: Caption,
    /// What each student's file is called.
    pub file: String,
    pub limits: Limits,
    pub files: Support,
    pub(super) questions: Vec<Question>,
    pub(super) source: Source,
    /// The levels, tests and starter beside it that it uses: each as it is written there, and where it is.
    pub(super) own_levels: Vec<(String, PathBuf)>,
    /// The teacher's own code to start from.
    pub(super) starter: Option<String>,
    redactions: Vec<(Span, String)>,
}

impl Assignment {
    /// Whether this copy holds levels or tests that students are not given.
    pub fn has_hidden(&self) -> bool {
        self.questions.iter().flat_map(|question| &question.cases).any(|case| case.is_hidden)
    }

    /// Whether some of its mazes are grown from the seed.
    pub fn has_unseen(&self) -> bool {
        self.questions.iter().any(|question| question.unseen > 0)
    }

    /// The names of those that are built in.
    pub fn shipped() -> Vec<String> {
        let name = |path: &str| Some(path.strip_prefix("assignments/")?.strip_suffix(".ron")?.to_owned());
        Assets::iter().filter_map(|path| name(&path)).filter(|name| !name.contains('/')).collect()
    }

    /// What a name such as `astar` stands for before it stands for a shipped assignment: a teacher's copy.
    pub fn copy_of(name: &Path) -> Option<PathBuf> {
        let copies = [name.join("assignment.ron"), name.with_added_extension("ron")];
        copies.into_iter().find(|copy| !storage::is_file(name) && storage::is_file(copy))
    }

    /// A file, a starter's folder, or else a shipped assignment by its name.
    pub fn find(path: &Path) -> Result<Self, FileError> {
        let path = &Self::copy_of(path).unwrap_or(path.to_owned());
        let name = path.to_string_lossy().into_owned();
        let is_name = !storage::exists(path) && extension(path).is_empty();
        if is_name || !storage::is_file(path) && Self::shipped().contains(&name) {
            return Self::find_shipped(&name);
        }
        Self::read(Source::read(path)?, path.parent())
    }

    pub fn find_shipped(name: &str) -> Result<Self, FileError> {
        let (file, shipped) = (format!("{name}.ron"), Self::shipped());
        if !shipped.iter().any(|known| known == name) {
            return Err(FileError::whole(name, phrase!("assignment-unknown", names = shipped.join(", "))));
        }
        Self::read(Source::decode(&file, &assets::bytes(&format!("assignments/{file}")))?, None)
    }

    /// Whether a file is the one to hand in, or a numbered copy of it: `solution-2.py`, `solution (1).py`.
    pub fn is_version(&self, path: &str) -> bool {
        let name = path.rsplit('/').next().and_then(|name| name.strip_suffix(".py"));
        let number = name.and_then(|name| name.strip_prefix(self.file.trim_end_matches(".py")));
        number.is_some_and(|number| {
            number.chars().all(|letter| letter.is_ascii_digit() || "- ()".contains(letter))
        })
    }

    /// Whether a file begins as an assignment does. It may be broken further on.
    pub fn is_at(path: &Path) -> bool {
        levels::has_tag(path, TAG)
    }

    /// `folder` is where its own levels are.
    pub(super) fn read(source: Source, folder: Option<&Path>) -> Result<Self, FileError> {
        let mut fields = Fields::of_kind(&source, TAG, FORMAT)?;
        let (name, about) = fields.name_and_about(LONGEST_TEXT);
        let is_plain = |file: &String| file.ends_with(".py") && !file.contains(['/', '\\', ':']);
        let file = checked(&mut fields, "file", is_plain, phrase!("assignment-bad-file"));
        let file = file.unwrap_or_else(|| "solution.py".to_owned());
        let files = support::read(&mut fields, folder, &file);
        let usual = Limits::default();
        let limits = Limits {
            timeout: amount(&mut fields, TIMEOUT.name).unwrap_or(usual.timeout),
            startup: amount(&mut fields, STARTUP.name).unwrap_or(usual.startup),
            memory: amount(&mut fields, MEMORY.name).unwrap_or(usual.memory),
        };
        let mut reader = QuestionReader { folder, ..Default::default() };
        let (starter, questions) = (reader.starter(&mut fields), reader.questions(&mut fields));
        let QuestionReader { own_files: own_levels, redactions, .. } = reader;
        let questions = fields.finish(questions)?;
        Ok(Self { name, about, file, limits, files, questions, source, own_levels, starter, redactions })
    }

    /// Its text for students, which names nothing that they are not given.
    pub(super) fn hand_out(&self) -> String {
        let (mut text, mut redactions) = (self.source.text.clone(), self.redactions.clone());
        redactions.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        redactions.into_iter().for_each(|(span, instead)| text.replace_range(span, &instead));
        text
    }

    pub fn points(&self) -> f64 {
        self.questions.iter().map(Question::worth).sum()
    }

    pub fn summary(&self) -> Phrase {
        phrase!("assignment-summary", questions = self.questions.len(), points = super::points(self.points()))
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let cases = self.questions.iter().flat_map(|question| &question.cases);
        let own = Fingerprint::new().and(&self.source.text);
        let own = self.files.iter().fold(own, |print, (_, bytes)| print.and(bytes));
        cases.fold(own, |print, case| print.and(case.material.text()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(fields: &str) -> Vec<String> {
        let source = Source::decode("a.ron", format!("Assignment({fields})").as_bytes()).unwrap();
        let findings = Assignment::read(source, Some(Path::new("levels"))).err().map(|error| error.findings);
        findings.unwrap_or_default().iter().map(|finding| finding.cause.key().to_owned()).collect()
    }

    #[test]
    fn every_fault_is_found_and_none_can_start_a_program() {
        for (question, fault) in [
            (r#"Beats(points: 1, game: "hex", opponent: "external:command=true")"#, "assignment-own-agents"),
            (r#"Beats(points: 1, game: "hex", opponent: " Python:file=a.py")"#, "assignment-own-agents"),
            (r#"WalksLike(points: 1, levels: ["maze"], agent: "python:file=a.py")"#, "assignment-own-agents"),
            (r#"Beats(points: 1, game: "hex", opponent: "random", score: 60)"#, "ron-expected"),
            (r#"Beats(points: 1, game: "hex", opponent: "nobody")"#, "seat-fault"),
            (r#"Solves(points: -1, levels: ["tiles"])"#, "ron-expected"),
            (r#"Solves(points: 1, levels: ["hex"])"#, "assignment-wrong-game"),
            (r#"Solves(points: 1, levels: [])"#, "assignment-list-length"),
            (r#"Solves(points: 1, levels: ["../levels/maze/03-pillar.ron"])"#, "assignment-no-level"),
            (r#"Solves(points: 1, levels: ["tiles"], function: "a()")"#, "assignment-bad-function"),
            (r#"Solves(points: 1, levels: ["tiles"], command: "true")"#, "field-unknown"),
            (r#"Solves(points: 1, levels: ["tiles"], partial: [(9, 0.5)])"#, "assignment-needs-field"),
            (r#"Solves(points: 1, levels: ["tiles"], expanded: 9, partial: [(20, 50)])"#, "ron-expected"),
            (r#"Solves(points: 1, levels: ["tiles"], unseen: 2)"#, "field-unknown"),
            (r#"Solves(points: 1)"#, "field-missing"),
            (r#"Expands(points: 1, algorithm: "dijkstra")"#, "choices-are"),
            (r#"Expands(points: 1, algorithm: "ucs", levels: ["maze"])"#, "assignment-needs-graph"),
            (r#"Prunes(points: 1, hidden: ["maze"])"#, "assignment-wrong-game"),
            (r#"Tests(points: 1, tests: ["../test_a.py"])"#, "assignment-no-file"),
            (r#"Solve(points: 1)"#, "ron-unknown-word"),
        ] {
            assert_eq!(faults(&format!("questions: [{question}]")), [fault], "{question}");
        }
        let both = r#"file: "../a.py", timeout: "5", questions: [Perfect(points: 0.5, game: "tictactoe")]"#;
        assert_eq!(faults(both), ["assignment-bad-file", "ron-expected"]);
    }
}
