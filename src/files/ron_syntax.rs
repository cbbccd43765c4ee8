//! Splits `Tag(name: value, …)` into its parts, and explains RON's errors in plain words.

use std::fmt;

use ron::error::{Error, Position, SpannedError};
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, EnumAccess, MapAccess, VariantAccess, Visitor};

use super::Problem;
use crate::words::{Phrase, did_you_mean, phrase};

/// Brackets inside brackets. A level needs three.
const DEEPEST_NESTING: usize = 32;

/// A tagged RON value whose fields are still text. Every part is a slice of the source.
pub(super) struct Outline<'a> {
    pub tag: &'a str,
    pub fields: Vec<(&'a str, &'a str)>,
}

/// Reads `text`, which starts at byte `offset` of its file.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str, offset: usize) -> Result<T, Problem> {
    let options = ron::Options::default().with_recursion_limit(DEEPEST_NESTING * 2);
    options.from_str(text).map_err(|error| explain(&error, text, offset))
}

fn explain(error: &SpannedError, text: &str, offset: usize) -> Problem {
    let [start, end] = [error.span.start, error.span.end].map(|position| byte_at(text, position));
    // An error that follows blank space is reported from where the space began.
    let start = start + text[start..end.max(start)].len() - text[start..end.max(start)].trim_start().len();
    let problem = |cause| Problem::at(offset + start..offset + end.max(start + 1), cause);
    let expected = |what: Phrase| problem(phrase!("ron-expected", what));
    let symbol = |symbol: &str| expected(Phrase::verbatim(symbol));
    match &error.code {
        Error::Eof => problem(phrase!("ron-cut-short")),
        Error::ExceededRecursionLimit => problem(phrase!("ron-too-deep")),
        Error::TrailingCharacters => problem(phrase!("ron-trailing")),
        Error::ExpectedComma => symbol("`,`"),
        Error::ExpectedMapColon => symbol("`:`"),
        Error::ExpectedArray => symbol("`[`"),
        Error::ExpectedArrayEnd => symbol("`]`"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => symbol("`(`"),
        Error::ExpectedStructLikeEnd => symbol("`)`"),
        Error::ExpectedStringEnd => symbol("`\"`"),
        Error::ExpectedString => expected(phrase!("expected-quoted-text")),
        Error::ExpectedIdentifier => expected(phrase!("expected-name")),
        Error::ExpectedBoolean => expected(phrase!("expected-one-of", choices = "true, false")),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            expected(phrase!("expected-whole-number"))
        }
        Error::ExpectedFloat => expected(phrase!("expected-number")),
        Error::IntegerOutOfBounds => problem(phrase!("ron-number-out-of-range")),
        Error::UnexpectedChar(character) => problem(phrase!("ron-unexpected", character = *character)),
        Error::NoSuchEnumVariant { expected, found, .. } => {
            problem(phrase!("ron-unknown-word", word = found)).hint(did_you_mean(found, expected))
        }
        other => problem(phrase!("ron-other", cause = other.to_string())),
    }
}

fn byte_at(text: &str, position: Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(index, _)| line_start + index)
}

/// A bare word, borrowed so that its place in the file is known.
struct Identifier<'a>(&'a str);

struct IdentifierVisitor;

impl<'a> Visitor<'a> for IdentifierVisitor {
    type Value = Identifier<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_borrowed_str<E>(self, name: &'a str) -> Result<Self::Value, E> {
        Ok(Identifier(name))
    }
}

impl<'a> Deserialize<'a> for Identifier<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(IdentifierVisitor)
    }
}

struct OutlineVisitor<'a> {
    tag: &'a str,
}

impl<'a> Visitor<'a> for OutlineVisitor<'a> {
    type Value = Outline<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name and fields in brackets")
    }

    fn visit_enum<A: EnumAccess<'a>>(self, access: A) -> Result<Self::Value, A::Error> {
        let (Identifier(tag), fields) = access.variant()?;
        fields.struct_variant(&[], Self { tag })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((Identifier(name), value)) = access.next_entry::<_, &RawValue>()? {
            fields.push((name, value.trim().get_ron()));
        }
        Ok(Outline { tag: self.tag, fields })
    }
}

impl<'a> Deserialize<'a> for Outline<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("", &[], OutlineVisitor { tag: "" })
    }
}
