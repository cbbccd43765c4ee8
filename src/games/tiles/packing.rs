//! A board in few bytes. Each tile is renamed after its home cell, so that any goal looks alike.

use std::hash::Hash;
use std::sync::Arc;

/// For each cell, the home of the tile that is there.
pub(super) trait Packing: Clone + Eq + Hash + Send + Sync + 'static {
    fn new(homes: impl Iterator<Item = usize>, gap: usize) -> Self;

    fn home_at(&self, cell: usize) -> usize;

    fn gap(&self, gap_home: usize) -> usize;

    /// The tile at `cell` slid into the gap.
    fn slid(&self, gap: usize, cell: usize) -> Self;

    fn heap_bytes(_cells: usize) -> usize {
        0
    }
}

/// Up to 16 cells, at four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Nibbles(u64);

impl Nibbles {
    pub const MOST_CELLS: usize = 16;
}

impl Packing for Nibbles {
    fn new(homes: impl Iterator<Item = usize>, _: usize) -> Self {
        Self(homes.enumerate().map(|(cell, home)| (home as u64) << (4 * cell)).sum())
    }

    #[inline]
    fn home_at(&self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    #[inline]
    fn gap(&self, gap_home: usize) -> usize {
        const ONES: u64 = u64::MAX / 15;
        // The gap's nibble becomes zero, and is then the first to borrow when 1 is taken from each.
        let marked = self.0 ^ (ONES * gap_home as u64);
        (marked.wrapping_sub(ONES) & !marked & ONES << 3).trailing_zeros() as usize / 4
    }

    #[inline]
    fn slid(&self, gap: usize, cell: usize) -> Self {
        let change = (self.home_at(gap) ^ self.home_at(cell)) as u64;
        Self(self.0 ^ change << (4 * gap) ^ change << (4 * cell))
    }
}

/// Any number of cells, followed by the gap's cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Wide(Arc<[u16]>);

impl Packing for Wide {
    fn new(homes: impl Iterator<Item = usize>, gap: usize) -> Self {
        Self(homes.chain([gap]).map(|cell| cell as u16).collect())
    }

    #[inline]
    fn home_at(&self, cell: usize) -> usize {
        usize::from(self.0[cell])
    }

    #[inline]
    fn gap(&self, _: usize) -> usize {
        self.home_at(self.0.len() - 1)
    }

    fn slid(&self, gap: usize, cell: usize) -> Self {
        let mut copy = Arc::from(&*self.0);
        let homes: &mut [u16] = Arc::make_mut(&mut copy);
        homes.swap(gap, cell);
        homes[self.0.len() - 1] = cell as u16;
        Self(copy)
    }

    fn heap_bytes(cells: usize) -> usize {
        // Two counts of references, and the allocator's own word.
        (2 * (cells + 1) + 3 * size_of::<usize>()).next_multiple_of(16)
    }
}
