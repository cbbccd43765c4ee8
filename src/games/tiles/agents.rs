//! The sliding puzzle's own agents, and how it sets a search going.

use super::patterns::{self, TableStore};
use super::space::{Nibbles, TileSpace, Wide};
use super::{GAP, Tile, Tiles, rows};
use crate::engine::{Entry, OptionInfo};
use crate::games::GameKind;
use crate::games::sliding::{
    Attempt, Grid, Heuristic, Limit, MEMORY, Method, Plan, Preparation, Sliding, Solver, THREADS, TIME,
    TableSize, search,
};
use crate::search::puzzle::Strategy;
use crate::words::{Phrase, phrase};

const TABLES: OptionInfo = OptionInfo::choice("tables", &["small", "large"]);

impl Sliding for Tiles {
    const KIND: GameKind = GameKind::Tiles;
    const QUICK_AGENT: &'static str = "rows";

    fn written(&self) -> [String; 2] {
        [self.tiles(), self.goal()].map(|tiles| {
            let spaced = |row: &[Tile]| row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ");
            tiles.chunks(self.grid().columns).map(spaced).collect::<Vec<_>>().join("/")
        })
    }

    fn own_agents() -> Vec<Entry<Solver<Self>>> {
        let best = Entry {
            name: "best",
            card: "tiles-agent-best",
            options: &[TABLES, TIME, MEMORY, THREADS],
            build: |options, _| {
                let size =
                    if options.choice(TABLES.name) == "large" { TableSize::Large } else { TableSize::Small };
                let heuristic = Heuristic::Patterns(size);
                Solver::searching(
                    Plan { strategy: Strategy::IdaStar, heuristic, skips_detours: true },
                    options,
                )
            },
        };
        let rows = Entry {
            name: "rows",
            card: "tiles-agent-rows",
            options: &[TIME, MEMORY],
            build: |options, _| {
                Solver::new(Method::Rows, options, |start, preparation| {
                    Ok(Box::new(rows::RowByRow::new(start, preparation.memory)))
                })
            },
        };
        vec![best, rows]
    }

    fn begin(&self, plan: Plan, preparation: &mut Preparation) -> Result<Box<dyn Attempt<Self>>, Limit> {
        let (cells, memory) = (self.grid().cells(), preparation.memory);
        Ok(match plan.heuristic {
            Heuristic::Patterns(size) if cells <= patterns::MOST_CELLS => {
                TableStore::shared().begin(self, plan, size, preparation)?
            }
            heuristic if cells <= Nibbles::MOST_CELLS => {
                search(TileSpace::<Nibbles>::new(self, heuristic), self, plan.strategy, memory)
            }
            heuristic => search(TileSpace::<Wide>::new(self, heuristic), self, plan.strategy, memory),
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

/// Counts a small board's positions, by a breadth-first search for a goal that it cannot reach.
pub(crate) fn count_positions(grid: Grid) -> u64 {
    let board = Tiles::in_order(grid);
    let mut tiles = board.tiles().to_vec();
    tiles.swap(0, 1);
    let space = TileSpace::<Nibbles>::new(&board, Heuristic::Manhattan);
    let mut attempt = search(space, &board.arranged(tiles), Strategy::BreadthFirst, usize::MAX);
    attempt.advance(u32::MAX);
    attempt.measures().expanded
}
