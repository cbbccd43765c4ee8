//! `recreo solve` for a maze.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use crate::cli::solve::SolveArgs;
use crate::cli::{Context, Failure, output};
use crate::engine::{Spec, Stop};
use crate::games::maze::{MazeLevel, Report, Way};
use crate::levels::Level;
use crate::words::{Decimal, phrase};

/// A longer walk is left to `--json`.
const MOST_MOVES_SHOWN: usize = 2000;

/// Written straight to the output: a walk may have a hundred million moves.
#[derive(Serialize)]
struct Answer<'a> {
    level: &'a str,
    agent: String,
    seed: u64,
    outcome: &'static str,
    steps: usize,
    distinct: usize,
    open: usize,
    coverage: f64,
    shortest: Option<usize>,
    seconds: f64,
    #[serde(serialize_with = "as_letters")]
    moves: &'a [Way],
}

fn as_letters<S: Serializer>(moves: &[Way], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(|way| way.letter()))
}

pub(in crate::cli) fn solve(
    context: &Context,
    args: &SolveArgs,
    level: &Level,
    maze: &MazeLevel,
) -> Result<(), Failure> {
    let agent = args.agent.clone().unwrap_or_else(|| Spec::named("tremaux"));
    let Report { ending, moves, distinct, coverage, seconds } =
        maze.walk(&agent, context.seed, args.step_limit, &Stop::default())?;
    let (steps, open, shortest) = (moves.len(), maze.forest.open(), maze.shortest());
    if context.json {
        let answer = Answer {
            level: &level.name.text,
            agent: agent.to_string(),
            seed: context.seed,
            outcome: ending.name(),
            steps,
            distinct,
            open,
            coverage: output::rounded(coverage, 2),
            shortest,
            seconds: output::rounded(seconds, 6),
            moves: &moves,
        };
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &answer).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let whole = |number: usize| Decimal(number as f64, 0);
    output::line(phrase!(
        "maze-solve-title",
        level = level.name.shown(),
        agent = agent.to_string(),
        seed = context.seed.to_string()
    ))?;
    output::line(ending.in_words())?;
    output::line(match shortest {
        Some(shortest) => phrase!("maze-solve-steps", steps = whole(steps), shortest = whole(shortest)),
        None => phrase!("maze-solve-steps-no-route", steps = whole(steps)),
    })?;
    output::line(phrase!(
        "maze-solve-coverage",
        distinct = whole(distinct),
        open = whole(open),
        coverage = Decimal(coverage, 1)
    ))?;
    match steps {
        0 => Ok(()),
        1..=MOST_MOVES_SHOWN => output::line(moves.iter().map(|way| way.letter()).collect::<String>()),
        _ => output::line(phrase!("maze-solve-long-walk")),
    }
}
