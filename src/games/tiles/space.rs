//! The sliding puzzle as a search problem.

use super::estimates::Estimator;
use super::packing::Packing;
use super::{GAP, Tiles};
use crate::games::sliding::{Heuristic, Space};
use crate::search::state_space::{NodeTable, SearchProblem};

pub(super) struct TileSpace<State> {
    board: Tiles,
    goal: State,
    gap_home: usize,
    around: Vec<Vec<usize>>,
    estimator: Estimator,
}

impl<State: Packing> TileSpace<State> {
    pub fn new(board: &Tiles, heuristic: Heuristic) -> Self {
        let (grid, gap_home) = (board.grid(), board.home(GAP));
        Self {
            board: board.clone(),
            goal: State::new(0..grid.cells(), gap_home),
            gap_home,
            around: (0..grid.cells()).map(|cell| grid.around(cell).collect()).collect(),
            estimator: Estimator::new(grid, gap_home, heuristic),
        }
    }
}

impl<State: Packing> SearchProblem for TileSpace<State> {
    type State = State;
    type Cost = u32;
    type Reached = NodeTable<Self>;

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        *state == self.goal
    }

    #[inline(always)]
    fn successors(&self, state: &State, found: &mut Vec<State>) {
        let gap = state.gap(self.gap_home);
        found.extend(self.around[gap].iter().map(|&cell| state.slid(gap, cell)));
    }

    fn heuristic(&self, state: &State) -> u32 {
        self.estimator.estimate(state)
    }

    #[inline(always)]
    fn heuristic_after(&self, parent: &State, estimate: u32, child: &State) -> u32 {
        self.estimator.update(parent, estimate, child)
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(vec![self.goal.clone()])
    }

    fn heap_bytes(&self) -> usize {
        State::heap_bytes(self.around.len())
    }
}

impl<State: Packing> Space<Tiles> for TileSpace<State> {
    fn pack(&self, board: &Tiles) -> State {
        State::new(board.tiles().iter().map(|&tile| board.home(tile)), board.gap())
    }

    fn unpack(&self, state: &State) -> Tiles {
        self.board
            .arranged((0..self.around.len()).map(|cell| self.board.goal()[state.home_at(cell)]).collect())
    }

    fn moves_along(&self, _: &Tiles, path: &[State]) -> Vec<super::Tile> {
        let slid = |pair: &[State]| self.board.goal()[pair[0].home_at(pair[1].gap(self.gap_home))];
        path.windows(2).map(slid).collect()
    }
}
