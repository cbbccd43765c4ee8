//! `recreo compare` on puzzles: a table, and a chart of the nodes that each agent expanded.

use std::time::Duration;

use serde_json::{Value, json};

use crate::cli::compare::CompareArgs;
use crate::cli::table::{Table, heading};
use crate::cli::{Context, Failure, output};
use crate::engine::Spec;
use crate::files::Csv;
use crate::games::blocks::BlocksLevel;
use crate::games::sliding::{self, Report, Sliding, Solver, Totals};
use crate::games::tiles::TilesLevel;
use crate::games::{GameKind, Setup};
use crate::levels::Level;
use crate::words::phrase;

/// Most of the usual agents cannot finish a hard puzzle, so they get little time each.
const USUAL_TIME: &str = "2s";

/// The levels are all of one game.
pub(in crate::cli) fn compare(
    context: &Context,
    args: &CompareArgs,
    levels: &[Level],
) -> Result<(), Failure> {
    match levels.first().map(Level::kind) {
        Some(GameKind::Tiles) => compare_as::<TilesLevel>(context, args, levels),
        _ => compare_as::<BlocksLevel>(context, args, levels),
    }
}

/// One agent's runs on one level.
struct Row<'a, M> {
    level: &'a Level,
    agent: &'a Spec,
    reports: Vec<Report<M>>,
}

fn compare_as<S: Setup<Position: Sliding>>(
    context: &Context,
    args: &CompareArgs,
    levels: &[Level],
) -> Result<(), Failure> {
    let is_usual = args.agents.is_empty();
    let agents = if is_usual { sliding::usual_agents::<S::Position>() } else { args.agents.clone() };
    let build = |agent: &Spec| {
        Solver::from_spec(&if is_usual { agent.clone().with("time", USUAL_TIME) } else { agent.clone() })
    };
    let solvers = agents.iter().map(build).collect::<Result<Vec<_>, _>>()?;

    let (bar, mut rows) = (output::progress((levels.len() * agents.len()) as u64), Vec::new());
    for (level, setup) in levels.iter().filter_map(|level| Some((level, level.setup.get::<S>()?))) {
        for (agent, solver) in agents.iter().zip(&solvers) {
            let reports =
                (0..args.runs.unwrap_or(1)).map(|_| super::run(solver, setup.opening().position())).collect();
            let row = rows.push_mut(Row { level, agent, reports });
            if context.json {
                bar.suspend(|| output::json(&row.as_json()))?;
            }
            bar.inc(1);
        }
    }
    drop(bar);
    if args.csv {
        output::line(Csv::of_records(rows.iter().map(Row::as_json)).trim_end())
    } else if context.json {
        Ok(())
    } else {
        let mut table = Table::new(
            ["level", "agent"].iter().chain(&sliding::COLUMNS).map(|column| heading("puzzle", column)),
        );
        for row in &rows {
            table.row(
                [row.level.name.shown(), row.agent.to_string()].into_iter().chain(totals([row]).cells()),
            );
        }
        output::line(format_args!("{table}\n\n{}\n{}", phrase!("puzzle-chart-title"), chart(&agents, &rows)))
    }
}

impl<M> Row<'_, M> {
    fn time(&self) -> Duration {
        self.reports.iter().map(|report| report.time).sum::<Duration>() / self.reports.len() as u32
    }

    fn as_json(&self) -> Value {
        let steps: Vec<_> =
            self.reports.iter().filter(|run| run.is_solved()).map(|run| run.moves.len() as f64).collect();
        let Report { conclusion, optimal, measures, .. } = &self.reports[0];
        json!({
            "level": self.level.name.text,
            "agent": self.agent.to_string(),
            "runs": self.reports.len(),
            "solved": steps.len(),
            "mean_steps": (!steps.is_empty()).then(|| steps.iter().sum::<f64>() / steps.len() as f64),
            "outcome": conclusion.name(),
            "optimal": optimal,
            "seconds": output::rounded(self.time().as_secs_f64(), 6),
            "expanded": measures.expanded,
            "generated": measures.generated,
            "max_depth": measures.max_depth,
            "peak_bytes": measures.peak_bytes,
        })
    }

    /// The first run, with the mean time of them all.
    fn typical(&self) -> Report<M>
    where
        M: Clone,
    {
        let mut typical = self.reports[0].clone();
        typical.time = self.time();
        typical
    }
}

fn totals<'a, M: Clone + 'a>(rows: impl IntoIterator<Item = &'a Row<'a, M>>) -> Totals {
    let mut totals = Totals::default();
    rows.into_iter().for_each(|row| totals.add(&row.typical()));
    totals
}

/// Each agent's totals over all the levels, with a bar that grows by three marks for each power of ten.
fn chart<M: Clone>(agents: &[Spec], rows: &[Row<M>]) -> Table {
    let mut chart =
        Table::new(["agent"].iter().chain(&sliding::COLUMNS[..4]).map(|column| heading("puzzle", column)));
    let totals: Vec<_> =
        (0..agents.len()).map(|index| totals(rows.iter().skip(index).step_by(agents.len()))).collect();
    let marks = |totals: &Totals| (3.0 * (totals.measures.expanded as f64 + 1.0).log10()).round() as usize;
    let width = totals.iter().map(marks).max().unwrap_or(0);
    for (agent, totals) in agents.iter().zip(&totals) {
        let bar = format!("{:width$}", "█".repeat(marks(totals)));
        chart.row([agent.to_string()].into_iter().chain(totals.cells().into_iter().take(4)).chain([bar]));
    }
    chart
}
