//! The folder of results: a folder for each student, and a table of all whom any run has graded into it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::ledger::{self, Fingerprint, LedgerEntry};
use crate::files::{Csv, FileError, read_bytes, save_atomically};
use crate::platform::{fresh_seed, storage};
use crate::words::say;

pub(super) const KEPT: &str = "kept.json";
pub(super) const PAGE: &str = "feedback.html";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub student: String,
    /// Moodle's or Canvas's number for them.
    #[serde(default)]
    pub id: String,
    /// With none, the work needs a person, and `cause` says why.
    pub score: Option<f64>,
    pub max_score: f64,
    pub cause: Option<String>,
    /// The file that ran, and its functions or class.
    pub file: Option<String>,
    #[serde(default)]
    pub ran: Vec<String>,
    pub questions: Vec<Marked>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marked {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
    pub feedback: String,
}

impl Grade {
    /// What ran, or why there is no mark.
    pub fn preface(&self) -> String {
        match (&self.cause, &self.file) {
            (Some(cause), _) => format!("{} {cause}", say!("grade-needs-person")),
            (_, Some(file)) if self.ran.is_empty() => say!("grade-ran-nothing", file),
            (_, Some(file)) => say!("grade-ran", file, functions = self.ran.join(", ")),
            _ => String::new(),
        }
    }
}

/// A grade as it is kept, so that a later run can list it without the student's files.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(flatten)]
    pub grade: Grade,
    /// The assignment as it was then.
    #[serde(default)]
    pub assignment: Fingerprint,
    pub moodle: Option<String>,
}

/// The seed of an assignment with unseen mazes. A class has one that no student has tried, which is kept so
/// that latecomers and later runs get the same mazes.
pub(crate) fn seed_of_unseen(out: Option<&Path>, is_class: bool) -> Result<u64, FileError> {
    let file = out.map(|out| out.join("seed.txt"));
    let kept = || String::from_utf8(read_bytes(file.as_ref()?).ok()?).ok()?.trim().parse().ok();
    if let Some(file) = file.as_ref().filter(|_| is_class && kept().is_none()) {
        save_atomically(file, format!("{}\n", fresh_seed()).as_bytes())?;
    }
    Ok(kept().unwrap_or_else(|| if is_class { fresh_seed() } else { super::USUAL_SEED }))
}

/// Each student's folder, and what is kept in it, in order of name.
pub(super) fn read(out: &Path) -> Vec<(PathBuf, LedgerEntry<Record>)> {
    let mut kept: Vec<(PathBuf, LedgerEntry<Record>)> = storage::list(out)
        .filter_map(|folder| Some((folder.clone(), ledger::read(&folder.join(KEPT))?)))
        .collect();
    kept.sort_by(|(_, a), (_, b)| a.result.grade.student.cmp(&b.result.grade.student));
    kept
}

/// The moments of failure in a student's folder, such as `q2-1.ron`.
pub(super) fn failures(folder: &Path) -> Vec<PathBuf> {
    let is_failure = |path: &PathBuf| {
        let numbers =
            path.file_name().and_then(|name| name.to_str()?.strip_prefix('q')?.strip_suffix(".ron"));
        numbers.is_some_and(|numbers| numbers.split('-').all(|number| number.parse::<u32>().is_ok()))
    };
    let mut files: Vec<_> = storage::list(folder).filter(is_failure).collect();
    files.sort();
    files
}

pub(super) fn write_table<'a>(
    out: &Path,
    records: impl Iterator<Item = &'a Record>,
    questions: usize,
    assignment: Fingerprint,
) -> Result<(), FileError> {
    let numbers: Vec<_> = (1..=questions).map(|number| format!("q{number}")).collect();
    let headings = ["student", "score", "max_score"].into_iter().chain(numbers.iter().map(String::as_str));
    let mut csv = Csv::new(&headings.chain(["id", "cause"]).collect::<Vec<_>>());
    for Record { grade, assignment: graded_by, .. } in records {
        let parts = (0..questions).map(|number| grade.questions.get(number).map(|one| one.score));
        let scores = [grade.score, Some(grade.max_score)].into_iter().chain(parts);
        let scores = scores.map(|score| score.map(|score| score.to_string()).unwrap_or_default());
        let cause = grade.cause.clone().or((*graded_by != assignment).then(|| say!("grade-out-of-date")));
        csv.row(
            [grade.student.clone()]
                .into_iter()
                .chain(scores)
                .chain([grade.id.clone(), cause.unwrap_or_default()]),
        );
    }
    // Without the mark, Excel spoils the accents in names.
    save_atomically(&out.join("grades.csv"), format!("\u{feff}{}", csv.finish()).as_bytes())
}
