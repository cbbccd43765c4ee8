//! `recreo bench hex`: how fast each search runs on the tournament board, how well it keeps time,
//! and how far apart the levels of difficulty are.

use std::time::Duration;

use serde_json::json;

use crate::engine::{History, Spec, Stop, decide, seeded};
use crate::games::Bench;
use crate::games::hex::{Board, Hex};
use crate::games::two_player::{calibration, roster};
use crate::platform::Instant;
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::Decimal;

const AGENTS: [&str; 4] = ["alphabeta:depth=64", "mcts", "best:threads=1", "best:threads=2"];
const OPENINGS: [&str; 3] = ["", "a3 f6 d7 d8", "c2 f6 d7 e5 h5 g7"];
const TIME: Duration = Duration::from_millis(500);

pub(super) const BENCH: Bench = Bench {
    section: "hex",
    measure,
    long_measure: Some(|console| {
        calibration::measure(console, Hex::new(Board::Rhombus, 11, false), 2, 300, 150)
    }),
    commands: &[],
    long_commands: &[
        "match hex:size=9,board=rhombus best:time=20ms,threads=2 best:time=20ms --games 300 --random-moves 1",
    ],
};

fn measure(console: &Console) -> Result<(), Failure> {
    let mut table = Table::named("hex", &["agent", "speed", "overrun"]);
    for name in AGENTS {
        let spec = name.parse::<Spec>()?.with("time", format!("{}ms", TIME.as_millis()));
        let (mut iterations, mut times) = (0, Vec::new());
        for opening in OPENINGS {
            let mut agent = roster::<Hex>().build(&spec, seeded(console.seed))?;
            let mut game = History::new(Hex::new(Board::Rhombus, 11, false));
            game.play_text(opening)?;
            let started = Instant::now();
            iterations += decide(agent.as_mut(), &game, &Stop::default())?.iterations;
            times.push(started.elapsed());
        }
        let speed = iterations as f64 / times.iter().sum::<Duration>().as_secs_f64();
        let overrun =
            times.iter().map(|time| time.saturating_sub(TIME).as_secs_f64() * 1e3).fold(0.0, f64::max);
        console.record(&json!({ "bench": "hex", "agent": name, "iterations_a_second": speed.round(), "overrun_ms": rounded(overrun, 1) }))?;
        table.row([name.to_owned(), Decimal(speed, 0).to_string(), Decimal(overrun, 1).to_string()]);
    }
    console.tell(table)
}
