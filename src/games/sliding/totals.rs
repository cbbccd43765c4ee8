//! An agent's reports added up, for comparing.

use std::time::Duration;

use super::{Conclusion, Report, amount_of_memory, amount_of_time};
use crate::search::puzzle::Measures;
use crate::words::{Decimal, Phrase, phrase};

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
    pub fn add<M>(&mut self, report: &Report<M>) {
        self.puzzles += 1;
        self.solved += usize::from(report.is_solved());
        self.steps += report.moves.len();
        self.time += report.time;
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
