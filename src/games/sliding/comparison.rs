//! An agent's reports added up, for comparing.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Conclusion, Report, amount_of_time, shown_figures};
use crate::engine::Spec;
use crate::games::one_player::{Comparison, OnePlayer, Tally};
use crate::games::results::{Cell, Results};
use crate::search::state_space::Measures;
use crate::terminal::{Table, rounded};
use crate::words::{Phrase, phrase, printable, say};

/// What is compared. Each is an attribute of the message `columns-puzzle`.
const COLUMNS: [&str; 7] = ["outcome", "steps", "time", "expanded", "generated", "depth", "memory"];
/// Those that can be charted, each an attribute of `lab-axis`.
const CHARTED: [&str; 4] = ["steps", "time", "expanded", "memory"];

#[derive(Clone, Debug, Default)]
struct Totals {
    puzzles: usize,
    solved: usize,
    /// Of the solutions found.
    steps: usize,
    time: Duration,
    /// Nodes are summed. Depth and memory are the greatest.
    measures: Measures,
    /// Which of [`Report::figures`] was not measured every time.
    is_blank: [bool; 4],
    /// Solutions that our own solver has beaten.
    too_long: usize,
    /// How the last one ended, and the bound that it proved if it gave up.
    last: Option<(Phrase, Option<u32>)>,
}

impl Totals {
    /// Counts the first of an agent's runs on a puzzle, with the mean time of them all.
    fn add<M>(&mut self, runs: &[Report<M>]) {
        let report = &runs[0];
        self.puzzles += 1;
        self.solved += usize::from(report.is_solved());
        self.steps += report.moves.len();
        self.time += mean_time(runs);
        self.measures.expanded += report.measures.expanded;
        self.measures.generated += report.measures.generated;
        self.measures.max_depth = self.measures.max_depth.max(report.measures.max_depth);
        self.measures.peak_bytes = self.measures.peak_bytes.max(report.measures.peak_bytes);
        self.is_blank =
            std::array::from_fn(|place| self.is_blank[place] || report.figures()[place].is_none());
        self.too_long += usize::from(report.beaten_by().is_some());
        let label = match report.beaten_by() {
            Some(shortest) => phrase!("puzzle-label-longer", shortest),
            None if report.is_uncounted() => phrase!("puzzle-label-uncounted"),
            None if report.optimal => phrase!("puzzle-label-shortest"),
            None => report.conclusion.label(),
        };
        let gave_up = matches!(report.conclusion, Conclusion::GaveUp(_));
        self.last = Some((label, gave_up.then_some(report.measures.at_least)));
    }

    /// Its figures under [`COLUMNS`].
    fn cells(&self) -> [Cell; 7] {
        let only = self.last.as_ref().filter(|_| self.puzzles == 1);
        let Measures { expanded, generated, max_depth, peak_bytes, .. } = self.measures;
        let figures = [expanded, generated, max_depth.into(), peak_bytes as u64];
        let figures = std::array::from_fn(|place| (!self.is_blank[place]).then_some(figures[place]));
        let shown = shown_figures(figures);
        let cell =
            |place: usize| Cell::Figure(figures[place].unwrap_or(0) as f64, shown[place].clone(), None);
        let solved = format!("{}/{}", self.solved, self.puzzles);
        let outcome = match only {
            Some((label, _)) => label.to_string(),
            None if self.too_long == 0 => solved,
            None => say!("puzzle-label-some-longer", solved, longer = self.too_long),
        };
        let steps = match only {
            Some((_, Some(bound))) => Cell::Text(format!("≥ {bound}")),
            _ if self.solved == 0 => Cell::text("–"),
            _ => Cell::count(self.steps as f64),
        };
        let time = Cell::Figure(self.time.as_micros() as f64, amount_of_time(self.time), None);
        [Cell::Text(outcome), steps, time, cell(0), cell(1), cell(2), cell(3)]
    }
}

/// Each agent's totals, as far as the `tallies` go. The agents take turns in them.
fn totals<M, S: OnePlayer<Run = Report<M>>>(tallies: &[Tally<S>], agents: usize) -> Vec<(Spec, Totals)> {
    let mut totals: Vec<_> =
        tallies.iter().take(agents).map(|tally| (tally.agent.clone(), Totals::default())).collect();
    for (index, tally) in tallies.iter().enumerate() {
        totals[index % agents].1.add(&tally.runs);
    }
    totals
}

pub(super) fn results<M, S: OnePlayer<Run = Report<M>>>(
    comparison: &Comparison<S>,
    tallies: &[Tally<S>],
) -> Results {
    let totals = totals(tallies, comparison.tasks.len());
    let names =
        ["agent"].into_iter().chain(COLUMNS).map(|name| (name, CHARTED.contains(&name).then_some(name)));
    Results {
        title: say!("puzzle-compare.totals", count = comparison.subjects.len()),
        columns: Results::columns("puzzle", &names.collect::<Vec<_>>()),
        charted: 4,
        rows: totals.into_iter().map(|(agent, totals)| (agent, totals.cells().into())).collect(),
        summaries: Vec::new(),
        faults: Vec::new(),
    }
}

fn mean_time<M>(runs: &[Report<M>]) -> Duration {
    runs.iter().map(|report| report.time).sum::<Duration>() / runs.len() as u32
}

pub(super) fn as_json<M, S: OnePlayer<Run = Report<M>>>(Tally { level, agent, runs }: &Tally<S>) -> Value {
    let steps: Vec<_> = runs.iter().filter(|run| run.is_solved()).map(|run| run.moves.len() as f64).collect();
    let (Report { conclusion, optimal, .. }, [expanded, generated, depth, bytes]) =
        (&runs[0], runs[0].figures());
    json!({
        "level": level.text,
        "agent": agent.label(),
        "runs": runs.len(),
        "solved": steps.len(),
        "mean_steps": (!steps.is_empty()).then(|| steps.iter().sum::<f64>() / steps.len() as f64),
        "outcome": conclusion.finish().name(),
        "optimal": optimal,
        "seconds": rounded(mean_time(runs).as_secs_f64(), 6),
        "expanded": expanded,
        "generated": generated,
        "max_depth": depth,
        "peak_bytes": bytes,
        "uncounted": runs[0].is_uncounted(),
        "caveat": runs[0].caveat().map(|caveat| caveat.to_string()),
    })
}

/// A table, and then each of the `agents`' totals with a bar that grows by three marks for each power of ten.
pub(super) fn as_text<M, S: OnePlayer<Run = Report<M>>>(tallies: &[Tally<S>], agents: usize) -> String {
    let mut table = Table::named("puzzle", &[&["level", "agent"], &COLUMNS[..]].concat());
    for Tally { level, agent, runs } in tallies {
        let mut own = Totals::default();
        own.add(runs);
        table.row([level.shown(), agent.label()].map(Cell::Text).into_iter().chain(own.cells()));
    }
    let totals = totals(tallies, agents);
    let mut chart = Table::named("puzzle", &[&["agent"], &COLUMNS[..4]].concat());
    let marks = |totals: &Totals| (3.0 * (totals.measures.expanded as f64 + 1.0).log10()).round() as usize;
    let width = totals.iter().map(|(_, totals)| marks(totals)).max().unwrap_or(0);
    for (agent, totals) in &totals {
        let [outcome, steps, time, expanded, ..] = totals.cells();
        let bar = format!("{:width$}", "█".repeat(marks(totals)));
        chart.row([Cell::Text(agent.label()), outcome, steps, time, expanded, Cell::Text(bar)]);
    }
    let caveat = |Tally { level, agent, runs }: &Tally<S>| {
        Some(format!("\n{} · {}: {}", level.shown(), printable(&agent.label()), runs[0].caveat()?))
    };
    let caveats: String = tallies.iter().filter_map(caveat).collect();
    format!("{table}{caveats}\n\n{}\n{chart}", phrase!("puzzle-chart-title"))
}
