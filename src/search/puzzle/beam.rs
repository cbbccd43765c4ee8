//! Beam search: breadth-first, but each layer keeps only the few nodes that seem nearest the goal.

use std::cmp::Reverse;
use std::sync::Arc;

use super::tree::{NodeId, Tree};
use super::{Child, Event, Measures, Puzzle, Search, SearchEnd, Visit};

/// A node, after its estimate.
type Waiting = (u32, NodeId);

pub(super) struct Beam<P: Puzzle> {
    puzzle: Arc<P>,
    width: usize,
    memory: usize,
    tree: Tree<P::State>,
    /// What is left of this layer, with the most hopeful node last.
    layer: Vec<Waiting>,
    next_layer: Vec<Waiting>,
    /// The nodes that the last step left out of the beam.
    dropped: Vec<Waiting>,
    has_dropped: bool,
    children: Vec<P::State>,
    measures: Measures,
    last: Option<(Waiting, Event)>,
}

impl<P: Puzzle> Beam<P> {
    pub fn new(puzzle: Arc<P>, start: P::State, width: usize, memory: usize) -> Self {
        let estimate = puzzle.estimate(&start);
        Self {
            tree: Tree::new(vec![start], puzzle.heap_bytes() + size_of::<Waiting>()),
            puzzle,
            width,
            memory,
            layer: vec![(estimate, 0)],
            next_layer: Vec::new(),
            dropped: Vec::new(),
            has_dropped: false,
            children: Vec::new(),
            measures: Measures { at_least: estimate, ..Measures::default() },
            last: None,
        }
    }

    fn take(&mut self) -> Option<Waiting> {
        self.dropped.clear();
        if self.layer.is_empty() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.layer.sort_unstable_by_key(|&waiting| Reverse(waiting));
            self.dropped.extend(self.layer.drain(..self.layer.len().saturating_sub(self.width)));
            self.has_dropped |= !self.dropped.is_empty();
        }
        self.layer.pop()
    }
}

impl<P: Puzzle> Search<P::State> for Beam<P> {
    fn step(&mut self) -> Option<SearchEnd<P::State>> {
        let Some(taken @ (estimate, id)) = self.take() else {
            return Some(if self.has_dropped { SearchEnd::Lost } else { SearchEnd::Exhausted });
        };
        let (state, depth) = (self.tree.node(id).state.clone(), self.tree.node(id).depth);
        self.measures.max_depth = depth;
        if self.puzzle.is_goal(&state) {
            self.last = Some((taken, Event::Goal));
            return Some(SearchEnd::Found(self.tree.path_to(id)));
        }

        self.measures.expand(&*self.puzzle, &state, &mut self.children);
        if !self.tree.make_room(self.children.len(), self.memory) {
            return Some(SearchEnd::OutOfMemory);
        }
        let mut event = Event::DeadEnd;
        for child in self.children.drain(..) {
            if let Ok(new) = self.tree.add(child, id, depth + 1) {
                let estimate = self.puzzle.estimate_after(&state, estimate, &self.tree.node(new).state);
                self.next_layer.push((estimate, new));
                event = Event::Grew;
            }
        }
        self.last = Some((taken, event));
        None
    }

    fn visit(&self) -> Option<Visit<P::State>> {
        let ((estimate, id), event) = self.last?;
        Some(Visit { estimate: Some(estimate), ..self.tree.visit(id, event) })
    }

    fn children(&self) -> Vec<Child<P::State>> {
        let estimate = |child: &_| Some(self.puzzle.estimate(child));
        self.last.map_or_else(Vec::new, |((_, id), _)| self.tree.children(id, &*self.puzzle, estimate))
    }

    fn dropped(&self) -> Vec<P::State> {
        self.dropped.iter().map(|&(_, id)| self.tree.node(id).state.clone()).collect()
    }

    fn measures(&self) -> Measures {
        let frontier = self.layer.len() + self.next_layer.len();
        Measures { frontier, peak_bytes: self.tree.peak_bytes(), ..self.measures }
    }
}
