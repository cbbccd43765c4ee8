//! Trees and lessons lie among the levels, but only the Lab reads them.

use std::path::Path;

use crate::files::{Source, extension};

pub(crate) const LAB_TAGS: [&str; 2] = ["Tree", "Lesson"];

/// Whether a text begins as a tree or a lesson does. It may be broken further on.
pub(crate) fn is_for_lab(text: &str) -> bool {
    LAB_TAGS.iter().any(|known| known.eq_ignore_ascii_case(tag_of(text)))
}

/// The word that a RON text begins with, after any comments.
pub(crate) fn tag_of(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some(end) = [("//", "\n"), ("/*", "*/")].iter().find(|(start, _)| rest.starts_with(start)) {
        rest = rest.split_once(end.1).unwrap_or_default().1.trim_start();
    }
    rest.split(['(', ' ', '\n', '\t']).next().unwrap_or_default()
}

/// A file's text, if it is a tree or a lesson.
pub(crate) fn lab_source(path: &Path) -> Option<Source> {
    let may_be = ["ron", "txt", ""].contains(&extension(path).as_str());
    may_be.then(|| Source::read(path).ok()).flatten().filter(|source| is_for_lab(&source.text))
}
