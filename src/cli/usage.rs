//! Mistakes in the command line, in the user's language.

use std::error::Error as _;
use std::num::ParseIntError;
use std::ops::RangeInclusive;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::engine::{OptionValue, within};
use crate::words::{Phrase, phrase};

/// Reads an argument as an agent's option of that type is read.
pub(super) fn value<T: OptionValue>(text: &str) -> Result<T, Phrase> {
    T::read(text).map_err(expected)
}

/// Reads an argument that is a whole number in a range.
pub(super) fn number_in(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, Phrase> + Clone {
    move |text| within(value(text)?, &range).map_err(expected)
}

pub(super) fn expected(what: Phrase) -> Phrase {
    phrase!("ron-expected", what)
}

/// What is wrong, and where to read more. `None` for `--help` and rare mistakes, which clap words.
pub(super) fn explain(error: &Error) -> Option<Phrase> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (argument, value) = (|| part(ContextKind::InvalidArg), || part(ContextKind::InvalidValue));
    let bad_value = |cause: Phrase| {
        let value = value().unwrap_or_default();
        Some(phrase!("usage-bad-value", argument = argument()?, value, cause))
    };
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            phrase!("usage-unknown-command", name = part(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::UnknownArgument => phrase!("usage-unexpected", argument = argument()?),
        ErrorKind::MissingRequiredArgument => phrase!("usage-missing", arguments = argument()?),
        ErrorKind::InvalidValue if value().is_none() => phrase!("usage-needs-value", argument = argument()?),
        ErrorKind::InvalidValue => {
            bad_value(phrase!("choices-are", choices = part(ContextKind::ValidValue)?))?
        }
        ErrorKind::ValueValidation => bad_value(match error.source()? {
            source if source.is::<ParseIntError>() => expected(phrase!("expected-whole-number")),
            source => source.downcast_ref::<Phrase>()?.clone(),
        })?,
        ErrorKind::TooFewValues => {
            phrase!("usage-too-few", argument = argument()?, least = part(ContextKind::MinValues)?)
        }
        ErrorKind::ArgumentConflict => match (argument()?, part(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => phrase!("usage-repeated", argument),
            (argument, other) => phrase!("usage-conflict", argument, other),
        },
        _ => return None,
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    // clap lists the likeliest last.
    let likeliest = |names: String| names.rsplit(", ").next().map(str::to_owned);
    let hint = suggestions.into_iter().find_map(part).and_then(likeliest);
    let hint = hint.map_or(phrase!("usage-see-help"), |name| phrase!("did-you-mean", name));
    Some(phrase!("usage-mistake", cause, hint))
}
