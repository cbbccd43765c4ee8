//! `recreo bench puzzles`: the solvers on fixed boards of our own.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::table::{Table, heading};
use crate::cli::{Context, Failure, output};
use crate::engine::{Spec, Stop, seeded};
use crate::games::blocks::BlocksLevel;
use crate::games::sliding::{
    Grid, Heuristic, Plan, Preparation, Sliding, Solver, TableSize, amount_of_memory, amount_of_time,
};
use crate::games::tiles::{self, TableStore, Tiles};
use crate::search::puzzle::Strategy;
use crate::words::{Decimal, Phrase, phrase};

/// A short measure is the quickest of this many runs.
const REPEATS: usize = 5;

#[derive(Default)]
struct Figure {
    time: Duration,
    expanded: u64,
    bytes: usize,
}

pub(in crate::cli) fn bench(context: &Context) -> Result<(), Failure> {
    let fifteens = mixed(4, 100);
    let best = Spec::named("best");
    let mut figures = vec![
        ("exhaust", quickest(|| Ok(timed(|| tiles::count_positions(Grid::new(3, 3)))))?),
        ("klotski", quickest(|| total(&best, &[BlocksLevel::klotski().start]))?),
        ("rows", total(&Spec::named("rows"), &mixed(30, 1))?),
        ("small-tables", prepare(&TableStore::new(None), &fifteens[0], TableSize::Small)),
        ("small", total(&best, &fifteens)?),
    ];
    let has_large = TableStore::shared().has_cached(&fifteens[0], TableSize::Large);
    if has_large {
        figures.push(("large-tables", prepare(TableStore::shared(), &fifteens[0], TableSize::Large)));
        figures.push(("large", total(&best.with("tables", "large"), &fifteens)?));
    } else {
        output::note(phrase!("puzzle-bench-no-large"));
    }

    let mut table =
        Table::new(["task", "time", "expanded", "memory"].map(|column| heading("puzzle", column)));
    for (task, Figure { time, expanded, bytes }) in figures {
        if context.json {
            let seconds = output::rounded(time.as_secs_f64(), 6);
            output::json(
                &json!({ "bench": "puzzles", "task": task, "seconds": seconds, "expanded": expanded, "peak_bytes": bytes }),
            )?;
        }
        table.row([
            Phrase::keyed(format!("puzzle-bench.{task}")).to_string(),
            amount_of_time(time),
            if expanded > 0 { Decimal(expanded as f64, 0).to_string() } else { String::new() },
            if bytes > 0 { amount_of_memory(bytes) } else { String::new() },
        ]);
    }
    if context.json { Ok(()) } else { output::line(table) }
}

/// The same well-mixed square boards on every machine.
fn mixed(side: usize, count: usize) -> Vec<Tiles> {
    let (mut board, rng) = (Tiles::in_order(Grid::new(side, side)), &mut seeded(1));
    let next = || {
        board.shuffle(rng);
        board.clone()
    };
    std::iter::repeat_with(next).take(count).collect()
}

fn timed(job: impl FnOnce() -> u64) -> Figure {
    let began = Instant::now();
    Figure { expanded: job(), time: began.elapsed(), bytes: 0 }
}

fn quickest(measure: impl Fn() -> Result<Figure, Phrase>) -> Result<Figure, Phrase> {
    let figures = (0..REPEATS).map(|_| measure()).collect::<Result<Vec<_>, _>>()?;
    Ok(figures.into_iter().min_by_key(|figure| figure.time).unwrap_or_default())
}

fn total<P: Sliding>(agent: &Spec, boards: &[P]) -> Result<Figure, Phrase> {
    let (solver, mut total) = (Solver::from_spec(agent)?, Figure::default());
    for report in boards.iter().map(|board| super::run(&solver, board)) {
        if !report.is_solved() {
            return Err(report.summary());
        }
        total.time += report.time;
        total.expanded += report.measures.expanded;
        total.bytes = total.bytes.max(report.measures.peak_bytes);
    }
    Ok(total)
}

/// The time until a search could take its first step.
fn prepare(store: &TableStore, board: &Tiles, size: TableSize) -> Figure {
    let plan =
        Plan { strategy: Strategy::IdaStar, heuristic: Heuristic::Patterns(size), skips_detours: true };
    let preparation = &mut Preparation { memory: usize::MAX, stop: &Stop::default(), progress: &mut |_| () };
    timed(|| store.begin(board, plan, size, preparation).map_or(0, |attempt| attempt.measures().expanded))
}
