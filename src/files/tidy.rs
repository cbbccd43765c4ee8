//! Writes RON the way a person would: a field a line, and a grid row a line.

use std::fmt::{Display, Write};

use serde::Serialize;

/// How wide a line of short items may grow.
const LINE_WIDTH: usize = 88;

/// A `Tag(name: value, …)` being written.
pub(crate) struct TidyRon(String);

impl TidyRon {
    pub fn new(tag: &str, format_version: u32) -> Self {
        let mut ron = Self(format!("{tag}(\n"));
        ron.field("format", &format_version);
        ron
    }

    /// A field on one line.
    pub fn field(&mut self, name: &str, value: &impl Serialize) {
        let _ = writeln!(self.0, "    {name}: {},", quoted(value));
    }

    /// A list with one item a line. Each item is RON already: see [`quoted`].
    pub fn rows(&mut self, name: &str, rows: impl IntoIterator<Item = impl Display>) {
        let _ = writeln!(self.0, "    {name}: [");
        for row in rows {
            let _ = writeln!(self.0, "        {row},");
        }
        self.0.push_str("    ],\n");
    }

    /// A list of short items, as many to a line as fit.
    pub fn wrapped(&mut self, name: &str, items: &[impl Serialize]) {
        let mut lines: Vec<String> = Vec::new();
        for item in items.iter().map(quoted) {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(", {item}"),
                _ => lines.push(item),
            }
        }
        if lines.len() > 1 {
            self.rows(name, lines);
        } else {
            let _ = writeln!(self.0, "    {name}: [{}],", lines.concat());
        }
    }

    pub fn finish(self) -> String {
        self.0 + ")\n"
    }
}

/// A value as RON: text gets its quotes and escapes.
pub(crate) fn quoted(value: &impl Serialize) -> String {
    ron::to_string(value).expect("plain data always serialises")
}
