//! The options that an agent or a game accepts, and their values as types.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::Spec;
use crate::platform::IS_BROWSER;
use crate::words::{ErrorKind, Phrase, did_you_mean, phrase};

/// An option that an agent or game accepts. Its help is the message `option-<name>`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OptionInfo {
    pub name: &'static str,
    /// As a user would write it. Empty if there is none.
    pub default: &'static str,
    /// The words that it may be. Empty if it is a number, time or path.
    pub choices: &'static [&'static str],
}

impl OptionInfo {
    pub const fn new(name: &'static str, default: &'static str) -> Self {
        Self { name, default, choices: &[] }
    }

    /// How much an agent may hold. A phone's browser has far less to give.
    pub const fn memory(on_the_desktop: &'static str) -> Self {
        Self::new("memory", if IS_BROWSER { "200MB" } else { on_the_desktop })
    }

    /// An option that is one of some words, the first by default.
    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, default: choices[0], choices }
    }

    pub fn help(&self) -> Phrase {
        Phrase::keyed(format!("option-{}", self.name))
    }
}

/// The options that a user gave, checked against those on offer.
pub(crate) struct Options<'a> {
    spec: &'a Spec,
    offered: &'a [OptionInfo],
}

impl<'a> Options<'a> {
    pub fn check(spec: &'a Spec, offered: &'a [OptionInfo]) -> Result<Self, Phrase> {
        for (option, value) in spec.options.iter().filter(|(option, _)| option != Spec::NAME) {
            let Some(info) = offered.iter().find(|info| info.name == option) else {
                let names: Vec<_> = offered.iter().map(|info| info.name).collect();
                let hint = did_you_mean(option, &names);
                return Err(
                    phrase!("option-unknown", name = &spec.name, option, hint).of_kind(ErrorKind::Usage)
                );
            };
            if !info.choices.is_empty()
                && !info.choices.iter().any(|choice| choice.eq_ignore_ascii_case(value))
            {
                return Err(bad_value(
                    option,
                    value,
                    phrase!("expected-one-of", choices = info.choices.join(", ")),
                ));
            }
        }
        Ok(Self { spec, offered })
    }

    /// The value that the user gave, ignoring any default.
    pub fn given<T: OptionValue>(&self, option: &str) -> Result<Option<T>, Phrase> {
        self.spec.get(option).map(|text| read(option, text)).transpose()
    }

    /// The value given, or else the default, if there is one.
    pub fn optional<T: OptionValue>(&self, option: &str) -> Result<Option<T>, Phrase> {
        let default = self.info(option).map(|info| info.default).filter(|default| !default.is_empty());
        self.spec.get(option).or(default).map(|text| read(option, text)).transpose()
    }

    /// The value given, or else the default.
    pub fn value<T: OptionValue>(&self, option: &str) -> Result<T, Phrase> {
        self.optional(option)?.ok_or_else(|| {
            phrase!("option-required", name = &self.spec.name, option).of_kind(ErrorKind::Usage)
        })
    }

    /// As [`Self::value`], for a number that must lie in a range.
    pub fn within<T>(&self, option: &str, range: RangeInclusive<T>) -> Result<T, Phrase>
    where
        T: OptionValue + PartialOrd + Display,
    {
        let value: T = self.value(option)?;
        let written = value.to_string();
        within(value, &range).map_err(|expected| bad_value(option, &written, expected))
    }

    /// Which of an [`OptionInfo::choice`]'s words was chosen, spelt as it is listed.
    pub fn choice(&self, option: &str) -> &'static str {
        let Some(info) = self.info(option) else { return "" };
        let given = self.spec.get(option).unwrap_or(info.default);
        info.choices.iter().find(|choice| choice.eq_ignore_ascii_case(given)).unwrap_or(&info.default)
    }

    fn info(&self, option: &str) -> Option<&OptionInfo> {
        self.offered.iter().find(|info| info.name == option)
    }
}

/// The number, or else what was expected.
pub(crate) fn within<T: PartialOrd + Display>(number: T, range: &RangeInclusive<T>) -> Result<T, Phrase> {
    if range.contains(&number) {
        return Ok(number);
    }
    Err(phrase!("expected-range", least = range.start().to_string(), most = range.end().to_string()))
}

fn read<T: OptionValue>(option: &str, text: &str) -> Result<T, Phrase> {
    T::read(text).map_err(|expected| bad_value(option, text, expected))
}

fn bad_value(option: &str, value: &str, expected: Phrase) -> Phrase {
    phrase!("option-bad-value", option, value, expected).of_kind(ErrorKind::Usage)
}

/// A type that an option's text can be read as.
pub(crate) trait OptionValue: Sized {
    /// The error says what was expected: "a whole number".
    fn read(text: &str) -> Result<Self, Phrase>;
}

macro_rules! whole_number_options {
    ($($kind:ty),*) => {
        $(impl OptionValue for $kind {
            fn read(text: &str) -> Result<Self, Phrase> {
                text.replace('_', "").parse().map_err(|_| phrase!("expected-whole-number"))
            }
        })*
    };
}

whole_number_options!(u32, u64, usize);

impl OptionValue for f32 {
    fn read(text: &str) -> Result<Self, Phrase> {
        text.parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(|| phrase!("expected-number"))
    }
}

impl OptionValue for f64 {
    fn read(text: &str) -> Result<Self, Phrase> {
        text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| phrase!("expected-number"))
    }
}

impl OptionValue for bool {
    fn read(text: &str) -> Result<Self, Phrase> {
        text.to_lowercase().parse().map_err(|_| phrase!("expected-one-of", choices = "true, false"))
    }
}

impl OptionValue for String {
    fn read(text: &str) -> Result<Self, Phrase> {
        Ok(text.to_owned())
    }
}

impl OptionValue for PathBuf {
    fn read(text: &str) -> Result<Self, Phrase> {
        if text.is_empty() { Err(phrase!("expected-file")) } else { Ok(text.into()) }
    }
}

impl OptionValue for Duration {
    fn read(text: &str) -> Result<Self, Phrase> {
        const YEAR: f64 = 365.0 * 24.0 * 3600.0;
        scaled(text, &[("ms", 0.001), ("s", 1.0), ("min", 60.0), ("m", 60.0), ("h", 3600.0)])
            .map(|seconds| Self::from_secs_f64(seconds.min(YEAR)))
            .ok_or_else(|| phrase!("expected-time"))
    }
}

/// `ROWSxCOLUMNS`.
impl OptionValue for (usize, usize) {
    fn read(text: &str) -> Result<Self, Phrase> {
        let read = |number: &str| number.trim().parse().ok().filter(|&number| number > 0);
        let size = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| read(rows).zip(read(columns)));
        size.ok_or_else(|| phrase!("cli-expected-pair", example = "4x6"))
    }
}

/// An amount of memory, written as `500MB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bytes(pub usize);

impl OptionValue for Bytes {
    fn read(text: &str) -> Result<Self, Phrase> {
        scaled(text, &[("kb", 1e3), ("mb", 1e6), ("gb", 1e9)])
            // A page that runs out of memory is closed, where an agent at its limit only stops growing.
            .map(|bytes| Self(if IS_BROWSER { bytes.min(1e9) } else { bytes } as usize))
            .ok_or_else(|| phrase!("expected-memory"))
    }
}

/// A positive number followed by one of `units`, in the unit whose scale is 1.
fn scaled(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_lowercase();
    let (number, scale) = units.iter().find_map(|(unit, scale)| Some((text.strip_suffix(unit)?, scale)))?;
    let number: f64 = number.trim().parse().ok()?;
    (number.is_finite() && number > 0.0).then_some(number * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_need_a_unit() {
        assert_eq!(Duration::read("1.5S"), Ok(Duration::from_millis(1500)));
        assert_eq!(Bytes::read("2 GB"), Ok(Bytes(2_000_000_000)));
        for text in ["5", "-1s", "infs", "0ms"] {
            assert!(Duration::read(text).is_err(), "{text}");
        }
    }
}
