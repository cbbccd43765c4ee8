//! Follows somebody's order of expansion on a graph, and finds where it leaves an algorithm.
//!
//! No one order is the right one. Each expansion need only be among the best on the frontier that
//! the earlier ones left, so any ties and any order of successors pass.

use std::collections::{BTreeMap, BTreeSet};

use crate::class::question::Algorithm;
use crate::games::graph::Graph;
use crate::games::python_problem::exceeds;

/// How a node on the frontier was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Way {
    pub steps: u32,
    pub g: f64,
    pub h: f64,
    last_step: f64,
    parent_h: f64,
    /// Of every node after the start.
    summed_h: f64,
    /// The expansion that found it, counted from 1.
    found_by: usize,
}

/// Which of two ways to a node stays on the frontier.
#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Better,
    First,
    Latest,
}

/// A search, right or wrong.
#[derive(Clone, Copy)]
struct Method {
    /// The lowest goes first.
    rank: fn(&Way) -> f64,
    keeps: Keeps,
    /// Whether it may end as soon as it has seen a goal.
    stops_on_sight: bool,
}

/// The ways of writing an algorithm that differ by more than ties.
fn methods(algorithm: Algorithm) -> Vec<Method> {
    let method = |rank, stops_on_sight| Method { rank, keeps: Keeps::Better, stops_on_sight };
    match algorithm {
        Algorithm::Dfs => {
            // The second marks a node as it is pushed, so a later sight of it does not lift it.
            let newest = method(|way| -(way.found_by as f64), true);
            vec![newest, Method { keeps: Keeps::First, ..newest }]
        }
        Algorithm::Bfs => vec![method(|way| way.steps.into(), true)],
        Algorithm::Ucs => vec![method(|way| way.g, false)],
        Algorithm::Greedy => vec![method(|way| way.h, true)],
        Algorithm::AStar => vec![method(|way| way.g + way.h, false)],
    }
}

/// A classic mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    Another(Algorithm),
    /// With the name of its message.
    Named(&'static str),
}

fn mistakes(algorithm: Algorithm) -> Vec<(Mistake, Method)> {
    let right = methods(algorithm)[0];
    let ranks = |name, rank| (Mistake::Named(name), Method { rank, ..right });
    let mut known = match algorithm {
        Algorithm::Ucs => vec![ranks("last-step", |way| way.last_step)],
        Algorithm::AStar => vec![
            ranks("last-step", |way| way.last_step + way.h),
            ranks("steps", |way| f64::from(way.steps) + way.h),
            ranks("heavy-h", |way| way.g + 1.5 * way.h),
            ranks("heavy-h", |way| way.g + 2.0 * way.h),
            ranks("heavy-h", |way| way.g + 3.0 * way.h),
            ranks("summed-h", |way| way.g + way.summed_h),
            ranks("parent-h", |way| way.g + way.parent_h),
        ],
        _ => Vec::new(),
    };
    if !right.stops_on_sight {
        known.extend([
            (Mistake::Named("on-sight"), Method { stops_on_sight: true, ..right }),
            (Mistake::Named("first-way"), Method { keeps: Keeps::First, ..right }),
            (Mistake::Named("latest-way"), Method { keeps: Keeps::Latest, ..right }),
        ]);
    }
    // A search that was given no h cannot be mistaken for one that uses it.
    let others = Algorithm::ALL.into_iter().filter(|other| algorithm.is_informed() || !other.is_informed());
    for other in others.filter(|&other| other != algorithm) {
        known.extend(methods(other).into_iter().map(|method| (Mistake::Another(other), method)));
    }
    known
}

/// What a search did: the nodes that it expanded, and the goal that its route ends at, if it gave one.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub expanded: &'a [u32],
    pub goal: Option<u32>,
}

/// A node, and the way to it.
pub(super) type FrontierEntry = (u32, Way);

pub(super) enum Departure {
    /// A node that no earlier expansion had found.
    Unreached(u32),
    Again(u32),
    /// The node that it took, and a better one.
    PassesOver(Box<[FrontierEntry; 2]>),
}

/// The way to its goal, if it has one. The error has the number of expansions that were right.
pub(super) fn follow(
    graph: &Graph,
    algorithm: Algorithm,
    run: Run,
) -> Result<Option<Way>, (usize, Departure)> {
    let outcomes = methods(algorithm).into_iter().rev().map(|method| method.follow(graph, run));
    outcomes
        .max_by_key(|outcome| outcome.as_ref().err().map_or(usize::MAX, |&(right, _)| right))
        .expect("each has a method")
}

/// The mistakes that would give just this run.
pub(super) fn explain(graph: &Graph, algorithm: Algorithm, run: Run) -> Vec<Mistake> {
    let fitting = mistakes(algorithm).into_iter().filter(|(_, method)| method.follow(graph, run).is_ok());
    let mut mistakes: Vec<_> = fitting.map(|(mistake, _)| mistake).collect();
    mistakes.dedup();
    mistakes
}

impl Method {
    fn follow(self, graph: &Graph, run: Run) -> Result<Option<Way>, (usize, Departure)> {
        let mut frontier =
            BTreeMap::from([(graph.start, Way { h: graph.estimate(graph.start), ..Way::default() })]);
        // A better way leaves a stale copy behind, and to expand that one too does no harm.
        let (mut expanded, mut stale) = (BTreeSet::new(), Vec::new());
        for (done, &node) in run.expanded.iter().enumerate() {
            if expanded.contains(&node) {
                stale.remove(
                    stale.iter().position(|&copy| copy == node).ok_or((done, Departure::Again(node)))?,
                );
                continue;
            }
            let way = self.take(&frontier, node).map_err(|departure| (done, departure))?;
            // A goal stays where it is, so that to search on past it is to pass it over.
            if !graph.is_goal(node) {
                frontier.remove(&node);
                expanded.insert(node);
            }
            for (child, cost) in graph.successors(node).filter(|(child, _)| !expanded.contains(child)) {
                let h = graph.estimate(child);
                let new = Way {
                    steps: way.steps + 1,
                    g: way.g + cost,
                    h,
                    last_step: cost,
                    parent_h: way.h,
                    summed_h: way.summed_h + h,
                    found_by: done + 1,
                };
                let old = frontier.entry(child).or_insert(new);
                let is_better = exceeds((self.rank)(old), (self.rank)(&new));
                stale.extend(is_better.then_some(child));
                if self.keeps == Keeps::Latest || self.keeps == Keeps::Better && is_better {
                    *old = new;
                }
            }
        }
        let Some(goal) = run.goal else { return Ok(None) };
        match self.take(&frontier, goal) {
            Err(Departure::PassesOver(both)) if self.stops_on_sight => Ok(Some(both[0].1)),
            taken => taken.map(Some).map_err(|departure| (run.expanded.len(), departure)),
        }
    }

    fn take(self, frontier: &BTreeMap<u32, Way>, node: u32) -> Result<Way, Departure> {
        let way = *frontier.get(&node).ok_or(Departure::Unreached(node))?;
        let waiting = frontier.iter().map(|(&node, &way)| (node, way));
        let best = waiting.min_by(|one, other| (self.rank)(&one.1).total_cmp(&(self.rank)(&other.1)));
        match best.filter(|best| exceeds((self.rank)(&way), (self.rank)(&best.1))) {
            Some(better) => Err(Departure::PassesOver(Box::new([(node, way), better]))),
            None => Ok(way),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;
    use crate::games::graph::{Ends, GraphLevel};

    /// Every order with no repeats that passes, found by trying them all.
    fn allowed(edges: &str, algorithm: Algorithm) -> Vec<String> {
        let ron = format!(r#"Graph(edges: [{edges}], start: "S", goals: ["G"])"#);
        let graph = GraphLevel::read(&Source::decode("a.ron", ron.as_bytes()).unwrap(), &Ends::default())
            .unwrap()
            .graph;
        let (mut orders, mut passed) = (vec![Vec::new()], Vec::new());
        while let Some(order) = orders.pop() {
            if follow(&graph, algorithm, Run { expanded: &order, goal: Some(graph.goals[0]) }).is_ok() {
                passed.push(order.iter().map(|&node| graph.name(node)).collect::<String>());
            }
            let left =
                (0..graph.names.len() as u32).filter(|node| !order.contains(node) && !graph.is_goal(*node));
            orders.extend(left.map(|node| [&order[..], &[node]].concat()).collect::<Vec<_>>());
        }
        passed.sort();
        passed
    }

    #[test]
    fn just_the_orders_that_an_algorithm_allows_pass() {
        let edges = r#"("S", "A", 1), ("S", "B", 1), ("A", "C", 1), ("B", "G", 2)"#;
        assert_eq!(allowed(edges, Algorithm::Dfs), ["SACB", "SB"]);
        assert_eq!(allowed(edges, Algorithm::Bfs), ["SAB", "SABC", "SB", "SBA", "SBAC"]);
        assert_eq!(allowed(edges, Algorithm::Ucs), ["SABC", "SBAC"]);
        // From A, recursion must go to B. A stack that marked B when it pushed it may come to D first.
        let edges = r#"("S", "A", 1), ("S", "B", 1), ("S", "D", 1), ("A", "B", 1), ("D", "G", 1)"#;
        assert_eq!(allowed(edges, Algorithm::Dfs), ["SABD", "SAD", "SBAD", "SBD", "SD"]);
    }
}
