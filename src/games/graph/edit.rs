//! The changes that a person makes to a graph on the stage, and saving them.

use std::path::Path;
use std::sync::Arc;

use super::model::{Amount, amount};
use super::places::{MOST_EDGES_DRAWN, MOST_NODES_DRAWN, Places, corners_of};
use super::{Ends, Graph, GraphLevel, ron};
use crate::files::{FileError, Source, extension, save_atomically};
use crate::picture::Vec2;
use crate::platform::storage;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GraphEdit {
    /// Adds the edge if there is none.
    Cost(u32, u32, f64),
    RemoveEdge(u32, u32),
    Estimate(u32, f64),
    /// The view stays as it is, so that the node follows the pointer.
    Drag(u32, Vec2),
    /// The view widens to hold it.
    Drop(u32, Vec2),
    AddNode(Vec2),
    RemoveNode(u32),
    Start(u32),
    SwitchGoal(u32),
}

impl GraphLevel {
    pub fn edited(&self, edit: GraphEdit) -> Result<Self, Phrase> {
        let too_large = || phrase!("graph-edit.full", nodes = MOST_NODES_DRAWN, edges = MOST_EDGES_DRAWN);
        let (mut graph, mut sheet) = (Graph::clone(&self.graph), self.sheet().ok_or_else(too_large)?.clone());
        let read = |number: f64| amount(number, &number.to_string());
        match edit {
            GraphEdit::Cost(from, to, cost) => graph.set_edge(from, to, Some(read(cost)?)),
            GraphEdit::RemoveEdge(from, to) => graph.set_edge(from, to, None),
            GraphEdit::Estimate(node, h) => graph.h[node as usize] = read(h)?,
            GraphEdit::Drag(node, place) | GraphEdit::Drop(node, place) => sheet.at[node as usize] = place,
            GraphEdit::AddNode(place) => sheet.at.insert(graph.add_node(), place),
            GraphEdit::RemoveNode(node) | GraphEdit::SwitchGoal(node) if graph.goals == [node] => {
                return Err(phrase!("graph-edit.last-goal"));
            }
            GraphEdit::RemoveNode(node) if graph.start == node => return Err(phrase!("graph-edit.start")),
            GraphEdit::RemoveNode(node) => {
                graph.remove_node(node);
                sheet.at.remove(node as usize);
            }
            GraphEdit::Start(node) => graph.start = node,
            GraphEdit::SwitchGoal(node) => match graph.goals.binary_search(&node) {
                Ok(place) => _ = graph.goals.remove(place),
                Err(place) => graph.goals.insert(place, node),
            },
        }
        if !graph.can_be_drawn() {
            return Err(too_large());
        } else if let GraphEdit::Drop(_, place) | GraphEdit::AddNode(place) = edit {
            sheet.corners = corners_of(&[sheet.corners[0], sheet.corners[1], place]);
        }
        // Another shape would be laid out otherwise when it is next opened.
        let keeps_shape = graph.arcs().count() == self.graph.arcs().count()
            && self.sheet().is_some_and(|before| before.at == sheet.at && before.corners == sheet.corners);
        let places = if keeps_shape { Arc::clone(&self.places) } else { Arc::new(Places::pinned(sheet)) };
        Ok(Self { graph: Arc::new(graph), places, ..self.clone() })
    }

    /// A RON graph that is already there gets only the changes, and keeps its comments and its layout.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let refusal = |cause| Err(FileError::whole(path.display(), cause));
        if extension(path) != "ron" {
            return refusal(phrase!("graph-edit.only-ron"));
        } else if !storage::exists(path) {
            return save_atomically(path, self.to_ron().as_bytes());
        }
        let (source, ends) = (Source::read(path)?, Ends::default());
        let revised = Self::read(&source, &ends)
            .ok()
            .and_then(|old| ron::revised(&source.text, old.written(), self.written()));
        let reads_right = |source: &Source| {
            Self::read(source, &ends).is_ok_and(|read| read.graph == self.graph && read.places == self.places)
        };
        match revised.map(|text| Source { text, ..source }).filter(reads_right) {
            Some(revised) => save_atomically(path, revised.text.as_bytes()),
            None => refusal(phrase!("graph-edit.other-file")),
        }
    }
}

impl Graph {
    fn set_edge(&mut self, from: u32, to: u32, cost: Option<Amount>) {
        for (from, to) in [(from, to), (to, from)].into_iter().take(if self.is_directed { 1 } else { 2 }) {
            let edges = &mut self.edges[from as usize];
            edges.retain(|&(next, _)| next != to);
            edges.extend(cost.map(|cost| (to, cost)));
            edges.sort_unstable();
        }
    }

    /// It takes the first letter that is free. Gives its number.
    fn add_node(&mut self) -> usize {
        let mut names = ('A'..='Z').map(String::from).chain((1..).map(|number| format!("N{number}")));
        let name = names.find(|name| self.number_of(name).is_none()).expect("there is always another number");
        let node = self.names.partition_point(|known| *known < name);
        self.renumber(|other| other + u32::from(other as usize >= node));
        self.names.insert(node, name);
        self.edges.insert(node, Vec::new());
        self.h.insert(node, 0);
        node
    }

    fn remove_node(&mut self, node: u32) {
        self.names.remove(node as usize);
        self.edges.remove(node as usize);
        self.h.remove(node as usize);
        self.edges.iter_mut().for_each(|edges| edges.retain(|&(next, _)| next != node));
        self.goals.retain(|&goal| goal != node);
        self.renumber(|other| other - u32::from(other > node));
    }

    fn renumber(&mut self, anew: impl Fn(u32) -> u32) {
        let ends = self.edges.iter_mut().flatten().map(|(next, _)| next);
        ends.chain(&mut self.goals).chain([&mut self.start]).for_each(|node| *node = anew(*node));
    }
}
