//! `recreo train qlearning` and `recreo train network`.

use std::path::Path;
use std::time::Instant;

use serde_json::json;

use super::percent;
use crate::cli::output::{self, rounded};
use crate::cli::table::heading;
use crate::cli::{Context, Failure, Table};
use crate::engine::{OptionInfo, Options, Spec};
use crate::games::tictactoe::exam::Odds;
use crate::games::tictactoe::model::{Learner, Model};
use crate::games::tictactoe::network::Network;
use crate::games::tictactoe::training::{Checkpoint, Goal, Settings, Training, limits};
use crate::words::{Decimal, Phrase, phrase};

/// People are shown about this many points of the curve. JSON has them all.
const ROWS_SHOWN: usize = 12;
const BAR_LENGTH: u64 = 100;

/// The settings, and the rounds to add if a number of them was asked for.
fn read_settings(learner: Learner, spec: &Spec, seed: u64) -> Result<(Settings, Option<u64>), Phrase> {
    let names = match learner {
        Learner::QLearning => ["episodes", "alpha", "gamma", "exploration"],
        Learner::Network => ["epochs", "layers", "learning-rate", "held-out"],
    };
    let offered = names.map(|name| OptionInfo::new(name, ""));
    let options = Options::check(spec, &offered)?;
    let mut settings = Settings { seed, ..Settings::default() };
    for (name, value, range) in [
        ("alpha", &mut settings.rates.alpha, limits::SHARE),
        ("gamma", &mut settings.rates.gamma, limits::SHARE),
        ("exploration", &mut settings.rates.exploration, limits::SHARE),
        ("learning-rate", &mut settings.lesson.learning_rate, limits::LEARNING_RATE),
        ("held-out", &mut settings.lesson.held_out, limits::HELD_OUT),
    ] {
        if spec.get(name).is_some() {
            *value = options.within(name, range)?;
        }
    }
    if let Some(widths) = spec.get("layers") {
        settings.hidden =
            widths.split(['x', 'X', ',']).map(|width| width.trim().parse().unwrap_or(0)).collect();
        Network::check_shape(&settings.hidden)
            .map_err(|rule| phrase!("train-bad-layers", layers = widths, rule = rule))?;
    }
    Ok((settings, options.given(names[0])?))
}

pub(in crate::cli) fn train(
    context: &Context,
    learner: Learner,
    spec: &Spec,
    from: Option<&Path>,
    out: &Path,
) -> Result<(), Failure> {
    let (settings, rounds) = read_settings(learner, spec, context.seed).map_err(Failure::Usage)?;
    let started = Instant::now();
    let mut training = match from {
        Some(path) => Training::from_model(&Model::load(path, learner)?, &settings),
        None => Training::from_nothing(learner, &settings),
    };
    let first = *training.latest();
    let goal = rounds.map_or(Goal::faultless(learner), Goal::exactly).after(first.rounds);
    let bar = output::progress(BAR_LENGTH);
    let mut shown = first.rounds;
    while training.step(goal) {
        let latest = training.latest();
        if std::mem::replace(&mut shown, latest.rounds) != latest.rounds {
            bar.set_position(bar.position().max((goal.progress(&first, latest) * BAR_LENGTH as f32) as u64));
            bar.set_message(latest.summary(learner).to_string());
        }
    }
    bar.finish_and_clear();
    let seconds = started.elapsed().as_secs_f64();
    training.model().save(out)?;
    if context.json {
        return training
            .curve()
            .iter()
            .try_for_each(|point| output::json(&as_json(learner, point, context.seed)));
    }
    output::line(curve_table(learner, training.curve()))?;
    output::line(format_args!("\n{}", training.latest().summary(learner)))?;
    let file = out.display().to_string();
    let seed = context.seed.to_string();
    output::line(phrase!(
        "train-saved",
        file = file,
        seconds = Decimal(seconds, 2),
        seed = seed,
        learner = learner.name()
    ))
}

fn as_json(learner: Learner, point: &Checkpoint, seed: u64) -> serde_json::Value {
    let odds = |odds: Odds| json!({ "win": rounded(odds.win, 5), "draw": rounded(odds.draw(), 5), "loss": rounded(odds.loss, 5) });
    json!({
        rounds_name(learner): point.rounds,
        "right": point.marks.right,
        "share_right": rounded(point.marks.share_right(), 5),
        "against_random": odds(point.marks.against_random),
        "against_perfect": odds(point.marks.against_perfect),
        "loss": point.loss.map(|loss| rounded(loss, 5)),
        "share_held_out": point.share_of_held_out.map(|share| rounded(share, 5)),
        "seed": seed,
    })
}

fn rounds_name(learner: Learner) -> &'static str {
    match learner {
        Learner::QLearning => "episodes",
        Learner::Network => "epochs",
    }
}

fn curve_table(learner: Learner, curve: &[Checkpoint]) -> Table {
    let columns = |point: &Checkpoint| {
        let cells = [
            (rounds_name(learner), Some(Decimal(point.rounds as f64, 0).to_string())),
            ("right", Some(Decimal(point.marks.right as f64, 0).to_string())),
            ("beats-random", Some(percent(point.marks.against_random.win))),
            ("loses-to-random", Some(percent(point.marks.against_random.loss))),
            ("holds-perfect", Some(percent(point.marks.against_perfect.draw()))),
            ("loss", point.loss.map(|loss| Decimal(loss, 4).to_string())),
            ("held-out", point.share_of_held_out.map(percent)),
        ];
        cells.into_iter().filter_map(|(column, cell)| Some((column, cell?)))
    };
    let mut table = Table::new(columns(&curve[0]).map(|(column, _)| heading("train", column)));
    let stride = curve.len().div_ceil(ROWS_SHOWN);
    for (_, point) in
        curve.iter().enumerate().filter(|(index, _)| index % stride == 0 || index + 1 == curve.len())
    {
        table.row(columns(point).map(|(_, cell)| cell));
    }
    table
}
