//! A maze or a puzzle as a problem for somebody else's search: what it is told, and what can be seen of it.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Depict;
use crate::external::python::Kit;
use crate::search::trace::{Child, Costs, SearchEvent};
use crate::words::{Decimal, Phrase, phrase};

pub(crate) trait Posed: Depict {
    /// A position as the kit's tuple.
    type State: Clone + Eq + Hash + Serialize + DeserializeOwned + Send + Sync;

    fn state(&self) -> Self::State;

    /// The problem that starts here, for the kit's `read_problem`.
    fn problem(&self) -> Value;

    /// What a step into this position costs.
    fn cost(&self) -> u32 {
        1
    }

    /// What it costs to make some moves from here.
    fn cost_of(&self, moves: &[Self::Move]) -> u32 {
        let mut position = self.clone();
        let play = |&action: &Self::Move| {
            position.play(action);
            position.cost()
        };
        moves.iter().map(play).sum()
    }
}

/// How somebody's search ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    Solved,
    NoSolution,
    Failed(Phrase),
}

/// What a student's search did, with its moves checked.
pub(crate) struct Found<P: Posed> {
    pub claim: Claim,
    /// As far as they are legal.
    pub moves: Vec<P::Move>,
    /// The nodes expanded and generated, unless the kit could not count them.
    pub counts: Option<[u64; 2]>,
    pub is_uncounted: bool,
    /// Its heuristic, at the first states of its solution.
    pub estimates: Vec<Option<f64>>,
    /// The first states that it expanded, each with its estimate.
    pub expanded: Vec<(P::State, Option<f64>)>,
}

impl<P: Posed> Found<P> {
    pub fn failed(cause: Phrase) -> Self {
        let (moves, estimates, expanded) = Default::default();
        Self { claim: Claim::Failed(cause), moves, counts: None, is_uncounted: false, estimates, expanded }
    }

    pub async fn by(kit: &mut Kit, start: &P) -> Self {
        let answer = kit.ask(&json!({ "search": start.problem() }).to_string()).await;
        let (mut position, mut moves, file) = (start.clone(), Vec::new(), kit.script.name());
        let illegal = answer.moves.iter().find_map(|name| {
            let legal = position.parse_move(name).inspect(|&legal| position.play(legal));
            legal.map(|legal| moves.push(legal)).err()
        });
        let claim = match (answer.fault, illegal) {
            (Some(fault), _) => Claim::Failed(fault),
            (_, Some(cause)) => Claim::Failed(phrase!(
                "python-illegal-step",
                file = file,
                step = moves.len() + 1,
                cause = cause
            )),
            _ if answer.has_no_solution => Claim::NoSolution,
            _ if position.is_over() => Claim::Solved,
            _ => Claim::Failed(phrase!("python-unfinished", file = file, steps = moves.len())),
        };
        let is_uncounted = answer.is_uncounted && claim == Claim::Solved;
        Self {
            claim,
            moves,
            counts: Some(answer.counts.unwrap_or_default()).filter(|_| !is_uncounted),
            is_uncounted,
            estimates: answer.estimates,
            expanded: answer
                .visits
                .into_iter()
                .filter_map(|visit| serde_json::from_value(visit).ok())
                .collect(),
        }
    }
}

/// The first place along a solution where a heuristic says more than is left, as the moves made by
/// then. `least` is what the best solution costs, if that is known.
pub(crate) fn overestimate<P: Posed>(
    start: &P,
    moves: &[P::Move],
    estimates: &[Option<f64>],
    least: Option<u32>,
) -> Option<(usize, Phrase)> {
    let (mut position, mut left) = (start.clone(), start.cost_of(moves));
    for (made, estimate) in estimates.iter().enumerate() {
        let enough = least.filter(|_| made == 0).unwrap_or(left);
        if let Some(estimate) = estimate.filter(|&estimate| exceeds(estimate, enough.into())) {
            return Some((made, too_high(start, estimate, enough)));
        }
        position.play(*moves.get(made)?);
        left -= position.cost();
    }
    None
}

/// By more than floating point could add.
pub(crate) fn exceeds(estimate: f64, bound: f64) -> bool {
    estimate > bound + 1e-6
}

/// "h = 27 here, but 22 steps solve it."
pub(crate) fn too_high<P: Posed>(start: &P, estimate: f64, enough: u32) -> Phrase {
    let game = start.problem()["game"].as_str().unwrap_or_default().to_owned();
    phrase!("python-overestimate", h = figure(estimate), steps = enough, game = game)
}

/// With decimals only if it has any.
pub(crate) fn figure(number: f64) -> Decimal {
    Decimal(number, if number.fract() == 0.0 { 0 } else { 2 })
}

/// A node of somebody's search, and its children that are new or cheaper than before.
#[derive(Clone)]
pub(crate) struct Expansion<P> {
    pub position: P,
    pub parent: Option<P>,
    pub costs: Costs,
    /// With the cost of reaching each. A goal has none.
    pub children: Option<Vec<(P, u32)>>,
}

impl<P> Expansion<P> {
    /// `node` gives what the tree tells positions apart by.
    pub fn events<S>(&self, node: impl Fn(&P) -> S) -> Vec<SearchEvent<S>> {
        let (state, parent) = (node(&self.position), self.parent.as_ref().map(&node));
        let child = |(position, g): &(P, u32)| Child {
            state: node(position),
            costs: Costs { g: Some(*g), h: None },
            is_kept: true,
        };
        let children = self.children.as_ref().map(|children| children.iter().map(child).collect());
        [SearchEvent::Expanded { state, parent, costs: self.costs }]
            .into_iter()
            .chain(children.map(SearchEvent::Generated))
            .collect()
    }
}

/// Works out a search's tree from no more than the states that it expands. Each hangs from the
/// cheapest way to it that the search has seen.
pub(crate) struct Witness<P: Posed> {
    /// Each state's position, its parent and its cost.
    reached: FxHashMap<P::State, (P, Option<P>, u32)>,
}

impl<P: Posed> Witness<P> {
    /// No tree holds more, so no more are remembered.
    const MOST_STATES: usize = 100_000;

    pub fn new(start: &P) -> Self {
        Self { reached: FxHashMap::from_iter([(start.state(), (start.clone(), None, 0))]) }
    }

    /// `None` for a state that no earlier one leads to.
    pub fn expand(&mut self, state: &P::State, estimate: Option<f64>) -> Option<Expansion<P>> {
        let mut expansion = self.take(state, estimate)?;
        let (position, spent) = (&expansion.position, expansion.costs.g.unwrap_or(0));
        let mut children = Vec::new();
        for child in position.legal_moves().into_iter().map(|action| position.after(action)) {
            let (g, has_room) = (spent + child.cost(), self.reached.len() < Self::MOST_STATES);
            let way = (child.clone(), Some(position.clone()), g);
            match self.reached.entry(child.state()) {
                Entry::Occupied(mut known) if g < known.get().2 => _ = known.insert(way),
                Entry::Vacant(unknown) if has_room => _ = unknown.insert(way),
                _ => continue,
            }
            children.push((child, g));
        }
        expansion.children = Some(children);
        Some(expansion)
    }

    /// A node that is taken and not expanded, as a goal is.
    pub fn take(&self, state: &P::State, estimate: Option<f64>) -> Option<Expansion<P>> {
        let (position, parent, g) = self.reached.get(state)?.clone();
        let costs = Costs { g: Some(g), h: estimate.map(|estimate| estimate.round() as u32) };
        Some(Expansion { position, parent, costs, children: None })
    }

    /// The nodes of a search that has ended, and then its goal.
    pub fn retell(start: &P, found: &mut Found<P>) -> impl Iterator<Item = Expansion<P>> + Send + use<P> {
        let end = found.moves.iter().fold(start.clone(), |position, &action| position.after(action));
        let mut goal = (found.claim == Claim::Solved).then(|| end.state());
        let (mut witness, mut expanded) = (Self::new(start), std::mem::take(&mut found.expanded).into_iter());
        std::iter::from_fn(move || {
            let next = expanded.find_map(|(state, estimate)| witness.expand(&state, estimate));
            next.or_else(|| witness.take(&goal.take()?, None))
        })
    }
}
