//! A student's code in the data folder: `agents/FILE.py`, and `agents/ASSIGNMENT/` with the hand-out beside it.
//! Nothing here replaces a file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::example::Example;
use crate::class::{ASSIGNMENT, Assignment, HandOut};
use crate::external::Progress;
use crate::files::{FileError, Source};
use crate::levels::file_stem;
use crate::profile::{AGENTS, Store, is_plain_path};
use crate::words::{phrase, printable};

/// Something to work on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Choice {
    Example(Example),
    Shipped(String),
    /// An assignment's folder, by its name in the store.
    Folder(String),
    File(String),
}

impl Choice {
    /// Gives the name of its code in the store, which is put there if it is new.
    pub fn take_down(&self, store: &mut Store) -> Result<String, FileError> {
        let missing = |name: &str| FileError::whole(name, phrase!("io-not-found"));
        match self {
            Self::Example(example) => Ok(keep_if_new(store, example.kept_name(), example.code())),
            Self::Shipped(name) => shelve(store, &HandOut::of(&Assignment::find_shipped(name)?)?),
            Self::Folder(folder) => {
                let path = store.path_of(&format!("{folder}/{ASSIGNMENT}")).ok_or_else(|| missing(folder))?;
                let assignment = Assignment::find(&path)?;
                Ok(keep_if_new(store, format!("{folder}/{}", assignment.file), assignment.starting_code()))
            }
            Self::File(name) => store.kept(name).map(|_| name.clone()).ok_or_else(|| missing(name)),
        }
    }
}

fn keep_if_new(store: &mut Store, name: String, code: String) -> String {
    if !store.kept_in(AGENTS).contains(&name) {
        store.keep(&name, code);
    }
    name
}

/// With the hyphen, Python cannot take it for a package, which the files in `agents` might import unawares.
fn folder_of(assignment: &Assignment, version: usize) -> String {
    let name: String = file_stem(&assignment.name.text, "assignment").chars().take(50).collect();
    format!("{AGENTS}/{name}-{version}")
}

/// Gives the name of the student's file. Another version of an assignment has a folder of its own, which
/// starts with what was written for the last.
pub(super) fn shelve(store: &mut Store, hand_out: &HandOut) -> Result<String, FileError> {
    let (_scratch, assignment) = hand_out.unpack()?;
    let mut code = assignment.starting_code();
    for folder in (1..).map(|version| folder_of(&assignment, version)) {
        let (place, own) = (|name: &str| format!("{folder}/{name}"), format!("{folder}/{}", assignment.file));
        if store.kept_in(&folder).is_empty() {
            hand_out.0.iter().for_each(|(name, bytes)| store.keep(&place(name), bytes.clone()));
        }
        if hand_out.0.iter().all(|(name, bytes)| store.kept(&place(name)).as_ref() == Some(bytes)) {
            return Ok(keep_if_new(store, own, code));
        }
        code =
            text_of(store, &own).filter(|earlier| Progress::of(earlier) != Progress::Stubs).unwrap_or(code);
    }
    unreachable!("there is no end of numbers")
}

pub(super) fn text_of(store: &Store, name: &str) -> Option<String> {
    Some(Source::decode(name, &store.kept(name)?).map(|source| source.text).unwrap_or_default())
}

/// Keeps code that came from elsewhere, beside any other file of its name.
pub(super) fn add(store: &mut Store, name: &str, code: String) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let name = Some(format!("{stem}.py")).filter(|name| is_plain_path(name));
    store.keep_beside(&format!("{AGENTS}/{}", name.as_deref().unwrap_or("agent.py")), code.into_bytes())
}

/// Each file or folder in `agents`, with its name and all its files.
pub(crate) fn kept(store: &Store) -> Vec<(String, Choice, Vec<String>)> {
    let (files, top) =
        (store.kept_in(AGENTS), |name: &str| name.split('/').nth(1).unwrap_or_default().to_owned());
    let entry = |files: &[String]| {
        let name = format!("{AGENTS}/{}", top(&files[0]));
        let choice = match files.contains(&format!("{name}/{ASSIGNMENT}")) {
            true => Choice::Folder(name),
            false => Choice::File(Some(name).filter(|name| name.ends_with(".py"))?),
        };
        Some((printable(&top(&files[0])), choice, files.to_vec()))
    };
    files.chunk_by(|one, next| top(one) == top(next)).filter_map(entry).collect()
}

/// The examples, the shipped assignments, and whatever else is kept.
pub(super) fn choices(store: &Store) -> [Vec<(String, Choice)>; 3] {
    let (mut shipped, mut known) =
        (Vec::new(), Vec::from(Example::ALL.map(|one| Choice::File(one.kept_name()))));
    for name in Assignment::shipped() {
        let Ok(assignment) = Assignment::find_shipped(&name) else { continue };
        known.push(Choice::Folder(folder_of(&assignment, 1)));
        shipped.push((assignment.name.shown(), Choice::Shipped(name)));
    }
    let others = kept(store).into_iter().map(|(name, choice, _)| (name, choice));
    let examples = Example::ALL.map(|one| (one.title().to_string(), Choice::Example(one)));
    [examples.into(), shipped, others.filter(|(_, choice)| !known.contains(choice)).collect()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_version_of_an_assignment_keeps_the_work_and_replaces_nothing() {
        let (mut store, mut hand_out) =
            (Store::default(), HandOut::of(&Assignment::find_shipped("astar").unwrap()).unwrap());
        let first = shelve(&mut store, &hand_out).unwrap();
        store.keep(&first, "mine");
        assert_eq!(
            (shelve(&mut store, &hand_out).unwrap(), store.kept(&first).unwrap()),
            (first.clone(), b"mine".into())
        );
        hand_out.0.get_mut(ASSIGNMENT).unwrap().extend(b"// mended");
        let second = shelve(&mut store, &hand_out).unwrap();
        assert_eq!(
            [&first, &second],
            ["agents/a-and-heuristics-1/solution.py", "agents/a-and-heuristics-2/solution.py"]
        );
        assert_eq!([&first, &second].map(|name| text_of(&store, name).unwrap()), ["mine", "mine"]);
    }
}
