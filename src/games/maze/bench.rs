//! `recreo bench maze`: Trémaux at scale, the blind agents over many mazes, and the classic experiment.

use serde_json::json;

use crate::engine::Spec;
use crate::files::{FieldWriter, Fields, Source};
use crate::games::Bench;
use crate::games::maze::agents::CLASSIC;
use crate::games::maze::generate::{Method, Recipe};
use crate::games::maze::{MazeLevel, WalkEnd, usual_step_limit};
use crate::games::setup::Setup;
use crate::jobs::block_on;
use crate::platform::Instant;
use crate::terminal::{Console, Failure, Table};
use crate::words::{Decimal, phrase};

const MAZES: u32 = 1000;

pub(super) const BENCH: Bench = Bench {
    section: "maze",
    measure: |console| scale(console).and_then(|()| blind_agents(console)),
    long_measure: None,
    commands: &["compare maze/15-classic-loops-a maze/16-classic-loops-b maze/17-classic-perfect-a \
                 maze/18-classic-perfect-b maze/19-classic-no-route --runs 1000"],
    long_commands: &[],
};

/// The mazes have no solution, so that she walks all that she can reach.
fn scale(console: &Console) -> Result<(), Failure> {
    let mut table = Table::named("maze-scale", &["size", "read", "steps", "walk", "speed"]);
    for side in [501, 1001, 2001, 4001] {
        let recipe = Recipe {
            method: Method::Prim,
            rows: side,
            columns: side,
            loops: 0.01,
            solvable: false,
            ..Recipe::default()
        };
        let mut ron = FieldWriter::new("Maze", 1);
        block_on(recipe.grow(|_| {}))?.write(&mut ron);
        let (text, started) = (ron.finish(), Instant::now());
        let source = Source::decode("bench.ron", text.as_bytes())?;
        let maze = MazeLevel::read(&mut Fields::parse(&source)?).expect("a maze was written");
        let reading = started.elapsed().as_secs_f64();
        let walk = block_on(maze.walk(&Spec::named("tremaux"), 0, None))?;
        let (steps, speed) = (walk.moves.len(), walk.moves.len() as f64 / walk.seconds);
        console.record(&json!({ "bench": "maze-scale", "side": side, "read_seconds": reading, "steps": steps, "steps_per_second": speed.round() }))?;
        let figures = [
            Decimal(reading, 3),
            Decimal(steps as f64, 0),
            Decimal(walk.seconds, 3),
            Decimal(speed / 1e6, 1),
        ];
        table.row([format!("{side} × {side}")].into_iter().chain(figures.map(|figure| figure.to_string())));
    }
    console.tell(format_args!("{}\n{table}\n", phrase!("maze-bench-scale")))
}

fn blind_agents(console: &Console) -> Result<(), Failure> {
    let columns = ["agent", "inside", "failed", "edge", "failed"];
    let mut table = Table::named("maze-blind", &columns);
    for agent in CLASSIC.into_iter().chain(["explorer"]) {
        let mut cells = vec![agent.to_owned()];
        for house_on_edge in [false, true] {
            let (mean, failed) = mean_steps(&Spec::named(agent), house_on_edge)?;
            console.record(&json!({ "bench": "maze-blind", "agent": agent, "house_on_edge": house_on_edge, "mean_steps": mean, "failed": failed }))?;
            cells.extend([Decimal(mean, 0).to_string(), failed.to_string()]);
        }
        table.row(cells);
    }
    console.tell(format_args!("{}\n{table}", phrase!("maze-bench-blind", mazes = MAZES)))
}

/// The mean steps, a failed walk counting as the step limit, and how many walks failed.
fn mean_steps(agent: &Spec, house_on_edge: bool) -> Result<(f64, u32), Failure> {
    let (mut steps, mut failed) = (0, 0);
    for (seed, method) in (0..MAZES.into()).zip(Method::ALL.into_iter().cycle()) {
        let maze =
            block_on(Recipe { method, loops: 0.1, house_on_edge, seed, ..Recipe::default() }.grow(|_| {}))?;
        // The walker must not draw the same numbers as the generator did.
        let walk = block_on(maze.walk(agent, !seed, None))?;
        steps +=
            if walk.ending == WalkEnd::Solved { walk.moves.len() } else { usual_step_limit(&maze.forest) };
        failed += u32::from(walk.ending != WalkEnd::Solved);
    }
    Ok((steps as f64 / f64::from(MAZES), failed))
}
