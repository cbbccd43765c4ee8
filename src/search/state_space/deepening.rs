//! Depth-first search under a bound that rises: on the depth for iterative deepening, on g + h for IDA*.

use std::sync::Arc;

use super::{Cost, Measures, Plan, Repeats, Search, SearchEnd, SearchProblem};
use crate::search::trace::{Child, Costs, Fate, Log, SearchEvent};

#[derive(Clone)]
struct Stacked<State, C> {
    state: State,
    depth: u32,
    h: C,
}

pub(super) struct Deepening<P: SearchProblem> {
    problem: Arc<P>,
    plan: Plan,
    is_informed: bool,
    /// Whether it only avoids going straight back, and takes the last child first.
    is_plain: bool,
    memory: usize,
    root: Stacked<P::State, P::Cost>,
    stack: Vec<Stacked<P::State, P::Cost>>,
    /// From the start to the node last taken. Nothing else is remembered.
    path: Vec<Stacked<P::State, P::Cost>>,
    /// The g of each node on the path, where that is not its depth.
    spent: Vec<P::Cost>,
    bound: P::Cost,
    /// The least g + h that this round has cut off.
    next_bound: P::Cost,
    children: Vec<P::State>,
    measures: Measures,
}

impl<P: SearchProblem> Deepening<P> {
    pub fn new(plan: Plan, problem: Arc<P>, start: P::State, memory: usize) -> Self {
        let is_informed = plan.strategy.is_informed();
        let h = if is_informed { problem.heuristic(&start) } else { P::Cost::default() };
        Self {
            problem,
            plan,
            is_informed,
            is_plain: plan.repeats == Repeats::Forward && !plan.ties.favour_first_child(),
            memory,
            root: Stacked { state: start, depth: 0, h },
            stack: Vec::new(),
            path: Vec::new(),
            spent: Vec::new(),
            bound: h,
            next_bound: h,
            children: Vec::new(),
            measures: Measures::default(),
        }
    }

    fn bytes(&self) -> usize {
        let nodes = self.stack.capacity() + self.path.capacity();
        nodes * (size_of_val(&self.root) + self.problem.heap_bytes())
    }

    /// Starts again from the root, under the next bound.
    #[cold]
    fn deepen(&mut self) -> Option<SearchEnd<P::State>> {
        if self.next_bound == P::Cost::MAX {
            return Some(SearchEnd::Exhausted);
        }
        self.bound = std::mem::replace(&mut self.next_bound, P::Cost::MAX);
        self.stack.push(self.root.clone());
        (self.bytes() > self.memory).then_some(SearchEnd::OutOfMemory)
    }

    /// Drops the children that may not repeat, and puts last the one that is to be taken first. Says
    /// whether there is memory for them: a cycle that costs nothing lies within any bound.
    #[cold]
    fn sift_children(&mut self) -> bool {
        let nearest = match self.plan.repeats {
            Repeats::Always => 0,
            Repeats::Forward => 2,
            _ => usize::MAX,
        };
        self.children.retain(|child| self.path.iter().rev().take(nearest).all(|node| node.state != *child));
        if self.plan.ties.favour_first_child() {
            self.children.reverse();
        }
        self.bytes() <= self.memory
    }

    #[inline(always)]
    fn step_cost(&self, from: &P::State, to: &P::State) -> P::Cost {
        if P::HAS_COSTS && self.is_informed { self.problem.step_cost(from, to) } else { P::Cost::ONE }
    }
}

impl<P: SearchProblem> Search<P::State> for Deepening<P> {
    #[inline(always)]
    fn step(&mut self, mut log: Log<P::State>) -> Option<SearchEnd<P::State>> {
        if self.stack.is_empty() {
            if let Some(ending) = self.deepen() {
                return Some(ending);
            }
            log.tell(|| SearchEvent::Restarted { bound: self.bound.figure() });
        }
        let taken = self.stack.pop()?;
        let (depth, h) = (taken.depth, taken.h);
        self.path.truncate(depth as usize);
        let mut g = P::Cost::from(depth);
        if P::HAS_COSTS {
            self.spent.truncate(depth as usize);
            if let Some((parent, &spent)) = self.path.last().zip(self.spent.last()) {
                g = spent + self.step_cost(&parent.state, &taken.state);
            }
            self.spent.push(g);
        }
        let state = &self.path.push_mut(taken).state;
        let is_informed = self.is_informed;
        let costs =
            |g: P::Cost, h: P::Cost| Costs { g: Some(g.figure()), h: is_informed.then(|| h.figure()) };
        log.expanded(state, || costs(g, h));
        self.measures.max_depth = self.measures.max_depth.max(depth);
        if (!P::IS_ADMISSIBLE || h == P::Cost::default()) && self.problem.is_goal(state) {
            log.tell(|| SearchEvent::Ended(Some(state.clone())));
            return Some(SearchEnd::Found(self.path.iter().map(|node| node.state.clone()).collect()));
        }

        self.measures.expand(&*self.problem, state, &mut self.children);
        if (P::HAS_COSTS || !self.is_plain) && !self.sift_children() {
            return Some(SearchEnd::OutOfMemory);
        }
        log.tell(|| SearchEvent::Generated(Vec::new()));
        let (node, above) = self.path.split_last()?;
        let parent = above.last().filter(|_| self.is_plain);
        for state in self.children.drain(..) {
            if parent.is_some_and(|parent| parent.state == state) {
                continue;
            }
            let (mut step, mut child_h) = (P::Cost::ONE, P::Cost::default());
            if is_informed {
                step = self.problem.step_cost(&node.state, &state);
                child_h = self.problem.heuristic_after(&node.state, h, &state);
            }
            let f = g + step + child_h;
            log.child(self.plan.ties.favour_first_child(), || Child {
                state: state.clone(),
                costs: costs(g + step, child_h),
                fate: if f > self.bound { Fate::OverBound } else { Fate::Added },
                priority: [-(self.stack.len() as f64), 0.0, 0.0],
            });
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
            } else {
                self.stack.push(Stacked { state, depth: depth + 1, h: child_h });
            }
        }
        None
    }

    fn measures(&self) -> Measures {
        Measures {
            frontier: self.stack.len(),
            peak_bytes: self.bytes(),
            at_least: self.bound.whole(),
            ..self.measures
        }
    }
}
