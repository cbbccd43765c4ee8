//! Splits a JSON object into its fields, and finds where `serde_json`'s errors lie.

use serde::Deserialize;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Problem;
use super::ron_syntax::Outline;
use crate::words::phrase;

/// Reads `text`, which starts at byte `offset` of its file.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str, offset: usize) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = offset + line + error.column().saturating_sub(1);
        let cause = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Problem::at(at..at + 1, phrase!("levels-bad-json", cause))
    })
}

/// As [`parse`]. JSON has one kind of number, so `4.0` is as whole as `4`.
pub(super) fn parse_value<'a, T: Deserialize<'a>>(text: &'a str, offset: usize) -> Result<T, Problem> {
    parse(text, offset).or_else(|problem| {
        let whole = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < 9e15);
        whole.and_then(|whole| T::deserialize(serde_json::Value::from(whole as i64)).ok()).ok_or(problem)
    })
}

/// The field `game` stands for the tag.
pub(super) fn outline(text: &str) -> Result<Outline<'_>, Problem> {
    let Entries(entries) = parse(text, 0)?;
    let mut fields: Vec<_> =
        entries.iter().map(|&(name, value)| (name.get().trim_matches('"'), value.get())).collect();
    let game = fields.iter().position(|(name, _)| *name == "game");
    let game = game.ok_or_else(|| Problem::at(0..1, phrase!("field-missing", field = "game")))?;
    Ok(Outline { tag: fields.remove(game).1.trim_matches('"'), fields })
}

/// An object's names and values as they were written, repeats and all.
struct Entries<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| access.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}
