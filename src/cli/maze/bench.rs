//! `recreo bench maze`: Trémaux at scale, the blind agents over many mazes, and the classic experiment.

use std::time::Instant;

use serde_json::json;

use crate::cli::bench::repeat;
use crate::cli::table::{Table, heading};
use crate::cli::{Context, Failure, output};
use crate::engine::{Spec, Stop};
use crate::files::Source;
use crate::games::maze::agents::CLASSIC;
use crate::games::maze::generate::{Method, Recipe};
use crate::games::maze::{Ending, MazeLevel, usual_step_limit};
use crate::levels::{AnySetup, Level};
use crate::words::{Decimal, phrase};

const MAZES: u32 = 1000;

pub(in crate::cli) fn bench(context: &Context) -> Result<(), Failure> {
    scale(context)?;
    blind_agents(context)?;
    let classics = [
        "15-classic-loops-a",
        "16-classic-loops-b",
        "17-classic-perfect-a",
        "18-classic-perfect-b",
        "19-classic-no-route",
    ];
    repeat(context, &format!("compare maze/{} --runs 1000", classics.join(" maze/")))
}

/// The mazes have no solution, so that she walks all that she can reach.
fn scale(context: &Context) -> Result<(), Failure> {
    let mut table =
        Table::new(["size", "read", "steps", "walk", "speed"].map(|column| heading("maze-scale", column)));
    for side in [501, 1001, 2001, 4001] {
        let recipe = Recipe {
            method: Method::Prim,
            rows: side,
            columns: side,
            loops: 0.01,
            solvable: false,
            ..Recipe::default()
        };
        let text = Level::new("", AnySetup::Maze(recipe.grow(|_| {})?)).to_ron();
        let started = Instant::now();
        let level = Level::from_ron(&Source::decode("bench.ron", text.as_bytes())?)?;
        let reading = started.elapsed().as_secs_f64();
        let maze = level.setup.get::<MazeLevel>().expect("a maze was written");
        let walk = maze.walk(&Spec::named("tremaux"), 0, None, &Stop::default())?;
        let (steps, speed) = (walk.moves.len(), walk.moves.len() as f64 / walk.seconds);
        if context.json {
            let figures = json!({ "bench": "maze-scale", "side": side, "read_seconds": reading, "steps": steps, "steps_per_second": speed.round() });
            output::json(&figures)?;
        }
        let figures = [
            Decimal(reading, 3),
            Decimal(steps as f64, 0),
            Decimal(walk.seconds, 3),
            Decimal(speed / 1e6, 1),
        ];
        table.row([format!("{side} × {side}")].into_iter().chain(figures.map(|figure| figure.to_string())));
    }
    if context.json {
        Ok(())
    } else {
        output::line(format_args!("{}\n{table}\n", phrase!("maze-bench-scale")))
    }
}

fn blind_agents(context: &Context) -> Result<(), Failure> {
    let columns = ["agent", "inside", "failed", "edge", "failed"];
    let mut table = Table::new(columns.map(|column| heading("maze-blind", column)));
    for agent in CLASSIC.into_iter().chain(["explorer"]) {
        let mut cells = vec![agent.to_owned()];
        for house_on_edge in [false, true] {
            let (mean, failed) = mean_steps(&Spec::named(agent), house_on_edge)?;
            if context.json {
                output::json(
                    &json!({ "bench": "maze-blind", "agent": agent, "house_on_edge": house_on_edge, "mean_steps": mean, "failed": failed }),
                )?;
            }
            cells.extend([Decimal(mean, 0).to_string(), failed.to_string()]);
        }
        table.row(cells);
    }
    if context.json {
        Ok(())
    } else {
        output::line(format_args!("{}\n{table}", phrase!("maze-bench-blind", mazes = MAZES)))
    }
}

/// The mean steps, a failed walk counting as the step limit, and how many walks failed.
fn mean_steps(agent: &Spec, house_on_edge: bool) -> Result<(f64, u32), Failure> {
    let (mut steps, mut failed) = (0, 0);
    for (seed, method) in (0..MAZES.into()).zip(Method::ALL.into_iter().cycle()) {
        let maze = Recipe { method, loops: 0.1, house_on_edge, seed, ..Recipe::default() }.grow(|_| {})?;
        // The walker must not draw the same numbers as the generator did.
        let walk = maze.walk(agent, !seed, None, &Stop::default())?;
        steps +=
            if walk.ending == Ending::Solved { walk.moves.len() } else { usual_step_limit(&maze.forest) };
        failed += u32::from(walk.ending != Ending::Solved);
    }
    Ok((steps as f64 / f64::from(MAZES), failed))
}
