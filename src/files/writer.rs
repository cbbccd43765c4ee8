//! Writes RON or JSON the way a person would: a field a line, and a grid row a line.

use std::fmt::Display;

use serde::Serialize;

use crate::words::Caption;

/// How wide a line of short items may grow.
const LINE_WIDTH: usize = 88;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Ron,
    Json,
}

/// A `Tag(name: value, …)` being written, or a JSON object of the same fields.
pub(crate) struct FieldWriter {
    syntax: Syntax,
    tag: String,
    format_version: u32,
    fields: Vec<String>,
}

impl FieldWriter {
    pub fn new(tag: &str, format_version: u32) -> Self {
        Self::with_syntax(Syntax::Ron, tag, format_version)
    }

    /// JSON has no tags, so there it is the field `game`.
    pub fn with_syntax(syntax: Syntax, tag: &str, format_version: u32) -> Self {
        Self { syntax, tag: tag.to_owned(), format_version, fields: Vec::new() }
    }

    /// A value as text in this syntax.
    pub fn value(&self, value: &impl Serialize) -> String {
        match self.syntax {
            Syntax::Ron => quoted(value),
            Syntax::Json => serde_json::to_string(value).expect("plain data always serialises"),
        }
    }

    /// A field on one line.
    pub fn field(&mut self, name: &str, value: &impl Serialize) {
        self.add(name, self.value(value));
    }

    /// A text and its Spanish, whichever it has.
    pub fn caption(&mut self, names: [&str; 2], caption: &Caption) {
        for (name, text) in names.into_iter().zip([&caption.text, &caption.spanish]) {
            if !text.is_empty() {
                self.field(name, text);
            }
        }
    }

    /// A list with one value a line, unless it is empty.
    pub fn any_rows(&mut self, name: &str, values: impl IntoIterator<Item = impl Serialize>) {
        let rows: Vec<_> = values.into_iter().map(|value| self.value(&value)).collect();
        if !rows.is_empty() {
            self.rows(name, rows);
        }
    }

    /// A list with one item a line. Each item is text already: see [`Self::value`].
    pub fn rows(&mut self, name: &str, rows: impl IntoIterator<Item = impl Display>) {
        self.add(name, format!("[\n{}    ]", self.lines(rows, "        ")));
    }

    /// A list of short items, as many to a line as fit.
    pub fn wrapped(&mut self, name: &str, items: &[impl Serialize]) {
        let mut lines: Vec<String> = Vec::new();
        for item in items.iter().map(|item| self.value(item)) {
            match lines.last_mut() {
                Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(", {item}"),
                _ => lines.push(item),
            }
        }
        if lines.len() > 1 { self.rows(name, lines) } else { self.add(name, format!("[{}]", lines.concat())) }
    }

    pub fn finish(mut self) -> String {
        let own = std::mem::take(&mut self.fields);
        if self.syntax == Syntax::Json {
            self.field("game", &self.tag.to_lowercase());
        }
        self.add("format", self.format_version.to_string());
        self.fields.extend(own);
        let fields = self.lines(&self.fields, "    ");
        match self.syntax {
            Syntax::Ron => format!("{}(\n{fields})\n", self.tag),
            Syntax::Json => format!("{{\n{fields}}}\n"),
        }
    }

    /// A field whose value is text already.
    pub fn add(&mut self, name: &str, value: String) {
        let quote = if self.syntax == Syntax::Json { "\"" } else { "" };
        self.fields.push(format!("{quote}{name}{quote}: {value}"));
    }

    fn lines(&self, items: impl IntoIterator<Item = impl Display>, indent: &str) -> String {
        let mut text: String = items.into_iter().map(|item| format!("{indent}{item},\n")).collect();
        if self.syntax == Syntax::Json && !text.is_empty() {
            text.remove(text.len() - 2);
        }
        text
    }
}

/// A value as RON: text gets its quotes and escapes.
pub(crate) fn quoted(value: &impl Serialize) -> String {
    ron::to_string(value).expect("plain data always serialises")
}
