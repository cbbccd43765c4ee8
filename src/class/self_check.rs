//! A student's own check of their work: what `recreo grade` says of one file, as data for a panel.

use std::path::PathBuf;

use serde::Serialize;

use super::feedback::Remark;
use super::{Assignment, Class, Grading, GradingPlan, Intake, Runner, Shard, USUAL_SEED, out_of};
use crate::external::Confine;
use crate::words::Phrase;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Report {
    /// "7 / 10", unless the work needs a person.
    pub score: Option<String>,
    pub preface: String,
    pub questions: Vec<Answered>,
    pub printed: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Answered {
    pub name: String,
    pub score: String,
    pub remarks: Vec<Remark>,
}

/// `begins` hears of each question, counted from 0. The error is not the student's.
pub(crate) async fn check_own(
    assignment: PathBuf,
    file: PathBuf,
    begins: impl FnMut(usize),
) -> Result<Report, Phrase> {
    let assignment = Assignment::find(&assignment)?;
    let intake = Intake::of(&assignment, None);
    let class = Class::of_one(&file, &intake)?;
    let (support, secrets) = (assignment.files.clone(), intake.secrets(&file));
    let runner = Runner::new(Confine::WherePossible, support, &secrets, assignment.limits).await?;
    let plan =
        GradingPlan { shard: Shard::WHOLE, out: None, resumes: false, results: None, seed: USUAL_SEED };
    let grading = Grading::new(assignment, class, runner, plan).await?;
    let sitting = grading.sit(0, begins).await?;
    let grade = grading.grade(0, &sitting);
    let questions = grade.questions.iter().zip(&sitting.findings).map(|(marked, findings)| Answered {
        name: marked.name.clone(),
        score: out_of(marked.score, marked.max_score),
        remarks: findings.iter().map(|finding| finding.as_remark()).collect(),
    });
    Ok(Report {
        score: grade.score.map(|score| out_of(score, grade.max_score)),
        preface: grade.preface(),
        questions: questions.collect(),
        printed: sitting.printed,
    })
}
