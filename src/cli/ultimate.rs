//! `recreo train ultimate` and `recreo bench ultimate`.

use std::path::Path;
use std::time::Instant;

use serde_json::json;

use super::bench::repeat;
use super::output::{self, rounded};
use super::table::heading;
use super::{Context, Failure, Table};
use crate::engine::{OptionInfo, Options, Spec};
use crate::files::save_atomically;
use crate::games::ultimate::bench::speeds;
use crate::games::ultimate::training::{Training, USUAL_GAMES};
use crate::words::{Decimal, Language, phrase};

/// The name that `train` knows this learner by.
pub(super) const LEARNER: &str = "ultimate";
/// A long run is reported and saved this many times, so that stopping it loses little.
const CHECKPOINTS: u32 = 20;

pub(super) fn train(context: &Context, spec: &Spec, from: Option<&Path>, out: &Path) -> Result<(), Failure> {
    if from.is_some() {
        return Err(Failure::Usage(phrase!("ultimate-train-no-from")));
    }
    let games = Options::check(spec, &[OptionInfo::new("episodes", USUAL_GAMES)])
        .and_then(|options| options.within("episodes", 1..=100_000_000))
        .map_err(Failure::Usage)?;
    let (started, bar) = (Instant::now(), output::progress(games.into()));
    let (mut training, mut checkpoint) = (Training::new(games, context.seed), None);
    while let Some(round) = training.play_round() {
        bar.set_position(round.games.into());
        // The first round is saved too: a path that cannot be written is found at once.
        let reached = Some(round.games * CHECKPOINTS / games);
        if std::mem::replace(&mut checkpoint, reached) == reached {
            continue;
        }
        save_atomically(out, &training.weights().to_bytes())?;
        let (games, examples, error) = (round.games, round.examples, rounded(round.error, 5));
        bar.suspend(|| match context.json {
            true => output::json(
                &json!({ "episodes": games, "examples": examples, "loss": error, "seed": context.seed }),
            ),
            false => output::line(phrase!(
                "ultimate-training",
                games = Decimal(games.into(), 0),
                examples = Decimal(examples as f64, 0),
                error = Decimal(error, 4),
            )),
        })?;
    }
    bar.finish_and_clear();
    if context.json {
        return Ok(());
    }
    output::line(phrase!(
        "train-saved",
        file = out.display().to_string(),
        seconds = Decimal(started.elapsed().as_secs_f64(), 0),
        seed = context.seed.to_string(),
        learner = "best",
    ))
}

pub(super) fn bench(context: &Context) -> Result<(), Failure> {
    let mut table = Table::new(["work", "rate", "ratio"].map(|column| heading("ultimate", column)));
    for group in speeds(context.seed)? {
        for speed in &group {
            let ratio = speed.per_second / group[0].per_second;
            if context.json {
                let (work, rate) = (speed.work.in_language(Language::English), speed.per_second.round());
                output::json(
                    &json!({ "bench": "ultimate", "work": work, "per_second": rate, "ratio": rounded(ratio, 2) }),
                )?;
            }
            let ratio = if group.len() > 1 { Decimal(ratio, 2).to_string() } else { String::new() };
            table.row([speed.work.to_string(), Decimal(speed.per_second, 0).to_string(), ratio]);
        }
    }
    if !context.json {
        output::line(table)?;
    }
    for agents in ["easy random", "medium easy", "hard medium", "best:iterations=1000 hard"] {
        repeat(context, &format!("match ultimate {agents} --games 200"))?;
    }
    Ok(())
}
