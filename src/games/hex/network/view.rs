//! A position as the network sees it: always from the side of a mover who joins top and bottom.

use crate::games::hex::analysis::Potentials;
use crate::games::hex::field::Field;

/// The cells that a layer reads for each cell: the six around it, and itself.
pub(crate) const TAPS: usize = 7;
/// Layers work on this many cells at once, so that each weight is fetched once for all of them.
pub(crate) const CELLS_AT_ONCE: usize = 4;

/// The tap by which a cell is read by the one that it reads by `tap`.
pub(crate) fn opposite(tap: usize) -> usize {
    if tap < 6 { (tap + 3) % 6 } else { tap }
}

/// Slack and two-distance are told apart up to these, less one.
const SLACKS: usize = 6;
const DISTANCES: usize = 12;
const LEADS: usize = 9;

/// Where each group of features starts. A stone is the mover's or the rival's, and may be the last
/// that its owner played.
const STONE: usize = 0;
/// In each direction: either side's stone or edge.
pub(super) const NEIGHBOUR: usize = STONE + 4;
/// How far an empty cell is from lying on each side's best way.
const SLACK: usize = NEIGHBOUR + 6 * 4;
/// An empty cell's two-distance to each edge.
const DISTANCE: usize = SLACK + SLACKS * SLACKS;
/// The rest are the same for every cell: who has the shorter way, how long each is, and the board.
const LEAD: usize = DISTANCE + 4 * DISTANCES;
const WAY: usize = LEAD + LEADS;
const BOARD: usize = WAY + 2 * DISTANCES;
pub(crate) const FEATURES: usize = BOARD + 4;

pub(crate) struct View<'a> {
    pub field: &'a Field,
    /// For each cell, those that it reads. A place off the board has the number after the last
    /// cell's. The list is padded to a multiple of [`CELLS_AT_ONCE`].
    pub taps: Vec<[u16; TAPS]>,
    /// The mover's, then the rival's.
    potentials: [Potentials; 2],
    /// The features that every cell has.
    of_board: [usize; 4],
    /// The direction on the board of each direction in the view.
    directions: [usize; 6],
    half_turn: bool,
}

impl<'a> View<'a> {
    /// A `half_turn` of the board changes nothing in Hex, so each position has two views.
    pub fn new(field: &'a Field, half_turn: bool) -> Self {
        let (grid, is_vertical) = (field.grid, field.mover == field.grid.vertical());
        let directions = std::array::from_fn(|direction| {
            (if is_vertical { direction } else { 7 - direction } + 3 * usize::from(half_turn)) % 6
        });
        let outside = grid.area as u16;
        let mut taps = vec![[outside; TAPS]; grid.area.next_multiple_of(CELLS_AT_ONCE)];
        for (cell, (taps, ring)) in taps.iter_mut().zip(&grid.rings).enumerate() {
            taps[..6].copy_from_slice(&directions.map(|direction| ring[direction].min(outside)));
            taps[6] = cell as u16;
        }
        let potentials =
            [field.mover, field.mover.other()].map(|stone| Potentials::new(grid, &field.owners, stone));
        let [own, rival] = potentials.each_ref().map(|side| side.least);
        let way = |least: u8| (usize::from(least) - 2).min(DISTANCES - 1);
        let of_board = [
            LEAD + (usize::from(rival) + LEADS / 2).saturating_sub(own.into()).min(LEADS - 1),
            WAY + way(own),
            WAY + DISTANCES + way(rival),
            BOARD + 2 * grid.board as usize + usize::from(is_vertical),
        ];
        Self { field, taps, potentials, of_board, directions, half_turn }
    }

    #[inline(always)]
    pub fn for_each_feature(&self, cell: usize, mut feature: impl FnMut(usize)) {
        let Field { grid, owners, mover, recent, .. } = self.field;
        for shared in self.of_board {
            feature(shared);
        }
        for (seen, direction) in self.directions.into_iter().enumerate() {
            let point = usize::from(grid.rings[cell][direction]);
            if let Some(owner) = owners[point] {
                feature(
                    NEIGHBOUR + 4 * seen + usize::from(owner != *mover) + 2 * usize::from(point >= grid.area),
                );
            }
        }
        if let Some(owner) = owners[cell] {
            let side = usize::from(owner != *mover);
            feature(STONE + side);
            if recent[1 - side] == Some(cell as u16) {
                feature(STONE + 2 + side);
            }
            return;
        }
        let slack = |side: usize| usize::from(self.potentials[side].slack(cell)).min(SLACKS - 1);
        feature(SLACK + slack(0) * SLACKS + slack(1));
        for edge in 0..4 {
            let distances = &self.potentials[edge / 2].from_edge[(edge % 2) ^ usize::from(self.half_turn)];
            feature(DISTANCE + edge * DISTANCES + (usize::from(distances[cell]) - 1).min(DISTANCES - 1));
        }
    }
}
