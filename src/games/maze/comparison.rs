//! The classic experiment: agents × maps × seeds, summed up.

use serde_json::{Value, json};

use super::{MazeLevel, WalkEnd};
use crate::engine::Spec;
use crate::games::one_player::{Comparison, Subject, Tally};
use crate::games::results::{Cell, Results};
use crate::record::Finish;
use crate::terminal::rounded;
use crate::words::{Caption, Decimal, Phrase, phrase, say};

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

    /// Its cells under [`HEADINGS`], after the agent's.
    fn cells(&self) -> Vec<Cell> {
        let whole = |figure| Decimal(figure, 0).to_string();
        let varied = self.steps.filter(|steps| steps.deviation > 0.0);
        let outcome = match &self.failure {
            Some(failure) if self.solved == 0 => WalkEnd::title_of(failure.finish()),
            Some(_) => phrase!("maze-some-arrived", solved = self.solved, runs = self.runs),
            None => WalkEnd::title_of(Finish::Solved),
        };
        let mean = |Spread { mean, quartiles: [_, lower, _, upper, _], .. }| {
            Cell::Figure(mean, whole(mean), (lower < upper).then_some([lower, upper]))
        };
        let range = |Spread { quartiles: [least, .., most], .. }| format!("{}–{}", whole(least), whole(most));
        vec![
            Cell::text(outcome),
            self.steps.map_or(Cell::Text(whole(self.mean_walked)), mean),
            Cell::Text(varied.map(|steps| whole(steps.deviation)).unwrap_or_default()),
            Cell::Text(varied.map(range).unwrap_or_default()),
            self.cost.map_or(Cell::text("–"), mean),
            Cell::count(self.mean_distinct),
            Cell::Figure(self.mean_coverage, format!("{} %", Decimal(self.mean_coverage, 1)), None),
        ]
    }
}

/// The attributes of the message `columns-maze`, and of `lab-axis` for those that can be charted.
const HEADINGS: &[(&str, Option<&str>)] = &[
    ("agent", None),
    ("outcome", None),
    ("steps", Some("walks")),
    ("deviation", None),
    ("range", None),
    ("cost", Some("costs")),
    ("distinct", None),
    ("coverage", Some("coverage")),
];

/// One map's table, with its means over the agents, with and without `random`. Steps and cost count only agents that arrived.
pub(super) fn results(tallies: &[Tally<MazeLevel>]) -> Results {
    let rows: Vec<_> = tallies.iter().map(WalkSummary::of).collect();
    let line = |label: Phrase, rows: Vec<&WalkSummary>| {
        let over = |figure: fn(&WalkSummary) -> Option<f64>, decimals| {
            let mean = mean(rows.iter().filter_map(|row| figure(row)));
            mean.map_or("–".to_owned(), |mean| Decimal(mean, decimals).to_string())
        };
        let (steps, distinct) =
            (over(|row| Some(row.steps?.mean), 0), over(|row| Some(row.mean_distinct), 0));
        let (blank, coverage) = (String::new, over(|row| Some(row.mean_coverage), 1) + " %");
        vec![
            label.to_string(),
            blank(),
            steps,
            blank(),
            blank(),
            over(|row| Some(row.cost?.mean), 0),
            distinct,
            coverage,
        ]
    };
    let methodical: Vec<_> = rows.iter().filter(|row| !row.agent.is_baseline()).collect();
    let of_all = (rows.len() > 1).then(|| line(phrase!("maze-mean"), rows.iter().collect()));
    let has_random = (1..rows.len()).contains(&methodical.len());
    let of_methodical = has_random.then(|| line(phrase!("maze-mean-without-random"), methodical));
    Results {
        title: say!("maze-compare.table", level = rows[0].level.shown(), runs = rows[0].runs),
        columns: Results::columns("maze", HEADINGS),
        charted: 5,
        rows: rows.iter().map(|row| (row.agent.clone(), row.cells())).collect(),
        summaries: of_all.into_iter().chain(of_methodical).collect(),
        faults: tallies.iter().filter_map(Tally::breakdown).collect(),
    }
}

/// A table for each map.
pub(super) fn as_text(comparison: &Comparison<MazeLevel>, tallies: &[Tally<MazeLevel>]) -> String {
    let table = |((name, subject), tallies): (&(Caption, Subject<MazeLevel>), &[Tally<_>])| {
        let table = results(tallies).table();
        let map = match subject {
            Subject::Level(maze) => {
                let shortest = maze.shortest().map_or("–".to_owned(), |steps| steps.to_string());
                phrase!("maze-compare-map", open = maze.forest.open(), shortest)
            }
            Subject::Recipe(_) => phrase!("maze-compare-fresh"),
        };
        let (runs, seed) = (comparison.runs, comparison.seed.to_string());
        format!("{}\n{table}\n", phrase!("maze-compare-title", level = name.shown(), map, runs, seed))
    };
    comparison
        .subjects
        .iter()
        .zip(tallies.chunks(comparison.tasks.len()))
        .map(table)
        .collect::<Vec<_>>()
        .join("\n")
}
