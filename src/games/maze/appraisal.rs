//! How hard a maze is for a person, and what is fair to ask of one in fog.

use super::problem::MazeProblem;
use super::{Length, MazeLevel, Move, WalkEnd, outwit};
use crate::engine::Spec;
use crate::games::Appraisal;
use crate::games::one_player::Par;
use crate::games::solving::appraise_route;
use crate::words::phrase;

/// Nobody walks a larger one by hand.
const LARGEST_AREA: usize = 501 * 501;
/// With the map in view, a dead end of so many cells fools nobody.
const SIGHT: usize = 8;

impl MazeLevel {
    pub(super) async fn appraise_walk(&self, in_fog: bool) -> Option<Appraisal> {
        if let Some(stop) = &self.cards {
            return stop.appraise(self).await;
        }
        if self.puzzle.is_some() {
            return outwit::solve(&self.start()).await.ok().map(|(_, appraisal)| appraisal);
        }
        let forest = Some(&*self.forest).filter(|forest| forest.area() <= LARGEST_AREA)?;
        let route = forest.route(forest.entrance(), Length::Cost).await?;
        let mut seen = forest.clone();
        for _ in 0..if in_fog { 0 } else { SIGHT } {
            // A tree at the tip of each dead end.
            seen = seen.with_paths((0..seen.area()).map(|cell| seen.ways(cell).len() > 1).collect());
            crate::jobs::yield_now().await;
        }
        let start = Self::new(seen).start();
        let end = forest.cells_along(start.cell, &route).last().unwrap_or(start.cell);
        let route: Vec<_> = route.into_iter().map(Move::Step).collect();
        let house = |&cell| {
            let (row, column) = forest.row_and_column(cell);
            phrase!("check-unused.house", row = row + 1, column = column + 1)
        };
        Some(Appraisal {
            unused: forest.houses().iter().filter(|&&house| house != end).map(house).collect(),
            ..appraise_route(&MazeProblem::new(&start), &start, &route, true).await
        })
    }

    /// The walks, shortest first, of the rules that a person can keep to in fog and that get there or prove
    /// that nothing does.
    pub async fn blind_walks(&self) -> Vec<Par> {
        let mut walks = Vec::new();
        for walker in ["tremaux", "left-hand", "right-hand"] {
            let Ok(walk) = self.walk(&Spec::named(walker), Par::SEED, None).await else { continue };
            let par = Par { steps: self.forest.cost_of(&walk.moves), walker: Some(walker) };
            walks.extend(matches!(walk.ending, WalkEnd::Solved | WalkEnd::Unsolvable).then_some(par));
        }
        walks.sort_by_key(|par| par.steps);
        walks
    }
}
