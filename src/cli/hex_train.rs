//! `recreo train hex`: the network and patterns of Hex's `best`, from its own games.

use std::path::Path;
use std::time::Instant;

use serde_json::json;

use super::output::{self, rounded};
use super::{Context, Failure};
use crate::engine::Spec;
use crate::games::hex::training::{Recipe, Round, Training};
use crate::words::{Decimal, phrase};

pub(super) const LEARNER: &str = "hex";

pub(super) fn run(context: &Context, spec: &Spec, from: Option<&Path>, out: &Path) -> Result<(), Failure> {
    let (recipe, started) = (Recipe::read(spec).map_err(Failure::Usage)?, Instant::now());
    let mut training = Training::new(recipe, from, context.seed)?;
    for round in 1..=recipe.rounds {
        let bar = output::progress(recipe.games.into());
        let (games, Round { lessons, agreement, error }) = (recipe.games, training.run_round(|| bar.inc(1)));
        bar.finish_and_clear();
        // Saving every round finds a bad path early, and leaves something if the run is cut short.
        training.save(out)?;
        if context.json {
            let [agreement, error] = [agreement, error].map(|share| rounded(share, 4));
            output::json(
                &json!({ "round": round, "games": games, "positions": lessons, "agreement": agreement, "value_error": error, "seed": context.seed }),
            )?;
        } else {
            let [agreement, error] = [agreement, error].map(|share| Decimal(f64::from(share) * 100.0, 0));
            output::line(phrase!(
                "hex-train-round",
                round = round,
                games = games,
                positions = lessons,
                agreement = agreement,
                error = error
            ))?;
        }
    }
    if context.json {
        return Ok(());
    }
    let (seconds, seed) = (Decimal(started.elapsed().as_secs_f64(), 0), context.seed.to_string());
    output::line(phrase!(
        "train-saved",
        file = out.display().to_string(),
        seconds = seconds,
        seed = seed,
        learner = "best"
    ))
}
