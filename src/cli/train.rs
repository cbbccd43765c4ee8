//! `recreo train`: teaches a learner, and saves its model.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::Context;
use crate::engine::Spec;
use crate::files::{check_writable, save_atomically};
use crate::games::GameKind;
use crate::jobs::{Stop, block_on, until_interrupted};
use crate::platform::{Instant, interrupt};
use crate::terminal;
use crate::terminal::Failure;
use crate::training::{CurvePoint, train};
use crate::words::{Decimal, did_you_mean, phrase};

/// A long run is saved as it goes, so that stopping it loses little.
const SAVING_PERIOD: Duration = Duration::from_secs(10);

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct TrainArgs {
    learner: Spec,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, value_name = "N", help_heading = "qlearning, ultimate, tiles")]
    episodes: Option<String>,
    #[arg(long, help_heading = "qlearning")]
    alpha: Option<String>,
    #[arg(long, help_heading = "qlearning")]
    gamma: Option<String>,
    #[arg(long, value_name = "SHARE", help_heading = "qlearning")]
    exploration: Option<String>,
    #[arg(long, value_name = "N", help_heading = "network")]
    epochs: Option<String>,
    #[arg(long, value_name = "WIDTHS", help_heading = "network", conflicts_with = "from")]
    layers: Option<String>,
    #[arg(long, value_name = "RATE", help_heading = "network")]
    learning_rate: Option<String>,
    #[arg(long, value_name = "SHARE", help_heading = "network")]
    held_out: Option<String>,
}

impl TrainArgs {
    /// The learner with the flags as its options, so that `network:epochs=5` works too.
    fn spec(&self) -> Spec {
        let flags = [
            ("episodes", &self.episodes),
            ("alpha", &self.alpha),
            ("gamma", &self.gamma),
            ("exploration", &self.exploration),
            ("epochs", &self.epochs),
            ("layers", &self.layers),
            ("learning-rate", &self.learning_rate),
            ("held-out", &self.held_out),
        ];
        self.learner.clone().with_any(flags.map(|(name, value)| (name, value.clone())))
    }
}

pub(super) fn run(context: &Context, args: &TrainArgs) -> Result<(), Failure> {
    let (spec, learners) = (args.spec(), || GameKind::ALL.iter().flat_map(|kind| kind.facts().learners));
    let learner = learners().find(|learner| learner.name == spec.name).ok_or_else(|| {
        let hint = did_you_mean(&spec.name, &learners().map(|learner| learner.name).collect::<Vec<_>>());
        Failure::Usage(phrase!("train-unknown", name = &spec.name, hint))
    })?;
    let mut training = (learner.begin)(&spec, args.from.as_deref(), context.seed)?;
    check_writable(&args.out)?;
    interrupt::catch();
    let (started, bar, has_table) =
        (Instant::now(), terminal::progress(100), training.curve_table().is_some());
    let (mut saved, mut latest) = (started, None);
    block_on(until_interrupted(train(
        training.as_mut(),
        Duration::ZERO,
        &Stop::default(),
        |training, point| {
            bar.set_position(bar.position().max((training.progress() * 100.0) as u64));
            if saved.elapsed() >= SAVING_PERIOD {
                save_atomically(&args.out, &training.to_file())?;
                saved = Instant::now();
            }
            let Some(CurvePoint { mut json, words }) = point else { return Ok(()) };
            json["seed"] = context.seed.into();
            bar.set_message(latest.insert(words.clone()).to_string());
            bar.suspend(
                || if has_table || context.json { context.record(&json) } else { terminal::line(words) },
            )
        },
    )))
    .transpose()?;
    bar.finish_and_clear();
    let (seconds, seed) = (Decimal(started.elapsed().as_secs_f64(), 2), context.seed.to_string());
    save_atomically(&args.out, &training.to_file())?;
    if let Some((table, latest)) = training.curve_table().zip(latest) {
        context.tell(format_args!("{table}\n\n{latest}"))?;
    }
    let file = args.out.display().to_string();
    context.tell(phrase!("train-saved", file, seconds, seed, learner = learner.agent))
}
