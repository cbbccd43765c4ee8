//! `recreo compare` for mazes.

use super::MazeFlags;
use crate::cli::compare::CompareArgs;
use crate::cli::table::Table;
use crate::cli::{Context, Failure, output};
use crate::engine::{Spec, Stop};
use crate::games::maze::agents::CLASSIC;
use crate::games::maze::experiment::{self, Row, Terrain, Trials};
use crate::games::maze::{Ending, MazeLevel};
use crate::levels::{Caption, Level};
use crate::words::phrase;

pub(in crate::cli) fn compare(
    context: &Context,
    args: &CompareArgs,
    levels: &[Level],
) -> Result<(), Failure> {
    let agents = if args.agents.is_empty() { CLASSIC.map(Spec::named).to_vec() } else { args.agents.clone() };
    let trials = Trials { runs: args.runs.unwrap_or(1), seed: context.seed, step_limit: args.step_limit };
    let maps = maps(args, levels)?;
    let progress = output::progress((maps.len() * agents.len()) as u64);
    let mut all = Vec::new();
    for (name, terrain) in &maps {
        let run =
            |agent| trials.row(&name.text, terrain, agent, &Stop::default()).inspect(|_| progress.inc(1));
        let rows = agents.iter().map(run).collect::<Result<Vec<_>, _>>()?;
        progress.suspend(|| {
            for row in &rows {
                if let Some(Ending::Failed(cause)) = &row.failure {
                    output::note(format_args!("{}: {cause}", name.shown()));
                }
            }
            match (context.json, args.csv) {
                (true, _) => rows.iter().try_for_each(|row| output::json(&row.record())),
                (_, true) => Ok(()),
                _ => print_table(name, terrain, &rows, trials),
            }
        })?;
        all.extend(rows);
    }
    progress.finish_and_clear();
    if args.csv { output::line(experiment::to_csv(&all).trim_end()) } else { Ok(()) }
}

fn maps(args: &CompareArgs, levels: &[Level]) -> Result<Vec<(Caption, Terrain)>, Failure> {
    if args.fresh && args.paths.iter().all(|path| path.as_os_str() == "maze") {
        let recipe = args.maze.recipe(args.import.size, 0);
        return Ok(vec![(Caption::new(&recipe.family()), Terrain::Fresh(recipe))]);
    }
    if args.fresh || args.maze != MazeFlags::default() {
        return Err(Failure::Usage(phrase!("maze-compare-fresh-usage")));
    }
    let fixed =
        |level: &Level| Some((level.name.clone(), Terrain::Fixed(level.setup.get::<MazeLevel>()?.clone())));
    Ok(levels.iter().filter_map(fixed).collect())
}

fn print_table(name: &Caption, terrain: &Terrain, rows: &[Row], trials: Trials) -> Result<(), Failure> {
    let mut table = Table::new(experiment::headings());
    rows.iter().map(Row::cells).chain(experiment::mean_lines(rows)).for_each(|cells| table.row(cells));
    let map = match terrain {
        Terrain::Fixed(maze) => {
            let shortest = maze.shortest().map_or("–".to_owned(), |steps| steps.to_string());
            phrase!("maze-compare-map", open = maze.forest.open(), shortest = shortest)
        }
        Terrain::Fresh(_) => phrase!("maze-compare-fresh"),
    };
    let title = phrase!(
        "maze-compare-title",
        level = name.shown(),
        map = map,
        runs = trials.runs,
        seed = trials.seed.to_string()
    );
    output::line(format_args!("{title}\n{table}\n"))
}
