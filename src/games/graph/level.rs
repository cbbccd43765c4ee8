//! A graph's file, in any of its three formats.

use std::path::Path;
use std::sync::Arc;

use super::places::{Places, Sheet};
use super::{Graph, Vertex, dot, edge_list, ron};
use crate::files::{Fields, FileError, Source, extension};
use crate::words::{Caption, Phrase, phrase};

const LONGEST_TEXT: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GraphLevel {
    pub name: Caption,
    pub about: Caption,
    pub graph: Arc<Graph>,
    pub places: Arc<Places>,
    /// What a person should know of how its file was read.
    pub notes: Vec<Phrase>,
    /// Whether its file says where to start and to end.
    pub has_own_ends: bool,
}

/// Where to start and to end, in place of what a file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ends {
    pub from: Option<String>,
    pub to: Vec<String>,
    /// Whether a person will see them and can choose others, so that any will do where none is given.
    pub are_provisional: bool,
}

/// Whether a text is a graph in somebody else's format.
pub(crate) fn recognises(text: &str) -> bool {
    dot::recognises(text) || edge_list::recognises(text)
}

impl GraphLevel {
    pub fn read(source: &Source, ends: &Ends) -> Result<Self, FileError> {
        source.check_ordinary_size()?;
        let (path, text) = (Path::new(&source.file), &source.text);
        let (mut name, mut about, mut notes) = (Caption::default(), Caption::default(), Vec::new());
        let is_dot = dot::recognises(text) || ["dot", "gv"].contains(&extension(path).as_str());
        let (graph, start, places) =
            if !is_dot && (extension(path) == "ron" || text.contains("edges:") || text.contains("Graph(")) {
                let mut fields = Fields::with_long_lists(source)?;
                fields.tag_among(&[ron::TAG])?;
                fields.format_version(ron::FORMAT)?;
                [name, about] = [["name", "name_es"], ["about", "about_es"]]
                    .map(|names| fields.caption(names, LONGEST_TEXT));
                let mut found = ron::read(&mut fields);
                let built = found.build();
                found.problems.into_iter().for_each(|problem| fields.report(problem));
                fields.finish(Some(built))?
            } else {
                let (mut found, note) = match is_dot {
                    true => (dot::read(text).map_err(|problem| FileError::new(source, vec![problem]))?, None),
                    false => edge_list::read(text),
                };
                notes.extend(note);
                let built = found.build();
                if !found.problems.is_empty() {
                    return Err(FileError::new(source, found.problems));
                }
                built
            };
        if name.text.is_empty() {
            name.text = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        let has_own_ends = start.is_some() && !graph.goals.is_empty();
        let graph = with_ends(graph, start, ends, &mut notes)
            .map_err(|cause| FileError::whole(&source.file, cause))?;
        Ok(Self {
            name,
            about,
            graph: Arc::new(graph),
            places: Arc::new(Places::new(places)),
            notes,
            has_own_ends,
        })
    }

    /// Where its nodes are drawn. `None` if there are too many.
    pub fn sheet(&self) -> Option<&Sheet> {
        crate::jobs::block_on(self.lay_out())
    }

    /// The same, in slices. It is worked out once.
    pub async fn lay_out(&self) -> Option<&Sheet> {
        self.places.sheet(&self.graph).await
    }

    pub fn start(&self) -> Vertex {
        Vertex::new(&self.graph, self.graph.start)
    }

    /// Those of its ends that are not its file's to say.
    pub fn chosen_ends(&self) -> Ends {
        let name = |&node: &u32| (!self.has_own_ends).then(|| self.graph.name(node).to_owned());
        Ends {
            from: name(&self.graph.start),
            to: self.graph.goals.iter().filter_map(name).collect(),
            are_provisional: false,
        }
    }

    pub(super) fn written(&self) -> ron::Written<'_> {
        ron::Written { graph: &self.graph, places: &self.places.given, captions: [&self.name, &self.about] }
    }

    pub fn to_ron(&self) -> String {
        ron::write(self.written(), &[])
    }
}

fn with_ends(
    mut graph: Graph,
    start: Option<u32>,
    ends: &Ends,
    notes: &mut Vec<Phrase>,
) -> Result<Graph, Phrase> {
    let last = graph.names.len().checked_sub(1).ok_or_else(|| phrase!("graph-empty"))? as u32;
    let start = ends.from.as_ref().map(|name| graph.find(name)).transpose()?.or(start);
    let mut goals = ends.to.iter().map(|name| graph.find(name)).collect::<Result<Vec<_>, _>>()?;
    for goals in [&mut goals, &mut graph.goals] {
        goals.sort_unstable();
        goals.dedup();
    }
    if !goals.is_empty() {
        if !graph.goals.is_empty() && goals != graph.goals && graph.has_heuristic() {
            graph.h.fill(0);
            notes.push(phrase!("graph-h-dropped"));
        }
        graph.goals = goals;
    }
    if start.is_none() || graph.goals.is_empty() {
        if !ends.are_provisional {
            return Err(phrase!("graph-needs-ends", from = graph.name(0), to = graph.name(last)));
        }
        graph.goals.extend(graph.goals.is_empty().then_some(last));
    }
    Ok(Graph { start: start.unwrap_or(0), ..graph })
}
