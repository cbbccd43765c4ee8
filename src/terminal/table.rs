//! Rows of text in aligned columns.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use crate::words::{Phrase, printable};

/// The message `columns-<table>.<column>`.
pub(crate) fn heading(table: &str, column: &str) -> Phrase {
    Phrase::keyed(format!("columns-{table}.{column}"))
}

/// A table for people to read. A column of figures is aligned on the right.
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = impl Display>) -> Self {
        let mut table = Self { rows: Vec::new() };
        table.row(headings);
        table
    }

    /// Headed by these attributes of the message `columns-<name>`.
    pub fn named(name: &str, columns: &[&str]) -> Self {
        Self::new(columns.iter().map(|column| heading(name, column)))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell.to_string())).collect());
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(index).map_or("", String::as_str))
    }

    fn holds_figures(&self, column: usize) -> bool {
        let is_figure = |cell: &str| !cell.starts_with(char::is_alphabetic);
        column > 0 && self.column(column).skip(1).all(is_figure)
    }
}

impl Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column| self.column(column).map(|cell| cell.width()).max().unwrap_or(0);
        let layout: Vec<_> = (0..columns).map(|column| (width(column), self.holds_figures(column))).collect();
        let aligned = |row: &Vec<String>| {
            let cells = row.iter().zip(&layout).map(|(cell, &(width, on_the_right))| {
                let padding = " ".repeat(width - cell.width());
                if on_the_right { padding + cell } else { format!("{cell}{padding}") }
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        formatter.write_str(&self.rows.iter().map(aligned).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_go_left_and_figures_right() {
        let mut table = Table::new(["agent", "steps", "end"]);
        table.row(["trémaux", "7", "solved"]);
        table.row(["bfs", "1,200", "loops"]);
        assert_eq!(table.to_string(), "agent    steps  end\ntrémaux      7  solved\nbfs      1,200  loops");
    }
}
