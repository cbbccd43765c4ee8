//! Words that come from a level's file.

use super::{Language, Phrase, printable};

/// A designer's words, with their Spanish if any was given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    pub text: String,
    pub spanish: String,
}

impl Caption {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), spanish: String::new() }
    }

    /// One of our own phrases, in each language.
    pub fn of(phrase: &Phrase) -> Self {
        let [text, spanish] = Language::ALL.map(|language| phrase.in_language(language));
        Self { text, spanish }
    }

    /// In the current language, and safe to print.
    pub fn shown(&self) -> String {
        let in_spanish = Language::current() == Language::Spanish && !self.spanish.is_empty();
        printable(if in_spanish { &self.spanish } else { &self.text })
    }
}
