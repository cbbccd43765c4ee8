//! How somebody else's file was understood, or what must be settled before it can be.

use std::fmt::{self, Display};

use super::{FileError, Problem, Source, Span};
use crate::words::{Phrase, phrase};

const LINES_QUOTED: usize = 3;

/// Empty for a file of our own, which leaves nothing to interpret.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// One line: the format, what its symbols were taken for, and what was not read.
    pub summary: Option<Phrase>,
    /// Whether the summary names anything that was not read.
    pub has_unread: bool,
    /// What the level could not keep of the file. A doubt is never a warning: it is a [`Refusal`].
    pub warnings: Vec<Phrase>,
    /// How many levels its file holds, if it was picked from several.
    pub among: usize,
}

impl Reading {
    pub fn new(summary: Phrase) -> Self {
        Self { summary: Some(summary), ..Self::default() }
    }

    /// Adds what [`Source::report_unread`] gave.
    pub fn passing_over(self, unread: &Option<Phrase>) -> Self {
        let Some((read, unread)) = self.summary.clone().zip(unread.clone()) else { return self };
        let summary = Some(phrase!("reading-unread", read, unread));
        Self { summary, has_unread: true, ..self }
    }

    /// Whether all of the file is in the level.
    pub fn is_whole(&self) -> bool {
        !self.has_unread && self.warnings.is_empty()
    }

    pub fn warnings_in_words(&self) -> Vec<String> {
        self.warnings.iter().map(Phrase::to_string).collect()
    }

    /// Phrases with commas between them.
    pub fn list(items: impl IntoIterator<Item = Phrase>) -> Phrase {
        let joined = items.into_iter().reduce(|list, next| phrase!("reading-list", list, next));
        joined.unwrap_or_else(|| Phrase::verbatim(""))
    }
}

impl Source {
    /// What is written outside some spans, given in order, a line at a time. Mere wrapping is left out.
    pub fn outside(&self, spans: impl IntoIterator<Item = Span>) -> Vec<&str> {
        let (mut lines, mut from) = (Vec::new(), 0);
        for span in spans.into_iter().chain(std::iter::once(self.text.len()..0)) {
            lines.extend(self.text[from..span.start.max(from)].lines().map(str::trim));
            from = from.max(span.end);
        }
        let says = |letter: char| !letter.is_whitespace() && !"[](){},;\"'+-=|\u{1a}".contains(letter);
        lines.retain(|line| line.contains(says) && !line.starts_with("```") && !line.starts_with("sep="));
        lines
    }

    /// Names the first few of some slices of this text, and counts the rest.
    pub fn report_unread(&self, lines: &[&str]) -> Option<Phrase> {
        let quoted = lines.iter().take(LINES_QUOTED).map(|line| {
            let number = self.text[..self.span_of(line).start].matches('\n').count() + 1;
            let words = line[..line.floor_char_boundary(40)].trim_matches([',', ';']);
            phrase!("reading-unread.line", line = number.to_string(), text = words)
        });
        let more = lines.len().saturating_sub(LINES_QUOTED);
        let more = (more > 0).then(|| phrase!("reading-unread.more", lines = more));
        (!lines.is_empty()).then(|| Reading::list(quoted.chain(more)))
    }
}

/// Something that a file leaves unsaid, as the terminal takes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flag {
    Legend(String),
    Start((usize, usize)),
    House((usize, usize)),
    Goal(String),
    Size((usize, usize)),
}

impl Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_plain =
            |text: &str| text.chars().all(|letter| letter.is_alphanumeric() || "=,.-".contains(letter));
        match self {
            Self::Legend(legend) if is_plain(legend) => write!(formatter, "--legend {legend}"),
            Self::Legend(legend) => {
                write!(formatter, "--legend {}", shlex::try_quote(legend).unwrap_or_default())
            }
            Self::Start((row, column)) => write!(formatter, "--start {row},{column}"),
            Self::House((row, column)) => write!(formatter, "--house {row},{column}"),
            Self::Goal(goal) => write!(formatter, "--goal {goal}"),
            Self::Size((rows, columns)) => write!(formatter, "--size {rows}x{columns}"),
        }
    }
}

/// One of the readings that a file allows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub meaning: Phrase,
    pub flags: Vec<Flag>,
}

impl Choice {
    pub fn new(meaning: Phrase, flags: impl IntoIterator<Item = Flag>) -> Self {
        Self { meaning, flags: flags.into_iter().collect() }
    }
}

/// Why a file makes no level until its user says more. Its cause names no flag, since the window shows it too.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    cause: Phrase,
    place: Option<Span>,
    choices: Vec<Choice>,
    /// Which flags help, for the terminal.
    advice: Option<Box<Phrase>>,
}

impl From<Phrase> for Refusal {
    fn from(cause: Phrase) -> Self {
        Self::between(cause, [])
    }
}

impl Refusal {
    pub fn between(cause: Phrase, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { cause, place: None, choices: choices.into_iter().collect(), advice: None }
    }

    pub fn at(self, place: impl Into<Option<Span>>) -> Self {
        Self { place: place.into().or(self.place), ..self }
    }

    pub fn advising(self, advice: Phrase) -> Self {
        Self { advice: Some(Box::new(advice)), ..self }
    }

    pub fn in_text(self, source: &Source) -> FileError {
        let Some(span) = self.place.clone() else { return self.in_file(&source.file) };
        let error = FileError::new(source, vec![Problem::at(span, self.cause.clone())]);
        self.explain(error)
    }

    pub fn in_file(self, file: impl Display) -> FileError {
        let error = FileError::whole(file, self.cause.clone());
        self.explain(error)
    }

    fn explain(self, error: FileError) -> FileError {
        let told = self.choices.iter().map(|Choice { meaning, flags }| {
            let flags = flags.iter().map(Flag::to_string).collect::<Vec<_>>().join(" ");
            phrase!("reading-choice", flags, meaning = meaning.clone())
        });
        let joined = |first, next| phrase!("reading-choice.next", first, next);
        let hint = told.chain(self.advice.map(|advice| *advice)).reduce(joined);
        FileError { choices: Some(self.choices), ..error.with_hint(hint) }
    }
}
