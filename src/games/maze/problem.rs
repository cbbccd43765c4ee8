//! The maze as a search problem, with a table of four bytes a cell for the largest maps.

use std::borrow::Borrow;

use super::wolf::Chase;
use super::{Cell, Move, PuzzleState, Walk, Way};
use crate::games::solving::Space;
use crate::search::state_space::{NodeIndex, NodeTable, Reached, SearchProblem};

/// A state is a cell.
pub(super) struct MazeProblem {
    start: Walk,
    /// Each house's row and column.
    houses: Vec<(u32, u32)>,
}

impl MazeProblem {
    pub fn new(start: &Walk) -> Self {
        let places = start.forest.houses().iter().map(|&house| start.forest.row_and_column(house));
        Self {
            start: start.clone(),
            houses: places.map(|(row, column)| (row as u32, column as u32)).collect(),
        }
    }
}

impl SearchProblem for MazeProblem {
    type State = u32;
    type Cost = u32;
    type Reached = CellTable;

    const HAS_COSTS: bool = true;

    #[inline]
    fn is_goal(&self, &cell: &u32) -> bool {
        self.start.forest.is_house(cell as Cell)
    }

    #[inline(always)]
    fn successors(&self, &cell: &u32, found: &mut Vec<u32>) {
        let forest = &*self.start.forest;
        for way in forest.ways(cell as Cell).iter() {
            found.push(forest.beside(cell as Cell, way) as u32);
        }
    }

    #[inline]
    fn step_cost(&self, _: &u32, &into: &u32) -> u32 {
        self.start.forest.step_cost(into as Cell)
    }

    /// The steps to the nearest house, were there no trees and no mud.
    #[inline]
    fn heuristic(&self, &cell: &u32) -> u32 {
        let columns = self.start.forest.columns() as u32;
        let (row, column) = (cell / columns, cell % columns);
        self.houses.iter().map(|house| row.abs_diff(house.0) + column.abs_diff(house.1)).min().unwrap_or(0)
    }

    fn goals(&self) -> Option<Vec<u32>> {
        Some(self.start.forest.houses().iter().map(|&house| house as u32).collect())
    }

    fn rank(&self, &cell: &u32) -> u32 {
        cell
    }
}

impl Space<Walk> for MazeProblem {
    fn pack(&self, walk: &Walk) -> u32 {
        walk.cell as u32
    }

    fn unpack(&self, &cell: &u32) -> Walk {
        Walk { cell: cell as Cell, ..self.start.clone() }
    }

    fn moves_along(&self, _: &Walk, path: &[u32]) -> Vec<Move> {
        let columns = self.start.forest.columns() as u32;
        path.windows(2).map(|step| way_between(step[0], step[1], columns).into()).collect()
    }
}

/// With a wolf, a state is where both stand.
pub(super) struct ChaseProblem(pub Walk);

impl SearchProblem for ChaseProblem {
    type State = Chase;
    type Cost = u32;
    type Reached = NodeTable<Self>;

    const HAS_COSTS: bool = true;

    fn is_goal(&self, chase: &Chase) -> bool {
        chase.is_home(&self.0.forest)
    }

    fn successors(&self, chase: &Chase, found: &mut Vec<Chase>) {
        found.extend(chase.safe_turns(&self.0.forest).map(|(_, next)| next).filter(|_| !chase.is_caught()));
    }

    fn step_cost(&self, from: &Chase, &to: &Chase) -> u32 {
        from.cost_to(to, &self.0.forest)
    }

    fn heuristic(&self, chase: &Chase) -> u32 {
        self.0.forest.estimate(chase.her)
    }

    /// He may be anywhere when she arrives, and his steps cannot be run backwards.
    fn goals(&self) -> Option<Vec<Chase>> {
        None
    }

    fn rank(&self, chase: &Chase) -> u32 {
        (chase.her * self.0.forest.area() + chase.wolf) as u32
    }
}

impl Space<Walk> for ChaseProblem {
    fn pack(&self, walk: &Walk) -> Chase {
        walk.chase().expect("only a walk with a wolf is searched as a chase")
    }

    fn unpack(&self, chase: &Chase) -> Walk {
        Walk { cell: chase.her, puzzle: Some(PuzzleState::Wolf(chase.wolf)), ..self.0.clone() }
    }
}

#[inline]
fn way_between(from: u32, to: u32, columns: u32) -> Way {
    Way::numbered(match (from.abs_diff(to) == columns, to > from) {
        (true, is_down) => 2 * i32::from(is_down),
        (false, is_right) => 3 - 2 * i32::from(is_right),
    })
}

/// A cell is its own node. It holds 0 until it is reached, and then g + 1 over two bits for the way back.
pub(super) struct CellTable {
    cells: Vec<u32>,
    columns: u32,
}

impl Reached<MazeProblem> for CellTable {
    const HIGHEST_FIRST: bool = false;

    fn with_start(maze: &MazeProblem, start: u32, _: usize) -> (Self, NodeIndex) {
        let mut table =
            Self { cells: vec![0; maze.start.forest.area()], columns: maze.start.forest.columns() as u32 };
        table.set_parent(start, start, 0);
        (table, start)
    }

    fn make_room(&mut self, _: usize, _: usize) -> bool {
        true
    }

    #[inline(always)]
    fn add(&mut self, cell: u32, parent: NodeIndex, g: u32) -> Result<NodeIndex, NodeIndex> {
        if self.cells[cell as Cell] != 0 {
            return Err(cell);
        }
        self.set_parent(cell, parent, g);
        Ok(cell)
    }

    #[inline(always)]
    fn set_parent(&mut self, cell: NodeIndex, parent: NodeIndex, g: u32) {
        self.cells[cell as Cell] = (g + 1) << 2 | way_between(cell, parent, self.columns) as u32;
    }

    fn state(&self, cell: NodeIndex) -> impl Borrow<u32> {
        cell
    }

    #[inline(always)]
    fn g(&self, cell: NodeIndex) -> u32 {
        (self.cells[cell as Cell] >> 2) - 1
    }

    #[inline]
    fn parent(&self, cell: NodeIndex) -> Option<NodeIndex> {
        let stride =
            [self.columns.wrapping_neg(), 1, self.columns, u32::MAX][self.cells[cell as Cell] as usize & 3];
        (self.g(cell) > 0).then(|| cell.wrapping_add(stride))
    }

    fn peak_bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}
