//! What an experiment found, as a table that the terminal prints and the window shows and charts.

use std::fmt;

use crate::engine::Spec;
use crate::terminal::Table;
use crate::words::{Decimal, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Text(String),
    /// A measure, its words, and what it ranged over.
    Figure(f64, String, Option<[f64; 2]>),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn count(value: f64) -> Self {
        Self::Figure(value, Decimal(value, 0).to_string(), None)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Text(text) | Self::Figure(_, text, _)) = self;
        formatter.pad(text)
    }
}

/// A row for each agent.
pub(crate) struct Results {
    pub title: String,
    /// The first is the agents'. One with an axis can be charted.
    pub columns: Vec<(Phrase, Option<Phrase>)>,
    /// The column that is charted until another is chosen.
    pub charted: usize,
    pub rows: Vec<(Spec, Vec<Cell>)>,
    /// Lines that sum the rows up, each with its name first.
    pub summaries: Vec<Vec<String>>,
    /// What went wrong with an agent.
    pub faults: Vec<Phrase>,
}

impl Results {
    /// Headings from attributes of the message `columns-<table>`, and axes from those of `lab-axis`.
    pub fn columns(table: &str, names: &[(&str, Option<&str>)]) -> Vec<(Phrase, Option<Phrase>)> {
        let axis = |name| Phrase::keyed(format!("lab-axis.{name}"));
        names
            .iter()
            .map(|(name, measure)| (Phrase::keyed(format!("columns-{table}.{name}")), measure.map(axis)))
            .collect()
    }

    /// Every line in words, under the headings.
    pub fn lines(&self, name: fn(&Spec) -> String) -> impl Iterator<Item = Vec<String>> {
        let line = move |(agent, cells): &(Spec, Vec<Cell>)| {
            [name(agent)].into_iter().chain(cells.iter().map(Cell::to_string)).collect()
        };
        self.rows.iter().map(line).chain(self.summaries.iter().cloned())
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new(self.columns.iter().map(|(heading, _)| heading));
        self.lines(Spec::label).for_each(|line| table.row(line));
        table
    }
}
