//! Grades a class, as an experiment whose trials are students.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::exams::{self, Check, Exam};
use super::feedback::{Finding, page};
use super::ledger::{self, Fingerprint};
use super::{Assignment, Class, Shard};
use crate::experiment::Experiment;
use crate::external::python::{Script, is_lack_of_python};
use crate::files::{Csv, FileError, read_bytes, save_atomically};
use crate::levels;
use crate::terminal::rounded;
use crate::words::{Decimal, Language, Phrase, phrase};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub student: String,
    pub score: f64,
    pub max_score: f64,
    pub questions: Vec<Marked>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marked {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
    pub feedback: String,
}

/// Points for people, with no more decimals than they have.
pub(crate) fn points(points: f64) -> Decimal {
    let is_whole = |scale: f64| rounded(points * scale, 6).fract() == 0.0;
    Decimal(points, [1.0, 10.0].into_iter().position(is_whole).unwrap_or(2))
}

pub(crate) struct Grading {
    assignment: Assignment,
    class: Class,
    /// For each question, one for each of its levels.
    exams: Vec<Vec<Box<dyn Exam>>>,
    /// The students that this run is to grade.
    share: Vec<usize>,
    out: Option<PathBuf>,
    /// Whether a grade that is kept in `out` stands.
    resumes: bool,
    seed: u64,
    fingerprint: Fingerprint,
}

impl Assignment {
    /// Works out the answers. The error names a question that no file could be judged by.
    async fn exams(&self, seed: u64) -> Result<Vec<Vec<Box<dyn Exam>>>, FileError> {
        let mut all = Vec::new();
        for (number, question) in (1_usize..).zip(&self.questions) {
            let mut own = Vec::new();
            for level in &question.levels {
                own.push(exams::prepare(&question.task, level, seed).await.map_err(|cause| {
                    let cause =
                        phrase!("exam-unfit", question = number, level = level.name.shown(), cause = cause);
                    FileError::whole(&self.source.file, cause)
                })?);
            }
            all.push(own);
        }
        Ok(all)
    }

    pub async fn prove(&self) -> Result<(), FileError> {
        self.exams(super::USUAL_SEED).await.map(drop)
    }
}

impl Grading {
    pub async fn new(
        assignment: Assignment,
        class: Class,
        shard: Shard,
        out: Option<PathBuf>,
        resumes: bool,
        seed: u64,
    ) -> Result<Self, FileError> {
        let exams = assignment.exams(seed).await?;
        let share = (0..class.submissions.len()).filter(|&student| shard.has(student)).collect();
        let fingerprint = assignment.fingerprint().and(seed.to_le_bytes()).and(Language::current().code());
        Ok(Self { assignment, class, exams, share, out, resumes, seed, fingerprint })
    }

    pub fn students(&self) -> usize {
        self.class.submissions.len()
    }

    /// A student's file in the folder of results.
    pub fn path(&self, student: usize, name: &str) -> Option<PathBuf> {
        Some(self.out.as_ref()?.join(&self.class.submissions[student].folder).join(name))
    }

    /// Writes `grades.csv`, of all whom any run has graded by now, and says how many those are.
    pub fn write_table(&self) -> Result<usize, FileError> {
        let Some(out) = &self.out else { return Ok(0) };
        let numbers: Vec<_> = (1..=self.exams.len()).map(|number| format!("q{number}")).collect();
        let headings =
            ["student", "score", "max_score"].into_iter().chain(numbers.iter().map(String::as_str));
        let (mut csv, mut rows) = (Csv::new(&headings.chain(["id"]).collect::<Vec<_>>()), 0);
        for (student, submission) in self.class.submissions.iter().enumerate() {
            let Some(grade) = self.recall(student) else { continue };
            let scores =
                [grade.score, grade.max_score].into_iter().chain(grade.questions.iter().map(|one| one.score));
            csv.row(
                [grade.student.clone()]
                    .into_iter()
                    .chain(scores.map(|score| score.to_string()))
                    .chain([submission.id.clone()]),
            );
            rows += 1;
        }
        // Without the mark, Excel spoils the accents in names.
        save_atomically(&out.join("grades.csv"), format!("\u{feff}{}", csv.finish()).as_bytes())?;
        Ok(rows)
    }

    fn fingerprint_of(&self, student: usize) -> Fingerprint {
        let submission = &self.class.submissions[student];
        self.fingerprint.with(submission.fingerprint).and(&submission.student)
    }

    fn recall(&self, student: usize) -> Option<Grade> {
        ledger::recall(&self.path(student, "kept.json")?, self.fingerprint_of(student))
    }

    /// For each question, what came of each of its levels.
    async fn examine(&self, student: usize) -> Result<Vec<Vec<Finding>>, Phrase> {
        let mut all = Vec::new();
        for (question, exams) in self.assignment.questions.iter().zip(&self.exams) {
            let (mut file, mut findings) = (self.class.submissions[student].file.clone(), Vec::new());
            for (level, exam) in question.levels.iter().zip(exams) {
                let script = |file: &PathBuf| Script {
                    function: question.function.clone(),
                    log: Some(self.class.log(student)),
                    ..Script::new(file, level.kind().name(), self.assignment.limits, self.seed)
                };
                let check = match &file {
                    Ok(file) => exam.sit(script(file)).await,
                    Err(cause) => Err(cause.clone()),
                };
                let check = match check {
                    Err(cause) if is_lack_of_python(&cause) => return Err(cause),
                    // What did not load for one level will not for the next.
                    Err(cause) => {
                        file = Err(cause.clone());
                        Check::failed(cause)
                    }
                    Ok(check) => check,
                };
                findings.push(Finding::new(
                    level,
                    check,
                    format!("q{}-{}.ron", all.len() + 1, findings.len() + 1),
                ));
            }
            all.push(findings);
        }
        Ok(all)
    }

    fn write(&self, student: usize, grade: &Grade, findings: &[Vec<Finding>]) -> Result<(), FileError> {
        let Some(folder) = self.path(student, "") else { return Ok(()) };
        for finding in findings.iter().flatten() {
            finding.failure().map_or(Ok(()), |(file, level)| levels::save(&folder.join(file), level))?;
        }
        let printed = read_bytes(&self.class.log(student)).unwrap_or_default();
        let page = page(&self.assignment, grade, findings, &String::from_utf8_lossy(&printed));
        save_atomically(&folder.join("feedback.html"), page.as_bytes())?;
        save_atomically(&folder.join("results.json"), format!("{:#}\n", for_gradescope(grade)).as_bytes())?;
        ledger::keep(&folder.join("kept.json"), self.fingerprint_of(student), grade)
    }
}

impl Experiment for Grading {
    type Row = Grade;

    fn trials(&self) -> usize {
        self.share.len()
    }

    async fn run(&self, trial: usize) -> Result<Grade, Phrase> {
        let student = self.share[trial];
        if let Some(grade) = self.recall(student).filter(|_| self.resumes) {
            return Ok(grade);
        }
        let findings = self.examine(student).await?;
        let marked = |(question, findings): (&super::assignment::Question, &Vec<Finding>)| {
            let passed = findings.iter().filter(|finding| finding.is_passed).count();
            Marked {
                name: question.title(),
                score: rounded(question.points * passed as f64 / findings.len() as f64, 4),
                max_score: question.points,
                feedback: findings.iter().map(Finding::as_text).collect::<Vec<_>>().join("\n"),
            }
        };
        let questions: Vec<_> = self.assignment.questions.iter().zip(&findings).map(marked).collect();
        let grade = Grade {
            student: self.class.submissions[student].student.clone(),
            score: rounded(questions.iter().map(|question| question.score).sum::<f64>(), 4),
            max_score: rounded(self.assignment.points(), 4),
            questions,
        };
        self.write(student, &grade, &findings).map_err(|error| error.summary())?;
        Ok(grade)
    }
}

fn for_gradescope(grade: &Grade) -> Value {
    let test = |(number, question): (usize, &Marked)| {
        json!({
            "number": number.to_string(),
            "name": question.name,
            "score": question.score,
            "max_score": question.max_score,
            "output": question.feedback,
            "output_format": "text",
        })
    };
    json!({ "score": grade.score, "tests": (1..).zip(&grade.questions).map(test).collect::<Vec<_>>() })
}
