//! A message as data: a key and its arguments.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;

/// The most characters of a user's text that a message repeats.
const LONGEST_QUOTE: usize = 300;

/// Builds a [`Phrase`]: `phrase!("move-taken", cell = "c3")`. As in a struct, `cell` is short for `cell = cell`.
macro_rules! phrase {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::keyed($key)
            $(.with(stringify!($name), $crate::words::phrase!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

/// Builds a phrase and puts it into words at once.
macro_rules! say {
    ($($phrase:tt)*) => {
        $crate::words::phrase!($($phrase)*).to_string()
    };
}

pub(crate) use phrase;
pub(crate) use say;

/// Something to tell a person, such as a reason or an error, not yet tied to a language.
///
/// `Display` writes it in the language that the program is using.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Phrase {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
    kind: ErrorKind,
}

/// What sort of error a phrase tells of, for code that must act on that. Its key is for translators alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum ErrorKind {
    /// An agent or an option that does not exist, or a value that it cannot take.
    Usage,
    Other,
}

/// A value that a phrase mentions.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Argument {
    Text(String),
    Whole(i128),
    Decimal(Decimal),
    Phrase(Phrase),
}

/// A number, and how many decimals to show.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Decimal(pub f64, pub usize);

impl Decimal {
    /// With as few decimals as it needs, and `most` at the most.
    pub fn trimmed(number: f64, most: usize) -> Self {
        let text = format!("{number:.most$}");
        Self(number, text.split_once('.').map_or(0, |(_, decimals)| decimals.trim_end_matches('0').len()))
    }
}

impl Phrase {
    /// Text that is shown as it is, whatever the language.
    pub fn verbatim(text: &str) -> Self {
        phrase!("verbatim", text)
    }

    /// The phrase in the given language.
    pub fn in_language(&self, language: Language) -> String {
        self.try_in_language(language).unwrap_or_else(|| {
            debug_assert!(false, "no {language:?} words for {self:?}");
            self.key.to_string()
        })
    }

    /// A message of the catalogue: `id`, or `id.attribute`. Prefer [`phrase!`], whose keys a test checks.
    pub(crate) fn keyed(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new(), kind: ErrorKind::Other }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Another line of the same message, such as its hint.
    pub(crate) fn attribute(&self, name: &str) -> Self {
        Self::keyed(format!("{}.{name}", self.key))
    }

    /// Only tests may tell one message from another.
    #[cfg(test)]
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// `None` if the catalogue lacks the message, or the phrase lacks one of its arguments.
    pub(crate) fn try_in_language(&self, language: Language) -> Option<String> {
        let catalogue = language.catalogue();
        let pattern = match self.key.split_once('.') {
            Some((id, attribute)) => catalogue.get_message(id)?.get_attribute(attribute)?.value(),
            None => catalogue.get_message(&self.key)?.value()?,
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, value)| (&**name, value.to_fluent(language))).collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.in_language(Language::current()))
    }
}

impl std::error::Error for Phrase {}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&Language::current().number(self.0, self.1))
    }
}

/// A user's text made safe to show: no control characters, which a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| match c {
            '\t' | '\n' | '\r' => ' ',
            c if steers(c) => char::REPLACEMENT_CHARACTER,
            c => c,
        })
        .collect()
}

impl Argument {
    fn to_fluent(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Whole(number) => (*number).into(),
            Self::Decimal(Decimal(value, decimals)) => language.number(*value, *decimals).into(),
            Self::Phrase(phrase) => phrase.in_language(language).into(),
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => printable(&text[..cut]) + "…",
            None => printable(text),
        })
    }
}

macro_rules! arguments_from {
    ($($kind:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

arguments_from!(u8, u16, u32, u64, usize, i32, i64 => |number| Self::Whole(number as i128));
arguments_from!(String, &String => |text| text.as_str().into());
arguments_from!(&Path, &PathBuf => |path| path.display().to_string().into());
arguments_from!(char => |letter| letter.to_string().into());
arguments_from!(Decimal => |number| Self::Decimal(number));
arguments_from!(Phrase => |phrase| Self::Phrase(phrase));
