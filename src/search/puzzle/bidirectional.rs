//! Two breadth-first searches, from the start and from the goals, that stop when they meet.

use std::sync::Arc;

use super::tree::{NodeId, Tree};
use super::{Child, Event, Measures, Puzzle, Search, SearchEnd, Visit};

/// One of the two searches. Its nodes are in order of depth, so the tree is its own queue.
struct Half<State> {
    tree: Tree<State>,
    next: NodeId,
    /// The depth of the layer that it is taking, or will take next.
    depth: u32,
}

impl<State: Clone + Eq + std::hash::Hash> Half<State> {
    fn waiting(&self) -> usize {
        (self.tree.len() - self.next) as usize
    }
}

pub(super) struct Bidirectional<P: Puzzle> {
    puzzle: Arc<P>,
    memory: usize,
    /// Forward, then backward.
    halves: [Half<P::State>; 2],
    /// With too many goals to list, only the forward half runs.
    knows_goals: bool,
    backward: bool,
    children: Vec<P::State>,
    measures: Measures,
    last: Option<(bool, NodeId, Event)>,
}

impl<P: Puzzle> Bidirectional<P> {
    pub fn new(puzzle: Arc<P>, start: P::State, memory: usize) -> Self {
        let goals = puzzle.goals();
        let half = |roots| Half { tree: Tree::new(roots, puzzle.heap_bytes()), next: 0, depth: 0 };
        Self {
            knows_goals: goals.is_some(),
            halves: [half(vec![start]), half(goals.unwrap_or_default())],
            puzzle,
            memory,
            backward: false,
            children: Vec::new(),
            measures: Measures::default(),
            last: None,
        }
    }
}

impl<P: Puzzle> Search<P::State> for Bidirectional<P> {
    #[inline]
    fn step(&mut self) -> Option<SearchEnd<P::State>> {
        let [forward, backward] = &mut self.halves;
        let (own, other) = if self.backward { (backward, forward) } else { (forward, backward) };
        if own.waiting() == 0 {
            return Some(SearchEnd::Exhausted);
        }
        let id = own.next;
        own.next += 1;
        self.measures.max_depth = self.measures.max_depth.max(own.depth);
        self.last = Some((self.backward, id, Event::Goal));
        let state = &own.tree.node(id).state;
        if !self.backward && self.puzzle.is_goal(state) {
            return Some(SearchEnd::Found(own.tree.path_to(id)));
        }

        self.measures.expand(&*self.puzzle, state, &mut self.children);
        let mut event = Event::DeadEnd;
        if !own.tree.make_room(self.children.len(), self.memory.saturating_sub(other.tree.peak_bytes())) {
            self.last = Some((self.backward, id, event));
            return Some(SearchEnd::OutOfMemory);
        }
        for child in self.children.drain(..) {
            // Whole layers are taken in turn, so the first meeting lies on a shortest way.
            if let Some(meeting) = other.tree.find(&child) {
                let mut path = own.tree.path_to(id);
                path.extend(other.tree.path_to(meeting).into_iter().rev());
                if self.backward {
                    path.reverse();
                }
                return Some(SearchEnd::Found(path));
            }
            if own.tree.add(child, id, own.depth + 1).is_ok() {
                event = Event::Grew;
            }
        }
        self.last = Some((self.backward, id, event));

        if own.waiting() > 0 && own.tree.node(own.next).depth > own.depth {
            own.depth += 1;
            self.backward ^= self.knows_goals && other.waiting() < own.waiting();
        }
        None
    }

    fn visit(&self) -> Option<Visit<P::State>> {
        let (backward, id, event) = self.last?;
        Some(Visit { backward, ..self.halves[usize::from(backward)].tree.visit(id, event) })
    }

    fn children(&self) -> Vec<Child<P::State>> {
        let Some((backward, id, _)) = self.last else { return Vec::new() };
        self.halves[usize::from(backward)].tree.children(id, &*self.puzzle, |_| None)
    }

    fn measures(&self) -> Measures {
        let [forward, backward] = &self.halves;
        Measures {
            frontier: forward.waiting() + backward.waiting(),
            peak_bytes: forward.tree.peak_bytes() + backward.tree.peak_bytes(),
            at_least: forward.depth + backward.depth,
            ..self.measures
        }
    }
}
