//! The curves of a tic-tac-toe learner's training.

use std::convert::Infallible;
use std::time::Duration;

use super::chart::Chart;
use super::drawing::Area;
use super::theme::LabTheme;
use crate::engine::Stop;
use crate::games::tictactoe::exam::{Odds, percentage};
use crate::games::tictactoe::model::ModelKind;
use crate::games::tictactoe::training::{Checkpoint, Hyperparameters, TicTacToeTraining};
use crate::picture::Mark;
use crate::training::train;
use crate::words::{Decimal, say};

/// A whole run with the usual settings.
pub(super) async fn of_usual_run(learner: ModelKind, seed: u64) -> Vec<Checkpoint> {
    let mut training =
        TicTacToeTraining::from_nothing(learner, &Hyperparameters { seed, ..Default::default() });
    let Ok(()) = train(&mut training, Duration::ZERO, &Stop::default(), |_, _| Ok::<_, Infallible>(())).await;
    training.curve().to_vec()
}

/// Four charts in a grid. A table has no loss, so its first chart takes the whole top row.
pub(crate) fn marks(learner: ModelKind, curve: &[Checkpoint], area: Area, theme: &LabTheme) -> Vec<Mark> {
    let rounds = if learner == ModelKind::Network { say!("lab-epochs") } else { say!("lab-episodes") };
    let points = |height: &dyn Fn(&Checkpoint) -> Option<f64>| -> Vec<_> {
        curve.iter().filter_map(|at| Some([at.rounds as f64, height(at)?])).collect()
    };
    let share = |name: String, share: &dyn Fn(&Checkpoint) -> Option<f64>| {
        let latest = percentage(curve.last().and_then(share).unwrap_or(0.0));
        (format!("{name} {latest} %"), points(&|at| Some(100.0 * share(at)?)))
    };
    let chart = |title, up, top, lines| Chart {
        title,
        axes: [rounds.clone(), up],
        heights: [0.0, top],
        lines,
        ..Chart::default()
    };
    let games = |title, odds: fn(&Checkpoint) -> Odds| {
        let lines = vec![
            share(say!("lab-won"), &|at| Some(odds(at).win)),
            share(say!("lab-drawn"), &|at| Some(odds(at).draw())),
            share(say!("lab-lost"), &|at| Some(odds(at).loss)),
        ];
        chart(title, say!("lab-axis.games"), 100.0, lines)
    };
    let right = vec![
        share(say!("lab-studied"), &|at| Some(at.training_accuracy)),
        share(say!("lab-held-out"), &|at| at.held_out_accuracy),
    ];
    let mut top = vec![chart(say!("lab-positions-right"), say!("lab-axis.positions"), 100.0, right)];
    if learner == ModelKind::Network {
        let latest = Decimal(curve.last().and_then(|at| at.loss).unwrap_or(0.0), 3);
        let loss = vec![(format!("{} {latest}", say!("lab-studied")), points(&|at| at.loss))];
        top.push(chart(say!("lab-loss"), say!("lab-axis.loss"), 1.0, loss));
    }
    let bottom = vec![
        games(say!("lab-against-random"), |at| at.marks.against_random),
        games(say!("lab-against-perfect"), |at| at.marks.against_perfect),
    ];
    let mut marks = Vec::new();
    for (row, charts) in area.split_y(area.size().y / 2.0).into_iter().zip([top, bottom]) {
        let cells = row.split_x(row.size().x / charts.len() as f32);
        marks.extend(charts.iter().zip(cells).flat_map(|(chart, cell)| chart.marks(cell.shrunk(6.0), theme)));
    }
    marks
}
