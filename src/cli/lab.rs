//! What `solve`, `render`, `check` and `open` do with a tree or a lesson.

use std::path::Path;

use serde_json::json;

use super::Context;
use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::jobs::block_on;
use crate::lab::{Findings, LabFile, Subject, TreeLevel, narration};
use crate::levels::{self, Link};
use crate::search::alphabeta::tree::Branch;
use crate::terminal::Failure;
use crate::words::phrase;

/// The target's text, if it is a tree or a lesson: in a file, in a link, or shipped.
pub(super) fn source(target: &Path) -> Option<Source> {
    match Link::contents(&target.to_string_lossy()) {
        Some(contents) => {
            contents.ok().map(|(source, _)| source).filter(|source| levels::is_for_lab(&source.text))
        }
        None => LabFile::find(target),
    }
}

pub(super) fn file(target: &Path) -> Result<Option<LabFile>, FileError> {
    let folder = target.parent().filter(|_| crate::platform::storage::is_file(target));
    source(target).map(|source| LabFile::read(&source, folder)).transpose()
}

pub(super) fn tree(target: &Path) -> Result<Option<TreeLevel>, Failure> {
    match file(target)? {
        Some(LabFile::Lesson(_)) => Err(Failure::Usage(phrase!("lab-lesson-only"))),
        Some(LabFile::Tree(tree)) => Ok(Some(tree)),
        None => Ok(None),
    }
}

pub(super) fn solve(context: &Context, tree: TreeLevel, agent: Option<&Spec>) -> Result<(), Failure> {
    let (name, subject) = (tree.name.shown(), Subject::Tree(tree));
    let agent = agent.cloned().unwrap_or_else(|| Spec::named("alphabeta"));
    let study = block_on(subject.study(&agent, context.seed)).map_err(Failure::Usage)?;
    let Findings::Value { choice, value } = &study.findings else {
        return Err(Failure::Job(narration::conclusion(&study)));
    };
    let leaves: Vec<_> =
        study.scored(study.end()).filter_map(|leaf| Some((leaf, study.nodes.branch(leaf)?))).collect();
    context.record(&json!({
        "level": name,
        "agent": agent.to_string(),
        "value": if value.fract() == 0.0 { json!(*value as i64) } else { json!(value) },
        "move": choice,
        "visited": study.work(),
        "leaves": leaves.iter().map(|(_, (path, _))| path).collect::<Vec<_>>(),
    }))?;
    let in_words = |&(leaf, (_, branch)): &(_, (_, &Branch))| {
        format!("{} = {}", study.nodes.name(leaf), branch.value.unwrap_or_default())
    };
    context.tell(narration::conclusion(&study))?;
    context.tell(phrase!("tree-solved", leaves = leaves.iter().map(in_words).collect::<Vec<_>>().join(", ")))
}
