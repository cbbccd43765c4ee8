//! `recreo grade` and `recreo new`: an assignment, for one student or a class.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::{Context, usage};
use crate::class::{
    Assignment, Class, Grade, Grading, GradingPlan, HandOut, Intake, Runner, Shard, USUAL_SEED, Worksheet,
    out_of, points, seed_of_unseen, write_autograder, write_starter,
};
use crate::engine::Bytes;
use crate::experiment::{Experiment, run_trials};
use crate::external::Confine;
use crate::external::python::Limits;
use crate::files::check_writable;
use crate::jobs::block_on;
use crate::platform::{Instant, confinement, interrupt, threads};
use crate::terminal::{self, Failure, Table, heading};
use crate::words::{phrase, printable, say};

/// The table is brought up to date this often, in case the run is killed.
const TABLE_PERIOD: Duration = Duration::from_secs(10);

#[derive(Args)]
pub(super) struct GradeArgs {
    assignment: PathBuf,
    #[arg(required_unless_present = "class", conflicts_with = "class")]
    submission: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER|ZIP")]
    class: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = usage::number_in(1..=256))]
    jobs: Option<u32>,
    #[arg(long, value_name = "K/N", conflicts_with = "submission", value_parser = usage::value::<Shard>)]
    shard: Option<Shard>,
    #[arg(long, value_name = "FILE", requires = "out")]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "class")]
    results: Option<PathBuf>,
    #[arg(long, value_name = "SIZE", value_parser = usage::value::<Bytes>)]
    memory: Option<Bytes>,
    #[arg(long)]
    regrade: bool,
    #[arg(long)]
    unconfined: bool,
}

#[derive(Args)]
pub(super) struct NewArgs {
    assignment: Option<PathBuf>,
    #[arg(value_name = "DIR", conflicts_with = "out")]
    folder: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "FILE.zip", requires = "assignment", conflicts_with_all = ["folder", "out"])]
    gradescope: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "gradescope")]
    executable: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", requires = "assignment", conflicts_with_all = ["folder", "out", "gradescope"])]
    link: Option<String>,
}

/// Says so when a name stands for somebody's copy.
fn find(name: &Path) -> Result<Assignment, Failure> {
    let assignment = Assignment::find(name)?;
    if let Some(copy) = Assignment::copy_of(name) {
        terminal::note(phrase!("assignment-copy", file = &copy));
    }
    Ok(assignment)
}

/// Finds out all that could stop a run before anyone is graded.
fn prepare(args: &GradeArgs, seed: Option<u64>) -> Result<Grading, Failure> {
    let assignment = find(&args.assignment)?;
    let mut intake = Intake::of(&assignment, args.out.clone());
    intake.private.extend(args.worksheet.clone());
    // With `--class .`, the starter that the assignment's name stands for is no student's folder.
    if args.class.is_some() && Assignment::copy_of(&args.assignment).is_some() {
        intake.private.push(args.assignment.clone());
    }
    let path = args.class.clone().or(args.submission.clone()).unwrap_or_default();
    let class =
        if args.class.is_some() { Class::read(&path, &intake)? } else { Class::of_one(&path, &intake)? };
    let table = args.out.as_ref().map(|out| out.join("grades.csv"));
    table.iter().chain(&args.results).try_for_each(|file| check_writable(file))?;
    let confine = match (args.unconfined, &args.class) {
        (true, _) => Confine::Never,
        (_, Some(_)) => Confine::Always,
        _ => Confine::WherePossible,
    };
    let limits = Limits { memory: args.memory.unwrap_or(assignment.limits.memory), ..assignment.limits };
    let start =
        |confine| block_on(Runner::new(confine, assignment.files.clone(), &intake.secrets(&path), limits));
    let runner = match start(confine) {
        // Root's own Python may be out of reach of `nobody`.
        Err(_)
            if confine == Confine::WherePossible
                && !confinement::is_possible()
                && confinement::can_demote() =>
        {
            let runner = start(Confine::Never)?;
            // Only at home is the file surely one's own.
            if args.results.is_some() || assignment.has_hidden() {
                return Err(phrase!("grade-needs-root").into());
            }
            terminal::note(phrase!("grade-as-root"));
            runner
        }
        runner => runner?,
    };
    let seed = match seed {
        None if assignment.has_unseen() => seed_of_unseen(args.out.as_deref(), args.class.is_some())?,
        seed => seed.unwrap_or(USUAL_SEED),
    };
    let plan = GradingPlan {
        shard: args.shard.unwrap_or(Shard::WHOLE),
        out: args.out.clone(),
        resumes: args.class.is_some() && !args.regrade,
        results: args.results.clone(),
        seed,
    };
    Ok(block_on(Grading::new(assignment, class, runner, plan))?)
}

pub(super) fn run(context: &Context, args: &GradeArgs) -> Result<(), Failure> {
    let worksheet = args.worksheet.as_deref().map(Worksheet::read).transpose()?;
    let grading = Arc::new(prepare(args, context.globals.seed)?);
    let (table, is_class) = (args.out.as_ref().map(|out| out.join("grades.csv")), args.class.is_some());
    let (bar, mut grades, mut written) = (terminal::progress(grading.trials()), Vec::new(), Instant::now());
    interrupt::catch();
    block_on(run_trials(
        &grading,
        0,
        args.jobs.map_or_else(threads::cores, |jobs| jobs as usize),
        |grade: Grade| {
            bar.inc(1);
            bar.suspend(|| context.record(&json!(grade)))?;
            grades.push(grade);
            if written.elapsed() > TABLE_PERIOD {
                written = Instant::now();
                grading.write_table()?;
            }
            Ok::<_, Failure>(())
        },
    ))?;
    bar.finish_and_clear();
    let graded = grading.write_table()?;
    match &grades[..] {
        [] => {}
        [grade] if !is_class => context.tell(in_full(grade))?,
        _ => context.tell(as_table(&grades))?,
    }
    match (&table, &grading.page_of(0)) {
        (Some(file), _) if graded < grading.students() => {
            terminal::note(phrase!(
                "grade-partly",
                run = if args.shard.is_some() { "shard" } else { "whole" },
                graded,
                students = grading.students(),
                file
            ));
        }
        (Some(file), _) if is_class => terminal::note(phrase!("grade-wrote", file)),
        (_, Some(page)) => terminal::note(phrase!("cli-wrote", file = page)),
        _ if args.results.is_some() => {}
        _ => context.tell(format_args!("\n{}", phrase!("grade-try-out")))?,
    }
    // Half a class is nothing to upload.
    let worksheet = worksheet.filter(|_| graded == grading.students());
    if let Some(filled) = worksheet.map(|worksheet| grading.fill(&worksheet)).transpose()? {
        let [sheet, feedback] = &filled.files;
        terminal::note(phrase!("worksheet-wrote", grades = filled.grades, sheet, feedback));
        for student in &filled.strangers {
            terminal::note(phrase!("worksheet-no-row", student));
        }
    }
    for grade in grades.iter().filter(|grade| is_class && grade.score.is_none()) {
        terminal::note(format_args!("{} · {}", grade.student, grade.preface()));
    }
    Ok(())
}

fn in_full(grade: &Grade) -> String {
    let question = |(number, question): (usize, &crate::class::Marked)| {
        let feedback: String = question.feedback.lines().map(|line| format!("   {line}\n")).collect();
        format!("{number}. {} · {}\n{feedback}", question.name, out_of(question.score, question.max_score))
    };
    let questions: String = (1..).zip(&grade.questions).map(question).collect();
    let preface = printable(&grade.preface());
    grade.score.map_or(preface.clone(), |score| {
        format!("{preface}\n\n{questions}\n{}", say!("grade-total", score = out_of(score, grade.max_score)))
    })
}

fn as_table(grades: &[Grade]) -> Table {
    let questions = grades.iter().map(|grade| grade.questions.len()).max().unwrap_or(0);
    let numbers = (1..=questions).map(|number| number.to_string());
    let [student, total] = ["student", "total"].map(|column| heading("class", column).to_string());
    let mut table = Table::new([student].into_iter().chain(numbers).chain([total]));
    for grade in grades {
        let score = |number: usize| {
            grade.questions.get(number).map_or(String::new(), |one| points(one.score).to_string())
        };
        let total = grade.score.map_or_else(|| say!("grade-no-mark"), |score| out_of(score, grade.max_score));
        table.row([grade.student.clone()].into_iter().chain((0..questions).map(score)).chain([total]));
    }
    table
}

pub(super) fn new(context: &Context, args: &NewArgs) -> Result<(), Failure> {
    let Some(name) = &args.assignment else {
        let mut table = Table::named("assignments", &["name", "title", "questions"]);
        for name in Assignment::shipped() {
            let assignment = Assignment::find(name.as_ref())?;
            context.record(
                &json!({ "name": name, "title": assignment.name.shown(), "points": assignment.points() }),
            )?;
            table.row([name, assignment.name.shown(), assignment.summary().to_string()]);
        }
        return context.tell(table);
    };
    if let Some(address) = &args.link {
        let link = HandOut::of(&find(name)?)?.to_link(address)?;
        context.record(&json!({ "link": link }))?;
        return context.tell(link);
    }
    if let Some(zip) = &args.gradescope {
        let executable = args.executable.clone().or(std::env::current_exe().ok()).unwrap_or_default();
        write_autograder(&find(name)?, &executable, zip)?;
        return context.wrote(zip);
    }
    let folder = args.folder.clone().or(args.out.clone());
    let folder = folder.unwrap_or_else(|| name.file_stem().unwrap_or_default().into());
    context.wrote(&write_starter(&find(name)?, &folder)?)?;
    context.tell(phrase!("starter-next", file = &folder.join("README.md")))
}
