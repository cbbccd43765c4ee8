//! `recreo solve` for a maze.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use crate::games::maze::{MazeLevel, WalkReport};
use crate::games::one_player::Task;
use crate::jobs::block_on;
use crate::terminal;
use crate::terminal::{Console, Failure};
use crate::words::{Caption, Decimal, phrase};

/// A longer walk is left to `--json`.
const MOST_MOVES_SHOWN: usize = 2000;

/// Written straight to the output: a walk may have a hundred million moves.
#[derive(Serialize)]
struct WalkAsJson<'a> {
    level: &'a str,
    agent: String,
    seed: u64,
    outcome: &'static str,
    steps: usize,
    cost: usize,
    distinct: usize,
    open: usize,
    coverage: f64,
    shortest: Option<usize>,
    cheapest: Option<usize>,
    seconds: f64,
    warnings: &'a [String],
    #[serde(serialize_with = "as_letters")]
    moves: &'a WalkReport,
}

fn letters(walk: &WalkReport) -> impl Iterator<Item = &'static str> {
    walk.turns().map(|turn| turn.way().map_or("W", |way| way.letter()))
}

fn as_letters<S: Serializer>(walk: &WalkReport, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(letters(walk))
}

pub(super) fn print(
    maze: &MazeLevel,
    name: &Caption,
    Task { agent, step_limit, warnings, .. }: &Task,
    console: &Console,
) -> Result<(), Failure> {
    let walk = block_on(maze.walk(agent, console.seed, *step_limit))?;
    let WalkReport { ref ending, distinct, coverage, seconds, .. } = walk;
    let (steps, open, shortest) = (walk.turn_count(), maze.forest.open(), maze.shortest());
    let cost = walk.cost(&maze.forest);
    let cheapest = if maze.forest.has_mud() { maze.cheapest() } else { shortest };
    if console.json {
        let answer = WalkAsJson {
            level: &name.text,
            agent: agent.label(),
            seed: console.seed,
            outcome: ending.finish().name(),
            steps,
            cost,
            distinct,
            open,
            coverage: terminal::rounded(coverage, 2),
            shortest,
            cheapest,
            seconds: terminal::rounded(seconds, 6),
            warnings,
            moves: &walk,
        };
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &answer).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let whole = |number: usize| Decimal(number as f64, 0);
    terminal::line(phrase!(
        "maze-solve-title",
        level = name.shown(),
        agent = agent.label(),
        seed = console.seed.to_string()
    ))?;
    terminal::line(ending.in_words())?;
    terminal::line(match shortest {
        Some(shortest) => phrase!("maze-solve-steps", steps = whole(steps), shortest = whole(shortest)),
        None => phrase!("maze-solve-steps-no-route", steps = whole(steps)),
    })?;
    if let Some(cheapest) = cheapest.filter(|_| maze.forest.has_mud()) {
        terminal::line(phrase!("maze-solve-cost", cost = whole(cost), cheapest = whole(cheapest)))?;
    }
    terminal::line(phrase!(
        "maze-solve-coverage",
        distinct = whole(distinct),
        open = whole(open),
        coverage = Decimal(coverage, 1)
    ))?;
    match steps {
        0 => Ok(()),
        1..=MOST_MOVES_SHOWN => terminal::line(letters(&walk).collect::<String>()),
        _ => terminal::line(phrase!("maze-solve-long-walk")),
    }
}
