//! `recreo check`: every problem in a level, and what can be proved about it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs};
use crate::class::Assignment;
use crate::experiment::{Experiment, run_trials};
use crate::files::FileError;
use crate::games::maze::cards::Deck;
use crate::games::{Appraisal, Soundness, Verdict};
use crate::jobs::{self, block_on};
use crate::levels::{self, Proofs};
use crate::packs::Curve;
use crate::platform::{storage, threads};
use crate::terminal;
use crate::terminal::{Failure, Table};
use crate::words::{Phrase, phrase, printable};

/// Each may fill a solver's memory.
const MOST_AT_ONCE: usize = 4;

#[derive(Args, Clone)]
pub(super) struct CheckArgs {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, default_value = "10s", value_parser = super::usage::value::<Duration>)]
    time: Duration,
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &CheckArgs) -> Result<(), Failure> {
    let checks = Arc::new(Checks { files: target::files(&args.paths), args: args.clone() });
    let (files, mut failures) = (&checks.files, 0_usize);
    let at_once = threads::cores().min(files.len()).clamp(1, MOST_AT_ONCE);
    block_on(run_trials(&checks, 0, at_once, |(name, report, design)| {
        let passes = report.as_ref().is_ok_and(|verdict| verdict.standing == Soundness::Sound);
        failures += usize::from(!passes);
        if context.json {
            context.record(&design.add_to(as_json(&name, &report, passes)))
        } else {
            print_text(&name, &report, &design)
        }
    }))?;
    if files.len() > 1 && !context.json {
        terminal::line(phrase!("check-summary", passed = files.len() - failures, files = files.len()))?;
    }
    if failures == 0 { Ok(()) } else { Err(Failure::Reported) }
}

struct Checks {
    files: Vec<PathBuf>,
    args: CheckArgs,
}

impl Experiment for Checks {
    type Row = (String, Result<Verdict, FileError>, Design);

    fn trials(&self) -> usize {
        self.files.len()
    }

    async fn run(&self, trial: usize) -> Result<Self::Row, Phrase> {
        let (file, mut design) = (&self.files[trial], Design::default());
        Ok((file.display().to_string(), examine(file, &self.args, &mut design), design))
    }
}

/// What a designer is told besides the verdict: of a level, or of a pack.
#[derive(Default)]
struct Design {
    appraisal: Option<Appraisal>,
    curve: Option<Curve>,
}

impl Design {
    fn add_to(&self, mut line: serde_json::Value) -> serde_json::Value {
        Appraisal::add_to(self.appraisal.as_ref(), &mut line);
        let Some(curve) = &self.curve else { return line };
        let stops = curve.0.iter().map(|stop| {
            let findings: Vec<_> = stop.verdict.findings.iter().map(Phrase::to_string).collect();
            let standing = standing_name(Some(stop.verdict.standing));
            let mut line = json!({ "name": stop.name.text, "standing": standing, "findings": findings });
            Appraisal::add_to(stop.appraisal.as_ref(), &mut line);
            line
        });
        line["stops"] = stops.collect();
        line["remarks"] = curve.remarks().iter().map(Phrase::to_string).collect();
        line
    }

    fn lines(&self, verdict: &Verdict) -> Vec<String> {
        let words = |phrases: Vec<Phrase>| phrases.into_iter().map(|phrase| phrase.to_string());
        let Some(curve) = &self.curve else {
            let mut lines = verdict.findings.clone();
            if let Some(appraisal) = &self.appraisal {
                lines.push(phrase!("check-difficulty", difficulty = appraisal.difficulty.shown()));
                lines.extend(appraisal.details());
            }
            return words(lines).collect();
        };
        let mut table = Table::named("curve", &["stop", "name", "difficulty", "finding"]);
        for (number, stop) in (1_usize..).zip(&curve.0) {
            let bar = stop.difficulty().map_or(String::new(), |rating| {
                format!("{:>4} {:<10}", rating.shown(), "█".repeat(rating.value().round() as usize))
            });
            let finding = stop.verdict.findings.first().map(Phrase::to_string).unwrap_or_default();
            table.row([number.to_string(), stop.name.shown(), bar, finding]);
        }
        let rows: Vec<_> = table.to_string().lines().map(str::to_owned).collect();
        words(curve.faults()).chain(rows).chain(words(curve.remarks())).collect()
    }
}

/// A list of puzzles stands as its worst one does.
fn examine(file: &Path, args: &CheckArgs, design: &mut Design) -> Result<Verdict, FileError> {
    if crate::packs::is_pack(file) {
        return Ok(design.curve.insert(block_on(crate::packs::Pack::load(file)?.curve(args.time))).verdict());
    }
    if storage::is_folder(file) {
        return Err(FileError::whole(file.display(), phrase!("check-empty-folder")));
    }
    if levels::is_deck(file) {
        let findings = vec![phrase!("cards-verdict.deck", cards = Deck::load(file)?.0.len())];
        return Ok(Verdict { standing: Soundness::Sound, findings });
    }
    if Assignment::is_at(file) {
        let assignment = Assignment::find(file)?;
        let (mut verdict, mut warnings) = (Verdict::unfinished(), Vec::new());
        let proved = || verdict = Verdict::only(Soundness::Sound, assignment.summary());
        let proof = assignment.prove(proved, |warning| warnings.push(warning));
        if block_on(jobs::timeout(args.time, proof)).transpose()?.is_none()
            && verdict.standing == Soundness::Sound
        {
            warnings.push(phrase!("doubt-no-time"));
        }
        warnings.into_iter().for_each(|warning| warn(&mut verdict, warning, args));
        return Ok(verdict);
    }
    if let Some(file) = super::lab::file(file, &args.import)? {
        return Ok(block_on(Verdict::within(args.time, file.verdict())));
    }
    let levels = levels::load(file, &args.import.hints())?;
    let mut whole = Verdict { standing: Soundness::Sound, findings: Vec::new() };
    for (number, level) in (1_usize..).zip(&levels) {
        if levels.len() == 1 {
            let (mut verdict, appraisal) = block_on(level.examine(&mut Proofs::default(), args.time));
            design.appraisal = appraisal;
            for cause in &level.reading.warnings {
                warn(&mut verdict, phrase!("reading-warning", cause = cause.clone()), args);
            }
            verdict.findings.extend(level.reading.summary.iter().cloned());
            return Ok(verdict);
        }
        let verdict = block_on(level.verdict(args.time));
        whole.add_part(verdict, |finding| phrase!("check-in-list", number, finding));
    }
    Ok(whole)
}

/// Adds something that is worth a look, and fails the file only under `--strict`.
fn warn(verdict: &mut Verdict, warning: Phrase, args: &CheckArgs) {
    let standing = if args.strict { Soundness::Flawed } else { Soundness::Sound };
    verdict.add_part(Verdict::only(standing, warning), |finding| finding);
}

fn standing_of(report: &Result<Verdict, FileError>) -> Option<Soundness> {
    report.as_ref().ok().map(|verdict| verdict.standing)
}

fn standing_name(standing: Option<Soundness>) -> &'static str {
    match standing {
        Some(Soundness::Sound) => "sound",
        Some(Soundness::Flawed) => "flawed",
        Some(Soundness::Undecided) => "undecided",
        None => "broken",
    }
}

fn as_json(file: &str, report: &Result<Verdict, FileError>, passes: bool) -> serde_json::Value {
    let problem = |line: Option<usize>, cause: &Phrase, hint: Option<&Phrase>| json!({ "line": line, "message": cause.to_string(), "hint": hint.map(Phrase::to_string) });
    let findings = report.as_ref().map_or(&[][..], |verdict| &verdict.findings);
    let problems: Vec<_> = match report {
        Ok(_) => {
            findings.first().filter(|_| !passes).map(|cause| problem(None, cause, None)).into_iter().collect()
        }
        Err(error) => (error.findings.iter())
            .map(|found| {
                problem(found.place.as_ref().map(|place| place.line), &found.cause, found.hint.as_ref())
            })
            .collect(),
    };
    json!({
        "file": file,
        "ok": passes,
        "problems": problems,
        "standing": standing_name(standing_of(report)),
        "findings": findings.iter().map(Phrase::to_string).collect::<Vec<_>>(),
    })
}

fn print_text(file: &str, report: &Result<Verdict, FileError>, design: &Design) -> Result<(), Failure> {
    let standing = phrase!("check-standing", standing = standing_name(standing_of(report)));
    terminal::line(format_args!("{}: {standing}", printable(file)))?;
    match report {
        Ok(verdict) => {
            design.lines(verdict).iter().try_for_each(|line| terminal::line(format_args!("  {line}")))
        }
        Err(error) => {
            terminal::note(format_args!("{error}\n"));
            Ok(())
        }
    }
}
