//! The gridworld in `solve`, `compare`, `play` and `generate`.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::agents::{Method, roster};
use super::course::{Course, Ending, Frame};
use super::explain::{self, figure};
use super::generate::generate;
use super::level::SIDES;
use super::world::{Gridworld, Move, Trek};
use crate::engine::{OptionInfo, Options, Position, Rng, Spec, seeded};
use crate::games::Setup;
use crate::games::one_player::{Comparison, Generated, OnePlayer, Par, Tally, Task};
use crate::games::results::{Cell, Results};
use crate::games::sliding::{Grid, check_size};
use crate::jobs::{block_on, yield_now};
use crate::platform::Instant;
use crate::record::{Finish, GameResult, Recordable};
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::{Caption, Phrase, phrase};

/// The arrows are judged by so many walks.
const WALKS: usize = 200;
/// A wider map's values would wrap in any terminal.
const WIDEST_PRINTED: usize = 30;

/// What one agent made of one wood.
pub(crate) struct Report {
    course: Course,
    start_value: f64,
    /// The mean return of walks by its arrows: what they are really worth.
    walked: f64,
    seconds: f64,
}

impl Report {
    /// The mean total of its episodes, mistakes and all, if it had any.
    fn while_learning(&self) -> Option<f64> {
        (self.course.episodes > 0).then(|| self.course.reward / self.course.episodes as f64)
    }
}

/// JSON has no number for a value without limit.
fn as_json(value: f64) -> Value {
    if value.is_finite() { json!(rounded(value, 8)) } else { json!(value.to_string()) }
}

/// The mean of something over an agent's runs, if each has it and none broke down.
fn mean(tally: &Tally<Gridworld>, measure: fn(&Report) -> Option<f64>) -> Option<f64> {
    let sum = tally.runs.iter().map(measure).sum::<Option<f64>>()?;
    tally.breakdown().is_none().then_some(sum / tally.runs.len() as f64)
}

impl Gridworld {
    /// Something of each cell, by row and column.
    fn by_rows<T>(&self, of: impl Fn(usize) -> T) -> Vec<Vec<T>> {
        let Grid { rows, columns } = self.grid;
        (0..rows).map(|row| (0..columns).map(|column| of(self.grid.cell(row, column))).collect()).collect()
    }

    fn values_as_text(&self, frame: &Frame) -> Table {
        let sign = |cell| match frame.ways(self, cell)[..] {
            _ if !self.is_path(cell) => self.map[cell],
            [_, _, _, _] | [] => '·',
            [way, ..] => ['↑', '→', '↓', '←'][way as usize],
        };
        let text = |cell| {
            if self.is_tree(cell) {
                "#".to_owned()
            } else {
                format!("{} {}", figure(frame.value(cell)), sign(cell))
            }
        };
        let numbers = (1..=self.grid.columns).map(|column| column.to_string());
        let mut table = Table::new([String::new()].into_iter().chain(numbers));
        (1..)
            .zip(self.by_rows(text))
            .for_each(|(number, row)| table.row([number.to_string()].into_iter().chain(row)));
        table
    }
}

impl OnePlayer for Gridworld {
    type Run = Report;

    fn usual_rivals() -> Vec<Spec> {
        roster().0.iter().filter(|entry| entry.is_ours()).map(|entry| Spec::named(entry.name)).collect()
    }

    async fn generate(recipe: &Spec, seed: u64) -> Result<Generated<Self>, Phrase> {
        const OPTIONS: &[OptionInfo] = &[OptionInfo::new("size", "5x7")];
        let (rows, columns) = Options::check(recipe, OPTIONS)?.value("size")?;
        check_size(Grid::new(rows, columns), 2..=*SIDES.end())?;
        let name = Caption::of(&phrase!("gridworld-generated", rows, columns));
        let setup = generate(Grid::new(rows, columns), &mut seeded(seed));
        Ok(Generated { setup, family: name.clone(), name, preamble: String::new() })
    }

    /// Luck earns no stars.
    async fn par(&self, _: bool, _: Duration) -> Option<Par> {
        None
    }

    fn by_chance(trek: &Trek, chosen: Move, rng: &mut Rng) -> Move {
        chosen.meant().map_or(chosen, |meant| trek.world.draw(trek.cell, meant, rng))
    }

    fn last_words(trek: &Trek) -> Option<Phrase> {
        Some(explain::walk(trek))
    }

    async fn narrate(
        &self,
        agent: &Spec,
        seed: u64,
        mut tell: impl FnMut(Move, Phrase) -> Result<(), Failure>,
    ) -> Result<GameResult, Failure> {
        let mut trek = Trek::new(Arc::new(self.clone()));
        for action in self.play_out(agent, seed).await? {
            trek.play(action);
            tell(action, explain::walked(action, &trek))?;
        }
        Ok(GameResult::because(trek.finish().unwrap_or(Finish::GaveUp), explain::walk(&trek)))
    }

    fn print_solution(
        &self,
        _: &Trek,
        name: &Caption,
        task: &Task,
        console: &Console,
    ) -> Result<(), Failure> {
        let report = block_on(self.run(task, console.seed))?;
        let (course, frame) = (&report.course, report.course.last());
        if let Ending::Failed(cause) = &course.ending {
            return Err(Failure::Job(cause.clone()));
        }
        let is_state = |cell| !self.is_tree(cell);
        let ways = |cell| frame.ways(self, cell).iter().map(|way| way.letter()).collect::<String>();
        console.record(&json!({
            "level": name.text, "agent": task.agent.to_string(), "seed": console.seed,
            "converged": matches!(course.ending, Ending::Converged { .. }),
            "sweeps": course.sweeps, "episodes": course.episodes, "steps": course.steps,
            "start_value": as_json(report.start_value), "mean_return": as_json(report.walked),
            "learning_reward": report.while_learning().map(as_json), "seconds": rounded(report.seconds, 6),
            "values": self.by_rows(|cell| is_state(cell).then(|| as_json(frame.value(cell)))),
            "policy": self.by_rows(|cell| is_state(cell).then(|| if self.is_path(cell) { ways(cell) } else { "X".into() })),
        }))?;
        console.tell(format_args!("{} · {}", name.shown(), task.agent.label()))?;
        match self.grid.columns {
            ..=WIDEST_PRINTED => console.tell(self.values_as_text(frame))?,
            _ => console.tell(phrase!("gridworld-too-wide"))?,
        }
        console.tell(explain::ending(self, course))?;
        console.tell(phrase!("gridworld-walks", walks = WALKS, value = figure(report.walked)))
    }

    async fn run(&self, task: &Task, seed: u64) -> Result<Report, Phrase> {
        let began = Instant::now();
        let course = Method::of(&task.agent, seed)?.study(self, false).await?;
        let (seconds, world, mut rng, mut returns) =
            (began.elapsed().as_secs_f64(), Arc::new(self.clone()), seeded(!seed), 0.0);
        // Walks that get nowhere in a large wood are long, and a few of them say as much as all.
        let (mut walks, mut steps) = (0, 0);
        while walks < WALKS && steps < 1_000_000 {
            let (_, trek) = course.last().walk(&world, &mut rng);
            (walks, steps, returns) = (walks + 1, steps + trek.steps, returns + trek.discounted);
            yield_now().await;
        }
        Ok(Report {
            start_value: course.last().value(self.start()),
            walked: returns / walks as f64,
            course,
            seconds,
        })
    }

    fn result(run: &Report) -> GameResult {
        match &run.course.ending {
            Ending::Failed(cause) => GameResult::because(Finish::Failed, cause.clone()),
            _ => GameResult { finish: Finish::Solved, cause: None },
        }
    }

    fn tally_as_json(tally: &Tally<Self>) -> Value {
        let of = |measure| mean(tally, measure).map(as_json);
        json!({
            "level": tally.level.text, "agent": tally.agent.to_string(), "runs": tally.runs.len(),
            "start_value": of(|run| Some(run.start_value)), "mean_return": of(|run| Some(run.walked)),
            "learning_reward": of(Report::while_learning), "sweeps": of(|run| Some(run.course.sweeps as f64)),
            "steps": of(|run| Some(run.course.steps as f64)), "seconds": of(|run| Some(run.seconds)),
            "cause": tally.breakdown().map(|cause| cause.to_string()),
        })
    }

    fn results(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> Vec<Results> {
        let row = |tally: &Tally<Self>| {
            let of = |measure| mean(tally, measure);
            let worth = |value: Option<f64>| match value {
                Some(value) if value.is_finite() => Cell::Figure(value, figure(value), None),
                _ => Cell::text(value.map_or("–".to_owned(), figure)),
            };
            let count =
                |count: Option<f64>| count.filter(|&count| count > 0.0).map_or(Cell::text("–"), Cell::count);
            let worths =
                [of(|run| Some(run.start_value)), of(|run| Some(run.walked)), of(Report::while_learning)];
            let counts = [of(|run| Some(run.course.sweeps as f64)), of(|run| Some(run.course.steps as f64))];
            (tally.agent.clone(), worths.map(worth).into_iter().chain(counts.map(count)).collect())
        };
        let columns = [
            ("agent", None),
            ("start", Some("return")),
            ("walked", Some("return")),
            ("learning", Some("reward")),
            ("sweeps", None),
            ("steps", None),
        ];
        let table = |tallies: &[Tally<Self>]| Results {
            title: tallies[0].level.shown(),
            columns: Results::columns("gridworld", &columns),
            charted: 2,
            rows: tallies.iter().map(row).collect(),
            summaries: Vec::new(),
            faults: tallies.iter().filter_map(Tally::breakdown).collect(),
        };
        tallies.chunks(comparison.tasks.len()).map(table).collect()
    }

    fn comparison_as_text(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> String {
        let text = |results: &Results| format!("{}\n{}", results.title, results.table());
        Vec::from_iter(Self::results(comparison, tallies).iter().map(text)).join("\n\n")
    }
}
