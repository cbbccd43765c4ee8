//! Grades a class, as an experiment whose trials are students.

use std::collections::HashMap;
use std::path::PathBuf;

use super::exams::{Check, Trial};
use super::feedback::{Finding, page};
use super::gradebook::{self, Grade, KEPT, Marked, PAGE, Record};
use super::ledger::{self, Fingerprint, LedgerEntry};
use super::moodle::Filled;
use super::{Assignment, Class, Runner, Shard, Worksheet, gradescope};
use crate::experiment::Experiment;
use crate::external::python::Script;
use crate::external::{Journal, Trouble, kit_files};
use crate::files::{FileError, save_atomically};
use crate::platform::storage;
use crate::terminal::rounded;
use crate::words::{Decimal, Language, Phrase, phrase, say};

/// Points for people, with no more decimals than they have.
pub(crate) fn points(points: f64) -> Decimal {
    let is_whole = |scale: f64| rounded(points * scale, 6).fract() == 0.0;
    Decimal(points, [1.0, 10.0].into_iter().position(is_whole).unwrap_or(2))
}

/// "7 / 10".
pub(crate) fn out_of(score: f64, most: f64) -> String {
    format!("{} / {}", points(score), points(most))
}

/// What a run is to grade, and where its results go.
pub(crate) struct GradingPlan {
    pub shard: Shard,
    pub out: Option<PathBuf>,
    /// Whether a grade that is kept in `out` stands.
    pub resumes: bool,
    /// Gradescope's file, which is written after each question.
    pub results: Option<PathBuf>,
    pub seed: u64,
}

pub(crate) struct Grading {
    assignment: Assignment,
    class: Class,
    runner: Runner,
    plan: GradingPlan,
    /// For each question, one for each of its levels.
    exams: Vec<Vec<Trial>>,
    /// The students that this run is to grade.
    share: Vec<usize>,
    /// Of the assignment, and of all else but a student's work that their grade depends on.
    version: Fingerprint,
    fingerprint: Fingerprint,
}

/// What has come of a student's questions so far.
#[derive(Default)]
pub(super) struct Sitting {
    /// For each question, one for each of its levels.
    pub findings: Vec<Vec<Finding>>,
    ran: Vec<String>,
    pub printed: String,
    /// Why a person must look.
    cause: Option<Phrase>,
    /// Whether another run might go otherwise, with the same files.
    is_unsettled: bool,
}

impl Assignment {
    /// Works out the answers. The error names a question that no file could be judged by.
    async fn exams(&self, seed: u64) -> Result<Vec<Vec<Trial>>, FileError> {
        let mut all = Vec::new();
        for (number, question) in (1_usize..).zip(&self.questions) {
            let unfit = |(level, cause)| phrase!("exam-unfit", question = number, level, cause);
            let trials = Trial::all_of(question, &self.file, seed).await.map_err(unfit);
            all.push(trials.map_err(|cause| FileError::whole(&self.source.file, cause))?);
        }
        Ok(all)
    }

    /// Also tells of each limit that Recreo's own agents do not meet. `proved` hears when only those are left to try.
    pub async fn prove(&self, proved: impl FnOnce(), mut warn: impl FnMut(Phrase)) -> Result<(), FileError> {
        let exams = self.exams(super::USUAL_SEED).await?;
        proved();
        for (number, trials) in (1_usize..).zip(&exams) {
            for trial in trials {
                if let Some(cause) = trial.doubt().await {
                    warn(phrase!("doubt", question = number, level = trial.case.material.name(), cause));
                }
            }
        }
        Ok(())
    }
}

impl Grading {
    pub async fn new(
        assignment: Assignment,
        class: Class,
        runner: Runner,
        plan: GradingPlan,
    ) -> Result<Self, FileError> {
        let (exams, version) = (assignment.exams(plan.seed).await?, assignment.fingerprint());
        let share = (0..class.submissions.len()).filter(|&student| plan.shard.has(student)).collect();
        let how =
            format!("{} {} {} {:?}", plan.seed, Language::current().code(), runner.confines(), runner.limits);
        let fingerprint = kit_files().fold(version.and(how), |print, (_, bytes)| print.and(bytes));
        Ok(Self { assignment, class, runner, plan, exams, share, version, fingerprint })
    }

    pub fn students(&self) -> usize {
        self.class.submissions.len()
    }

    pub fn page_of(&self, student: usize) -> Option<PathBuf> {
        Some(self.folder_of(student)?.join(PAGE))
    }

    fn folder_of(&self, student: usize) -> Option<PathBuf> {
        Some(self.plan.out.as_ref()?.join(&self.class.submissions[student].folder))
    }

    /// All whom any run has graded by now, but for those of this class whose grades are out of date; and how
    /// many of this class that is.
    fn records(&self) -> (Vec<(PathBuf, Record)>, usize) {
        let class: HashMap<_, _> = (0..self.students())
            .map(|student| {
                (self.class.submissions[student].student.to_lowercase(), self.fingerprint_of(student))
            })
            .collect();
        let due =
            |entry: &LedgerEntry<Record>| class.get(&entry.result.grade.student.to_lowercase()).copied();
        let mut kept = self.plan.out.as_deref().map(gradebook::read).unwrap_or_default();
        kept.retain(|(_, entry)| due(entry).is_none_or(|due| due == entry.fingerprint));
        let graded = kept.iter().filter(|(_, entry)| due(entry).is_some()).count();
        (kept.into_iter().map(|(folder, entry)| (folder, entry.result)).collect(), graded)
    }

    /// Writes `grades.csv`, and says how many of this class are in it.
    pub fn write_table(&self) -> Result<usize, FileError> {
        let (Some(out), (records, graded)) = (&self.plan.out, self.records()) else { return Ok(0) };
        gradebook::write_table(
            out,
            records.iter().map(|(_, record)| record),
            self.exams.len(),
            self.version,
        )?;
        Ok(graded)
    }

    /// A grade by another version of the assignment is left out.
    pub fn fill(&self, worksheet: &Worksheet) -> Result<Filled, FileError> {
        let (mut records, _) = self.records();
        records.retain(|(_, record)| record.assignment == self.version);
        worksheet.fill(&self.plan.out.clone().unwrap_or_default(), &records)
    }

    fn fingerprint_of(&self, student: usize) -> Fingerprint {
        let submission = &self.class.submissions[student];
        self.fingerprint.with(submission.work.fingerprint).and(&submission.student)
    }

    /// What came of each of a question's levels.
    async fn examine(&self, student: usize, number: usize, journal: Journal) -> Vec<Finding> {
        let (question, submission) = (&self.assignment.questions[number], &self.class.submissions[student]);
        let (mut loads, mut findings) = (Ok(()), Vec::new());
        for trial in &self.exams[number] {
            let script = self.runner.script(submission, trial.case.material.game(), self.plan.seed, &journal);
            let check = match loads.clone().and(script) {
                Ok(script) => trial.sit(Script { function: question.function.clone(), ..script }).await,
                Err(cause) => Err(cause),
            };
            // What did not load for one level will not for the next.
            let check = check.inspect_err(|cause| loads = Err(cause.clone())).unwrap_or_else(Check::failed);
            findings.push(Finding::new(trial, check, format!("q{}-{}.ron", number + 1, findings.len() + 1)));
        }
        findings
    }

    /// `begins` hears of each question. The error is the machine's.
    pub(super) async fn sit(&self, student: usize, mut begins: impl FnMut(usize)) -> Result<Sitting, Phrase> {
        let work = &self.class.submissions[student].work;
        let mut sitting = Sitting { cause: work.file.clone().err(), ..Sitting::default() };
        for number in 0..self.exams.len() {
            if sitting.cause.is_some() {
                break;
            }
            begins(number);
            self.write_results(&self.grade(student, &sitting))?;
            let (findings, [notes]) =
                self.runner.steadily(|[journal]| self.examine(student, number, journal)).await?;
            sitting.findings.push(findings);
            sitting.printed += &notes.printed;
            for function in notes.ran {
                if !function.is_empty() && !sitting.ran.contains(&function) {
                    sitting.ran.push(function);
                }
            }
            sitting.is_unsettled |= notes.trouble.is_some();
            sitting.cause =
                notes.trouble.filter(|(trouble, _)| *trouble > Trouble::Unloaded).map(|(_, cause)| cause);
        }
        // Points may have been lost for want of a file that could not be copied.
        let grade = self.grade(student, &sitting);
        sitting.cause =
            sitting.cause.or(work.left_out.clone().filter(|_| grade.score < Some(grade.max_score)));
        Ok(sitting)
    }

    pub(super) fn grade(&self, student: usize, sitting: &Sitting) -> Grade {
        let marked = |(number, question): (usize, &super::question::Question)| {
            let (name, max_score) = (question.title(), question.worth());
            let Some(findings) = sitting.findings.get(number) else {
                return Marked { name, score: 0.0, max_score, feedback: say!("grade-not-reached") };
            };
            Marked {
                name,
                score: rounded(question.score(findings.iter().map(|finding| finding.credit)), 4),
                max_score,
                feedback: findings.iter().map(Finding::as_text).collect::<Vec<_>>().join("\n"),
            }
        };
        let (submission, is_marked) = (&self.class.submissions[student], sitting.cause.is_none());
        let questions: Vec<_> =
            self.assignment.questions.iter().enumerate().filter(|_| is_marked).map(marked).collect();
        let file =
            submission.work.file.iter().find_map(|file| file.strip_prefix(&submission.work.folder).ok());
        Grade {
            student: submission.student.clone(),
            id: submission.id.clone(),
            score: is_marked
                .then(|| rounded(questions.iter().map(|question| question.score).sum::<f64>(), 4)),
            max_score: rounded(self.assignment.points(), 4),
            cause: sitting.cause.as_ref().map(Phrase::to_string),
            file: file.map(|file| file.display().to_string().replace('\\', "/")),
            ran: sitting.ran.clone(),
            questions,
        }
    }

    /// Gradescope needs a number. The student sees the cause at once, and can hand in again.
    fn write_results(&self, grade: &Grade) -> Result<(), FileError> {
        let grade = Grade { score: grade.score.or(Some(0.0)), ..grade.clone() };
        self.plan.results.iter().try_for_each(|file| gradescope::save_results(file, &grade))
    }

    fn write(&self, student: usize, grade: &Grade, sitting: &Sitting) -> Result<(), FileError> {
        self.write_results(grade)?;
        let Some(folder) = self.folder_of(student) else { return Ok(()) };
        // The old grade goes first, so that it never stands beside half of a new one.
        for old in [folder.join(KEPT)].into_iter().chain(gradebook::failures(&folder)) {
            let _ = storage::remove(&old);
        }
        for finding in sitting.findings.iter().take(grade.questions.len()).flatten() {
            finding.save(&folder)?;
        }
        let page = page(&self.assignment, grade, &sitting.findings, &sitting.printed);
        save_atomically(&folder.join(PAGE), page.as_bytes())?;
        gradescope::save_results(&folder.join("results.json"), grade)?;
        let moodle = self.class.submissions[student].moodle.clone();
        let result = Record { grade: grade.clone(), assignment: self.version, moodle };
        let is_final = grade.score.is_some() && !sitting.is_unsettled;
        ledger::keep(
            &folder.join(KEPT),
            &LedgerEntry { fingerprint: self.fingerprint_of(student), is_final, result },
        )
    }
}

impl Experiment for Grading {
    type Row = Grade;

    fn trials(&self) -> usize {
        self.share.len()
    }

    async fn run(&self, trial: usize) -> Result<Grade, Phrase> {
        let student = self.share[trial];
        let kept = self.folder_of(student).filter(|_| self.plan.resumes).map(|folder| folder.join(KEPT));
        if let Some(LedgerEntry { is_final: true, result: Record { grade, .. }, .. }) =
            kept.and_then(|kept| ledger::recall(&kept, self.fingerprint_of(student)))
        {
            return Ok(grade);
        }
        let sitting = self.sit(student, drop).await?;
        let grade = self.grade(student, &sitting);
        self.write(student, &grade, &sitting)?;
        Ok(grade)
    }
}
