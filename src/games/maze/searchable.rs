//! A walk as searches and students' files see it.

use std::hash::{Hash, Hasher};

use serde_json::{Value, json};

use super::depict;
use super::problem::{ChaseProblem, MazeProblem};
use super::{Length, Move, Walk};
use crate::games::python_problem::{PythonProblem, Solvable};
use crate::games::solving::{Attempt, ByFormula, Limit, SearchPlan, Searchable, search};
use crate::picture::{Mark, Vec2};
use crate::words::{Phrase, phrase};

impl Eq for Walk {}

impl Hash for Walk {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cell.hash(hasher);
        self.chase().hash(hasher);
    }
}

impl PythonProblem for Walk {
    type State = (usize, usize);

    fn state(&self) -> (usize, usize) {
        self.forest.row_and_column(self.cell)
    }

    fn problem(&self) -> Value {
        let map: Vec<_> = (0..self.forest.rows()).map(|row| self.forest.row_text(row)).collect();
        json!({ "game": Self::NAME, "map": map, "start": self.state() })
    }

    fn step_cost(&self) -> f64 {
        self.forest.step_cost(self.cell).into()
    }
}

impl Solvable for Walk {
    async fn solution(&self, _: bool) -> Result<Option<Vec<Move>>, Phrase> {
        Ok(match self.chase() {
            Some(chase) => chase.escape(&self.forest, Length::Cost).await.map(|escape| escape.turns),
            None => self
                .forest
                .route(self.cell, Length::Cost)
                .await
                .map(|route| route.into_iter().map(Move::Step).collect()),
        })
    }
}

impl Searchable for Walk {
    const NAME: &'static str = "maze";
    const TIES: &'static [&'static str] = &["estimate", "oldest", "newest", "name"];
    const IS_PUZZLE: bool = false;
    const BY_FORMULA: Option<ByFormula<Self>> = Some(super::estimated::begin);

    async fn begin(
        &self,
        chosen: SearchPlan,
        memory: usize,
        _: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<Self>>, Limit> {
        Ok(match self.chase() {
            Some(_) => search(ChaseProblem(self.clone()), self, chosen.plan, memory),
            None => search(MazeProblem::new(self), self, chosen.plan, memory),
        })
    }

    fn closed_to_programs(&self) -> Option<Phrase> {
        self.chase().map(|_| phrase!("outwit-refusal.wolf"))
    }

    /// Her cell, and then the wolf's. Counted from 1, as on the command line.
    fn node_name(&self) -> Option<String> {
        let (row, column) = self.state();
        let wolf = self.chase().map(|chase| self.forest.row_and_column(chase.wolf));
        let cells = [(row, column)].into_iter().chain(wolf);
        Some(cells.map(|(row, column)| format!("({},{})", row + 1, column + 1)).collect())
    }

    fn place(&self) -> Option<Vec2> {
        Some(depict::centre(&self.forest, self.cell))
    }

    fn others_on_map(&self) -> Option<Mark> {
        Some(super::outwit::depict::wolf(&self.forest, self.chase()?, false))
    }
}
