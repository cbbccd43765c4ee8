//! `Heuristic`: it must be admissible and consistent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::check::{AnyExam, Check, Exam};
use crate::engine::seeded;
use crate::external::python::{Role, Script};
use crate::games::python_problem::{PythonProblem, Solvable, exceeds, figure, too_high};
use crate::jobs::YieldEvery;
use crate::words::{Phrase, phrase};

/// Enough to list the 8-puzzle, and the largest board that is worth the attempt.
const MOST_LISTED: usize = 200_000;
const MOST_LISTED_ITEMS: usize = 5_000_000;
const SAMPLED_WALKS: usize = 400;
const LONGEST_WALK: usize = 30;
/// The time allowed is for this many states.
const STATES_A_REQUEST: usize = 10_000;

pub(super) async fn exam<P: Solvable>(
    start: P,
    inconsistent: f64,
    seed: u64,
) -> Result<Box<dyn AnyExam>, Phrase> {
    let (graph, is_whole) = match Graph::listed(&start).await {
        Some(graph) => (graph, true),
        None => (Graph::sampled(&start, &start.solution(false).await?.unwrap_or_default(), seed), false),
    };
    let costs = graph.costs_to_goal();
    // The nearest first, since the simplest example teaches most. Where no goal can be reached, any guess is right.
    let mut order: Vec<_> = (0..graph.nodes.len()).filter(|&node| costs[node] != u32::MAX).collect();
    if order.is_empty() {
        return Err(phrase!("exam-needs-solution"));
    }
    order.sort_by_key(|&node| costs[node]);
    let request = |nodes: &[usize]| {
        let states: Vec<_> = nodes.iter().map(|&node| graph.nodes[node].position.state()).collect();
        let states = serde_json::to_string(&states).expect("text and numbers always serialise");
        format!(r#"{{"estimate":{{"problem":{},"states":{states}}}}}"#, start.problem())
    };
    let requests = order.chunks(STATES_A_REQUEST).map(request).collect();
    Ok(Box::new(Heuristic { graph, costs, order, requests, is_whole, inconsistent }))
}

struct Heuristic<P: PythonProblem> {
    graph: Graph<P>,
    /// From each node to a goal, within the graph. In a sample the true cost may be less.
    costs: Vec<u32>,
    order: Vec<usize>,
    requests: Vec<String>,
    is_whole: bool,
    /// The credit for one that is only admissible.
    inconsistent: f64,
}

impl<P: PythonProblem> Exam for Heuristic<P> {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let mut kit = Script { role: Some(Role::Heuristic), ..script }.start().await?;
        let (nodes, mut h) = (&self.graph.nodes, vec![f64::NAN; self.costs.len()]);
        let start = &nodes[0].position;
        let fault_at = |node, remark| Ok(Check::at(start, &self.graph.moves_to(node), Err(remark)));
        for (asked, request) in self.order.chunks(STATES_A_REQUEST).zip(&self.requests) {
            let answer = kit.ask(request).await;
            answer.fault.map_or(Ok(()), Err)?;
            for (place, &node) in asked.iter().enumerate() {
                h[node] = answer.estimates.get(place).copied().flatten().unwrap_or(f64::MAX);
                if exceeds(h[node], self.costs[node].into()) {
                    return fault_at(node, too_high(start, h[node], self.costs[node]));
                } else if exceeds(0.0, h[node]) {
                    return fault_at(node, phrase!("exam-negative", h = figure(h[node])));
                }
            }
        }
        for &node in &self.order {
            let falls = |&&(_, next, cost): &&(_, usize, u32)| exceeds(h[node], h[next] + f64::from(cost));
            if let Some(&(action, next, cost)) = nodes[node].steps.iter().find(falls) {
                let (name, [here, there]) =
                    (nodes[node].position.move_name(action), [node, next].map(|at| figure(h[at])));
                let remark = phrase!("exam-inconsistent", here, move = name, there, cost);
                return fault_at(node, remark).map(|check: Check| check.with_credit(self.inconsistent));
            }
        }
        let which = if self.is_whole { "all" } else { "sample" };
        Ok(Check::passed(phrase!("exam-heuristic-holds", states = self.order.len(), which)))
    }
}

/// States that can be reached from the first, and steps between them.
struct Graph<P: PythonProblem> {
    nodes: Vec<Sampled<P>>,
    numbers: FxHashMap<P::State, usize>,
}

struct Sampled<P: PythonProblem> {
    position: P,
    /// How it was first reached.
    parent: Option<(usize, P::Move)>,
    /// Each move, where it leads and what it costs. Empty until it is expanded.
    steps: Vec<(P::Move, usize, u32)>,
}

impl<P: PythonProblem> Graph<P> {
    fn new(start: &P) -> Self {
        let nodes = vec![Sampled { position: start.clone(), parent: None, steps: Vec::new() }];
        Self { nodes, numbers: FxHashMap::from_iter([(start.state(), 0)]) }
    }

    /// Every state, unless there are too many.
    async fn listed(start: &P) -> Option<Self> {
        let most = MOST_LISTED.min(MOST_LISTED_ITEMS / json!(start.state()).as_array()?.len());
        let (mut graph, mut pace, mut next) = (Self::new(start), YieldEvery::new(512), 0);
        while next < graph.nodes.len() && graph.nodes.len() <= most {
            graph.expand(next);
            next += 1;
            pace.turn().await;
        }
        (next == graph.nodes.len()).then_some(graph)
    }

    /// A solution, and random walks away from it. Half of them leave from its last steps.
    fn sampled(start: &P, solution: &[P::Move], seed: u64) -> Self {
        let (mut graph, mut rng, mut path) = (Self::new(start), seeded(seed), vec![0]);
        for action in solution {
            let step = graph.expand(path[path.len() - 1]).iter().find(|step| step.0 == *action);
            path.extend(step.map(|step| step.1));
        }
        for walk in 0..SAMPLED_WALKS {
            let reach = if walk % 2 == 0 { path.len() } else { path.len().min(4) };
            let mut node = path[path.len() - 1 - rng.below(reach)];
            for _ in 0..LONGEST_WALK {
                node = graph.expand(node).choose(&mut rng).map_or(node, |step| step.1);
            }
        }
        graph
    }

    fn expand(&mut self, node: usize) -> &[(P::Move, usize, u32)] {
        if self.nodes[node].steps.is_empty() {
            for action in self.nodes[node].position.legal_moves() {
                let position = self.nodes[node].position.after(action);
                let (cost, next) =
                    (position.cost(), *self.numbers.entry(position.state()).or_insert(self.nodes.len()));
                if next == self.nodes.len() {
                    self.nodes.push(Sampled { position, parent: Some((node, action)), steps: Vec::new() });
                }
                self.nodes[node].steps.push((action, next, cost));
            }
        }
        &self.nodes[node].steps
    }

    /// Dijkstra's algorithm, back from the goals. Every step of these games can be taken back.
    fn costs_to_goal(&self) -> Vec<u32> {
        let mut neighbours = vec![Vec::new(); self.nodes.len()];
        for (node, Sampled { steps, .. }) in self.nodes.iter().enumerate() {
            for &(_, next, _) in steps {
                neighbours[node].push(next);
                neighbours[next].push(node);
            }
        }
        let goals = (0..self.nodes.len()).filter(|&node| self.nodes[node].position.is_over());
        let mut frontier: BinaryHeap<_> = goals.map(|goal| Reverse((0, goal))).collect();
        let mut costs = vec![u32::MAX; self.nodes.len()];
        while let Some(Reverse((cost, node))) = frontier.pop() {
            if costs[node] == u32::MAX {
                costs[node] = cost;
                let unsettled = neighbours[node].iter().filter(|&&before| costs[before] == u32::MAX);
                frontier.extend(
                    unsettled.map(|&before| Reverse((cost + self.nodes[node].position.cost(), before))),
                );
            }
        }
        costs
    }

    fn moves_to(&self, node: usize) -> Vec<P::Move> {
        let steps = std::iter::successors(self.nodes[node].parent, |&(parent, _)| self.nodes[parent].parent);
        let mut moves: Vec<_> = steps.map(|(_, action)| action).collect();
        moves.reverse();
        moves
    }
}
