//! A walk as searches and students' files see it, and a search as it looks on the map.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::depict::{self, Patch, layer};
use super::problem::{ChaseProblem, MazeProblem};
use super::{Move, Walk};
use crate::games::python_problem::{PythonProblem, Solvable};
use crate::games::solving::{Attempt, Limit, SearchPlan, Searchable, search};
use crate::picture::{Colour, Mark, Picture, Vec2, palette};
use crate::search::trace::{Status, Trace};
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
            Some(chase) => chase.cheapest_escape(&self.forest).map(|escape| escape.turns),
            None => {
                self.forest.cheapest_route(self.cell).map(|route| route.into_iter().map(Move::Step).collect())
            }
        })
    }
}

impl Searchable for Walk {
    const NAME: &'static str = "maze";
    const TIES: &'static [&'static str] = &["estimate", "oldest", "newest", "name"];
    const IS_PUZZLE: bool = false;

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

    /// Each cell is in the colour of its node.
    fn overview(nodes: &[Self], trace: &Trace, moment: usize) -> Option<Picture> {
        let (forest, current) = (&nodes[0].forest, trace.current(moment));
        let look = |node| match trace.figures(node, moment).status {
            Status::Chosen => Some((3, Colour::hex(0x35b56f))),
            _ if node == current => Some((2, palette::ACCENT)),
            Status::Waiting => Some((1, Colour::hex(0x7cc0f0))),
            Status::Open | Status::Done => Some((0, Colour::hex(0xfffbef))),
            Status::Unseen | Status::Skipped => None,
        };
        // Of the nodes that share a cell, the one that matters most is shown.
        let mut reached: Vec<_> =
            trace.nodes_at(moment).filter_map(|node| Some((look(node)?, node))).collect();
        reached.sort_by_key(|&((importance, _), _)| importance);
        let shown: FxHashMap<_, _> =
            reached.into_iter().map(|((_, tint), node)| (nodes[node].cell, (tint, node))).collect();
        let (mut picture, patch) = (Picture::new(depict::size(forest)), Patch::whole(forest));
        if patch.area() > 1500 {
            let ground = |cell| depict::distant_colour(forest.ground(cell), 0);
            picture.add(depict::bitmap_mark(forest, |cell| {
                shown.get(&cell).map_or_else(|| ground(cell), |shown| shown.0)
            }));
        } else {
            depict::add_scenery(&mut picture, forest, &patch);
            for (cell, &(tint, node)) in
                patch.cells(forest).filter_map(|cell| Some((cell, shown.get(&cell)?)))
            {
                // Mud shows around its disc.
                let (at, side) = (depict::centre(forest, cell), if forest.is_mud(cell) { 0.62 } else { 0.8 });
                picture.add(Mark::disc(at, side).colour(tint).layer(layer::TRAIL));
                if let Some((_, figure)) =
                    trace.priority(node).filter(|_| trace.algorithm.strategy().is_some())
                {
                    let figure = Mark::text(figure, at, if figure < 100.0 { 0.46 } else { 0.34 });
                    picture.add(figure.colour(palette::GROUND).layer(layer::NOTES));
                }
            }
        }
        let scale = (depict::size(forest).max_element() / 40.0).max(0.8);
        depict::add_ends(&mut picture, forest, scale, |_| true);
        if let Some(chase) = nodes.get(current).and_then(Self::chase) {
            picture.add(super::outwit::depict::wolf(forest, chase, false));
        }
        Some(picture)
    }
}
