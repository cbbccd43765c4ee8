//! The sliding puzzle's own agents, and how it sets a search going.

use std::time::Duration;

use serde_json::{Value, json};

use super::estimates::Estimator;
use super::packing::{Nibbles, Packing, Wide};
use super::patterns::{self, TableStore};
use super::space::TileSpace;
use super::{GAP, Goal, Tile, Tiles, rows};
use crate::engine::{Entry, OptionInfo, Rng, Roster};
use crate::games::Appraisal;
use crate::games::python_problem::PythonProblem;
use crate::games::sliding::{
    self, Approach, Attempt, Breakdown, Grid, Heuristic, Limit, MEMORY, SearchPlan, Searchable, Sliding,
    Solver, THREADS, TIME, TableSize, appraise_route, search,
};
use crate::picture::Picture;
use crate::platform::IS_BROWSER;
use crate::record::Recordable;
use crate::words::{Phrase, phrase};

const TABLES: OptionInfo = OptionInfo::choice("tables", &["small", "large"]);

impl Recordable for Tiles {}

impl PythonProblem for Tiles {
    type State = Vec<Tile>;

    fn state(&self) -> Vec<Tile> {
        self.tiles().to_vec()
    }

    fn problem(&self) -> Value {
        json!({ "game": Self::NAME, "start": self.tiles(), "goal": self.goal(), "columns": self.grid().columns })
    }
}

impl Sliding for Tiles {
    const USUAL_GRID: Grid = Grid::new(3, 3);
    const QUICK_AGENT: &'static str = "rows";
    const GOOD_AGENT: &'static str = "anytime";

    fn written(&self) -> [String; 2] {
        [self.tiles(), self.goal()].map(|tiles| {
            let spaced = |row: &[Tile]| row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ");
            tiles.chunks(self.grid().columns).map(spaced).collect::<Vec<_>>().join("/")
        })
    }

    fn read_state(text: &str) -> Option<Vec<Tile>> {
        text.split([' ', '/']).filter(|word| !word.is_empty()).map(|word| word.parse::<Tile>().ok()).collect()
    }

    fn own_agents() -> Vec<Entry<Solver<Self>>> {
        let best = Entry {
            name: "best",
            card: "tiles-agent-best",
            options: &[TABLES, TIME, MEMORY, THREADS],
            build: |options, _| {
                let size =
                    if options.choice(TABLES.name) == "large" { TableSize::Large } else { TableSize::Small };
                if IS_BROWSER && size == TableSize::Large {
                    return Err(phrase!("browser-no-large-tables"));
                }
                Solver::searching(patterns::best_plan(size), options)
            },
        };
        let rows = Entry {
            name: "rows",
            card: "tiles-agent-rows",
            options: &[TIME, MEMORY],
            build: |options, _| {
                Solver::new(Approach::Rows, options, |start, memory| {
                    Ok(Box::new(rows::RowByRow::new(start, memory)))
                })
            },
        };
        vec![best, rows, super::anytime::entry()]
    }

    async fn generate(grid: Grid, steps: usize, time: Duration, rng: &mut Rng) -> Result<Self, Phrase> {
        super::generate::generate(grid, steps, time, rng).await
    }

    async fn appraise(&self, moves: &[Tile], is_best: bool) -> Appraisal {
        let guess = Heuristic::Manhattan;
        let appraisal = if self.grid().cells() <= Nibbles::MOST_CELLS {
            appraise_route(&TileSpace::<Nibbles>::new(self, guess), self, moves, is_best).await
        } else {
            appraise_route(&TileSpace::<Wide>::new(self, guess), self, moves, is_best).await
        };
        let still = self.goal().iter().filter(|&tile| *tile != GAP && !moves.contains(tile));
        Appraisal { unused: still.map(|tile| Phrase::verbatim(&tile.to_string())).collect(), ..appraisal }
    }

    fn goals(&self) -> Option<(String, Vec<&'static str>)> {
        let is_reachable =
            |goal: &Goal| !self.is_solvable() && self.with_goal(goal.tiles(self.grid())).is_solvable();
        let [_, written] = self.written();
        let used = self.usual_goal().map_or(written, |goal| goal.name().to_owned());
        Some((used, Goal::ALL.into_iter().filter(is_reachable).map(Goal::name).collect()))
    }
}

impl Searchable for Tiles {
    const NAME: &'static str = "tiles";
    const TIES: &'static [&'static str] = sliding::TIES;
    const IS_PUZZLE: bool = true;

    fn solvers() -> Roster<Solver<Self>> {
        sliding::roster()
    }

    fn miniature(&self) -> Option<Picture> {
        Some(self.drawn())
    }

    async fn begin(
        &self,
        chosen: SearchPlan,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<Self>>, Limit> {
        let cells = self.grid().cells();
        Ok(match chosen.heuristic {
            Heuristic::Patterns(size) if cells <= patterns::MOST_CELLS => {
                TableStore::shared().begin(self, chosen, size, memory, progress).await?
            }
            heuristic if cells <= Nibbles::MOST_CELLS => {
                search(TileSpace::<Nibbles>::new(self, heuristic), self, chosen.plan, memory)
            }
            heuristic => search(TileSpace::<Wide>::new(self, heuristic), self, chosen.plan, memory),
        })
    }

    fn breakdown(&self, heuristic: Heuristic) -> Option<Breakdown> {
        // Tables hold at least each tile's distance, and not always the conflicts.
        let is_partial =
            matches!(heuristic, Heuristic::Patterns(_)) && self.grid().cells() <= patterns::MOST_CELLS;
        let counted = if is_partial { Heuristic::Manhattan } else { heuristic };
        let state = Wide::new(self.tiles().iter().map(|&tile| self.home(tile)), self.gap());
        let (shares, conflicts) = Estimator::new(self.grid(), self.home(GAP), counted).terms(&state);
        let centre = |cell| sliding::board::centre(self.grid(), cell);
        Some(Breakdown {
            board: self.drawn(),
            shares: shares.into_iter().map(|(cell, share)| (centre(cell), share)).collect(),
            conflicts: conflicts.into_iter().map(|(ends, detours)| (ends.map(centre), detours)).collect(),
            rule: match heuristic {
                Heuristic::Misplaced => phrase!("breakdown.misplaced"),
                _ => phrase!("breakdown.distance"),
            },
            is_partial,
        })
    }

    fn impossibility(&self) -> Option<Phrase> {
        (!self.is_solvable()).then(|| phrase!("tiles-wrong-parity"))
    }

    fn lower_bound(&self) -> u32 {
        let tiles = self.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        tiles.map(|(cell, &tile)| self.grid().distance(cell, self.home(tile))).sum()
    }
}
