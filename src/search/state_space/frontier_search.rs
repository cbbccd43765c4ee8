//! Breadth-first, depth-first, uniform-cost, greedy and A* search. They are one loop, and differ only
//! in the node that they take from the frontier.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{
    Cost, GoalTest, Measures, NodeIndex, Plan, Reached, Repeats, Search, SearchEnd, SearchProblem, Strategy,
    Ties,
};
use crate::search::trace::{Child, Costs, Fate, Log, SearchEvent};

/// A place on the frontier. The greatest is taken first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting<C> {
    priority: Reverse<C>,
    tie: Reverse<C>,
    /// The node's index, inverted if the lowest is to go first.
    key: u32,
}

pub(super) trait Frontier<C>: Default + Send + 'static {
    /// Whether it goes by priority. A queue or a stack keeps only the key.
    const SORTS: bool;
    const ENTRY_BYTES: usize;

    fn add(&mut self, waiting: Waiting<C>);

    fn take(&mut self, is_stack: bool) -> Option<Waiting<C>>;

    fn size(&self) -> usize;
}

impl<C: Cost> Frontier<C> for VecDeque<u32> {
    const SORTS: bool = false;
    const ENTRY_BYTES: usize = size_of::<u32>();

    #[inline(always)]
    fn add(&mut self, waiting: Waiting<C>) {
        self.push_back(waiting.key);
    }

    #[inline(always)]
    fn take(&mut self, is_stack: bool) -> Option<Waiting<C>> {
        let key = if is_stack { self.pop_back() } else { self.pop_front() }?;
        Some(Waiting { key, ..Waiting::default() })
    }

    fn size(&self) -> usize {
        self.len()
    }
}

impl<C: Cost> Frontier<C> for BinaryHeap<Waiting<C>> {
    const SORTS: bool = true;
    const ENTRY_BYTES: usize = size_of::<Waiting<C>>();

    #[inline(always)]
    fn add(&mut self, waiting: Waiting<C>) {
        self.push(waiting);
    }

    #[inline(always)]
    fn take(&mut self, _: bool) -> Option<Waiting<C>> {
        self.pop()
    }

    fn size(&self) -> usize {
        self.len()
    }
}

pub(super) struct FrontierSearch<P: SearchProblem, R, F> {
    problem: Arc<P>,
    plan: Plan,
    is_stack: bool,
    is_informed: bool,
    /// Whether its priority includes g, so that a cheaper way to a node matters.
    counts_g: bool,
    is_exact: bool,
    memory: usize,
    reached: R,
    frontier: F,
    /// Only under [`Repeats::Unexpanded`].
    closed: FxHashSet<NodeIndex>,
    /// Counts the nodes added, if ties go by age.
    clock: u32,
    children: Vec<P::State>,
    measures: Measures,
}

impl<P: SearchProblem, R: Reached<P>, F: Frontier<P::Cost>> FrontierSearch<P, R, F> {
    /// Turns a node's index into its key, and back.
    const FLIP: u32 = if R::HIGHEST_FIRST { 0 } else { u32::MAX };

    pub fn new(plan: Plan, problem: Arc<P>, start: P::State, memory: usize) -> Self {
        // With no weight, h must not even break ties.
        let is_informed = plan.strategy.is_informed() && plan.weight > 0;
        let h = if is_informed { problem.heuristic(&start) } else { P::Cost::default() };
        let (reached, root) = R::with_start(&problem, start, F::ENTRY_BYTES);
        let mut search = Self {
            problem,
            plan,
            is_stack: plan.strategy == Strategy::DepthFirst,
            is_informed,
            counts_g: matches!(plan.strategy, Strategy::UniformCost | Strategy::AStar),
            is_exact: plan.finds_shortest(),
            memory,
            reached,
            frontier: F::default(),
            closed: FxHashSet::default(),
            clock: 0,
            children: Vec::new(),
            measures: Measures { at_least: h.whole(), ..Measures::default() },
        };
        search.enqueue(root, P::Cost::default(), h);
        search
    }

    #[inline(always)]
    fn weighted(&self, h: P::Cost) -> P::Cost {
        if self.plan.weight == 100 { h } else { h.percent(self.plan.weight) }
    }

    #[inline(always)]
    fn enqueue(&mut self, node: NodeIndex, g: P::Cost, h: P::Cost) -> Waiting<P::Cost> {
        let mut waiting = Waiting { key: node ^ Self::FLIP, ..Waiting::default() };
        if F::SORTS {
            waiting.priority.0 = if self.counts_g { g + self.weighted(h) } else { h };
            waiting.tie.0 = if self.plan.ties == Ties::Estimate { h } else { self.tie(node).into() };
        }
        self.frontier.add(waiting);
        waiting
    }

    #[cold]
    fn tie(&mut self, node: NodeIndex) -> u32 {
        self.clock = self.clock.wrapping_add(1);
        match self.plan.ties {
            Ties::Name => self.problem.rank(self.reached.state(node).borrow()),
            Ties::Newest => !self.clock,
            _ => self.clock,
        }
    }

    /// The next node, with its h. It passes over the places of nodes that were since added again.
    #[inline(always)]
    fn take(&mut self) -> Option<(NodeIndex, P::Cost)> {
        loop {
            let Waiting { priority, tie, key } = self.frontier.take(self.is_stack)?;
            let (node, mut h) = (key ^ Self::FLIP, tie.0);
            if F::SORTS && self.plan.ties != Ties::Estimate {
                let state = self.reached.state(node);
                h = if self.is_informed {
                    self.problem.heuristic(state.borrow())
                } else {
                    P::Cost::default()
                };
            }
            let is_dearer =
                F::SORTS && self.counts_g && priority.0 != self.reached.g(node) + self.weighted(h);
            if !is_dearer && (self.plan.repeats != Repeats::Unexpanded || self.close(node)) {
                return Some((node, h));
            }
        }
    }

    /// Says whether the node was still open.
    #[cold]
    fn close(&mut self, node: NodeIndex) -> bool {
        self.closed.insert(node)
    }

    /// The node that joins the frontier, if any does, when a `known` state is reached again.
    #[inline(always)]
    fn repeat(&mut self, known: NodeIndex, parent: NodeIndex, g: P::Cost) -> Option<(NodeIndex, Fate)> {
        let is_cheaper = F::SORTS && self.counts_g && g < self.reached.g(known);
        if self.plan.repeats == Repeats::Cheaper && !is_cheaper {
            return None;
        }
        self.admit_again(known, parent, g, is_cheaper)
    }

    #[inline(never)]
    fn admit_again(
        &mut self,
        known: NodeIndex,
        parent: NodeIndex,
        g: P::Cost,
        is_cheaper: bool,
    ) -> Option<(NodeIndex, Fate)> {
        let is_among_ancestors = |nearest| {
            self.reached
                .ancestry(parent)
                .take(nearest)
                .any(|state| state == *self.reached.state(known).borrow())
        };
        let is_admitted = match self.plan.repeats {
            Repeats::Never => false,
            Repeats::Cheaper => is_cheaper,
            Repeats::Unexpanded => (is_cheaper || self.is_stack) && !self.closed.contains(&known),
            Repeats::Acyclic => !is_among_ancestors(usize::MAX),
            Repeats::Forward => !is_among_ancestors(2),
            Repeats::Always => true,
        };
        if !is_admitted {
            None
        } else if self.plan.repeats.is_tree_search() {
            Some((self.reached.add_copy(known, parent, g)?, Fate::Added))
        } else {
            self.reached.set_parent(known, parent, g);
            Some((known, Fate::Replaces))
        }
    }

    /// The first child that is a goal. Those after it are never made.
    #[cold]
    fn goal_among_children(&mut self) -> Option<P::State> {
        let place = self.children.iter().position(|child| self.problem.is_goal(child))?;
        self.measures.generated -= (self.children.len() - place - 1) as u64;
        self.children.truncate(place + 1);
        self.children.last().cloned()
    }

    fn costs(&self, g: P::Cost, h: P::Cost) -> Costs {
        Costs { g: Some(g.figure()), h: self.is_informed.then(|| self.weighted(h).figure()) }
    }

    fn priority(&self, Waiting { priority, tie, key }: Waiting<P::Cost>) -> [f64; 3] {
        match (F::SORTS, self.is_stack) {
            (true, _) => [priority.0.figure(), tie.0.figure(), -f64::from(key)],
            (_, true) => [-(self.frontier.size() as f64), 0.0, 0.0],
            _ => [0.0; 3],
        }
    }
}

impl<P: SearchProblem, R: Reached<P>, F: Frontier<P::Cost>> Search<P::State> for FrontierSearch<P, R, F> {
    #[inline(always)]
    fn step(&mut self, mut log: Log<P::State>) -> Option<SearchEnd<P::State>> {
        let Some((node, h)) = self.take() else { return Some(SearchEnd::Exhausted) };
        let (state, g) = (self.reached.state(node).borrow().clone(), self.reached.g(node));
        log.expanded(&state, || self.costs(g, h));
        self.measures.max_depth = self.measures.max_depth.max(g.whole());
        if F::SORTS && self.is_exact {
            self.measures.at_least = (g + self.weighted(h)).whole();
        }
        if self.problem.is_goal(&state) {
            log.tell(|| SearchEvent::Ended(Some(state)));
            return Some(SearchEnd::Found(self.reached.path_to(node)));
        }

        self.measures.expand(&*self.problem, &state, &mut self.children);
        let goal = if self.plan.goal_test == GoalTest::Generated { self.goal_among_children() } else { None };
        if !self.reached.make_room(self.children.len(), self.memory) {
            return Some(SearchEnd::OutOfMemory);
        }
        let is_reversed = !F::SORTS && self.is_stack && self.plan.ties.favour_first_child();
        if is_reversed {
            self.children.reverse();
        }
        log.tell(|| SearchEvent::Generated(Vec::new()));
        let mut children = std::mem::take(&mut self.children);
        for child in children.drain(..) {
            let g = g + if F::SORTS { self.problem.step_cost(&state, &child) } else { P::Cost::ONE };
            let added = match self.reached.add(child, node, g) {
                Ok(new) => Some((new, Fate::Added)),
                Err(known) => self.repeat(known, node, g),
            };
            let Some((added, fate)) = added else { continue };
            let h = match F::SORTS && self.is_informed {
                true => self.problem.heuristic_after(&state, h, self.reached.state(added).borrow()),
                false => P::Cost::default(),
            };
            let waiting = self.enqueue(added, g, h);
            log.child(is_reversed, || Child {
                state: self.reached.state(added).borrow().clone(),
                costs: self.costs(g, h),
                fate,
                priority: self.priority(waiting),
            });
        }
        self.children = children;
        let goal = goal?;
        log.tell(|| SearchEvent::Ended(Some(goal.clone())));
        Some(SearchEnd::Found(self.reached.path_to(node).into_iter().chain([goal]).collect()))
    }

    fn tidy(&mut self) -> bool {
        self.reached.tidy(self.memory)
    }

    fn measures(&self) -> Measures {
        let at_least =
            if !F::SORTS && self.is_exact { self.measures.max_depth } else { self.measures.at_least };
        Measures {
            frontier: self.frontier.size(),
            peak_bytes: self.reached.peak_bytes(),
            at_least,
            ..self.measures
        }
    }
}
