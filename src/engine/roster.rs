//! A game's list of agents. Menus, `recreo agents` and the conformance test all read it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{OptionValue, Rng, Spec, did_you_mean};
use crate::words::{Phrase, phrase};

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
        for (option, value) in &spec.options {
            let Some(info) = offered.iter().find(|info| info.name == option) else {
                let names: Vec<_> = offered.iter().map(|info| info.name).collect();
                let hint = did_you_mean(option, &names);
                return Err(phrase!("option-unknown", name = &spec.name, option = option, hint = hint));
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
        self.optional(option)?
            .ok_or_else(|| phrase!("option-required", name = &self.spec.name, option = option))
    }

    /// As [`Self::value`], for a number that must lie in a range.
    pub fn within<T>(&self, option: &str, range: RangeInclusive<T>) -> Result<T, Phrase>
    where
        T: OptionValue + PartialOrd + Display,
    {
        let value: T = self.value(option)?;
        if range.contains(&value) {
            return Ok(value);
        }
        let expected =
            phrase!("expected-range", least = range.start().to_string(), most = range.end().to_string());
        Err(bad_value(option, &value.to_string(), expected))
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

fn read<T: OptionValue>(option: &str, text: &str) -> Result<T, Phrase> {
    T::read(text).map_err(|expected| bad_value(option, text, expected))
}

fn bad_value(option: &str, value: &str, expected: Phrase) -> Phrase {
    phrase!("option-bad-value", option = option, value = value, expected = expected)
}

/// One kind of agent. `A` is what gets built: a boxed agent of the game.
pub(crate) struct Entry<A> {
    /// What users type.
    pub name: &'static str,
    /// The message that holds its title, with the attributes `idea`, `guarantees`, `cost` and `weakness`.
    pub card: &'static str,
    pub options: &'static [OptionInfo],
    pub build: fn(&Options, Rng) -> Result<A, Phrase>,
}

impl<A> Entry<A> {
    pub fn title(&self) -> Phrase {
        Phrase::keyed(self.card)
    }

    /// One attribute of its card, such as `idea`.
    pub fn card_line(&self, attribute: &str) -> Phrase {
        Phrase::keyed(format!("{}.{attribute}", self.card))
    }
}

/// Every agent of one game, in the order that menus show.
pub(crate) struct Roster<A>(pub Vec<Entry<A>>);

impl<A> Roster<A> {
    pub fn entry(&self, name: &str) -> Result<&Entry<A>, Phrase> {
        self.0.iter().find(|entry| entry.name == name).ok_or_else(|| {
            let names: Vec<_> = self.0.iter().map(|entry| entry.name).collect();
            phrase!("agent-unknown", name = name, hint = did_you_mean(name, &names))
        })
    }

    /// Checks the name and the options' names. A failure here is bad usage, not a bad file.
    pub fn check(&self, spec: &Spec) -> Result<(), Phrase> {
        Options::check(spec, self.entry(&spec.name)?.options).map(drop)
    }

    pub fn build(&self, spec: &Spec, rng: Rng) -> Result<A, Phrase> {
        let entry = self.entry(&spec.name)?;
        (entry.build)(&Options::check(spec, entry.options)?, rng)
    }
}
