//! `recreo compare` for mazes.

use crate::cli::compare::CompareArgs;
use crate::cli::table::Table;
use crate::cli::{Context, Failure, output};
use crate::engine::{Spec, Stop};
use crate::games::maze::agents::CLASSIC;
use crate::games::maze::experiment::{self, Row, Trials};
use crate::games::maze::{Ending, MazeLevel};
use crate::levels::Level;
use crate::words::phrase;

pub(in crate::cli) fn compare(
    context: &Context,
    args: &CompareArgs,
    levels: &[Level],
) -> Result<(), Failure> {
    let agents = if args.agents.is_empty() { CLASSIC.map(Spec::named).to_vec() } else { args.agents.clone() };
    let trials = Trials { runs: args.runs.unwrap_or(1), seed: context.seed, step_limit: args.step_limit };
    let progress = output::progress((levels.len() * agents.len()) as u64);
    let mut all = Vec::new();
    for (level, maze) in levels.iter().filter_map(|level| Some((level, level.setup.get::<MazeLevel>()?))) {
        let run =
            |agent| trials.row(&level.name.text, maze, agent, &Stop::default()).inspect(|_| progress.inc(1));
        let rows = agents.iter().map(run).collect::<Result<Vec<_>, _>>()?;
        progress.suspend(|| {
            for row in &rows {
                if let Some(Ending::Failed(cause)) = &row.failure {
                    output::note(format_args!("{}: {cause}", level.name.shown()));
                }
            }
            match (context.json, args.csv) {
                (true, _) => rows.iter().try_for_each(|row| output::json(&row.record())),
                (_, true) => Ok(()),
                _ => print_table(level, maze, &rows, trials),
            }
        })?;
        all.extend(rows);
    }
    progress.finish_and_clear();
    if args.csv { output::line(experiment::to_csv(&all).trim_end()) } else { Ok(()) }
}

fn print_table(level: &Level, maze: &MazeLevel, rows: &[Row], trials: Trials) -> Result<(), Failure> {
    let mut table = Table::new(experiment::headings());
    rows.iter().map(Row::cells).chain(experiment::mean_lines(rows)).for_each(|cells| table.row(cells));
    let title = phrase!(
        "maze-compare-title",
        level = level.name.shown(),
        open = maze.forest.open(),
        shortest = maze.shortest().map_or("–".to_owned(), |steps| steps.to_string()),
        runs = trials.runs,
        seed = trials.seed.to_string(),
    );
    output::line(format_args!("{title}\n{table}\n"))
}
