//! Greedy search, which takes the node with the least h, and A*, which takes the least g + weight × h.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::tree::{NodeId, Tree};
use super::{Child, Event, Measures, Puzzle, Search, SearchEnd, Strategy, Visit};

/// A place on the frontier. Ties go to the node that seems nearest the goal, then to the newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    priority: Reverse<u32>,
    estimate: Reverse<u32>,
    id: NodeId,
}

pub(super) struct BestFirst<P: Puzzle> {
    puzzle: Arc<P>,
    counts_depth: bool,
    /// In percent.
    weight: u32,
    memory: usize,
    tree: Tree<P::State>,
    frontier: BinaryHeap<Waiting>,
    children: Vec<P::State>,
    measures: Measures,
    last: Option<(Waiting, Event)>,
}

fn weighted(estimate: u32, percent: u32) -> u32 {
    estimate * percent / 100
}

impl<P: Puzzle> BestFirst<P> {
    pub fn new(strategy: Strategy, puzzle: Arc<P>, start: P::State, memory: usize) -> Self {
        let estimate = puzzle.estimate(&start);
        let weight = if let Strategy::WeightedAStar(weight) = strategy { weight } else { 100 };
        Self {
            tree: Tree::new(vec![start], puzzle.heap_bytes() + size_of::<Waiting>()),
            puzzle,
            counts_depth: strategy != Strategy::Greedy,
            weight,
            memory,
            frontier: BinaryHeap::from([Waiting {
                priority: Reverse(weighted(estimate, weight)),
                estimate: Reverse(estimate),
                id: 0,
            }]),
            children: Vec::new(),
            measures: Measures { at_least: estimate, ..Measures::default() },
            last: None,
        }
    }

    /// The best node, passing over entries for nodes that have since been reached sooner.
    fn take(&mut self) -> Option<Waiting> {
        std::iter::from_fn(|| self.frontier.pop()).find(|waiting| {
            !self.counts_depth
                || waiting.priority.0
                    == self.tree.node(waiting.id).depth + weighted(waiting.estimate.0, self.weight)
        })
    }
}

impl<P: Puzzle> Search<P::State> for BestFirst<P> {
    #[inline]
    fn step(&mut self) -> Option<SearchEnd<P::State>> {
        let Some(taken) = self.take() else { return Some(SearchEnd::Exhausted) };
        let node = self.tree.node(taken.id);
        let (state, child_depth) = (node.state.clone(), node.depth + 1);
        self.measures.max_depth = self.measures.max_depth.max(node.depth);
        if self.counts_depth && self.weight == 100 {
            self.measures.at_least = taken.priority.0;
        }
        if self.puzzle.is_goal(&state) {
            self.last = Some((taken, Event::Goal));
            return Some(SearchEnd::Found(self.tree.path_to(taken.id)));
        }

        self.measures.expand(&*self.puzzle, &state, &mut self.children);
        if !self.tree.make_room(self.children.len(), self.memory) {
            return Some(SearchEnd::OutOfMemory);
        }
        let mut event = Event::DeadEnd;
        for child in self.children.drain(..) {
            let id = match self.tree.add(child, taken.id, child_depth) {
                Ok(new) => new,
                Err(known) if self.counts_depth && child_depth < self.tree.node(known).depth => {
                    self.tree.shorten(known, taken.id, child_depth);
                    known
                }
                Err(_) => continue,
            };
            let estimate = self.puzzle.estimate_after(&state, taken.estimate.0, &self.tree.node(id).state);
            let priority =
                if self.counts_depth { child_depth + weighted(estimate, self.weight) } else { estimate };
            self.frontier.push(Waiting { priority: Reverse(priority), estimate: Reverse(estimate), id });
            event = Event::Grew;
        }
        self.last = Some((taken, event));
        None
    }

    fn visit(&self) -> Option<Visit<P::State>> {
        let (taken, event) = self.last?;
        Some(Visit {
            estimate: Some(weighted(taken.estimate.0, self.weight)),
            ..self.tree.visit(taken.id, event)
        })
    }

    fn children(&self) -> Vec<Child<P::State>> {
        let Some((taken, _)) = self.last else { return Vec::new() };
        let parent = &self.tree.node(taken.id).state;
        let estimate = |child: &_| {
            Some(weighted(self.puzzle.estimate_after(parent, taken.estimate.0, child), self.weight))
        };
        self.tree.children(taken.id, &*self.puzzle, estimate)
    }

    fn measures(&self) -> Measures {
        Measures { frontier: self.frontier.len(), peak_bytes: self.tree.peak_bytes(), ..self.measures }
    }
}
