//! The maze under a heuristic that is a formula.

use super::problem::{ChaseProblem, MazeProblem};
use super::{Cell, Forest, Walk};
use crate::games::solving::{Attempt, Estimated, Formula, search};
use crate::search::state_space::Plan;

impl Forest {
    /// A formula's value at a cell, for the house that it puts nearest.
    pub fn estimate_by(&self, formula: &Formula, cell: Cell) -> f64 {
        let (row, column) = self.row_and_column(cell);
        let to_house = |&house: &Cell| {
            let house = self.row_and_column(house);
            formula.at(column.abs_diff(house.1) as u32, row.abs_diff(house.0) as u32)
        };
        self.houses().iter().map(to_house).reduce(f64::min).unwrap_or(0.0)
    }
}

pub(super) fn begin(start: &Walk, formula: &Formula, plan: Plan, memory: usize) -> Box<dyn Attempt<Walk>> {
    let formula = formula.clone();
    let h = Box::new(move |walk: &Walk| walk.forest.estimate_by(&formula, walk.cell));
    match start.chase() {
        Some(_) => search(Estimated { space: ChaseProblem(start.clone()), h }, start, plan, memory),
        None => search(Estimated { space: MazeProblem::new(start), h }, start, plan, memory),
    }
}
