//! The graph itself, and the checks that every reader's result goes through.

use rustc_hash::FxHashMap;

use crate::files::{Located, Problem, Span};
use crate::picture::{Vec2, vec2};
use crate::search::state_space::Cost;
use crate::words::{Phrase, did_you_mean, phrase};

const LONGEST_NAME: usize = 60;
const HIGHEST_COST: f64 = 1e12;
const FARTHEST: f32 = 1e9;
/// Among more names than this, none is suggested for a misspelt one.
const MOST_SUGGESTED: usize = 30;

/// A cost or an estimate, in billionths.
pub(super) type Amount = u128;

/// A number as a cost. `written` is how its file has it.
pub(super) fn amount(number: f64, written: &str) -> Result<Amount, Phrase> {
    let exact =
        (number.trunc() as Amount).saturating_mul(Amount::ONE) + (number.fract() * 1e9).round() as Amount;
    if number < 0.0 {
        Err(phrase!("graph-negative", number = written))
    } else if !(0.0..=HIGHEST_COST).contains(&number) || exact == 0 && number > 0.0 {
        Err(phrase!("graph-out-of-range", number = written))
    } else {
        Ok(exact)
    }
}

/// Nodes are numbered in the order of their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub names: Vec<String>,
    /// Each node's successors in order, with the cheapest edge to each.
    pub(super) edges: Vec<Vec<(u32, Amount)>>,
    pub(super) h: Vec<Amount>,
    pub is_directed: bool,
    pub start: u32,
    /// In order.
    pub goals: Vec<u32>,
}

impl Graph {
    pub fn name(&self, node: u32) -> &str {
        &self.names[node as usize]
    }

    pub fn number_of(&self, name: &str) -> Option<u32> {
        self.names.binary_search_by(|known| known.as_str().cmp(name)).ok().map(|node| node as u32)
    }

    pub fn find(&self, name: &str) -> Result<u32, Phrase> {
        self.number_of(name).ok_or_else(|| {
            let unknown = phrase!("graph-no-such-node", name);
            if self.names.len() > MOST_SUGGESTED {
                return unknown;
            }
            let names: Vec<_> = self.names.iter().map(String::as_str).collect();
            phrase!("graph-no-such-node.with-hint", cause = unknown, hint = did_you_mean(name, &names))
        })
    }

    pub fn has_heuristic(&self) -> bool {
        self.h.iter().any(|&h| h > 0)
    }

    pub fn estimate(&self, node: u32) -> f64 {
        self.h[node as usize].figure()
    }

    /// Each with the cost of its edge.
    pub fn successors(&self, node: u32) -> impl Iterator<Item = (u32, f64)> {
        self.edges[node as usize].iter().map(|&(next, cost)| (next, cost.figure()))
    }

    pub fn is_goal(&self, node: u32) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    /// What the edge costs, if there is one.
    pub(super) fn edge(&self, from: u32, to: u32) -> Option<Amount> {
        let edges = &self.edges[from as usize];
        edges.binary_search_by_key(&to, |&(next, _)| next).ok().map(|place| edges[place].1)
    }

    /// Every edge in each direction that it may be taken.
    pub(super) fn arcs(&self) -> impl Iterator<Item = (u32, u32, Amount)> {
        (0..).zip(&self.edges).flat_map(|(from, edges)| edges.iter().map(move |&(to, cost)| (from, to, cost)))
    }

    pub fn cost(&self, from: u32, to: u32) -> Option<f64> {
        self.edge(from, to).map(Cost::figure)
    }

    /// Every edge once, as a file lists it.
    pub fn listed_edges(&self) -> impl Iterator<Item = (u32, u32, f64)> {
        let once = self.arcs().filter(|(from, to, _)| self.is_directed || from <= to);
        once.map(|(from, to, cost)| (from, to, cost.figure()))
    }

    /// Each node's predecessors in order, with the edge from each.
    pub(super) fn reversed(&self) -> Vec<Vec<(u32, Amount)>> {
        let mut reversed = vec![Vec::new(); self.names.len()];
        self.arcs().for_each(|(from, to, cost)| reversed[to as usize].push((from, cost)));
        reversed
    }
}

/// What a reader has found so far. Its nodes are numbered as they are met.
#[derive(Default)]
pub(super) struct GraphBuilder {
    numbers: FxHashMap<String, u32>,
    edges: Vec<(u32, u32, Amount)>,
    pub is_directed: bool,
    pub h: Vec<Located<(String, Amount)>>,
    places: Vec<Located<(String, Vec2)>>,
    pub start: Option<Located<String>>,
    pub goals: Vec<Located<String>>,
    pub problems: Vec<Problem>,
}

impl GraphBuilder {
    pub fn report(&mut self, span: &Span, cause: Phrase) {
        if self.problems.len() < crate::files::MOST_PROBLEMS {
            self.problems.push(Problem::at(span.clone(), cause));
        }
    }

    pub fn node(&mut self, name: &str, span: &Span) -> u32 {
        if let Some(&known) = self.numbers.get(name) {
            return known;
        } else if name.trim().is_empty()
            || name.chars().count() > LONGEST_NAME
            || name.contains(char::is_control)
        {
            self.report(span, phrase!("graph-bad-name", most = LONGEST_NAME));
        }
        self.numbers.insert(name.to_owned(), self.numbers.len() as u32);
        self.numbers.len() as u32 - 1
    }

    pub fn edge(&mut self, from: &str, to: &str, cost: Result<Amount, Phrase>, span: &Span) {
        let (from, to) = (self.node(from, span), self.node(to, span));
        match cost {
            Ok(cost) => self.edges.push((from, to, cost)),
            Err(cause) => self.report(span, cause),
        }
    }

    /// With y downwards.
    pub fn place(&mut self, name: String, [x, y]: [f32; 2], span: &Span) {
        match [x, y].iter().all(|along| along.abs() <= FARTHEST) {
            true => self.places.push(Located { value: (name, vec2(x, y)), span: span.clone() }),
            false => self.report(span, phrase!("graph-bad-place")),
        }
    }

    /// The graph, with its start and its nodes' places if the file gave them. Whatever is wrong is left in `problems`.
    pub fn build(&mut self) -> (Graph, Option<u32>, Vec<Option<Vec2>>) {
        let mut named: Vec<_> = self.numbers.drain().collect();
        named.sort_unstable();
        let mut renumbered = vec![0; named.len()];
        (0..).zip(&named).for_each(|(node, &(_, met))| renumbered[met as usize] = node);
        let mut edges = vec![Vec::new(); named.len()];
        for &(from, to, cost) in &self.edges {
            let [from, to] = [from, to].map(|met| renumbered[met as usize]);
            edges[from as usize].push((to, cost));
            edges[to as usize].extend((!self.is_directed).then_some((from, cost)));
        }
        for edges in &mut edges {
            edges.sort_unstable();
            edges.dedup_by_key(|&mut (to, _)| to);
        }
        let (h, names) = (vec![0; named.len()], named.into_iter().map(|(name, _)| name).collect());
        let mut graph = Graph { names, edges, h, is_directed: self.is_directed, start: 0, goals: Vec::new() };

        let (h, start, goals) =
            (std::mem::take(&mut self.h), self.start.take(), std::mem::take(&mut self.goals));
        let (placed, mut places) = (std::mem::take(&mut self.places), vec![None; graph.names.len()]);
        let mut find =
            |name: &str, span: &Span| graph.find(name).map_err(|cause| self.report(span, cause)).ok();
        let start = start.and_then(|start| find(&start.value, &start.span));
        let goals = goals.iter().filter_map(|goal| find(&goal.value, &goal.span)).collect();
        let h: Vec<_> = h.iter().filter_map(|h| Some((find(&h.value.0, &h.span)?, h))).collect();
        for Located { value: (name, place), span } in placed {
            find(&name, &span).into_iter().for_each(|node| places[node as usize] = Some(place));
        }
        let mut given = FxHashMap::default();
        for (node, Located { value: (name, h), span }) in h {
            if *given.entry(node).or_insert(h) != h {
                self.report(span, phrase!("graph-two-estimates", name));
            }
            graph.h[node as usize] = *h;
        }
        graph.goals = goals;
        (graph, start, places)
    }
}
