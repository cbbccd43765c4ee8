//! Turns events into a trace.

use std::cmp::Ordering;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{
    Algorithm, Child, Costs, Fate, Figures, NodeId, SearchEvent, Status, StepKind, Trace, TraceNode,
    TraceStep, Turn,
};

/// A trace is full at this many nodes, or steps. The search may go on, and is still counted.
const MOST_NODES: usize = 50_000;
const MOST_STEPS: usize = 200_000;

pub(crate) struct TraceRecorder<S> {
    trace: Trace,
    /// Each node's state, and the least and the most that its finished children say it is worth.
    states: Vec<S>,
    ranges: Vec<[f64; 2]>,
    /// The nodes of the present tree that hold each state, oldest first.
    holders: FxHashMap<S, Vec<NodeId>>,
    /// The children that each open position has still to try.
    untried: FxHashMap<NodeId, Vec<NodeId>>,
    current: NodeId,
    work: u64,
}

impl<S: Clone + Eq + Hash> TraceRecorder<S> {
    pub fn new(algorithm: Algorithm, root: S) -> Self {
        let trace = Trace {
            algorithm,
            nodes: Vec::new(),
            steps: Vec::new(),
            is_cut_short: false,
            rounds: Vec::new(),
        };
        let (holders, untried) = Default::default();
        let mut recorder =
            Self { trace, states: Vec::new(), ranges: Vec::new(), holders, untried, current: 0, work: 0 };
        recorder.foresee(root, None);
        if algorithm.seeks_goal() {
            recorder.trace.nodes[0]
                .history
                .push((0, Figures { status: Status::Waiting, ..Figures::default() }));
        }
        recorder
    }

    /// Shows a node from the start. Call it before any event.
    pub fn foresee(&mut self, state: S, parent: Option<&S>) {
        let parent = parent.and_then(|parent| self.holder(parent));
        let node = self.add(state, parent, Costs::default());
        self.trace.nodes[node].born = 0;
    }

    /// Says who moves at a foreseen node. Otherwise MAX moves at the root, and the players take turns.
    pub fn set_turn(&mut self, state: &S, turn: Turn) {
        if let Some(node) = self.holder(state) {
            self.trace.nodes[node].turn = turn;
        }
    }

    pub fn is_full(&self) -> bool {
        self.trace.nodes.len() >= MOST_NODES || self.trace.steps.len() >= MOST_STEPS
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Counts work that was done with no events, once the trace was full.
    pub fn set_work(&mut self, work: u64) {
        self.work = work;
    }

    /// The trace, and the state of each of its nodes.
    pub fn finish(self) -> (Trace, Vec<S>) {
        (self.trace, self.states)
    }

    /// The same, for a search that did so much `work` in all, and may not have told of its end.
    pub fn finish_after(mut self, work: u64) -> (Trace, Vec<S>) {
        self.trace.is_cut_short |= self.is_full();
        self.work = work;
        match self.trace.steps.last_mut().filter(|step| step.kind == StepKind::Ended) {
            Some(end) => end.work = work,
            None => self.record(SearchEvent::Ended(None)),
        }
        self.finish()
    }

    pub fn record(&mut self, event: SearchEvent<S>) {
        self.work += u64::from(match event {
            SearchEvent::Expanded { .. } => self.trace.algorithm == Algorithm::OutsideGame,
            SearchEvent::Generated(_) => true,
            SearchEvent::Visited { .. } | SearchEvent::Scored { .. } | SearchEvent::Credited(_) => true,
            _ => false,
        });
        if self.is_full() && !matches!(event, SearchEvent::Ended(_)) {
            self.trace.is_cut_short = true;
            return;
        }
        let kind = self.apply(event);
        self.trace.steps.push(TraceStep { node: self.current, kind, work: self.work });
    }

    fn apply(&mut self, event: SearchEvent<S>) -> StepKind {
        match event {
            SearchEvent::Expanded { state, parent, costs } => {
                if self.latest(self.current).status == Status::Open {
                    self.mark(self.current, Status::Done);
                }
                self.enter(state, parent);
                self.trace.nodes[self.current].costs = costs;
                StepKind::Took
            }
            SearchEvent::Generated(children) => self.generate(children),
            SearchEvent::Dropped(states) => {
                for state in &states {
                    if let Some(node) = self.unvisited(state, None) {
                        self.mark(node, Status::Skipped);
                    }
                }
                StepKind::Dropped { count: states.len() }
            }
            SearchEvent::Restarted { bound } => {
                if !self.trace.steps.is_empty() {
                    self.holders.clear();
                    self.current = self.add(self.states[0].clone(), None, self.trace.nodes[0].costs);
                    self.mark(self.current, Status::Waiting);
                    self.trace.rounds.push((self.moment(), self.current));
                }
                StepKind::Restarted { bound }
            }
            SearchEvent::Goals(states) => {
                for state in states {
                    let root = self.add(state, None, Costs { g: Some(0.0), h: None });
                    self.mark(root, Status::Waiting);
                }
                StepKind::Goals
            }
            SearchEvent::Met(state) => {
                for end in self.holders.get(&state).cloned().unwrap_or_default() {
                    self.choose(end);
                    self.current = end;
                }
                StepKind::Met
            }
            SearchEvent::Visited { state, parent, window, children } => {
                self.enter(state, parent);
                self.change(self.current, |figures| figures.window = window);
                let worst = if self.is_max(self.current) { f64::MIN } else { f64::MAX };
                self.ranges[self.current] = [worst; 2];
                let parent = Some(self.current);
                let children = children.into_iter().map(|child| {
                    self.unvisited(&child, None).unwrap_or_else(|| self.add(child, parent, Costs::default()))
                });
                let children = children.collect();
                self.untried.insert(self.current, children);
                StepKind::Visited
            }
            SearchEvent::Scored { state, parent, value } => {
                self.enter(state, parent);
                (self.trace.nodes[self.current].is_leaf, self.ranges[self.current]) = (true, [value; 2]);
                self.change(self.current, |figures| figures.value = Some((value, Ordering::Equal)));
                StepKind::Scored
            }
            SearchEvent::BackedUp { value, window } => {
                let child = self.current;
                self.mark(child, Status::Done);
                self.current = self.trace.nodes[child].parent.unwrap_or(child);
                let relation = self.back_up(child, value);
                self.change(self.current, |figures| {
                    (figures.value, figures.window) = (relation.map(|relation| (value, relation)), window)
                });
                StepKind::BackedUp { child }
            }
            SearchEvent::Cut => {
                let skipped = self.untried.get(&self.current).cloned().unwrap_or_default();
                skipped.iter().for_each(|&child| self.mark(child, Status::Skipped));
                let is_max = self.is_max(self.current);
                self.ranges[self.current][usize::from(is_max)] = if is_max { f64::MAX } else { f64::MIN };
                StepKind::Cut { skipped: skipped.len() }
            }
            SearchEvent::Selected(state) => {
                self.current = self.holder(&state).unwrap_or(0);
                StepKind::Selected
            }
            SearchEvent::Added(child) => {
                let is_new = child.is_some();
                if let Some(child) = child {
                    self.current = self.add(child, Some(self.current), Costs::default());
                    self.mark(self.current, Status::Done);
                }
                StepKind::Added { is_new }
            }
            SearchEvent::Simulated { moves, result } => StepKind::Simulated { moves, result },
            SearchEvent::Suggested { state, prior } => {
                let added = self.apply(SearchEvent::Added(Some(state)));
                self.trace.nodes[self.current].prior = Some(prior);
                added
            }
            SearchEvent::Judged { value } => StepKind::Judged { value },
            SearchEvent::Credited(path) => {
                let nodes: Vec<_> = self.trace.ancestry(self.current).collect();
                for (node, (visits, mean)) in nodes.into_iter().rev().zip(path) {
                    self.change(node, |figures| {
                        (figures.status, figures.visits, figures.mean) = (Status::Done, visits, mean)
                    });
                }
                StepKind::Credited
            }
            SearchEvent::Ended(last) => {
                if let Some(last) = last.and_then(|last| self.holder(&last)) {
                    self.choose(last);
                    self.current = if self.trace.algorithm.seeks_goal() { last } else { 0 };
                }
                StepKind::Ended
            }
        }
    }

    /// Marks the way from a node's root down to it.
    fn choose(&mut self, last: NodeId) {
        for node in Vec::from_iter(self.trace.ancestry(last)) {
            self.mark(node, Status::Chosen);
        }
    }

    fn generate(&mut self, children: Vec<Child<S>>) -> StepKind {
        let (mut kept, mut over_bound, mut improved) = (0, 0, 0);
        self.mark(self.current, Status::Done);
        for Child { state, costs, fate, priority } in children {
            let is_kept = fate != Fate::OverBound;
            if let Some(dearer) = (fate == Fate::Replaces).then(|| self.unvisited(&state, None)).flatten() {
                self.mark(dearer, Status::Skipped);
                improved += 1;
            }
            let child = self.add(state, Some(self.current), costs);
            self.trace.nodes[child].priority = priority;
            self.mark(child, if is_kept { Status::Waiting } else { Status::Skipped });
            *if is_kept { &mut kept } else { &mut over_bound } += 1;
        }
        StepKind::Generated { kept, over_bound, improved }
    }

    /// Narrows what the current node can be worth, and says how its true value compares with `value`.
    /// Part of an average says nothing.
    fn back_up(&mut self, child: NodeId, value: f64) -> Option<Ordering> {
        let (node, is_max) = (self.current, self.is_max(self.current));
        let better = if is_max { f64::max } else { f64::min };
        let [least, most] = [0, 1].map(|end| better(self.ranges[node][end], self.ranges[child][end]));
        self.ranges[node] = [least, most];
        let untried = self.untried.entry(node).or_default();
        untried.retain(|&other| other != child);
        if self.trace.nodes[node].turn == Turn::Chance {
            self.ranges[node] = [value; 2];
            return untried.is_empty().then_some(Ordering::Equal);
        }
        Some(match (least >= value, most <= value) {
            _ if !untried.is_empty() => [Ordering::Less, Ordering::Greater][usize::from(is_max)],
            (true, false) => Ordering::Greater,
            (false, true) => Ordering::Less,
            _ => Ordering::Equal,
        })
    }

    /// Makes a state's node the current one, and adds it if nothing has told of it yet.
    fn enter(&mut self, state: S, parent: Option<S>) {
        self.current = self.unvisited(&state, parent.as_ref()).unwrap_or_else(|| {
            let parent = parent.and_then(|parent| self.holder(&parent));
            self.add(state, parent, Costs::default())
        });
        self.mark(self.current, Status::Open);
    }

    /// Of the nodes that hold a state and have not been entered, the one that would be taken first.
    fn unvisited(&self, state: &S, parent: Option<&S>) -> Option<NodeId> {
        let waiting = self.holders.get(state)?.iter().copied().filter(|&node| {
            let held = self.trace.nodes[node].parent.map(|parent| &self.states[parent]);
            matches!(self.latest(node).status, Status::Unseen | Status::Waiting)
                && (parent.is_none() || parent == held)
        });
        waiting.min_by(|&one, &other| self.trace.by_priority(one, other))
    }

    /// The node that holds a state: the current one, or else the newest that was entered, or any.
    fn holder(&self, state: &S) -> Option<NodeId> {
        let rank = |&node: &NodeId| {
            (node == self.current, matches!(self.latest(node).status, Status::Open | Status::Done))
        };
        self.holders.get(state)?.iter().copied().max_by_key(rank)
    }

    fn add(&mut self, state: S, parent: Option<NodeId>, costs: Costs) -> NodeId {
        let (node, born) = (self.trace.nodes.len(), self.moment());
        let depth = parent.map_or(0, |parent| self.trace.nodes[parent].depth + 1);
        let turn = parent.map_or(Turn::Max, |parent| self.trace.nodes[parent].turn.other());
        self.trace.nodes.push(TraceNode {
            parent,
            depth,
            turn,
            costs,
            priority: [0.0; 3],
            prior: None,
            is_leaf: false,
            born,
            history: Vec::new(),
        });
        self.holders.entry(state.clone()).or_default().push(node);
        self.states.push(state);
        self.ranges.push([f64::MIN, f64::MAX]);
        node
    }

    fn mark(&mut self, node: NodeId, status: Status) {
        self.change(node, |figures| figures.status = status);
    }

    fn change(&mut self, node: NodeId, change: impl FnOnce(&mut Figures)) {
        let (mut figures, moment) = (self.latest(node), self.moment());
        change(&mut figures);
        let history = &mut self.trace.nodes[node].history;
        history.pop_if(|(changed, _)| *changed == moment);
        history.push((moment, figures));
    }

    fn latest(&self, node: NodeId) -> Figures {
        self.trace.figures(node, usize::MAX)
    }

    fn is_max(&self, node: NodeId) -> bool {
        self.trace.nodes[node].turn == Turn::Max
    }

    /// The moment that the event in hand leads to.
    pub fn moment(&self) -> usize {
        self.trace.steps.len() + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn states_and_parents_are_enough_for_a_tree() {
        let mut recorder = TraceRecorder::new(Algorithm::OutsideGame, 'a');
        for (state, parent) in [('a', None), ('b', Some('a')), ('c', Some('a')), ('d', Some('b'))] {
            recorder.record(SearchEvent::Expanded { state, parent, costs: Costs::default() });
        }
        recorder.record(SearchEvent::Ended(Some('d')));
        let (trace, states) = recorder.finish();
        assert_eq!(trace.ancestry(trace.current(4)).map(|node| states[node]).collect::<String>(), "dba");
        assert_eq!((trace.nodes_at(2), trace.work(5)), (0..2, 4));
        assert_eq!([3, 5].map(|moment| trace.figures(1, moment).status), [Status::Done, Status::Chosen]);
    }
}
