//! Beam search: breadth-first, but each layer keeps only the few nodes that seem nearest the goal.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Cost, Measures, NodeIndex, NodeTable, Reached, Search, SearchEnd, SearchProblem};
use crate::search::trace::{Child, Costs, Fate, Log, SearchEvent};

pub(super) struct Beam<P: SearchProblem> {
    problem: Arc<P>,
    width: usize,
    memory: usize,
    reached: NodeTable<P>,
    /// What is left of this layer, each node after its h, with the most hopeful last.
    layer: Vec<(P::Cost, NodeIndex)>,
    next_layer: Vec<(P::Cost, NodeIndex)>,
    has_dropped: bool,
    children: Vec<P::State>,
    measures: Measures,
}

impl<P: SearchProblem> Beam<P> {
    pub fn new(problem: Arc<P>, start: P::State, width: usize, memory: usize) -> Self {
        let h = problem.heuristic(&start);
        Self {
            reached: NodeTable::new(vec![start], problem.heap_bytes() + size_of::<(P::Cost, NodeIndex)>()),
            problem,
            width,
            memory,
            layer: vec![(h, 0)],
            next_layer: Vec::new(),
            has_dropped: false,
            children: Vec::new(),
            measures: Measures { at_least: h.whole(), ..Measures::default() },
        }
    }

    fn begin_layer(&mut self, log: &mut Log<P::State>) {
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.layer.sort_unstable_by_key(|&waiting| Reverse(waiting));
        if self.layer.len() > self.width {
            let dropped = self.layer.drain(..self.layer.len() - self.width);
            log.tell(|| {
                SearchEvent::Dropped(dropped.map(|(_, node)| self.reached.state_of(node).clone()).collect())
            });
            self.has_dropped = true;
        }
    }
}

impl<P: SearchProblem> Search<P::State> for Beam<P> {
    #[inline(always)]
    fn step(&mut self, mut log: Log<P::State>) -> Option<SearchEnd<P::State>> {
        if self.layer.is_empty() {
            self.begin_layer(&mut log.again());
        }
        let Some((h, node)) = self.layer.pop() else {
            return Some(if self.has_dropped { SearchEnd::Lost } else { SearchEnd::Exhausted });
        };
        let (state, depth) = (self.reached.state_of(node).clone(), self.reached.g(node));
        let costs = |g: P::Cost, h: P::Cost| Costs { g: Some(g.figure()), h: Some(h.figure()) };
        log.expanded(&state, || costs(depth, h));
        self.measures.max_depth = depth.whole();
        if self.problem.is_goal(&state) {
            log.tell(|| SearchEvent::Ended(Some(state)));
            return Some(SearchEnd::Found(self.reached.path_to(node)));
        }

        self.measures.expand(&*self.problem, &state, &mut self.children);
        if !self.reached.make_room(self.children.len(), self.memory) {
            return Some(SearchEnd::OutOfMemory);
        }
        log.tell(|| SearchEvent::Generated(Vec::new()));
        let depth = depth + P::Cost::ONE;
        for child in self.children.drain(..) {
            if let Ok(new) = self.reached.add(child, node, depth) {
                let h = self.problem.heuristic_after(&state, h, self.reached.state_of(new));
                self.next_layer.push((h, new));
                log.child(false, || Child {
                    state: self.reached.state_of(new).clone(),
                    costs: costs(depth, h),
                    fate: Fate::Added,
                    priority: [depth.figure(), h.figure(), new.into()],
                });
            }
        }
        None
    }

    fn measures(&self) -> Measures {
        let frontier = self.layer.len() + self.next_layer.len();
        Measures { frontier, peak_bytes: self.reached.peak_bytes(), ..self.measures }
    }
}
