//! Two breadth-first searches, from the start and from the goals, that stop when they meet.

use std::sync::Arc;

use super::{Cost, Measures, NodeIndex, NodeTable, Reached, Search, SearchEnd, SearchProblem};
use crate::search::trace::{Child, Costs, Log, SearchEvent};

/// The goals that are told of before any is taken. Blocks may have a million.
const MOST_GOALS_TOLD: NodeIndex = 100;

/// One of the two searches. Its nodes are in order of depth, so the table is its own queue.
struct Half<P: SearchProblem> {
    reached: NodeTable<P>,
    next: NodeIndex,
    /// The depth of the layer that it is taking, or will take next.
    depth: P::Cost,
}

impl<P: SearchProblem> Half<P> {
    fn waiting(&self) -> usize {
        (self.reached.len() - self.next) as usize
    }
}

pub(super) struct Bidirectional<P: SearchProblem> {
    problem: Arc<P>,
    memory: usize,
    /// Forward, then backward.
    halves: [Half<P>; 2],
    /// With too many goals to list, only the forward half runs.
    knows_goals: bool,
    backward: bool,
    children: Vec<P::State>,
    measures: Measures,
}

impl<P: SearchProblem> Bidirectional<P> {
    pub fn new(problem: Arc<P>, start: P::State, memory: usize) -> Self {
        let (goals, depth) = (problem.goals(), P::Cost::default());
        let half = |roots| Half { reached: NodeTable::new(roots, problem.heap_bytes()), next: 0, depth };
        Self {
            knows_goals: goals.is_some(),
            halves: [half(vec![start]), half(goals.unwrap_or_default())],
            problem,
            memory,
            backward: false,
            children: Vec::new(),
            measures: Measures::default(),
        }
    }
}

impl<P: SearchProblem> Search<P::State> for Bidirectional<P> {
    #[inline(always)]
    fn step(&mut self, mut log: Log<P::State>) -> Option<SearchEnd<P::State>> {
        let [forward, backward] = &mut self.halves;
        if log.is_on()
            && self.knows_goals
            && forward.next == 0
            && backward.reached.find(forward.reached.state_of(0)).is_none()
        {
            let goals = (0..backward.reached.len().min(MOST_GOALS_TOLD))
                .map(|goal| backward.reached.state_of(goal).clone());
            log.tell(|| SearchEvent::Goals(goals.collect()));
        }
        let (own, other) = if self.backward { (backward, forward) } else { (forward, backward) };
        if own.waiting() == 0 {
            return Some(SearchEnd::Exhausted);
        }
        let (node, costs) = (own.next, |depth: P::Cost| Costs { g: Some(depth.figure()), h: None });
        own.next += 1;
        self.measures.max_depth = self.measures.max_depth.max(own.depth.whole());
        let state = own.reached.state_of(node);
        log.expanded(state, || costs(own.depth));
        self.children.clear();
        if self.backward {
            self.problem.predecessors(state, &mut self.children);
        } else if self.problem.is_goal(state) {
            log.tell(|| SearchEvent::Ended(Some(state.clone())));
            return Some(SearchEnd::Found(own.reached.path_to(node)));
        } else {
            self.problem.successors(state, &mut self.children);
        }
        self.measures.count(self.children.len());
        if !own.reached.reserve(self.children.len(), self.memory.saturating_sub(other.reached.peak_bytes())) {
            return Some(SearchEnd::OutOfMemory);
        }
        log.tell(|| SearchEvent::Generated(Vec::new()));
        let depth = own.depth + P::Cost::ONE;
        for child in self.children.drain(..) {
            // Whole layers are taken in turn, so the first meeting lies on a shortest way.
            if let Some(meeting) = other.reached.find(&child) {
                log.child(false, || Child::added(child.clone(), costs(depth)));
                log.tell(|| SearchEvent::Met(child));
                let mut path = own.reached.path_to(node);
                path.extend(other.reached.ancestry(meeting));
                if self.backward {
                    path.reverse();
                }
                return Some(SearchEnd::Found(path));
            }
            if let Ok(new) = own.reached.add(child, node, depth) {
                log.child(false, || Child::added(own.reached.state_of(new).clone(), costs(depth)));
            }
        }

        if own.waiting() > 0 && own.reached.g(own.next) > own.depth {
            own.depth = depth;
            self.backward ^= self.knows_goals && other.waiting() < own.waiting();
        }
        None
    }

    fn tidy(&mut self) -> bool {
        let (own, limit) = (usize::from(self.backward), self.memory);
        let others = self.halves[1 - own].reached.peak_bytes();
        self.halves[own].reached.tidy(limit.saturating_sub(others))
    }

    fn measures(&self) -> Measures {
        let [forward, backward] = &self.halves;
        Measures {
            frontier: forward.waiting() + backward.waiting(),
            peak_bytes: forward.reached.peak_bytes() + backward.reached.peak_bytes(),
            at_least: (forward.depth + backward.depth).whole(),
            ..self.measures
        }
    }
}
