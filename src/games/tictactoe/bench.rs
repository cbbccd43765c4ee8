//! `recreo bench tictactoe`: each agent in all 4,520 positions, each learner on many seeds, and the matches.

use serde_json::json;

use super::exam::{ExamScore, Policy};
use super::model::ModelKind;
use super::positions;
use super::rules::Cells;
use super::training::{Hyperparameters, TicTacToeTraining, percent};
use crate::engine::{History, Spec, Stop, decide, seeded};
use crate::games::two_player::roster;
use crate::games::{Bench, TicTacToe};
use crate::platform::Instant;
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::{Decimal, phrase};

const AGENTS: [&str; 5] = ["minimax", "qlearning", "mcts", "network", "network-early"];
const SEEDS: usize = 60;
/// Training seeds start this far on, clear of the seed that made the shipped models.
const SEED_OFFSET: u64 = 100;

pub(super) const BENCH: Bench = Bench {
    section: "tictactoe",
    measure: |console| {
        [examine_agents, time_training, hold_out].iter().try_for_each(|measure| measure(console))
    },
    long_measure: None,
    commands: &[
        "match tictactoe minimax qlearning mcts network random --games 400",
        "match tictactoe hard medium --games 20000",
        "match tictactoe medium easy --games 20000",
        "match tictactoe easy random --games 20000",
    ],
    long_commands: &[],
};

fn trained(learner: ModelKind, settings: &Hyperparameters) -> TicTacToeTraining {
    let mut training = TicTacToeTraining::from_nothing(learner, settings);
    training.train_to(training.goal);
    training
}

fn examine_agents(console: &Console) -> Result<(), Failure> {
    let columns = ["agent", "right", "beats-random", "holds-perfect", "first-move"];
    let mut table = Table::named("train", &columns);
    for name in AGENTS {
        let mut agent = roster::<TicTacToe>().build(&Spec::named(name), seeded(console.seed))?;
        let mut choose = |board| decide(agent.as_mut(), &History::new(board), &Stop::default());
        // The fullest boards go first, so that MCTS never has a tree to keep.
        let choices: Result<Vec<_>, _> =
            positions::unfinished().iter().rev().map(|&board| choose(board)).collect();
        let mut choices = choices?;
        let marks =
            ExamScore::of(&Policy::of(|_| Cells::from_iter(choices.pop().map(|insight| insight.choice))));
        let started = Instant::now();
        choose(TicTacToe::default())?;
        let milliseconds = started.elapsed().as_secs_f64() * 1e3;
        console.record(&json!({ "bench": "tictactoe-exam", "agent": name, "right": marks.right, "first_move_ms": rounded(milliseconds, 3) }))?;
        table.row([
            name.to_owned(),
            Decimal(marks.right as f64, 0).to_string(),
            percent(marks.against_random.win),
            percent(marks.against_perfect.draw()),
            Decimal(milliseconds, 2).to_string(),
        ]);
    }
    console.tell(format_args!("{table}\n"))
}

fn time_training(console: &Console) -> Result<(), Failure> {
    let columns = ["agent", "faultless", "median-rounds", "median-seconds", "most-seconds"];
    let mut table = Table::named("train", &columns);
    for learner in ModelKind::BOTH {
        let (mut faultless, mut rounds, mut seconds) = (0, Vec::new(), Vec::new());
        for run in 0..SEEDS as u64 {
            let started = Instant::now();
            let settings = Hyperparameters {
                seed: console.seed.wrapping_add(SEED_OFFSET + run),
                ..Hyperparameters::default()
            };
            let training = trained(learner, &settings);
            seconds.push(started.elapsed().as_secs_f64());
            rounds.push(training.latest().rounds);
            faultless += usize::from(training.latest().marks.share_right() == 1.0);
        }
        rounds.sort_unstable();
        seconds.sort_by(f64::total_cmp);
        let shown: Vec<_> = seconds.iter().map(|&seconds| rounded(seconds, 3)).collect();
        console.record(&json!({ "bench": "tictactoe-training", "learner": learner.name(), "faultless": faultless, "rounds": rounds, "seconds": shown }))?;
        table.row([
            learner.name().to_owned(),
            format!("{faultless}/{SEEDS}"),
            Decimal(rounds[SEEDS / 2] as f64, 0).to_string(),
            Decimal(seconds[SEEDS / 2], 2).to_string(),
            Decimal(seconds[SEEDS - 1], 2).to_string(),
        ]);
    }
    console.tell(table)
}

/// How well the network answers positions that it never saw.
fn hold_out(console: &Console) -> Result<(), Failure> {
    let mut settings = Hyperparameters { seed: console.seed, ..Hyperparameters::default() };
    settings.trainer.held_out = 0.2;
    let right = trained(ModelKind::Network, &settings).latest().held_out_accuracy.unwrap_or_default();
    console.record(&json!({ "bench": "tictactoe-held-out", "share_right": rounded(right, 4) }))?;
    console.tell(format_args!("\n{}", phrase!("train-bench-held-out", right = percent(right))))
}
