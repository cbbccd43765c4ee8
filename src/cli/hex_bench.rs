//! `recreo bench hex`: how fast each search runs on the tournament board, how well it keeps time,
//! and how far apart the levels of difficulty are.

use std::time::{Duration, Instant};

use serde_json::json;

use super::bench::repeat;
use super::output::{self, rounded};
use super::table::heading;
use super::{Context, Failure, Table};
use crate::engine::{History, Spec, Stop, decide, seeded};
use crate::games::duel::roster;
use crate::games::hex::{Board, Hex};
use crate::words::Decimal;

const AGENTS: [&str; 4] = ["alphabeta:depth=64", "mcts", "best:threads=1", "best:threads=2"];
const OPENINGS: [&str; 3] = ["", "a3 f6 d7 d8", "c2 f6 d7 e5 h5 g7"];
const TIME: Duration = Duration::from_millis(500);

pub(super) fn bench(context: &Context) -> Result<(), Failure> {
    let mut table = Table::new(["agent", "speed", "overrun"].map(|column| heading("hex", column)));
    for name in AGENTS {
        let spec = name.parse::<Spec>()?.with("time", format!("{}ms", TIME.as_millis()));
        let (mut iterations, mut times) = (0, Vec::new());
        for opening in OPENINGS {
            let mut agent = roster::<Hex>().build(&spec, seeded(context.seed))?;
            let mut game = History::new(Hex::new(Board::Rhombus, 11, false));
            game.play_text(opening)?;
            let started = Instant::now();
            iterations += decide(agent.as_mut(), &game, &Stop::default())?.iterations;
            times.push(started.elapsed());
        }
        let speed = iterations as f64 / times.iter().sum::<Duration>().as_secs_f64();
        let overrun =
            times.iter().map(|time| time.saturating_sub(TIME).as_secs_f64() * 1e3).fold(0.0, f64::max);
        if context.json {
            output::json(
                &json!({ "bench": "hex", "agent": name, "iterations_a_second": speed.round(), "overrun_ms": rounded(overrun, 1) }),
            )?;
        }
        table.row([name.to_owned(), Decimal(speed, 0).to_string(), Decimal(overrun, 1).to_string()]);
    }
    if !context.json {
        output::line(table)?;
    }
    for agents in ["easy dijkstra:sources=edge", "medium easy", "hard medium", "best:iterations=200 hard"] {
        repeat(context, &format!("match hex {agents} --games 100"))?;
    }
    Ok(())
}
