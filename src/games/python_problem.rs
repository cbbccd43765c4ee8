//! A maze or a puzzle as a problem for somebody else's search: what it is told, and what can be seen of it.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::engine::Position;
use crate::external::python::{Answer, Kit, Script};
use crate::search::trace::{Child, Costs, Log, SearchEvent};
use crate::words::{Decimal, Phrase, phrase};

pub(crate) trait PythonProblem: Position {
    /// A position as the kit's tuple.
    type State: Clone + Eq + Hash + Serialize + DeserializeOwned + Send + Sync;

    fn state(&self) -> Self::State;

    /// The problem that starts here, for the kit's `read_problem`.
    fn problem(&self) -> Value;

    /// What the step into this position cost.
    fn step_cost(&self) -> f64 {
        1.0
    }

    /// The same, in a game whose costs are whole.
    fn cost(&self) -> u32 {
        self.step_cost() as u32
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

/// A problem that Recreo can solve itself, to judge somebody else's answer by.
pub(crate) trait Solvable: PythonProblem {
    /// A solution, if there is any, and one of the least cost if that is asked for.
    fn solution(
        &self,
        cheapest: bool,
    ) -> impl Future<Output = Result<Option<Vec<Self::Move>>, Phrase>> + Send;
}

/// How somebody's search ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    Solved,
    NoSolution,
    Failed(Phrase),
}

/// What a student's search did, with its moves checked.
pub(crate) struct Found<P: PythonProblem> {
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

impl<P: PythonProblem> Found<P> {
    pub fn failed(cause: Phrase) -> Self {
        let (moves, estimates, expanded) = Default::default();
        Self { claim: Claim::Failed(cause), moves, counts: None, is_uncounted: false, estimates, expanded }
    }

    pub async fn by(kit: &mut Kit, start: &P) -> Self {
        let answer = kit.ask(&json!({ "search": { "problem": start.problem() } }).to_string()).await;
        Self::of(answer, start, &kit.script)
    }

    pub fn of(answer: Answer, start: &P, script: &Script) -> Self {
        let (mut position, mut moves, file) = (start.clone(), Vec::new(), script.name());
        let illegal = answer.moves.iter().find_map(|name| {
            let legal = position.parse_move(name).inspect(|&legal| position.play(legal));
            legal.map(|legal| moves.push(legal)).err()
        });
        let claim = match (answer.fault, illegal) {
            (Some(fault), _) => Claim::Failed(fault),
            (_, Some(cause)) => {
                Claim::Failed(phrase!("python-illegal-step", file, step = moves.len() + 1, cause))
            }
            _ if answer.has_no_solution => Claim::NoSolution,
            _ if position.is_over() => Claim::Solved,
            _ => Claim::Failed(phrase!("python-unfinished", file, steps = moves.len())),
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
pub(crate) fn overestimate<P: PythonProblem>(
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
pub(crate) fn too_high<P: PythonProblem>(start: &P, estimate: f64, enough: u32) -> Phrase {
    let game = start.problem()["game"].as_str().unwrap_or_default().to_owned();
    phrase!("python-overestimate", h = figure(estimate), steps = enough, game)
}

/// With decimals only if it has any.
pub(crate) fn figure(number: f64) -> Decimal {
    Decimal(number, if number.fract() == 0.0 { 0 } else { 2 })
}

/// Works out a search's tree from no more than the states that it expands. Each hangs from the
/// cheapest way to it that the search has seen.
pub(crate) struct TreeBuilder<P: PythonProblem> {
    /// Each state's position, its parent and its cost.
    reached: FxHashMap<P::State, (P, Option<P>, f64)>,
}

impl<P: PythonProblem> TreeBuilder<P> {
    /// No tree holds more, so no more are remembered.
    const MOST_STATES: usize = 100_000;

    pub fn new(start: &P) -> Self {
        Self { reached: FxHashMap::from_iter([(start.state(), (start.clone(), None, 0.0))]) }
    }

    /// It says nothing of a state that no earlier one leads to.
    pub fn expand(&mut self, state: &P::State, estimate: Option<f64>, mut log: Log<P>) {
        let Some((position, spent)) = self.take(state, estimate, &mut log) else { return };
        log.tell(|| SearchEvent::Generated(Vec::new()));
        for child in position.legal_moves().into_iter().map(|action| position.after(action)) {
            let (g, has_room) =
                (Costs::sum([spent, child.step_cost()]), self.reached.len() < Self::MOST_STATES);
            let way = (child.clone(), Some(position.clone()), g);
            match self.reached.entry(child.state()) {
                Entry::Occupied(mut known) if g < known.get().2 => _ = known.insert(way),
                Entry::Vacant(unknown) if has_room => _ = unknown.insert(way),
                _ => continue,
            }
            log.child(false, || Child::added(child, Costs { g: Some(g), h: None }));
        }
    }

    /// The goal is taken, and not expanded.
    pub fn end_at(&self, goal: &P::State, mut log: Log<P>) {
        let goal = self.take(goal, None, &mut log);
        log.tell(|| SearchEvent::Ended(goal.map(|(position, _)| position)));
    }

    fn take(&self, state: &P::State, estimate: Option<f64>, log: &mut Log<P>) -> Option<(P, f64)> {
        let (position, parent, g) = self.reached.get(state).filter(|_| log.is_on())?.clone();
        let costs = Costs { g: Some(g), h: estimate.map(|estimate| (estimate * 1e3).round() / 1e3) };
        log.tell(|| SearchEvent::Expanded { state: position.clone(), parent, costs });
        Some((position, g))
    }
}
