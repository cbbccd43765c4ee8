//! What both puzzles' parts of `recreo bench puzzles` share.

use std::time::Duration;

use serde_json::json;

use super::{Sliding, Solver, Unwatched, amount_of_memory, amount_of_time};
use crate::jobs::block_on;
use crate::platform::Instant;
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::{Decimal, Phrase};
/// A short measure is the quickest of this many runs.
const REPEATS: usize = 5;

#[derive(Default)]
pub(crate) struct Cost {
    time: Duration,
    expanded: u64,
    bytes: usize,
}

impl Cost {
    /// Of work that gives how many nodes it expanded.
    pub fn timed(work: impl FnOnce() -> u64) -> Self {
        let began = Instant::now();
        Self { expanded: work(), time: began.elapsed(), bytes: 0 }
    }

    pub fn quickest(measure: impl Fn() -> Result<Self, Phrase>) -> Result<Self, Phrase> {
        let costs = (0..REPEATS).map(|_| measure()).collect::<Result<Vec<_>, _>>()?;
        Ok(costs.into_iter().min_by_key(|cost| cost.time).unwrap_or_default())
    }

    pub fn of_solving<P: Sliding>(agent: &str, boards: &[P]) -> Result<Self, Phrase> {
        let (solver, mut total) = (Solver::from_spec(&agent.parse()?)?, Self::default());
        for report in boards.iter().map(|board| block_on(solver.solve(board, &mut Unwatched))) {
            if !report.is_solved() {
                return Err(report.summary());
            }
            total.time += report.time;
            total.expanded += report.measures.expanded;
            total.bytes = total.bytes.max(report.measures.peak_bytes);
        }
        Ok(total)
    }
}

pub(crate) fn print(console: &Console, costs: Vec<(&str, Cost)>) -> Result<(), Failure> {
    let mut table = Table::named("puzzle", &["task", "time", "expanded", "memory"]);
    for (task, Cost { time, expanded, bytes }) in costs {
        let seconds = rounded(time.as_secs_f64(), 6);
        console.record(&json!({ "bench": "puzzles", "task": task, "seconds": seconds, "expanded": expanded, "peak_bytes": bytes }))?;
        table.row([
            Phrase::keyed(format!("puzzle-bench.{task}")).to_string(),
            amount_of_time(time),
            if expanded > 0 { Decimal(expanded as f64, 0).to_string() } else { String::new() },
            if bytes > 0 { amount_of_memory(bytes) } else { String::new() },
        ]);
    }
    console.tell(table)
}
