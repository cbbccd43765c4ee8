//! Numbers the ways to place a group of tiles, so that a move updates the number by two look-ups.
//!
//! An entry is a *layout* and an *order*. The layout says which cells the group covers, and which
//! region of the other cells holds the gap. The order says how its tiles read, row by row. A move
//! sideways keeps the order; a move up or down carries one tile past a few others.

use rustc_hash::FxHashMap;

use crate::games::sliding::{Grid, Way};

const MOST_TILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub layout: u32,
    pub order: u16,
}

/// A move between layouts: the layout that it leads to, and how it changes the order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    const BLOCKED: Self = Self(u32::MAX);

    pub fn layout(self) -> usize {
        (self.0 >> 8) as usize
    }

    /// Which of the index's reorderings applies. The first changes nothing.
    pub fn reordering(self) -> usize {
        (self.0 & 0xff) as usize
    }
}

pub(super) struct Index {
    pub tiles: usize,
    /// The factorial of `tiles`.
    pub orders: usize,
    /// A move takes one tile from a light square to a dark one or back. Layouts with an even
    /// number of tiles on dark squares come first, and link only to the others.
    pub even_layouts: usize,
    /// For each set of covered cells, its first layout. The others follow, a region each.
    first_layouts: FxHashMap<u64, u32>,
    regions: Regions,
    /// By layout, by tile in reading order, by way.
    links: Vec<Link>,
    /// By reordering, by order.
    reorderings: Vec<u16>,
}

impl Index {
    pub fn new(grid: Grid, tiles: usize) -> Self {
        let mut index = Self {
            tiles,
            orders: (1..=tiles).product(),
            even_layouts: 0,
            first_layouts: FxHashMap::default(),
            regions: Regions::new(grid),
            links: Vec::new(),
            reorderings: Vec::new(),
        };
        let is_dark = |&cell: &usize| grid.distance(0, cell) % 2 == 1;
        let dark: u64 = (0..grid.cells()).filter(is_dark).map(|cell| 1 << cell).sum();
        let mut layouts = Vec::new();
        for parity in [0, 1] {
            index.even_layouts = layouts.len();
            for covered in subsets(grid.cells(), tiles).filter(|set| (set & dark).count_ones() % 2 == parity)
            {
                index.first_layouts.insert(covered, layouts.len() as u32);
                layouts.extend(index.regions.around(covered).map(|region| (covered, region)));
            }
        }

        let mut shifts = vec![(0, 0)];
        let beside: Vec<_> =
            (0..grid.cells()).map(|cell| Way::ALL.map(|way| grid.beside(cell, way))).collect();
        let mut links = Vec::with_capacity(layouts.len() * tiles * 4);
        for (covered, region) in layouts {
            for (rank, from) in bits(covered).enumerate() {
                links.extend(beside[from].map(|to| {
                    let Some(to) = to.filter(|to| region >> to & 1 == 1) else { return Link::BLOCKED };
                    let after = covered ^ 1 << from ^ 1 << to;
                    let shift =
                        Some((rank, rank_of(after, to))).filter(|(old, new)| old != new).unwrap_or((0, 0));
                    let reordering = shifts.iter().position(|&known| known == shift).unwrap_or_else(|| {
                        shifts.push(shift);
                        shifts.len() - 1
                    });
                    Link(index.layout(after, from) << 8 | reordering as u32)
                }));
            }
        }
        index.links = links;
        index.reorderings = reorderings(tiles, &shifts);
        index
    }

    pub fn layouts(&self) -> usize {
        self.links.len() / (4 * self.tiles)
    }

    /// The words that hold a bit for each order.
    pub fn words_per_layout(&self) -> usize {
        self.orders.div_ceil(64)
    }

    /// The words of a whole table.
    pub fn words(&self) -> usize {
        self.layouts() * self.words_per_layout()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.links) + size_of_val(&*self.reorderings) + 17 * self.first_layouts.capacity()
    }

    /// The entry for tiles that stand on `cells`, the group's first tile on the first.
    pub fn locate(&self, cells: &[usize], gap: usize) -> Entry {
        let covered = cells.iter().map(|cell| 1 << cell).sum();
        let mut reading = [0; MOST_TILES];
        (0..).zip(cells).for_each(|(tile, &cell)| reading[rank_of(covered, cell)] = tile);
        Entry { layout: self.layout(covered, gap), order: order_of(&reading[..self.tiles]) }
    }

    /// The move of the tile that reads `rank`th. It must be legal.
    #[inline(always)]
    pub fn link(&self, layout: u32, rank: usize, way: usize) -> Link {
        self.links[(layout as usize * self.tiles + rank) * 4 + way]
    }

    pub fn links_from(&self, layout: usize) -> impl Iterator<Item = Link> {
        self.links[layout * 4 * self.tiles..][..4 * self.tiles]
            .iter()
            .copied()
            .filter(|&link| link != Link::BLOCKED)
    }

    #[inline(always)]
    pub fn follow(&self, entry: Entry, link: Link) -> Entry {
        let order = self.reorderings[link.reordering() * self.orders + usize::from(entry.order)];
        Entry { layout: link.layout() as u32, order }
    }

    /// For each order after a link, the order before it.
    pub fn undoing(&self) -> Vec<Vec<u16>> {
        let invert = |forward: &[u16]| {
            let mut backward = vec![0; self.orders];
            forward.iter().zip(0..).for_each(|(&after, before)| backward[usize::from(after)] = before);
            backward
        };
        self.reorderings.chunks(self.orders).map(invert).collect()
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

/// A permutation's place in dictionary order.
fn order_of(reading: &[u8]) -> u16 {
    let smaller_later = |at: usize| reading[at..].iter().filter(|&&later| later < reading[at]).count();
    (0..reading.len()).fold(0, |order, at| order * (reading.len() - at) + smaller_later(at)) as u16
}

/// For each shift of a tile from one rank to another, what becomes of each order.
fn reorderings(tiles: usize, shifts: &[(usize, usize)]) -> Vec<u16> {
    let mut readings = vec![[0; MOST_TILES]];
    for length in 0..tiles {
        let longer = |reading: [u8; MOST_TILES]| {
            (0..tiles as u8).filter(move |tile| !reading[..length].contains(tile)).map(move |tile| {
                let mut longer = reading;
                longer[length] = tile;
                longer
            })
        };
        readings = readings.into_iter().flat_map(longer).collect();
    }
    let shifted = |mut reading: [u8; MOST_TILES], (from, to): (usize, usize)| {
        if from < to {
            reading[from..=to].rotate_left(1)
        } else {
            reading[to..=from].rotate_right(1)
        }
        order_of(&reading[..tiles])
    };
    shifts.iter().flat_map(|&shift| readings.iter().map(move |&reading| shifted(reading, shift))).collect()
}
