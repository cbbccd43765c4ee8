//! The positions that it took to solve a puzzle: a person's, BFS's and A*'s, to be shown side by side.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::{AttemptEnd, Searchable, Solver};
use crate::jobs;
use crate::picture::Vec2;
use crate::search::trace::{Log, SearchEvent};

/// More than the 8-puzzle has. A count, so that every machine shows the same.
const MOST_POSITIONS: usize = 200_000;

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// Steps from the start.
    pub depth: usize,
    /// On the board, in a game whose positions are places.
    pub place: Option<Vec2>,
}

#[derive(Default)]
pub(crate) struct Footprint {
    /// In the order in which they were looked at, each once.
    pub spots: Vec<Spot>,
    /// The places along its solution.
    pub route: Vec<Vec2>,
    /// That solution's, unless it was stopped before it had one.
    pub cost: Option<usize>,
}

impl Footprint {
    /// The player's, who made these moves; BFS's; and A*'s.
    pub async fn of_all<P: Searchable>(start: P, moves: Vec<P::Move>) -> [Self; 3] {
        let mut depths: HashMap<_, _> =
            along(&start, &moves).map(|position| (position, usize::MAX)).collect();
        let bfs = Self::of_search("bfs", &start, &mut depths).await;
        let astar = Self::of_search("astar", &start, &mut depths).await;
        let (mut own, mut seen, mut next) = (Self::default(), HashSet::new(), 0);
        for position in along(&start, &moves) {
            // Beyond the searches' reach, all that is known is the way that the player came.
            let depth = depths[&position].min(next);
            let spot = Spot { depth, place: position.place() };
            own.spots.extend(seen.insert(position).then_some(spot));
            next = depth + 1;
        }
        [own.solved_by(&start, &moves), bfs, astar]
    }

    /// It notes how deep it finds any of `depths`.
    async fn of_search<P: Searchable>(agent: &str, start: &P, depths: &mut HashMap<P, usize>) -> Self {
        let (mut footprint, solver) = (Self::default(), Solver::named(agent, Duration::MAX));
        let Ok(mut attempt) = solver.open(start, &mut |_| {}).await else { return footprint };
        while footprint.spots.len() < MOST_POSITIONS {
            let mut events = Vec::new();
            let end = attempt.advance(1, Log::to(&mut events));
            if let Some((position, costs)) = SearchEvent::taken(&events) {
                let depth = costs.g.unwrap_or(0.0) as usize;
                depths.get_mut(position).into_iter().for_each(|known| *known = depth.min(*known));
                footprint.spots.push(Spot { depth, place: position.place() });
            }
            match end {
                Some(AttemptEnd::Solved { moves, .. }) => return footprint.solved_by(start, &moves),
                Some(_) => break,
                None if events.is_empty() || footprint.spots.len().is_multiple_of(64) => {
                    jobs::yield_now().await
                }
                None => {}
            }
        }
        footprint
    }

    fn solved_by<P: Searchable>(self, start: &P, moves: &[P::Move]) -> Self {
        let cost: f64 = along(start, moves).skip(1).map(|position| position.step_cost()).sum();
        let route = along(start, moves).filter_map(|position| position.place()).collect();
        Self { route, cost: Some(cost as usize), ..self }
    }
}

/// The start, and the position after each move.
fn along<P: Searchable>(start: &P, moves: &[P::Move]) -> impl Iterator<Item = P> {
    let mut moves = moves.iter();
    std::iter::successors(Some(start.clone()), move |position| Some(position.after(*moves.next()?)))
}

#[cfg(test)]
#[test]
fn a_footprint_is_what_the_search_itself_reports() {
    use crate::engine::Position;
    use crate::games::sliding::Grid;
    use crate::games::tiles::Tiles;
    use crate::testing::game_after;

    let start = Tiles::in_order(Grid::new(3, 3)).arranged(vec![4, 1, 3, 7, 2, 6, 5, 8, 0]);
    let game = game_after(start.clone(), "6 6 8 5 7 4 1 2 5 8");
    assert!(game.position().is_over());
    let [own, bfs, astar] = jobs::block_on(Footprint::of_all(start.clone(), game.moves().to_vec()));
    let depths: Vec<_> = own.spots.iter().map(|spot| spot.depth).collect();
    assert_eq!((own.cost, depths), (Some(10), vec![0, 1, 1, 2, 3, 4, 5, 6, 7, 8]));
    for (agent, footprint) in [("bfs", bfs), ("astar", astar)] {
        let report = jobs::block_on(super::quietly(agent, Duration::MAX, &start));
        // The goal is looked at, and not expanded.
        assert_eq!((footprint.spots.len() as u64, footprint.cost), (report.measures.expanded + 1, Some(8)));
    }
}
