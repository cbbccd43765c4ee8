//! The classic experiment: agents × maps × seeds, summed up.

use serde_json::{Value, json};

use super::generate::Recipe;
use super::{Ending, MazeLevel, Report};
use crate::engine::{Spec, Stop};
use crate::files::Csv;
use crate::words::{Decimal, Phrase, phrase};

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

/// All the runs of one agent on one map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub level: String,
    pub agent: Spec,
    pub runs: u32,
    pub solved: u32,
    /// The steps of the runs that arrived.
    pub steps: Option<Spread>,
    /// How the first run that did not arrive ended.
    pub failure: Option<Ending>,
    /// The steps of every run, however it ended.
    pub mean_walked: f64,
    pub mean_distinct: f64,
    pub mean_coverage: f64,
}

/// What the agents walk.
pub(crate) enum Terrain {
    Fixed(MazeLevel),
    /// A new maze for each run, the same for every agent.
    Fresh(Recipe),
}

/// How often each agent walks each map, and from which seed. Run `n` uses `seed + n`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trials {
    pub runs: u32,
    pub seed: u64,
    pub step_limit: Option<usize>,
}

impl Trials {
    /// An outside program that fails is not run again on that map.
    pub fn row(self, name: &str, terrain: &Terrain, agent: &Spec, stop: &Stop) -> Result<Row, Phrase> {
        let (mut arrivals, mut failure, mut runs, mut sums) = (Vec::new(), None, 0, [0.0; 3]);
        while runs < self.runs
            && !matches!(failure, Some(Ending::Failed(_)))
            && (runs == 0 || !stop.is_requested())
        {
            let seed = self.seed.wrapping_add(runs.into());
            let referee = match terrain {
                Terrain::Fixed(maze) => maze.referee(agent, seed, self.step_limit)?,
                // The walker must not draw the same numbers as the generator did.
                Terrain::Fresh(recipe) => {
                    Recipe { seed, ..*recipe }.grow(|_| {})?.referee(agent, !seed, self.step_limit)?
                }
            };
            let Report { ending, moves, distinct, coverage, .. } = referee.finish(stop);
            match ending {
                Ending::Solved => arrivals.push(moves.len() as f64),
                Ending::Failed(_) => failure = Some(ending),
                _ => failure = failure.or(Some(ending)),
            }
            sums = [sums[0] + moves.len() as f64, sums[1] + distinct as f64, sums[2] + coverage];
            runs += 1;
        }
        let [mean_walked, mean_distinct, mean_coverage] = sums.map(|sum| sum / f64::from(runs.max(1)));
        let (level, agent, solved) = (name.to_owned(), agent.clone(), arrivals.len() as u32);
        Ok(Row {
            level,
            agent,
            runs,
            solved,
            steps: Spread::of(arrivals),
            failure,
            mean_walked,
            mean_distinct,
            mean_coverage,
        })
    }
}

impl Row {
    /// A line of JSON, or of CSV.
    pub fn record(&self) -> Value {
        let rounded = |figure: f64| (figure * 100.0).round() / 100.0;
        let steps = |figure: fn(Spread) -> f64| self.steps.map(figure).map(rounded);
        json!({
            "level": self.level,
            "agent": self.agent.to_string(),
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
            "failure": self.failure.as_ref().map(Ending::name),
        })
    }

    /// Its cells under [`HEADINGS`].
    pub fn cells(&self) -> [String; 7] {
        let whole = |figure| Decimal(figure, 0).to_string();
        let varied = self.steps.filter(|steps| steps.deviation > 0.0);
        let outcome = match &self.failure {
            Some(failure) if self.solved == 0 => failure.title(),
            Some(_) => phrase!("maze-some-arrived", solved = self.solved, runs = self.runs),
            None => Ending::Solved.title(),
        };
        [
            self.agent.to_string(),
            outcome.to_string(),
            whole(self.steps.map_or(self.mean_walked, |steps| steps.mean)),
            varied.map(|steps| whole(steps.deviation)).unwrap_or_default(),
            varied
                .map(|steps| format!("{}–{}", whole(steps.quartiles[0]), whole(steps.quartiles[4])))
                .unwrap_or_default(),
            whole(self.mean_distinct),
            format!("{} %", Decimal(self.mean_coverage, 1)),
        ]
    }
}

/// The attributes of the message `columns-maze`.
const HEADINGS: [&str; 7] = ["agent", "outcome", "steps", "deviation", "range", "distinct", "coverage"];

pub(crate) fn headings() -> [String; 7] {
    HEADINGS.map(|column| Phrase::keyed(format!("columns-maze.{column}")).to_string())
}

/// One map's means over its agents, with and without `random`. Steps count only agents that arrived.
pub(crate) fn mean_lines(rows: &[Row]) -> Vec<[String; 7]> {
    let line = |label: Phrase, rows: Vec<&Row>| {
        let over = |figure: fn(&Row) -> Option<f64>| mean(rows.iter().filter_map(|row| figure(row)));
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
            whole(distinct),
            coverage,
        ]
    };
    let methodical: Vec<&Row> = rows.iter().filter(|row| row.agent.name != "random").collect();
    let mut lines = Vec::new();
    if rows.len() > 1 {
        lines.push(line(phrase!("maze-mean"), rows.iter().collect()));
    }
    if (1..rows.len()).contains(&methodical.len()) {
        lines.push(line(phrase!("maze-mean-without-random"), methodical));
    }
    lines
}

pub(crate) fn to_csv(rows: &[Row]) -> String {
    Csv::of_records(rows.iter().map(Row::record))
}
