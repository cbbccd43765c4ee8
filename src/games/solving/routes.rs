//! Appraises a puzzle by its best routes: how many there are, and how unlikely a novice is to take one.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Space;
use crate::engine::Position;
use crate::games::{Appraisal, Rating};
use crate::jobs::YieldEvery;
use crate::search::state_space::SearchProblem;

/// Past so many states the routes are not counted, and the one that is known stands for them all.
const MOST_STATES: usize = 150_000;

/// `moves` must be a solution, and only if it `is_best` are others looked for.
pub(crate) async fn appraise_route<P: Position, S: Space<P>>(
    space: &S,
    start: &P,
    moves: &[P::Move],
    is_best: bool,
) -> Appraisal {
    let (mut position, mut route, mut slice) = (start.clone(), vec![space.pack(start)], YieldEvery::new(256));
    for &action in moves {
        position.play(action);
        route.push(space.pack(&position));
        slice.turn().await;
    }
    let all = if is_best { best_routes(space, &route).await } else { None };
    let chance = all.map_or_else(|| chance_of(space, &route), |all| all.chance);
    Appraisal {
        solution: start.line_names(moves),
        solutions: all.map(|all| all.count).filter(|&count| count < u64::MAX),
        unused: Vec::new(),
        difficulty: Rating::of_bits(-chance.log2()),
    }
}

/// The best routes to a state, and the chance that the novice takes one of them.
#[derive(Clone, Copy, Default)]
struct Routes {
    count: u64,
    chance: f64,
}

impl Routes {
    fn add(&mut self, other: Self, share: f64) {
        self.count = self.count.saturating_add(other.count);
        self.chance += other.chance * share;
    }
}

/// The novice never turns back. A step that looks nearer the goal is 4 times as likely as one that looks
/// no nearer, and that is 4 times as likely as one that looks further.
fn novice_steps<P: SearchProblem>(
    problem: &P,
    state: &P::State,
    is_behind: impl Fn(&P::State) -> bool,
) -> impl Iterator<Item = (P::State, f64)> {
    let (mut onward, here) = (Vec::new(), problem.heuristic(state));
    problem.successors(state, &mut onward);
    onward.retain(|next| !is_behind(next));
    let appeal = |next| 4_f64.powi(here.cmp(&problem.heuristic(next)) as i32);
    let appeals: Vec<_> = onward.iter().map(appeal).collect();
    let total: f64 = appeals.iter().sum();
    onward.into_iter().zip(appeals).map(move |(next, appeal)| (next, appeal / total))
}

fn chance_of<P: SearchProblem>(problem: &P, route: &[P::State]) -> f64 {
    let share = |step: usize| {
        let mut steps = novice_steps(problem, &route[step], |next| route[..step].last() == Some(next));
        steps.find(|(next, _)| *next == route[step + 1]).map_or(1.0, |(_, share)| share)
    };
    // A chance this small is the hardest rating already.
    let chances = (0..route.len() - 1).scan(1.0, |chance: &mut f64, step| {
        *chance *= share(step);
        (*chance > 1e-60).then_some(*chance)
    });
    chances.last().unwrap_or(1.0)
}

/// Dijkstra's algorithm over the states that may lie on a route as cheap as this one.
async fn best_routes<P: SearchProblem>(problem: &P, route: &[P::State]) -> Option<Routes> {
    let zero = P::Cost::default();
    let best = route.windows(2).fold(zero, |cost, step| cost + problem.step_cost(&step[0], &step[1]));
    let mut reached = FxHashMap::from_iter([(route[0].clone(), (zero, Routes { count: 1, chance: 1.0 }))]);
    let mut frontier = BTreeMap::from([(zero, vec![route[0].clone()])]);
    let (mut all, mut slice) = (Routes::default(), YieldEvery::new(1024));
    while let Some((cost, states)) = frontier.pop_first() {
        for state in states {
            let (cheapest, routes) = reached[&state];
            if cheapest < cost {
                continue;
            }
            if problem.is_goal(&state) {
                all.add(routes, 1.0);
                continue;
            }
            let is_behind = |next: &P::State| reached.get(next).is_some_and(|known| known.0 < cost);
            for (next, share) in Vec::from_iter(novice_steps(problem, &state, is_behind)) {
                let further = cost + problem.step_cost(&state, &next);
                if further + problem.heuristic(&next) > best {
                    continue;
                }
                if reached.get(&next).is_none_or(|known| further < known.0) {
                    reached.insert(next.clone(), (further, Routes::default()));
                    frontier.entry(further).or_default().push(next.clone());
                }
                if let Some((_, onward)) = reached.get_mut(&next).filter(|known| known.0 == further) {
                    onward.add(routes, share);
                }
            }
            if reached.len() > MOST_STATES {
                return None;
            }
            slice.turn().await;
        }
    }
    Some(all)
}
