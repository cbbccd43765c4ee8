//! Breadth-first and depth-first search. They differ only in the end of the frontier they take from.

use std::collections::VecDeque;
use std::sync::Arc;

use super::tree::{NodeId, Tree};
use super::{Child, Event, Measures, Puzzle, Search, SearchEnd, Strategy, Visit};

pub(super) struct Blind<P: Puzzle> {
    puzzle: Arc<P>,
    oldest_first: bool,
    memory: usize,
    tree: Tree<P::State>,
    frontier: VecDeque<NodeId>,
    children: Vec<P::State>,
    measures: Measures,
    last: Option<(NodeId, Event)>,
}

impl<P: Puzzle> Blind<P> {
    pub fn new(strategy: Strategy, puzzle: Arc<P>, start: P::State, memory: usize) -> Self {
        Self {
            tree: Tree::new(vec![start], puzzle.heap_bytes() + size_of::<NodeId>()),
            puzzle,
            oldest_first: strategy == Strategy::BreadthFirst,
            memory,
            frontier: VecDeque::from([0]),
            children: Vec::new(),
            measures: Measures::default(),
            last: None,
        }
    }
}

impl<P: Puzzle> Search<P::State> for Blind<P> {
    #[inline]
    fn step(&mut self) -> Option<SearchEnd<P::State>> {
        let taken = if self.oldest_first { self.frontier.pop_front() } else { self.frontier.pop_back() };
        let Some(id) = taken else { return Some(SearchEnd::Exhausted) };
        let node = self.tree.node(id);
        let depth = node.depth;
        self.measures.max_depth = self.measures.max_depth.max(depth);
        if self.puzzle.is_goal(&node.state) {
            self.last = Some((id, Event::Goal));
            return Some(SearchEnd::Found(self.tree.path_to(id)));
        }

        self.measures.expand(&*self.puzzle, &node.state, &mut self.children);
        if !self.tree.make_room(self.children.len(), self.memory) {
            return Some(SearchEnd::OutOfMemory);
        }
        let mut event = Event::DeadEnd;
        for child in self.children.drain(..) {
            if let Ok(new) = self.tree.add(child, id, depth + 1) {
                self.frontier.push_back(new);
                event = Event::Grew;
            }
        }
        self.last = Some((id, event));
        None
    }

    fn visit(&self) -> Option<Visit<P::State>> {
        self.last.map(|(id, event)| self.tree.visit(id, event))
    }

    fn children(&self) -> Vec<Child<P::State>> {
        self.last.map_or_else(Vec::new, |(id, _)| self.tree.children(id, &*self.puzzle, |_| None))
    }

    fn measures(&self) -> Measures {
        Measures {
            frontier: self.frontier.len(),
            peak_bytes: self.tree.peak_bytes(),
            at_least: if self.oldest_first { self.measures.max_depth } else { 0 },
            ..self.measures
        }
    }
}
