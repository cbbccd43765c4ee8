//! `recreo grade` and `recreo new`: an assignment, for one student or a class.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::{Context, usage};
use crate::class::{Assignment, Class, Grade, Grading, Shard, USUAL_SEED, points, write_starter};
use crate::experiment::{Experiment, conduct};
use crate::files::check_writable;
use crate::jobs::block_on;
use crate::platform::{Instant, interrupt, threads};
use crate::terminal::{self, Failure, Table, heading};
use crate::words::{phrase, say};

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
}

#[derive(Args)]
pub(super) struct NewArgs {
    assignment: Option<PathBuf>,
    #[arg(value_name = "DIR", conflicts_with = "out")]
    folder: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(super) fn run(context: &Context, args: &GradeArgs) -> Result<(), Failure> {
    let assignment = Assignment::find(&args.assignment)?;
    let (wanted, is_class) = ([assignment.file.clone()], args.class.is_some());
    let class = match &args.class {
        Some(class) => Class::read(class, &wanted)?,
        None => Class::of_one(&args.submission.clone().unwrap_or_default(), &wanted)?,
    };
    let table = args.out.as_ref().map(|out| out.join("grades.csv"));
    table.iter().try_for_each(|table| check_writable(table))?;
    let (shard, seed) = (args.shard.unwrap_or(Shard::WHOLE), context.globals.seed.unwrap_or(USUAL_SEED));
    let grading =
        Arc::new(block_on(Grading::new(assignment, class, shard, args.out.clone(), is_class, seed))?);
    let (bar, mut grades, mut written) = (terminal::progress(grading.trials()), Vec::new(), Instant::now());
    interrupt::catch();
    block_on(conduct(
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
    let shown = |file: PathBuf| file.display().to_string();
    match (table.map(shown), grading.path(0, "feedback.html").map(shown)) {
        (Some(file), _) if graded < grading.students() => {
            terminal::note(phrase!(
                "grade-partly",
                graded = graded,
                students = grading.students(),
                file = file
            ));
        }
        (Some(file), _) if is_class => terminal::note(phrase!("grade-wrote", file = file)),
        (_, Some(page)) => terminal::note(phrase!("cli-wrote", file = page)),
        _ => context.tell(format_args!("\n{}", phrase!("grade-try-out")))?,
    }
    Ok(())
}

fn out_of(score: f64, most: f64) -> String {
    format!("{} / {}", points(score), points(most))
}

fn in_full(grade: &Grade) -> String {
    let question = |(number, question): (usize, &crate::class::Marked)| {
        let feedback: String = question.feedback.lines().map(|line| format!("   {line}\n")).collect();
        format!("{number}. {} · {}\n{feedback}", question.name, out_of(question.score, question.max_score))
    };
    let questions: String = (1..).zip(&grade.questions).map(question).collect();
    format!("{questions}\n{}", say!("grade-total", score = out_of(grade.score, grade.max_score)))
}

fn as_table(grades: &[Grade]) -> Table {
    let numbers = (1..=grades[0].questions.len()).map(|number| number.to_string());
    let [student, total] = ["student", "total"].map(|column| heading("class", column).to_string());
    let mut table = Table::new([student].into_iter().chain(numbers).chain([total]));
    for grade in grades {
        let scores = grade.questions.iter().map(|question| points(question.score).to_string());
        table.row(
            [grade.student.clone()].into_iter().chain(scores).chain([out_of(grade.score, grade.max_score)]),
        );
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
    let folder = args.folder.clone().or(args.out.clone());
    let folder = folder.unwrap_or_else(|| name.file_stem().unwrap_or_default().into());
    context.wrote(&write_starter(&Assignment::find(name)?, &folder)?)?;
    context.tell(phrase!("starter-next", file = folder.join("README.md").display().to_string()))
}
