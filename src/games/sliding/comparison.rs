//! An agent's reports added up, for comparing.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Conclusion, Report, Spec, amount_of_memory, amount_of_time};
use crate::search::puzzle::Measures;
use crate::terminal::{Table, rounded};
use crate::words::{Caption, Decimal, Phrase, phrase};

/// What is compared. Each is an attribute of the message `columns-puzzle`.
pub(crate) const COLUMNS: [&str; 7] =
    ["outcome", "steps", "time", "expanded", "generated", "depth", "memory"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Totals {
    pub puzzles: usize,
    pub solved: usize,
    /// Of the solutions found.
    pub steps: usize,
    pub time: Duration,
    /// Nodes are summed. Depth and memory are the greatest.
    pub measures: Measures,
    /// How the last one ended, and the bound that it proved if it gave up.
    last: Option<(Phrase, Option<u32>)>,
}

impl Totals {
    /// Counts the first of an agent's runs on a puzzle, with the mean time of them all.
    pub fn add<M>(&mut self, runs: &[Report<M>]) {
        let report = &runs[0];
        self.puzzles += 1;
        self.solved += usize::from(report.is_solved());
        self.steps += report.moves.len();
        self.time += mean_time(runs);
        self.measures.expanded += report.measures.expanded;
        self.measures.generated += report.measures.generated;
        self.measures.max_depth = self.measures.max_depth.max(report.measures.max_depth);
        self.measures.peak_bytes = self.measures.peak_bytes.max(report.measures.peak_bytes);
        let label = if report.optimal { phrase!("puzzle-label-shortest") } else { report.conclusion.label() };
        let gave_up = matches!(report.conclusion, Conclusion::GaveUp(_));
        self.last = Some((label, gave_up.then_some(report.measures.at_least)));
    }

    /// Its figures under [`COLUMNS`].
    pub fn cells(&self) -> [String; 7] {
        let count = |number: f64| Decimal(number, 0).to_string();
        let only = self.last.as_ref().filter(|_| self.puzzles == 1);
        [
            only.map_or(format!("{}/{}", self.solved, self.puzzles), |(label, _)| label.to_string()),
            match only {
                Some((_, Some(bound))) => format!("≥ {bound}"),
                _ if self.solved == 0 => "–".to_owned(),
                _ => count(self.steps as f64),
            },
            amount_of_time(self.time),
            count(self.measures.expanded as f64),
            count(self.measures.generated as f64),
            count(self.measures.max_depth.into()),
            amount_of_memory(self.measures.peak_bytes),
        ]
    }
}

fn mean_time<M>(runs: &[Report<M>]) -> Duration {
    runs.iter().map(|report| report.time).sum::<Duration>() / runs.len() as u32
}

pub(super) fn as_json<M>(level: &Caption, agent: &Spec, runs: &[Report<M>]) -> Value {
    let steps: Vec<_> = runs.iter().filter(|run| run.is_solved()).map(|run| run.moves.len() as f64).collect();
    let Report { conclusion, optimal, measures, .. } = &runs[0];
    json!({
        "level": level.text,
        "agent": agent.label(),
        "runs": runs.len(),
        "solved": steps.len(),
        "mean_steps": (!steps.is_empty()).then(|| steps.iter().sum::<f64>() / steps.len() as f64),
        "outcome": conclusion.finish().name(),
        "optimal": optimal,
        "seconds": rounded(mean_time(runs).as_secs_f64(), 6),
        "expanded": measures.expanded,
        "generated": measures.generated,
        "max_depth": measures.max_depth,
        "peak_bytes": measures.peak_bytes,
    })
}

/// A table, and then each of the `agents`' totals with a bar that grows by three marks for each power of ten.
pub(super) fn as_text<M>(rows: &[(&Caption, &Spec, &[Report<M>])], agents: usize) -> String {
    let mut table = Table::named("puzzle", &[&["level", "agent"], &COLUMNS[..]].concat());
    let mut totals = vec![Totals::default(); agents];
    for (index, (level, agent, runs)) in rows.iter().enumerate() {
        let mut own = Totals::default();
        [&mut own, &mut totals[index % agents]].into_iter().for_each(|totals| totals.add(runs));
        table.row([level.shown(), agent.label()].into_iter().chain(own.cells()));
    }
    let mut chart = Table::named("puzzle", &[&["agent"], &COLUMNS[..4]].concat());
    let marks = |totals: &Totals| (3.0 * (totals.measures.expanded as f64 + 1.0).log10()).round() as usize;
    let width = totals.iter().map(marks).max().unwrap_or(0);
    for ((_, agent, _), totals) in rows.iter().zip(&totals) {
        let bar = format!("{:width$}", "█".repeat(marks(totals)));
        chart.row([agent.label()].into_iter().chain(totals.cells().into_iter().take(4)).chain([bar]));
    }
    format!("{table}\n\n{}\n{chart}", phrase!("puzzle-chart-title"))
}
