//! `recreo train`: teaches a learner, and saves its model.

use std::path::PathBuf;

use clap::Args;

use super::{Context, Failure, hex_train, tictactoe, ultimate};
use crate::engine::{Spec, did_you_mean};
use crate::games::tictactoe::model::Learner;
use crate::words::phrase;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct TrainArgs {
    learner: Spec,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, value_name = "N", help_heading = "qlearning, ultimate")]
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
        let given = flags.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
        given.fold(self.learner.clone(), |spec, (name, value)| spec.with(name, value))
    }
}

pub(super) fn run(context: &Context, args: &TrainArgs) -> Result<(), Failure> {
    let (spec, from, out) = (&args.spec(), args.from.as_deref(), &args.out);
    let name = spec.name.as_str();
    match (name, Learner::BOTH.into_iter().find(|learner| learner.name() == name)) {
        (_, Some(learner)) => tictactoe::train(context, learner, spec, from, out),
        (ultimate::LEARNER, _) => ultimate::train(context, spec, from, out),
        (hex_train::LEARNER, _) => hex_train::run(context, spec, from, out),
        _ => {
            let known = [Learner::BOTH.map(Learner::name), [ultimate::LEARNER, hex_train::LEARNER]].concat();
            Err(Failure::Usage(phrase!("train-unknown", name = name, hint = did_you_mean(name, &known))))
        }
    }
}
