//! Spares IDA* from reaching one position by several short routes.
//!
//! Of all the routes between two positions, only the shortest, and among those the first in
//! alphabetical order, need be tried. Every part of such a route is itself such a route. So a
//! search may refuse any move that completes a *detour*: a run of moves that another run does as
//! well. A small automaton spots them, as Taylor and Korf proposed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::MOST_CELLS;
use crate::games::sliding::{Grid, TableSize, Way};
use crate::jobs::YieldEvery;

/// A walk of the gap. Its ways take two bits each, the last lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GapWalk {
    start: u8,
    length: u8,
    ways: u64,
}

impl GapWalk {
    fn at(cell: usize) -> Self {
        Self { start: cell as u8, length: 0, ways: 0 }
    }

    fn then(self, way: Way) -> Self {
        Self { length: self.length + 1, ways: self.ways << 2 | way as u64, ..self }
    }

    fn without_last(self) -> Option<Self> {
        Some(Self { length: self.length.checked_sub(1)?, ways: self.ways >> 2, ..self })
    }

    /// `None` if it is empty, or its first step leaves the board.
    fn without_first(self, grid: Grid) -> Option<Self> {
        let length = self.length.checked_sub(1)?;
        let start = grid.beside(usize::from(self.start), Way::ALL[(self.ways >> (2 * length)) as usize])?;
        Some(Self { start: start as u8, length, ways: self.ways & ((1 << (2 * length)) - 1) })
    }
}

/// A state stands for the gap's last few moves. State `c` is the gap at cell `c` with no past.
pub(super) struct Detours(Vec<[u32; 4]>);

impl Detours {
    /// The move leaves the board, or completes a detour.
    pub const REFUSED: u32 = u32::MAX;

    pub async fn new(grid: Grid, size: TableSize) -> Self {
        Self::refusing(
            grid,
            &shortest_detours(grid, if size == TableSize::Large { 400_000 } else { 60_000 }).await,
        )
    }

    /// Allows every move that stays on the board.
    pub fn allowed(grid: Grid) -> Self {
        Self::refusing(grid, &[])
    }

    /// The states that each way leads to.
    #[inline(always)]
    pub fn after(&self, state: u32) -> [u32; 4] {
        self.0[state as usize]
    }

    /// The states are the beginnings of detours. A move leads to the longest that the walk ends with.
    fn refusing(grid: Grid, detours: &[GapWalk]) -> Self {
        let mut walks: Vec<_> = (0..grid.cells()).map(GapWalk::at).collect();
        let mut states: FxHashMap<_, _> = walks.iter().copied().zip(0..).collect();
        for &detour in detours {
            states.insert(detour, Self::REFUSED);
            for beginning in std::iter::successors(detour.without_last(), |walk| walk.without_last()) {
                states.entry(beginning).or_insert_with(|| {
                    walks.push(beginning);
                    walks.len() as u32 - 1
                });
            }
        }
        let next = |walk: GapWalk| {
            let endings = std::iter::successors(Some(walk), |walk| walk.without_first(grid));
            let known: Vec<_> =
                endings.filter_map(|ending| Some((ending.length, *states.get(&ending)?))).collect();
            let stays_on_board = known.last().is_some_and(|&(length, _)| length == 0);
            let is_allowed = stays_on_board && known.iter().all(|&(_, state)| state != Self::REFUSED);
            if is_allowed { known[0].1 } else { Self::REFUSED }
        };
        Self(walks.iter().map(|walk| Way::ALL.map(|way| next(walk.then(way)))).collect())
    }
}

/// The detours that hold no shorter one, by breadth-first search from every cell through about
/// `most_walks` walks.
async fn shortest_detours(grid: Grid, most_walks: usize) -> Vec<GapWalk> {
    const LONGEST: usize = 20;
    let tiles: [u8; MOST_CELLS] = std::array::from_fn(|cell| cell as u8);
    let mut layer: Vec<_> = (0..grid.cells()).map(|cell| (GapWalk::at(cell), cell, tiles)).collect();
    let mut reached: FxHashSet<_> = layer.iter().map(|&(walk, _, tiles)| (walk.start, tiles)).collect();
    let (mut detours, mut slice) = (Vec::new(), YieldEvery::new(4096));
    for _ in 0..LONGEST {
        let direct: FxHashSet<_> = layer.iter().map(|&(walk, ..)| walk).collect();
        for (walk, gap, tiles) in std::mem::take(&mut layer) {
            slice.turn().await;
            for way in Way::ALL {
                let (longer, mut tiles) = (walk.then(way), tiles);
                let Some(cell) = grid.beside(gap, way) else { continue };
                if longer.without_first(grid).is_some_and(|rest| direct.contains(&rest)) {
                    tiles.swap(gap, cell);
                    if reached.insert((walk.start, tiles)) {
                        layer.push((longer, cell, tiles))
                    } else {
                        detours.push(longer)
                    }
                }
            }
        }
        if reached.len() > most_walks {
            break;
        }
    }
    detours
}
