//! Trees, graphs and lessons lie among the levels, but only the Lab reads them.

use std::collections::BTreeSet;
use std::path::Path;

use crate::files::{FileError, Source, extension, read_bytes, workbook};
use crate::games::graph;
use crate::games::maze::cards::Deck;

pub(crate) const LAB_TAGS: [&str; 3] = ["Tree", "Lesson", graph::TAG];

/// Whether a text begins as a tree, a graph or a lesson does. It may be broken further on.
pub(crate) fn is_for_lab(text: &str) -> bool {
    LAB_TAGS.iter().any(|known| known.eq_ignore_ascii_case(tag_of(text))) || is_graph(text)
}

pub(crate) fn is_graph(text: &str) -> bool {
    graph::TAG.eq_ignore_ascii_case(tag_of(text)) || graph::recognises(text)
}

/// Whether a file holds rule cards, which are a walker and no level.
pub(crate) fn is_deck(path: &Path) -> bool {
    has_tag(path, Deck::TAG)
}

/// Whether a RON file begins with this word. It may be broken further on.
pub(crate) fn has_tag(path: &Path, tag: &str) -> bool {
    extension(path) == "ron"
        && crate::platform::storage::is_file(path)
        && Source::read(path).is_ok_and(|source| tag.eq_ignore_ascii_case(tag_of(&source.text)))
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
    match extension(path).as_str() {
        "ron" | "txt" | "json" | "" | "csv" | "tsv" | "dot" | "gv" => for_lab(Source::read(path).ok()?),
        "xlsx" | "ods" => {
            let sheets = workbook::sheets(path.display(), &read_bytes(path).ok()?)?.ok()?;
            sheets.into_iter().find_map(|(_, sheet)| for_lab(sheet))
        }
        _ => None,
    }
}

/// The text of a file that flags say is a graph. Of a workbook, its first sheet.
pub(crate) fn graph_source(path: &Path) -> Result<Source, FileError> {
    let sheets = workbook::sheets(path.display(), &read_bytes(path)?).transpose()?;
    sheets.into_iter().flatten().next().map_or_else(|| Source::read(path), |(_, sheet)| Ok(sheet))
}

/// The text as the Lab reads it, if it does. Lists, as in `[[3, 12], 8]` or after `tree =`, are a tree.
pub(crate) fn for_lab(source: Source) -> Option<Source> {
    let named = source.text.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case("tree"));
    let lists = named.map(|(_, lists)| lists).or(is_bare_tree(&source.text).then_some(&source.text));
    if let Some(text) = lists.map(|lists| format!("Tree(tree: {})", lists.trim_end())) {
        return Some(Source { text, ..source });
    }
    is_for_lab(&source.text).then_some(source)
}

/// A maze and a puzzle are lists of rows too. But one has few values, and the other has none past its size.
fn is_bare_tree(text: &str) -> bool {
    let is_plain = text.len() < 100_000
        && text.chars().all(|letter| letter.is_ascii_digit() || "[],.- \n\t".contains(letter));
    if !is_plain || !text.trim_start().starts_with('[') || text.matches('[').count() < 2 {
        return false;
    }
    let (mut depth, mut depths, mut leaves) = (0_usize, BTreeSet::new(), Vec::new());
    for part in text.split_inclusive(['[', ']', ',']) {
        if let Ok(leaf) = part.trim_end_matches(['[', ']', ',']).trim().parse::<f64>() {
            depths.insert(depth);
            leaves.push(leaf as i64);
        }
        depth = (depth + usize::from(part.ends_with('['))).saturating_sub(usize::from(part.ends_with(']')));
    }
    let values = BTreeSet::from_iter(&leaves);
    let no_tiles = values.iter().filter(|leaf| !(-1..=leaves.len() as i64).contains(**leaf));
    depths.len() > 1 || 2 * values.len() > leaves.len() && no_tiles.count() > 1 && depths.first() > Some(&1)
}
