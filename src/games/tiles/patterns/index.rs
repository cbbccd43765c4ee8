//! Numbers the ways to place a group of tiles, so that a move updates the number cheaply.
//!
//! An entry is a *layout* and a [`Reading`]. The layout says which cells the group covers, and
//! which region of the other cells holds the gap.

use rustc_hash::FxHashMap;

use super::memory::{blank, prefetch};
use super::reading::{Orders, Reading};
use crate::games::sliding::{Grid, Way};
use crate::jobs::YieldEvery;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Placement {
    pub layout: u32,
    pub reading: Reading,
}

/// A move between layouts: the layout that it leads to, and the tile's rank before and after.
#[derive(Clone, Copy)]
pub(super) struct Transition(u32);

impl Transition {
    const BLOCKED: u32 = u32::MAX;

    pub fn layout(self) -> usize {
        (self.0 >> 8) as usize
    }

    /// The two ranks as one number. It is 0 for a move that leaves the reading as it was.
    pub fn shift(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub fn follow(self, entry: Placement) -> Placement {
        Placement { layout: self.0 >> 8, reading: entry.reading.shifted(self.0 >> 4 & 7, self.0 & 7) }
    }
}

pub(super) struct Index {
    pub tiles: usize,
    pub orders: Orders,
    /// A move takes one tile from a light square to a dark one or back. Layouts with an even
    /// number of tiles on dark squares come first, and link only to the others.
    pub even_layouts: usize,
    /// For each set of covered cells, its first layout. The others follow, a region each.
    first_layouts: FxHashMap<u64, u32>,
    regions: Regions,
    /// By layout, by tile in reading order, by way.
    links: Vec<u32>,
}

impl Index {
    pub async fn new(grid: Grid, tiles: usize) -> Self {
        let mut index = Self {
            tiles,
            orders: Orders::new(tiles),
            even_layouts: 0,
            first_layouts: FxHashMap::default(),
            regions: Regions::new(grid),
            links: Vec::new(),
        };
        let is_dark = |&cell: &usize| grid.distance(0, cell) % 2 == 1;
        let dark: u64 = (0..grid.cells()).filter(is_dark).map(|cell| 1 << cell).sum();
        let (mut layouts, mut pace) = (Vec::new(), YieldEvery::new(4096));
        for parity in [0, 1] {
            index.even_layouts = layouts.len();
            for covered in subsets(grid.cells(), tiles).filter(|set| (set & dark).count_ones() % 2 == parity)
            {
                index.first_layouts.insert(covered, layouts.len() as u32);
                layouts.extend(index.regions.around(covered).map(|region| (covered, region)));
                pace.turn().await;
            }
        }

        let beside: Vec<_> =
            (0..grid.cells()).map(|cell| Way::ALL.map(|way| grid.beside(cell, way))).collect();
        let mut links = blank(layouts.len() * tiles * 4);
        for ((covered, region), links) in layouts.into_iter().zip(links.chunks_mut(tiles * 4)) {
            for ((rank, from), links) in bits(covered).enumerate().zip(links.as_chunks_mut().0) {
                *links = beside[from].map(|to| {
                    let Some(to) = to.filter(|to| region >> to & 1 == 1) else { return Transition::BLOCKED };
                    let after = covered ^ 1 << from ^ 1 << to;
                    let new_rank = rank_of(after, to);
                    let shift = if new_rank == rank { 0 } else { rank << 4 | new_rank };
                    index.layout(after, from) << 8 | shift as u32
                });
            }
            pace.turn().await;
        }
        Self { links, ..index }
    }

    pub fn layouts(&self) -> usize {
        self.links.len() / (4 * self.tiles)
    }

    /// The words that hold a bit for each order.
    pub fn words_per_layout(&self) -> usize {
        self.orders.count.div_ceil(64)
    }

    /// The words of a whole table.
    pub fn words(&self) -> usize {
        self.layouts() * self.words_per_layout()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.links) + 17 * self.first_layouts.capacity()
    }

    /// The entry for tiles that stand on `cells`, the group's first tile on the first.
    pub fn locate(&self, cells: &[usize], gap: usize) -> Placement {
        let covered = cells.iter().map(|cell| 1 << cell).sum();
        let reading = Reading::new(cells.iter().map(|&cell| rank_of(covered, cell)));
        Placement { layout: self.layout(covered, gap), reading }
    }

    /// The move of the tile that reads `rank`th. It must be legal.
    #[inline(always)]
    pub fn link(&self, layout: u32, rank: usize, way: usize) -> Transition {
        Transition(self.links[(layout as usize * self.tiles + rank) * 4 + way])
    }

    /// Starts fetching a layout's links, which the next move will want.
    #[inline(always)]
    pub fn expect(&self, layout: u32) {
        let first = layout as usize * self.tiles * 4;
        for offset in [0, 2 * self.tiles, 4 * self.tiles - 1] {
            prefetch(&self.links, first + offset);
        }
    }

    pub fn links_from(&self, layout: usize) -> impl Iterator<Item = Transition> {
        let links = self.links[layout * 4 * self.tiles..][..4 * self.tiles].iter();
        links.copied().filter(|&link| link != Transition::BLOCKED).map(Transition)
    }

    /// By [`Transition::shift`]: for each order after the link, the order before it.
    pub fn undoing(&self) -> Vec<Vec<u16>> {
        let (readings, mut undoing) = (Reading::all(self.tiles), vec![Vec::new(); 256]);
        for link in (0..self.layouts()).flat_map(|layout| self.links_from(layout)) {
            let orders = &mut undoing[usize::from(link.shift())];
            if orders.is_empty() {
                orders.resize(readings.len(), 0);
                for (&reading, before) in readings.iter().zip(0..) {
                    orders[self.orders.of(link.follow(Placement { layout: 0, reading }).reading)] = before;
                }
            }
        }
        undoing
    }

    fn layout(&self, covered: u64, gap: usize) -> u32 {
        let region = self.regions.around(covered).take_while(|region| region >> gap & 1 == 0).count();
        self.first_layouts[&covered] + region as u32
    }
}

/// Splits free cells into the regions that a gap can roam.
struct Regions {
    columns: usize,
    board: u64,
    first_column: u64,
}

impl Regions {
    fn new(grid: Grid) -> Self {
        let first_column = (0..grid.rows).map(|row| 1 << grid.cell(row, 0)).sum();
        Self { columns: grid.columns, board: (1 << grid.cells()) - 1, first_column }
    }

    fn around(&self, covered: u64) -> impl Iterator<Item = u64> {
        let mut free = self.board & !covered;
        std::iter::from_fn(move || {
            let (mut region, mut grown) = (0, free & free.wrapping_neg());
            while grown != region {
                region = grown;
                let sideways = (region << 1 & !self.first_column) | (region & !self.first_column) >> 1;
                grown = free & (region | sideways | region << self.columns | region >> self.columns);
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }
}

/// How many cells of a set come before `cell`.
#[inline(always)]
pub(super) fn rank_of(covered: u64, cell: usize) -> usize {
    (covered & ((1 << cell) - 1)).count_ones() as usize
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// Every set of `size` cells, in rising order (Gosper's hack).
fn subsets(cells: usize, size: usize) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> cells == 0)
}
