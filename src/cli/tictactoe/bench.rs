//! `recreo bench tictactoe`: each agent in all 4,520 positions, each learner on many seeds, and the matches.

use std::time::Instant;

use serde_json::json;

use super::percent;
use crate::cli::bench::repeat;
use crate::cli::output::{self, rounded};
use crate::cli::table::heading;
use crate::cli::{Context, Failure, Table};
use crate::engine::{History, Spec, Stop, decide, seeded};
use crate::games::TicTacToe;
use crate::games::duel::roster;
use crate::games::tictactoe::exam::{Marks, Policy};
use crate::games::tictactoe::model::Learner;
use crate::games::tictactoe::positions;
use crate::games::tictactoe::rules::Cells;
use crate::games::tictactoe::training::{Goal, Settings, Training};
use crate::words::{Decimal, phrase};

const AGENTS: [&str; 5] = ["minimax", "qlearning", "mcts", "network", "network-early"];
const SEEDS: usize = 60;
/// Training seeds start this far on, clear of the seed that made the shipped models.
const SEED_OFFSET: u64 = 100;

pub(in crate::cli) fn bench(context: &Context) -> Result<(), Failure> {
    examine_agents(context)?;
    time_training(context)?;
    hold_out(context)?;
    repeat(context, "match tictactoe minimax qlearning mcts network random --games 400")?;
    let ladder = ["hard medium", "medium easy", "easy random"];
    ladder.iter().try_for_each(|pair| repeat(context, &format!("match tictactoe {pair} --games 20000")))
}

fn examine_agents(context: &Context) -> Result<(), Failure> {
    let columns = ["agent", "right", "beats-random", "holds-perfect", "first-move"];
    let mut table = Table::new(columns.map(|column| heading("train", column)));
    for name in AGENTS {
        let mut agent = roster::<TicTacToe>().build(&Spec::named(name), seeded(context.seed))?;
        let mut choose = |board| decide(agent.as_mut(), &History::new(board), &Stop::default());
        // The fullest boards go first, so that MCTS never has a tree to keep.
        let choices: Result<Vec<_>, _> =
            positions::unfinished().iter().rev().map(|&board| choose(board)).collect();
        let mut choices = choices?;
        let marks = Marks::of(&Policy::of(|_| Cells::from_iter(choices.pop().map(|insight| insight.choice))));
        let started = Instant::now();
        choose(TicTacToe::default())?;
        let milliseconds = started.elapsed().as_secs_f64() * 1e3;
        if context.json {
            output::json(
                &json!({ "bench": "tictactoe-exam", "agent": name, "right": marks.right, "first_move_ms": rounded(milliseconds, 3) }),
            )?;
        }
        table.row([
            name.to_owned(),
            Decimal(marks.right as f64, 0).to_string(),
            percent(marks.against_random.win),
            percent(marks.against_perfect.draw()),
            Decimal(milliseconds, 2).to_string(),
        ]);
    }
    if context.json { Ok(()) } else { output::line(format_args!("{table}\n")) }
}

fn time_training(context: &Context) -> Result<(), Failure> {
    let columns = ["agent", "faultless", "median-rounds", "median-seconds", "most-seconds"];
    let mut table = Table::new(columns.map(|column| heading("train", column)));
    for learner in Learner::BOTH {
        let (mut faultless, mut rounds, mut seconds) = (0, Vec::new(), Vec::new());
        for run in 0..SEEDS as u64 {
            let started = Instant::now();
            let settings =
                Settings { seed: context.seed.wrapping_add(SEED_OFFSET + run), ..Settings::default() };
            let mut training = Training::from_nothing(learner, &settings);
            while training.step(Goal::faultless(learner)) {}
            seconds.push(started.elapsed().as_secs_f64());
            rounds.push(training.latest().rounds);
            faultless += usize::from(training.latest().marks.share_right() == 1.0);
        }
        rounds.sort_unstable();
        seconds.sort_by(f64::total_cmp);
        if context.json {
            let seconds: Vec<_> = seconds.iter().map(|&seconds| rounded(seconds, 3)).collect();
            output::json(
                &json!({ "bench": "tictactoe-training", "learner": learner.name(), "faultless": faultless, "rounds": rounds, "seconds": seconds }),
            )?;
        }
        table.row([
            learner.name().to_owned(),
            format!("{faultless}/{SEEDS}"),
            Decimal(rounds[SEEDS / 2] as f64, 0).to_string(),
            Decimal(seconds[SEEDS / 2], 2).to_string(),
            Decimal(seconds[SEEDS - 1], 2).to_string(),
        ]);
    }
    if context.json { Ok(()) } else { output::line(table) }
}

/// How well the network answers positions that it never saw.
fn hold_out(context: &Context) -> Result<(), Failure> {
    let mut settings = Settings { seed: context.seed, ..Settings::default() };
    settings.lesson.held_out = 0.2;
    let mut training = Training::from_nothing(Learner::Network, &settings);
    while training.step(Goal::faultless(Learner::Network)) {}
    let right = training.latest().share_of_held_out.unwrap_or_default();
    if context.json {
        output::json(&json!({ "bench": "tictactoe-held-out", "share_right": rounded(right, 4) }))
    } else {
        output::line(format_args!("\n{}", phrase!("train-bench-held-out", right = percent(right))))
    }
}
