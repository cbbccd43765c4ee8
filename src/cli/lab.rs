//! What `solve`, `render`, `check` and `open` do with a tree, a graph or a lesson.

use std::path::Path;

use serde_json::json;

use super::Context;
use super::target::ImportArgs;
use crate::engine::Spec;
use crate::files::{FileError, Reading, Source, read_bytes, workbook};
use crate::games::graph::report::GraphRun;
use crate::games::graph::{Ends, GraphLevel};
use crate::jobs::block_on;
use crate::lab::problem::StepTable;
use crate::lab::{Findings, LabFile, Subject, narration};
use crate::levels::{self, Link};
use crate::search::alphabeta::tree::Branch;
use crate::terminal::{self, Failure};
use crate::words::phrase;

/// The target's text, if it is a tree, a graph or a lesson: in a file, in a link, or shipped.
pub(super) fn source(target: &Path) -> Option<Source> {
    match Link::contents(&target.to_string_lossy()) {
        Some(contents) => {
            contents.ok().map(|(source, _)| source).filter(|source| levels::is_for_lab(&source.text))
        }
        None => LabFile::find(target),
    }
}

/// With `--from` or `--to`, any file is a graph.
pub(super) fn file(target: &Path, import: &ImportArgs) -> Result<Option<LabFile>, FileError> {
    let (folder, ends) =
        (target.parent().filter(|_| crate::platform::storage::is_file(target)), import.ends());
    let found = source(target);
    if found.is_none() && ends == Ends::default() {
        return Ok(None);
    }
    let sheets = read_bytes(target).ok().and_then(|bytes| workbook::sheets(target.display(), &bytes));
    let mut sheets = sheets.transpose()?.unwrap_or_default();
    let mut file = match &found {
        Some(source) => LabFile::read_with(source, folder, &ends)?,
        None => LabFile::Graph(GraphLevel::read(&levels::graph_source(target)?, &ends)?),
    };
    sheets.drain(..sheets.len().min(usize::from(found.is_none())));
    sheets.retain(|(_, sheet)| found.as_ref().is_none_or(|read| read.file != sheet.file));
    if let (LabFile::Graph(graph), [_, ..]) = (&mut file, &sheets[..]) {
        let names = sheets.iter().map(|(name, _)| phrase!("reading-unread.sheet", name));
        graph.notes.push(phrase!("graph-sheets-unread", sheets = Reading::list(names)));
    }
    Ok(Some(file))
}

/// The tree or the graph that the target holds, if any.
pub(super) fn subject(target: &Path, import: &ImportArgs) -> Result<Option<Subject>, Failure> {
    match file(target, import)? {
        Some(LabFile::Lesson(_)) => Err(Failure::Usage(phrase!("lab-lesson-only"))),
        Some(LabFile::Tree(tree)) => Ok(Some(Subject::Tree(tree))),
        Some(LabFile::Graph(graph)) => {
            for note in &graph.notes {
                terminal::note(phrase!("problem-in-file", file = target, cause = note.clone()));
            }
            Ok(Some(Subject::Graph(graph)))
        }
        None => Ok(None),
    }
}

pub(super) fn solve(
    context: &Context,
    subject: &Subject,
    agent: Option<&Spec>,
    with_table: bool,
) -> Result<(), Failure> {
    let (name, [usual, _]) = (subject.name().shown(), subject.usual_searches());
    let agent = agent.cloned().unwrap_or(usual);
    if let Subject::Graph(graph) = subject {
        let run = block_on(GraphRun::of(graph, &agent, None))?;
        let (mut record, mut text) = (run.as_json(), run.as_text());
        if with_table {
            let study = block_on(subject.study(&agent, context.seed))?;
            let table = StepTable::new(&study, usize::MAX);
            (record["table"], text) =
                (json!(Vec::from_iter(table.lines())), format!("{text}\n\n{}", table.to_text()));
        }
        context.record(&record)?;
        return context.tell(text);
    }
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
