//! Trees, graphs and lessons lie among the levels, but only the Lab reads them.

use std::path::Path;

use crate::files::{Source, extension};
use crate::games::graph;

pub(crate) const LAB_TAGS: [&str; 3] = ["Tree", "Lesson", graph::TAG];

/// Whether a text begins as a tree, a graph or a lesson does. It may be broken further on.
pub(crate) fn is_for_lab(text: &str) -> bool {
    LAB_TAGS.iter().any(|known| known.eq_ignore_ascii_case(tag_of(text))) || is_graph(text)
}

pub(crate) fn is_graph(text: &str) -> bool {
    graph::TAG.eq_ignore_ascii_case(tag_of(text)) || graph::recognises(text)
}

/// The word that a RON text begins with, after any comments.
pub(crate) fn tag_of(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some(end) = [("//", "\n"), ("/*", "*/")].iter().find(|(start, _)| rest.starts_with(start)) {
        rest = rest.split_once(end.1).unwrap_or_default().1.trim_start();
    }
    rest.split(['(', ' ', '\n', '\t']).next().unwrap_or_default()
}

/// A file's text, if it is a tree, a graph or a lesson.
pub(crate) fn lab_source(path: &Path) -> Option<Source> {
    let may_be = ["ron", "txt", "", "csv", "tsv", "dot", "gv"].contains(&extension(path).as_str());
    may_be.then(|| Source::read(path).ok()).flatten().filter(|source| is_for_lab(&source.text))
}
