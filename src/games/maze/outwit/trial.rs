//! Fool it: what the agent does among the planted trees, and which trees fool her.

use std::sync::Arc;

use crate::engine::{Spec, seeded};
use crate::games::maze::agents::{self, Act, Decision};
use crate::games::maze::{Cell, Fool, Ground, Plot, Referee, Walk, WalkEnd, Way, usual_step_limit};
use crate::jobs;

/// The agent's whole walk.
pub(crate) struct Trial {
    /// The cells that she examined, and then her steps.
    pub decisions: Vec<Decision>,
    pub steps: Vec<Way>,
    pub ending: WalkEnd,
    pub cost: usize,
    /// A cheapest route, and what it costs.
    pub best: Vec<Way>,
    pub least: usize,
    pub is_fooled: bool,
}

impl Trial {
    pub fn of(walk: &Walk, aim: Fool) -> Self {
        let (forest, start) = (&walk.forest, Walk { puzzle: None, ..walk.clone() });
        let referee = agents::roster()
            .build(&Spec::named(aim.agent), seeded(0))
            .and_then(|agent| Referee::new(start, agent, usual_step_limit(forest)));
        let (mut referee, mut decisions) =
            (referee.expect("our agents walk any plain wood").watched(), Vec::new());
        let ending = loop {
            match referee.advance() {
                Ok(decision) => decisions.extend((decision.act != Act::Wait).then_some(decision)),
                Err(ending) => break ending,
            }
        };
        if let WalkEnd::Loops(circle) = ending {
            // Two laps show it as well as any number.
            let lap = circle.steps.max(1);
            while let Some(last) = decisions.len().checked_sub(3 * lap).map(|first| &decisions[first..])
                && last.iter().zip(&last[lap..]).all(|(one, next)| one.act == next.act)
            {
                decisions.truncate(decisions.len() - lap);
            }
        }
        let steps: Vec<_> = decisions.iter().filter_map(|decision| decision.act.as_move()?.way()).collect();
        let best = forest.cheapest_route(walk.cell).unwrap_or_default();
        let (cost, least) = (forest.cost_of(&steps), forest.cost_of(&best));
        let is_fooled = match ending {
            WalkEnd::Solved => aim.detour > 0 && cost >= least + aim.detour,
            _ => !best.is_empty(),
        };
        Self { decisions, steps, ending, cost, best, least, is_fooled }
    }
}

/// The ways to fool her with the fewest trees, and how many plantings were tried.
pub(super) async fn plantings(walk: &Walk, plot: &Plot) -> (Vec<Vec<Cell>>, usize) {
    let is_free = |&cell: &Cell| matches!(plot.bare.ground(cell), Ground::Path | Ground::Mud);
    let free: Vec<_> = (0..plot.bare.area()).filter(is_free).collect();
    let (mut found, mut tried) = (Vec::new(), 0);
    for count in 0..=plot.aim.trees.min(free.len()) {
        // Each set of so many cells in turn, as rising places in `free`.
        let mut places: Vec<_> = (0..count).collect();
        loop {
            let trees: Vec<_> = places.iter().map(|&place| free[place]).collect();
            let planted = Walk::new(Arc::new(plot.bare.with_trees(&trees)), walk.cell, walk.facing);
            if planted.forest.shortest_route(walk.cell).is_some() {
                tried += 1;
                found.extend(Trial::of(&planted, plot.aim).is_fooled.then_some(trees));
            }
            jobs::yield_now().await;
            let Some(last) = (0..count).rfind(|&at| places[at] < free.len() - count + at) else { break };
            places[last] += 1;
            (last + 1..count).for_each(|at| places[at] = places[at - 1] + 1);
        }
        if !found.is_empty() {
            break;
        }
    }
    (found, tried)
}
