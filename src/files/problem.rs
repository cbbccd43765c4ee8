//! What is wrong with a file, and where.

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::limits::count;
use super::{Choice, Source};
use crate::words::{Phrase, phrase, printable, say};

/// More problems than this in one file are noise.
pub(crate) const MOST_PROBLEMS: usize = 50;
/// How many characters of a long line are shown on each side of a problem.
const EXCERPT_REACH: usize = 60;

/// A range of bytes in a [`Source`].
pub(crate) type Span = Range<usize>;

/// One fault, as a reader reports it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    span: Span,
    cause: Phrase,
    /// Boxed, since every reader's `Result` holds a problem.
    hint: Option<Box<Phrase>>,
}

impl Problem {
    pub fn at(span: Span, cause: Phrase) -> Self {
        Self { span, cause, hint: None }
    }

    /// Adds how to mend it.
    pub fn hint(self, hint: Phrase) -> Self {
        Self { hint: Some(Box::new(hint)), ..self }
    }
}

/// One fault, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub place: Option<Place>,
    pub cause: Phrase,
    pub hint: Option<Phrase>,
}

/// A stretch of one line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    /// Counted from 1.
    pub line: usize,
    pub excerpt: String,
    /// Bytes of the excerpt.
    pub underline: Span,
}

impl Place {
    /// `line` is the number of the line on which `span` starts.
    pub fn new(text: &str, Span { start, end }: Span, line: usize) -> Self {
        let back = text.floor_char_boundary(start.saturating_sub(EXCERPT_REACH));
        let onward = &text[start..text.floor_char_boundary(start + 2 * EXCERPT_REACH)];
        let onward = onward.split('\n').next().unwrap_or_default();
        let length = onward.floor_char_boundary(end.saturating_sub(start).min(EXCERPT_REACH));
        let before = printable(text[back..start].rsplit('\n').next().unwrap_or_default());
        let marked = printable(&onward[..length]);
        let after = printable(&onward[length..onward.floor_char_boundary(length + EXCERPT_REACH)]);
        Self {
            line,
            underline: before.len()..before.len() + marked.len(),
            excerpt: before + &marked + &after,
        }
    }
}

/// Everything found wrong with one file. `Display` underlines each problem, as a compiler would.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileError {
    pub file: String,
    /// At least one, in the order of the file.
    pub findings: Vec<Finding>,
    /// If the user can settle it by saying more, the readings to choose from. Its hint then names flags.
    pub choices: Option<Vec<Choice>>,
}

impl FileError {
    pub fn new(source: &Source, mut problems: Vec<Problem>) -> Self {
        problems.sort_by_key(|problem| problem.span.start);
        let (text, last) = (&source.text, source.text.trim_end().len());
        // Lines are counted on from one problem to the next, so a large file is passed over once.
        let (mut counted, mut line) = (0, 1);
        let locate = |Problem { span, cause, hint }| {
            let start = text.floor_char_boundary(span.start.min(last));
            line += count(&text.as_bytes()[counted..start], |byte| byte == b'\n');
            counted = start;
            Finding {
                place: Some(Place::new(text, start..span.end, line)),
                cause,
                hint: hint.map(|hint| *hint),
            }
        };
        Self {
            file: source.file.clone(),
            findings: problems.into_iter().take(MOST_PROBLEMS).map(locate).collect(),
            choices: None,
        }
    }

    /// A fault of the whole file, which has no line.
    pub fn whole(file: impl Display, cause: Phrase) -> Self {
        Self {
            file: file.to_string(),
            findings: vec![Finding { place: None, cause, hint: None }],
            choices: None,
        }
    }

    /// A file in none of the formats that we read, which its hint lists.
    pub fn unknown_format(file: impl Display) -> Self {
        Self::whole(file, phrase!("file-unknown-format")).with_hint(phrase!("file-unknown-format.hint"))
    }

    /// Says how to mend the first problem.
    pub fn with_hint(mut self, hint: impl Into<Option<Phrase>>) -> Self {
        self.findings[0].hint = hint.into();
        self
    }

    /// The first problem on one line: `forest.ron, line 6: …`.
    pub fn summary(&self) -> Phrase {
        let Some(Finding { place, cause, .. }) = self.findings.first() else {
            return Phrase::verbatim(&self.file);
        };
        let summary = match place {
            Some(place) => phrase!("problem-at-line", line = place.line.to_string()),
            None => phrase!("problem-in-file"),
        };
        summary.with("file", &self.file).with("cause", cause.clone())
    }

    fn report<'a>(&self, finding: &'a Finding) -> Group<'a> {
        let file = printable(&self.file);
        let error = Level::ERROR.with_name(say!("label-error"));
        let group = match &finding.place {
            None => Group::with_title(error.primary_title(format!("{file}: {}", finding.cause))),
            Some(place) => error.primary_title(finding.cause.to_string()).element(
                Snippet::source(&place.excerpt)
                    .line_start(place.line)
                    .path(file)
                    .annotation(AnnotationKind::Primary.span(place.underline.clone())),
            ),
        };
        group.elements(
            finding
                .hint
                .iter()
                .map(|hint| Level::HELP.with_name(say!("label-hint")).message(hint.to_string())),
        )
    }
}

impl Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let reports: Vec<_> =
            self.findings.iter().map(|finding| Renderer::plain().render(&[self.report(finding)])).collect();
        formatter.write_str(&reports.join("\n\n"))
    }
}

impl std::error::Error for FileError {}

/// Where there is room for only a line.
impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        error.summary()
    }
}
