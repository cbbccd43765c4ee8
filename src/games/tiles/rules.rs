//! The rules: a tile beside the gap may slide into it.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Artwork, Goal};
use crate::engine::{Position, Rng};
use crate::games::sliding::{Grid, Way};
use crate::words::{Phrase, phrase};

/// A tile's number. A move is the tile that slides.
pub(crate) type Tile = u16;
pub(crate) const GAP: Tile = 0;
/// How many rows or columns a board may have.
pub(crate) const SIDES: RangeInclusive<usize> = 2..=64;

/// What no move changes.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Design {
    grid: Grid,
    goal: Vec<Tile>,
    /// Each tile's cell in the goal.
    homes: Vec<u16>,
    artwork: Option<Artwork>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tiles {
    tiles: Vec<Tile>,
    gap: usize,
    design: Arc<Design>,
}

impl Hash for Tiles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tiles.hash(hasher);
    }
}

impl Tiles {
    /// A board in order. `goal` holds each number below the count of cells once.
    pub fn solved(grid: Grid, goal: Vec<Tile>) -> Self {
        let mut homes = vec![0; goal.len()];
        for (cell, &tile) in (0..).zip(&goal) {
            homes[usize::from(tile)] = cell;
        }
        let (tiles, gap) = (goal.clone(), usize::from(homes[usize::from(GAP)]));
        Self { tiles, gap, design: Arc::new(Design { grid, goal, homes, artwork: None }) }
    }

    pub fn in_order(grid: Grid) -> Self {
        Self::solved(grid, Goal::GapLast.tiles(grid))
    }

    /// The same puzzle with its tiles placed otherwise.
    pub fn arranged(&self, tiles: Vec<Tile>) -> Self {
        let gap = tiles.iter().position(|&tile| tile == GAP).expect("an arrangement has a gap");
        Self { tiles, gap, design: Arc::clone(&self.design) }
    }

    /// The same tiles, bound for another goal.
    pub fn with_goal(&self, goal: Vec<Tile>) -> Self {
        Self::solved(self.grid(), goal).arranged(self.tiles.clone()).with_artwork(self.artwork().cloned())
    }

    pub fn with_artwork(mut self, artwork: Option<Artwork>) -> Self {
        Arc::make_mut(&mut self.design).artwork = artwork;
        self
    }

    pub fn at_goal(&self) -> Self {
        self.arranged(self.goal().to_vec())
    }

    pub fn grid(&self) -> Grid {
        self.design.grid
    }

    /// In reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn goal(&self) -> &[Tile] {
        &self.design.goal
    }

    /// The goal's name, if it is one of the usual ones.
    pub fn usual_goal(&self) -> Option<Goal> {
        Goal::ALL.into_iter().find(|goal| goal.tiles(self.grid()) == self.goal())
    }

    pub fn artwork(&self) -> Option<&Artwork> {
        self.design.artwork.as_ref()
    }

    /// A tile's cell in the goal.
    pub fn home(&self, tile: Tile) -> usize {
        usize::from(self.design.homes[usize::from(tile)])
    }

    /// A move swaps two cells and takes the gap one cell on. So the swaps that would sort the
    /// board, and the gap's distance from home, must be both even or both odd.
    pub fn is_solvable(&self) -> bool {
        let mut homes: Vec<_> = self.tiles.iter().map(|&tile| self.home(tile)).collect();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.grid().distance(self.gap, self.home(GAP)) % 2
    }

    /// The tile that would slide that way into the gap.
    pub fn tile_sliding(&self, way: Way) -> Option<Tile> {
        self.grid().beside(self.gap, way.opposite()).map(|cell| self.tiles[cell])
    }

    /// The moves that bring the gap to `cell`: none unless it is in the gap's row or column.
    pub fn run_to(&self, cell: usize) -> Vec<Tile> {
        let run = |way| {
            let line: Vec<_> =
                std::iter::successors(Some(self.gap), |&at| self.grid().beside(at, way)).collect();
            let end = line.iter().position(|&at| at == cell)?;
            Some(line[1..][..end].iter().map(|&at| self.tiles[at]).collect())
        };
        Way::ALL.into_iter().find_map(run).unwrap_or_default()
    }

    /// Mixes the board by random legal moves, so it stays as solvable as it was. It never ends in order.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        const MOST_MOVES: usize = 1_000_000;
        let usual = (8 * self.tiles.len().pow(2)).min(MOST_MOVES);
        let (mut left, mut last, mut moves) = (usual + rng.random_range(0..12), GAP, Vec::new());
        while left > 0 || self.is_over() {
            self.legal_moves_into(&mut moves);
            moves.retain(|&tile| tile != last);
            last = *moves.choose(rng).expect("every cell has two neighbours");
            self.play(last);
            left = left.saturating_sub(1);
        }
    }

    fn cell_beside_gap(&self, tile: Tile) -> Option<usize> {
        self.grid().around(self.gap).find(|&cell| self.tiles[cell] == tile)
    }
}

/// Tiles still move once they are in order: that is how a player mixes them.
impl Position for Tiles {
    type Move = Tile;

    fn legal_moves_into(&self, moves: &mut Vec<Tile>) {
        moves.clear();
        moves.extend(self.grid().around(self.gap).map(|cell| self.tiles[cell]));
    }

    fn play(&mut self, tile: Tile) {
        let cell = self.cell_beside_gap(tile).expect("a legal move's tile is beside the gap");
        self.tiles.swap(cell, self.gap);
        self.gap = cell;
    }

    fn is_over(&self) -> bool {
        self.gap == self.home(GAP) && self.tiles == self.goal()
    }

    fn parse_move(&self, text: &str) -> Result<Tile, Phrase> {
        let last = self.tiles.len() - 1;
        match text.parse::<Tile>().ok().filter(|&tile| (1..=last).contains(&usize::from(tile))) {
            None => Err(phrase!("tiles-not-a-tile", move = text, last)),
            Some(tile) if self.cell_beside_gap(tile).is_none() => {
                Err(phrase!("tiles-not-beside-gap", move = text))
            }
            Some(tile) => Ok(tile),
        }
    }

    fn move_name(&self, tile: Tile) -> String {
        tile.to_string()
    }
}
