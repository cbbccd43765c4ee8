//! A game or agent named by text: `mcts:iterations=5000,threads=1`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::words::{Phrase, phrase};

/// A name and its options, not yet checked against any list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spec {
    pub name: String,
    pub options: Vec<(String, String)>,
}

impl Spec {
    /// The seat of a person.
    pub const HUMAN: &str = "human";
    /// The seat of another program.
    pub const EXTERNAL: &str = "external";

    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), options: Vec::new() }
    }

    pub fn human() -> Self {
        Self::named(Self::HUMAN)
    }

    pub fn is_human(&self) -> bool {
        self.name == Self::HUMAN
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value.as_str())
    }

    /// Sets an option, replacing any earlier value.
    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.retain(|(name, _)| name != option);
        self.options.push((option.to_owned(), value.to_string()));
        // A command takes the rest of the text, so it must be written last.
        self.options.sort_by_key(|(name, _)| name == "command");
        self
    }
}

impl FromStr for Spec {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let (name, mut rest) = text.split_once(':').unwrap_or((text, ""));
        let mut spec = Self::named(&name.trim().to_lowercase());
        while !rest.trim().is_empty() {
            let Some((option, tail)) = rest.split_once('=').filter(|(option, _)| !option.contains(','))
            else {
                return Err(phrase!("option-needs-value", text = rest.split(',').next().unwrap_or(rest)));
            };
            let option = option.trim().to_lowercase();
            let (value, tail) =
                if option == "command" { (tail, "") } else { tail.split_once(',').unwrap_or((tail, "")) };
            if spec.get(&option).is_some() {
                return Err(phrase!("option-repeated", option = option));
            }
            spec.options.push((option, value.trim().to_owned()));
            rest = tail;
        }
        Ok(spec)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = self.name.clone();
        for (index, (option, value)) in self.options.iter().enumerate() {
            text += &format!("{}{option}={value}", if index == 0 { ':' } else { ',' });
        }
        formatter.pad(&text)
    }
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
        Ok(text.into())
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

/// An amount of memory, written as `500MB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bytes(pub usize);

impl OptionValue for Bytes {
    fn read(text: &str) -> Result<Self, Phrase> {
        scaled(text, &[("kb", 1e3), ("mb", 1e6), ("gb", 1e9)])
            .map(|bytes| Self(bytes as usize))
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

/// A hint for an unknown word: the known one that it most resembles, or else all of them.
pub(crate) fn did_you_mean(word: &str, known: &[&str]) -> Phrase {
    let word: String = word.chars().take(64).collect::<String>().to_lowercase();
    let distance = |name: &&&str| strsim::damerau_levenshtein(&word, &name.to_lowercase());
    match known.iter().min_by_key(distance).filter(|name| distance(name) <= name.len().div_ceil(3)) {
        Some(name) => phrase!("did-you-mean", name = *name),
        None if known.is_empty() => phrase!("there-are-none"),
        None => phrase!("choices-are", choices = known.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_takes_the_rest() {
        let text = "external:time=1s,command=python3 a.py --x=1,2";
        let spec: Spec = text.parse().unwrap();
        assert_eq!(spec.get("command"), Some("python3 a.py --x=1,2"));
        assert_eq!(spec.to_string(), text);
    }

    #[test]
    fn malformed_options_are_refused() {
        for text in ["mcts:5000", "mcts:fast,time=1s", "mcts:time=1s,time=2s"] {
            assert!(text.parse::<Spec>().is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_need_a_unit() {
        assert_eq!(Duration::read("1.5S"), Ok(Duration::from_millis(1500)));
        assert_eq!(Bytes::read("2 GB"), Ok(Bytes(2_000_000_000)));
        for text in ["5", "-1s", "infs", "0ms"] {
            assert!(Duration::read(text).is_err(), "{text}");
        }
    }
}
