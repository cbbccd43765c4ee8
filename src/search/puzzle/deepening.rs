//! Depth-first search under a bound that rises: on g for iterative deepening, on g + h for IDA*.

use std::sync::Arc;

use super::{Child, Event, Measures, Puzzle, Search, SearchEnd, Strategy, Visit, child};

#[derive(Clone)]
struct Node<State> {
    state: State,
    depth: u32,
    estimate: u32,
}

pub(super) struct Deepening<P: Puzzle> {
    puzzle: Arc<P>,
    informed: bool,
    memory: usize,
    root: Node<P::State>,
    stack: Vec<Node<P::State>>,
    /// From the start to the node last taken. Nothing else is remembered.
    path: Vec<Node<P::State>>,
    bound: u32,
    /// The least g + h that this round has cut off.
    next_bound: u32,
    children: Vec<P::State>,
    measures: Measures,
    event: Event,
}

impl<P: Puzzle> Deepening<P> {
    pub fn new(strategy: Strategy, puzzle: Arc<P>, start: P::State, memory: usize) -> Self {
        let informed = strategy == Strategy::IdaStar;
        let estimate = if informed { puzzle.estimate(&start) } else { 0 };
        Self {
            puzzle,
            informed,
            memory,
            root: Node { state: start, depth: 0, estimate },
            stack: Vec::new(),
            path: Vec::new(),
            bound: estimate,
            next_bound: estimate,
            children: Vec::new(),
            measures: Measures::default(),
            event: Event::Deepened,
        }
    }

    fn bytes(&self) -> usize {
        let nodes = self.stack.capacity() + self.path.capacity();
        nodes * (size_of::<Node<P::State>>() + self.puzzle.heap_bytes())
    }

    /// Starts again from the root, under the next bound.
    #[cold]
    fn deepen(&mut self) -> Option<SearchEnd<P::State>> {
        if self.next_bound == u32::MAX {
            return Some(SearchEnd::Exhausted);
        }
        self.bound = std::mem::replace(&mut self.next_bound, u32::MAX);
        self.stack.push(self.root.clone());
        (self.bytes() > self.memory).then_some(SearchEnd::OutOfMemory)
    }
}

impl<P: Puzzle> Search<P::State> for Deepening<P> {
    #[inline]
    fn step(&mut self) -> Option<SearchEnd<P::State>> {
        if self.stack.is_empty()
            && let Some(ending) = self.deepen()
        {
            return Some(ending);
        }
        let taken = self.stack.pop()?;
        let depth = taken.depth;
        self.path.truncate(depth as usize);
        self.path.push(taken);
        let (node, above) = self.path.split_last()?;
        self.measures.max_depth = self.measures.max_depth.max(depth);
        if node.estimate == 0 && self.puzzle.is_goal(&node.state) {
            self.event = Event::Goal;
            return Some(SearchEnd::Found(self.path.iter().map(|node| node.state.clone()).collect()));
        }

        self.measures.expand(&*self.puzzle, &node.state, &mut self.children);
        self.event = Event::DeadEnd;
        for state in self.children.drain(..) {
            if above.last().is_some_and(|parent| parent.state == state) {
                continue;
            }
            let estimate = if self.informed {
                self.puzzle.estimate_after(&node.state, node.estimate, &state)
            } else {
                0
            };
            let total = depth + 1 + estimate;
            if total > self.bound {
                self.next_bound = self.next_bound.min(total);
            } else {
                self.stack.push(Node { state, depth: depth + 1, estimate });
                self.event = Event::Grew;
            }
        }
        None
    }

    fn visit(&self) -> Option<Visit<P::State>> {
        let (node, above) = self.path.split_last()?;
        Some(Visit {
            state: node.state.clone(),
            parent: above.last().map(|parent| parent.state.clone()),
            depth: node.depth,
            estimate: self.informed.then_some(node.estimate),
            backward: false,
            event: if above.is_empty() && self.event != Event::Goal { Event::Deepened } else { self.event },
        })
    }

    fn children(&self) -> Vec<Child<P::State>> {
        let Some((node, above)) = self.path.split_last() else { return Vec::new() };
        let (depth, mut neighbours) = (node.depth + 1, Vec::new());
        self.puzzle.neighbours(&node.state, &mut neighbours);
        neighbours.retain(|state| above.last().is_none_or(|parent| parent.state != *state));
        let describe = |state: P::State| {
            let estimate =
                self.informed.then(|| self.puzzle.estimate_after(&node.state, node.estimate, &state));
            let mut stacked = self.stack.iter().rev().take_while(|stacked| stacked.depth == depth);
            let is_kept = stacked.any(|stacked| stacked.state == state);
            child(state, depth, estimate, is_kept)
        };
        neighbours.into_iter().map(describe).collect()
    }

    fn measures(&self) -> Measures {
        Measures {
            frontier: self.stack.len(),
            peak_bytes: self.bytes(),
            at_least: self.bound,
            ..self.measures
        }
    }
}
