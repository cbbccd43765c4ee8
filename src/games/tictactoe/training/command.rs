//! `recreo train qlearning` and `recreo train network`.

use std::path::Path;

use serde_json::json;

use super::{Checkpoint, Hyperparameters, TicTacToeTraining, TrainingGoal, limits};
use crate::engine::{OptionInfo, Options, Spec};
use crate::games::tictactoe::exam::{Odds, percentage};
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::games::tictactoe::network::Network;
use crate::terminal::{Failure, Table, heading, rounded};
use crate::training::{Learner, Training};
use crate::words::{Decimal, Phrase, phrase};

/// People are shown about this many points of the curve. JSON has them all.
const ROWS_SHOWN: usize = 12;
pub(crate) const LEARNERS: [Learner; 2] = [
    Learner {
        name: "qlearning",
        agent: "qlearning",
        begin: |options, from, seed| begin(ModelKind::QLearning, options, from, seed),
    },
    Learner {
        name: "network",
        agent: "network",
        begin: |options, from, seed| begin(ModelKind::Network, options, from, seed),
    },
];

pub(crate) fn percent(share: f64) -> String {
    format!("{}%", percentage(share))
}

/// The settings, and the rounds to add if a number of them was asked for.
fn read_settings(
    learner: ModelKind,
    spec: &Spec,
    seed: u64,
) -> Result<(Hyperparameters, Option<u64>), Phrase> {
    let names = match learner {
        ModelKind::QLearning => ["episodes", "alpha", "gamma", "exploration"],
        ModelKind::Network => ["epochs", "layers", "learning-rate", "held-out"],
    };
    let offered = names.map(|name| OptionInfo::new(name, ""));
    let options = Options::check(spec, &offered)?;
    let mut settings = Hyperparameters { seed, ..Hyperparameters::default() };
    for (name, value, range) in [
        ("alpha", &mut settings.rates.alpha, limits::SHARE),
        ("gamma", &mut settings.rates.gamma, limits::SHARE),
        ("exploration", &mut settings.rates.exploration, limits::SHARE),
        ("learning-rate", &mut settings.trainer.learning_rate, limits::LEARNING_RATE),
        ("held-out", &mut settings.trainer.held_out, limits::HELD_OUT),
    ] {
        if spec.get(name).is_some() {
            *value = options.within(name, range)?;
        }
    }
    if let Some(widths) = spec.get("layers") {
        settings.hidden =
            widths.split(['x', 'X', ',']).map(|width| width.trim().parse().unwrap_or(0)).collect();
        Network::check_shape(&settings.hidden)
            .map_err(|rule| phrase!("train-bad-layers", layers = widths, rule))?;
    }
    Ok((settings, options.given(names[0])?))
}

fn begin(
    learner: ModelKind,
    options: &Spec,
    from: Option<&Path>,
    seed: u64,
) -> Result<Box<dyn Training>, Failure> {
    let (settings, rounds) = read_settings(learner, options, seed).map_err(Failure::Usage)?;
    let mut training = match from {
        Some(path) => TicTacToeTraining::from_model(&Model::load(path, learner)?, &settings),
        None => TicTacToeTraining::from_nothing(learner, &settings),
    };
    training.goal = rounds.map_or(training.goal, TrainingGoal::exactly).after(training.latest().rounds);
    Ok(Box::new(training))
}

pub(super) fn as_json(learner: ModelKind, point: &Checkpoint) -> serde_json::Value {
    let odds = |odds: Odds| json!({ "win": rounded(odds.win, 5), "draw": rounded(odds.draw(), 5), "loss": rounded(odds.loss, 5) });
    json!({
        rounds_name(learner): point.rounds,
        "right": point.marks.right,
        "share_right": rounded(point.marks.share_right(), 5),
        "against_random": odds(point.marks.against_random),
        "against_perfect": odds(point.marks.against_perfect),
        "loss": point.loss.map(|loss| rounded(loss, 5)),
        "share_held_out": point.held_out_accuracy.map(|share| rounded(share, 5)),
    })
}

fn rounds_name(learner: ModelKind) -> &'static str {
    match learner {
        ModelKind::QLearning => "episodes",
        ModelKind::Network => "epochs",
    }
}

pub(super) fn curve_table(learner: ModelKind, curve: &[Checkpoint]) -> Table {
    let columns = |point: &Checkpoint| {
        let cells = [
            (rounds_name(learner), Some(Decimal(point.rounds as f64, 0).to_string())),
            ("right", Some(Decimal(point.marks.right as f64, 0).to_string())),
            ("beats-random", Some(percent(point.marks.against_random.win))),
            ("loses-to-random", Some(percent(point.marks.against_random.loss))),
            ("holds-perfect", Some(percent(point.marks.against_perfect.draw()))),
            ("loss", point.loss.map(|loss| Decimal(loss, 4).to_string())),
            ("held-out", point.held_out_accuracy.map(percent)),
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
