//! A game or agent named by text: `mcts:iterations=5000,threads=1`.

use std::fmt;
use std::str::FromStr;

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
}
