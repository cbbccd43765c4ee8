//! The order in which a group's tiles read, row by row. A move sideways keeps it; a move up or
//! down carries one tile past a few others.

/// Up to eight tiles, at three bits each, the first lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reading(u32);

impl Reading {
    /// From each tile's rank.
    pub fn new(ranks: impl Iterator<Item = usize>) -> Self {
        Self(ranks.zip(0..).map(|(rank, tile): (_, u32)| tile << (3 * rank)).sum())
    }

    /// Every reading of so many tiles, in dictionary order.
    pub fn all(tiles: usize) -> Vec<Self> {
        let extend = |readings: Vec<Self>, length: u32| {
            let longer = |Self(read): Self| {
                let is_unread = move |&tile: &u32| (0..length).all(|rank| read >> (3 * rank) & 7 != tile);
                (0..tiles as u32).filter(is_unread).map(move |tile| Self(read | tile << (3 * length)))
            };
            readings.into_iter().flat_map(longer).collect()
        };
        (0..tiles as u32).fold(vec![Self(0)], extend)
    }

    /// The tile of one rank, taken out and put back at another.
    #[inline(always)]
    pub fn shifted(self, from: u32, to: u32) -> Self {
        let (before_from, before_to) = ((1 << (3 * from)) - 1, (1 << (3 * to)) - 1);
        let (tile, rest) = (self.0 >> (3 * from) & 7, self.0 & before_from | self.0 >> 3 & !before_from);
        Self(rest & before_to | tile << (3 * to) | (rest & !before_to) << 3)
    }

    /// The first four tiles, and the others.
    #[inline(always)]
    fn halves(self) -> (usize, usize) {
        (self.0 as usize % HALF, self.0 as usize / HALF % HALF)
    }
}

const HALF: usize = 1 << 12;

/// Gives a reading's place in dictionary order, from two tables small enough to stay in the cache.
pub(super) struct Orders {
    pub count: usize,
    /// The first place with these four tiles at the front.
    heads: Box<[u16; HALF]>,
    /// How far past that place these last tiles lie.
    tails: Box<[u16; HALF]>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let readings = Reading::all(tiles);
        let (mut heads, mut tails) = (Box::new([u16::MAX; HALF]), Box::new([0; HALF]));
        for ((head, tail), order) in readings.iter().map(|reading| reading.halves()).zip(0..) {
            heads[head] = heads[head].min(order);
            tails[tail] = order - heads[head];
        }
        Self { count: readings.len(), heads, tails }
    }

    #[inline(always)]
    pub fn of(&self, reading: Reading) -> usize {
        let (head, tail) = reading.halves();
        usize::from(self.heads[head] + self.tails[tail])
    }
}
