//! Help with a misspelt word.

use super::{Phrase, phrase};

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
