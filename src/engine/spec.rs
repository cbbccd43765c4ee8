//! A game or agent named by text: `mcts:iterations=5000,threads=1`.

use std::fmt;
use std::str::FromStr;

use crate::words::{ErrorKind, Phrase, phrase};

/// No agent has half as many.
const MOST_OPTIONS: usize = 32;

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
    /// The seat of a student's Python file.
    pub const PYTHON: &str = "python";
    /// The seats that start a program.
    pub const PROGRAMS: [&str; 2] = [Self::EXTERNAL, Self::PYTHON];

    /// The agent that chooses by lot.
    pub const RANDOM: &str = "random";

    /// The option by which any seat says what to call it.
    pub const NAME: &str = "name";

    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), options: Vec::new() }
    }

    pub fn human() -> Self {
        Self::named(Self::HUMAN)
    }

    pub fn is_human(&self) -> bool {
        self.name == Self::HUMAN
    }

    /// It is there to be compared with: what it finds, it finds by luck.
    pub fn is_baseline(&self) -> bool {
        self.name == Self::RANDOM
    }

    /// Such a seat is never taken from a file.
    pub fn starts_program(&self) -> bool {
        Self::PROGRAMS.contains(&self.name.as_str())
    }

    /// What tables call a seat: the name that it was given, or else the whole of it.
    pub fn label(&self) -> String {
        self.get(Self::NAME).map_or_else(|| self.to_string(), str::to_owned)
    }

    /// As [`Self::label`], without the options, for sentences.
    pub fn short_label(&self) -> &str {
        self.get(Self::NAME).unwrap_or(&self.name)
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value.as_str())
    }

    /// Sets those of some options that have a value.
    pub fn with_any<'a>(self, options: impl IntoIterator<Item = (&'a str, Option<String>)>) -> Self {
        options.into_iter().fold(self, |spec, (option, value)| {
            value.into_iter().fold(spec, |spec, value| spec.with(option, value))
        })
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
                return Err(phrase!("option-needs-value", text = rest.split(',').next().unwrap_or(rest))
                    .of_kind(ErrorKind::Usage));
            };
            let option = option.trim().to_lowercase();
            let (value, tail) =
                if option == "command" { (tail.trim().to_owned(), "") } else { split_value(tail) };
            if spec.get(&option).is_some() {
                return Err(phrase!("option-repeated", option).of_kind(ErrorKind::Usage));
            }
            if spec.options.len() == MOST_OPTIONS {
                return Err(phrase!("limit-options", most = MOST_OPTIONS));
            }
            spec.options.push((option, value));
            rest = tail;
        }
        Ok(spec)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = self.name.clone();
        for (index, (option, value)) in self.options.iter().enumerate() {
            let is_plain = !value.contains(',') && !value.starts_with('"') && value.trim() == value;
            let needs_quotes = option != "command" && !is_plain;
            let value = if needs_quotes { &format!("\"{}\"", value.replace('"', "\"\"")) } else { value };
            text += &format!("{}{option}={value}", if index == 0 { ':' } else { ',' });
        }
        formatter.pad(&text)
    }
}

/// An option's value, and what follows it. In brackets or quotes it may hold commas, and in quotes `""` is a quote.
fn split_value(text: &str) -> (String, &str) {
    let quoted = text.trim_start().strip_prefix('"').and_then(|inside| {
        let mut commas = inside.match_indices(',').map(|(at, _)| at).chain([inside.len()]);
        let mut odd_quotes = (0, false);
        let end = commas.find(|&end| {
            odd_quotes = (end, odd_quotes.1 ^ (inside[odd_quotes.0..end].matches('"').count() % 2 == 1));
            odd_quotes.1
        })?;
        let value = inside[..end].trim_end().strip_suffix('"')?;
        Some((value.replace("\"\"", "\""), inside.get(end + 1..).unwrap_or_default()))
    });
    quoted.unwrap_or_else(|| {
        let mut depth = 0_usize;
        let is_outside = |letter| {
            depth = (depth + usize::from(letter == '(')).saturating_sub(usize::from(letter == ')'));
            letter == ',' && depth == 0
        };
        let parted = text.split_once(is_outside);
        let (value, rest) =
            parted.or_else(|| text.split_once(',').filter(|_| depth > 0)).unwrap_or((text, ""));
        (value.trim().to_owned(), rest)
    })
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
    fn a_value_in_quotes_may_hold_anything() {
        let spec = Spec::named("network").with("model", "a,b/m.ron").with("name", "\"Ana\", 2");
        assert_eq!(spec.to_string(), r#"network:model="a,b/m.ron",name="""Ana"", 2""#);
        assert_eq!(spec.to_string().parse(), Ok(spec));
    }

    #[test]
    fn a_comma_in_brackets_parts_nothing() {
        let spec: Spec = "astar:h=max(dx, dy),name=:(,weight=2".parse().unwrap();
        assert_eq!(["h", "name", "weight"].map(|name| spec.get(name).unwrap()), ["max(dx, dy)", ":(", "2"]);
    }

    #[test]
    fn malformed_options_are_refused() {
        let endless = (0..100_000).fold("mcts:".to_owned(), |text, number| text + &format!("o{number}=1,"));
        for text in ["mcts:5000", "mcts:fast,time=1s", "mcts:time=1s,time=2s", &endless] {
            assert!(text.parse::<Spec>().is_err(), "{text}");
        }
    }
}
