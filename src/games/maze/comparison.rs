//! The classic experiment: agents × maps × seeds, summed up.

use serde_json::{Value, json};

use super::{MazeLevel, WalkEnd};
use crate::engine::Spec;
use crate::games::one_player::{Comparison, Subject, Tally};
use crate::record::Finish;
use crate::terminal::{Table, rounded};
use crate::words::{Caption, Decimal, Phrase, phrase};

/// How some figures are scattered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    pub mean: f64,
    /// The sample's standard deviation.
    pub deviation: f64,
    /// The least, the three quartiles and the most.
    pub quartiles: [f64; 5],
}

impl Spread {
    pub fn of(mut figures: Vec<f64>) -> Option<Self> {
        let mean = mean(figures.iter().copied())?;
        figures.sort_by(f64::total_cmp);
        let last = (figures.len() - 1) as f64;
        let squares: f64 = figures.iter().map(|figure| (figure - mean).powi(2)).sum();
        let quartile = |quarters: usize| {
            let place = last * quarters as f64 / 4.0;
            let (below, above) = (figures[place.floor() as usize], figures[place.ceil() as usize]);
            below + (above - below) * place.fract()
        };
        Some(Self {
            mean,
            deviation: (squares / last.max(1.0)).sqrt(),
            quartiles: std::array::from_fn(quartile),
        })
    }
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = figures.fold((0.0, 0), |(sum, count), figure| (sum + figure, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// What a comparison keeps of one walk.
pub(crate) struct WalkMeasures {
    pub ending: WalkEnd,
    pub steps: usize,
    pub cost: usize,
    pub distinct: usize,
    pub coverage: f64,
}

/// All the runs of one agent on one map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WalkSummary {
    pub level: Caption,
    pub agent: Spec,
    pub runs: usize,
    pub solved: usize,
    /// The steps of the runs that arrived.
    pub steps: Option<Spread>,
    /// What those runs cost.
    pub cost: Option<Spread>,
    /// How the first run that did not arrive ended.
    pub failure: Option<WalkEnd>,
    /// The steps of every run, however it ended.
    pub mean_walked: f64,
    pub mean_distinct: f64,
    pub mean_coverage: f64,
}

impl WalkSummary {
    pub fn of(Tally { level, agent, runs }: &Tally<MazeLevel>) -> Self {
        let (arrived, lost): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.ending == WalkEnd::Solved);
        let breakdown = lost.last().filter(|run| matches!(run.ending, WalkEnd::Failed(_)));
        let mean_of = |figure: fn(&WalkMeasures) -> f64| mean(runs.iter().map(figure)).unwrap_or(0.0);
        Self {
            level: level.clone(),
            agent: agent.clone(),
            runs: runs.len(),
            solved: arrived.len(),
            steps: Spread::of(arrived.iter().map(|run| run.steps as f64).collect()),
            cost: Spread::of(arrived.iter().map(|run| run.cost as f64).collect()),
            failure: breakdown.or(lost.first()).map(|run| run.ending.clone()),
            mean_walked: mean_of(|run| run.steps as f64),
            mean_distinct: mean_of(|run| run.distinct as f64),
            mean_coverage: mean_of(|run| run.coverage),
        }
    }

    pub fn as_json(&self) -> Value {
        let rounded = |figure: f64| rounded(figure, 2);
        let steps = |figure: fn(Spread) -> f64| self.steps.map(figure).map(rounded);
        json!({
            "level": self.level.text,
            "agent": self.agent.label(),
            "runs": self.runs,
            "solved": self.solved,
            "mean_steps": steps(|steps| steps.mean),
            "sd_steps": steps(|steps| steps.deviation),
            "min_steps": steps(|steps| steps.quartiles[0]),
            "median_steps": steps(|steps| steps.quartiles[2]),
            "max_steps": steps(|steps| steps.quartiles[4]),
            "mean_walked": rounded(self.mean_walked),
            "mean_distinct": rounded(self.mean_distinct),
            "mean_coverage": rounded(self.mean_coverage),
            "failure": self.failure.as_ref().map(|failure| failure.finish().name()),
            "mean_cost": self.cost.map(|cost| rounded(cost.mean)),
        })
    }

    /// Its cells under [`HEADINGS`].
    pub fn cells(&self) -> [String; 8] {
        let whole = |figure| Decimal(figure, 0).to_string();
        let varied = self.steps.filter(|steps| steps.deviation > 0.0);
        let outcome = match &self.failure {
            Some(failure) if self.solved == 0 => WalkEnd::title_of(failure.finish()),
            Some(_) => phrase!("maze-some-arrived", solved = self.solved, runs = self.runs),
            None => WalkEnd::title_of(Finish::Solved),
        };
        [
            self.agent.label(),
            outcome.to_string(),
            whole(self.steps.map_or(self.mean_walked, |steps| steps.mean)),
            varied.map(|steps| whole(steps.deviation)).unwrap_or_default(),
            varied
                .map(|steps| format!("{}–{}", whole(steps.quartiles[0]), whole(steps.quartiles[4])))
                .unwrap_or_default(),
            self.cost.map_or("–".to_owned(), |cost| whole(cost.mean)),
            whole(self.mean_distinct),
            format!("{} %", Decimal(self.mean_coverage, 1)),
        ]
    }
}

/// The attributes of the message `columns-maze`.
const HEADINGS: [&str; 8] =
    ["agent", "outcome", "steps", "deviation", "range", "cost", "distinct", "coverage"];

pub(crate) fn headings() -> [String; 8] {
    HEADINGS.map(|column| Phrase::keyed(format!("columns-maze.{column}")).to_string())
}

/// One map's means over its agents, with and without `random`. Steps and cost count only agents that arrived.
pub(crate) fn mean_lines(rows: &[WalkSummary]) -> Vec<[String; 8]> {
    let line = |label: Phrase, rows: Vec<&WalkSummary>| {
        let over = |figure: fn(&WalkSummary) -> Option<f64>| mean(rows.iter().filter_map(|row| figure(row)));
        let whole =
            |figure: Option<f64>| figure.map_or("–".to_owned(), |figure| Decimal(figure, 0).to_string());
        let (steps, distinct) = (over(|row| Some(row.steps?.mean)), over(|row| Some(row.mean_distinct)));
        let coverage = format!("{} %", Decimal(over(|row| Some(row.mean_coverage)).unwrap_or(0.0), 1));
        [
            label.to_string(),
            String::new(),
            whole(steps),
            String::new(),
            String::new(),
            whole(over(|row| Some(row.cost?.mean))),
            whole(distinct),
            coverage,
        ]
    };
    let methodical: Vec<&WalkSummary> = rows.iter().filter(|row| row.agent.name != "random").collect();
    let mut lines = Vec::new();
    if rows.len() > 1 {
        lines.push(line(phrase!("maze-mean"), rows.iter().collect()));
    }
    if (1..rows.len()).contains(&methodical.len()) {
        lines.push(line(phrase!("maze-mean-without-random"), methodical));
    }
    lines
}

/// A table for each map.
pub(super) fn as_text(comparison: &Comparison<MazeLevel>, tallies: &[Tally<MazeLevel>]) -> String {
    let table = |((name, subject), tallies): (&(Caption, Subject<MazeLevel>), &[Tally<_>])| {
        let (mut table, rows) =
            (Table::new(headings()), tallies.iter().map(WalkSummary::of).collect::<Vec<_>>());
        rows.iter().map(WalkSummary::cells).chain(mean_lines(&rows)).for_each(|cells| table.row(cells));
        let map = match subject {
            Subject::Level(maze) => {
                let shortest = maze.shortest().map_or("–".to_owned(), |steps| steps.to_string());
                phrase!("maze-compare-map", open = maze.forest.open(), shortest = shortest)
            }
            Subject::Recipe(_) => phrase!("maze-compare-fresh"),
        };
        let (runs, seed) = (comparison.runs, comparison.seed.to_string());
        format!(
            "{}\n{table}\n",
            phrase!("maze-compare-title", level = name.shown(), map = map, runs = runs, seed = seed)
        )
    };
    comparison
        .subjects
        .iter()
        .zip(tallies.chunks(comparison.tasks.len()))
        .map(table)
        .collect::<Vec<_>>()
        .join("\n")
}
