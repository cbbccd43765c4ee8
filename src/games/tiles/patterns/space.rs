//! Positions that carry their place in every table, so that a move looks up only what it changed.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::PatternTables;
use super::detours::Detours;
use super::index::{Placement, rank_of};
use super::partition::Orientation;
use crate::games::sliding::{Space, Way};
use crate::games::tiles::{Tile, Tiles};
use crate::search::state_space::{NodeTable, SearchProblem};

/// Where one group stands.
#[derive(Clone, Copy, Default)]
struct Standing {
    covered: u64,
    entry: Placement,
}

#[derive(Clone, Copy)]
pub(super) struct State<const CELLS: usize, const GROUPS: usize> {
    /// For each cell, the home of the tile that is there.
    homes: [u8; CELLS],
    /// As the board is, and as it looks reflected in its diagonal.
    views: [[Standing; GROUPS]; 2],
    distances: [[u8; GROUPS]; 2],
    /// Each view's sum of distances.
    totals: [u16; 2],
    gap: u8,
    /// The state of [`Detours`].
    past: u32,
}

impl<const CELLS: usize, const GROUPS: usize> PartialEq for State<CELLS, GROUPS> {
    fn eq(&self, other: &Self) -> bool {
        self.gap == other.gap && self.homes == other.homes
    }
}

impl<const CELLS: usize, const GROUPS: usize> Eq for State<CELLS, GROUPS> {}

impl<const CELLS: usize, const GROUPS: usize> Hash for State<CELLS, GROUPS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.homes.hash(hasher);
    }
}

pub(super) struct PatternSpace<const CELLS: usize, const GROUPS: usize> {
    board: Tiles,
    tables: Arc<PatternTables>,
    /// Where each cell of the board is, once it is turned to suit the tables.
    turned: Vec<usize>,
    /// A square board whose gap lives on the diagonal is as far from home as its reflection, so
    /// the same tables give a second opinion.
    views: usize,
    /// By view: where each cell appears, and the group of the tile that lives there.
    seen_at: [[u8; CELLS]; 2],
    group_of: [[u8; CELLS]; 2],
    /// What each way adds to a cell's number.
    offsets: [isize; 4],
    /// Stands in for the tables' automaton when every move must be tried.
    every_move: Option<Detours>,
}

impl<const CELLS: usize, const GROUPS: usize> PatternSpace<CELLS, GROUPS> {
    pub fn new(
        board: &Tiles,
        orientation: &Orientation,
        tables: Arc<PatternTables>,
        skips_detours: bool,
    ) -> Self {
        let grid = orientation.grid;
        let reflect = |cell: usize| grid.cell(grid.place(cell).1, grid.place(cell).0);
        let gap_home = tables.request.gap_home;
        let views = if grid.rows == grid.columns && reflect(gap_home) == gap_home { 2 } else { 1 };
        let (mut seen_at, mut group_of) = ([[0; CELLS]; 2], [[0; CELLS]; 2]);
        for view in 0..views {
            for cell in 0..grid.cells() {
                let seen = if view == 0 { cell } else { reflect(cell) };
                let group = tables.groups.iter().position(|table| table.homes.contains(&seen));
                (seen_at[view][cell], group_of[view][cell]) = (seen as u8, group.unwrap_or_default() as u8);
            }
        }
        Self {
            board: board.clone(),
            tables,
            turned: (0..grid.cells()).map(|cell| orientation.cell(cell)).collect(),
            views,
            seen_at,
            group_of,
            offsets: Way::ALL.map(|way| way.offset().0 * grid.columns as isize + way.offset().1),
            every_move: (!skips_detours).then(|| Detours::allowed(grid)),
        }
    }

    /// The tile of the original board that lives at a turned cell.
    fn tile(&self, home: u8) -> Tile {
        let cell = self.turned.iter().position(|&turned| turned == usize::from(home));
        self.board.goal()[cell.expect("turning keeps every cell")]
    }
}

impl<const CELLS: usize, const GROUPS: usize> SearchProblem for PatternSpace<CELLS, GROUPS> {
    type State = State<CELLS, GROUPS>;
    type Cost = u32;
    type Reached = NodeTable<Self>;

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        state.totals[0] == 0
    }

    /// Every table is asked before any is read, so that the waits for memory overlap.
    #[inline(always)]
    fn successors(&self, state: &Self::State, found: &mut Vec<Self::State>) {
        let (gap, first) = (usize::from(state.gap), found.len());
        let pasts = self.every_move.as_ref().unwrap_or(&self.tables.detours).after(state.past);
        let allowed = (0..4).map(|way| u64::from(pasts[way] != Detours::REFUSED) << way).sum();
        let mut asked = [[(0, 0); 2]; 4];
        for (way, asked) in super::index::bits(allowed).zip(&mut asked) {
            let cell = gap.wrapping_add_signed(self.offsets[way]);
            let home = usize::from(state.homes[cell]);
            let child = found.push_mut(*state);
            child.homes.swap(gap, cell);
            (child.gap, child.past) = (cell as u8, pasts[way]);
            // The tile goes against the gap. Reflection swaps up with left, and right with down.
            for (view, way) in [way ^ 2, way ^ 1].into_iter().enumerate().take(self.views) {
                let group = usize::from(self.group_of[view][home]);
                let (table, old) = (&self.tables.groups[group], state.views[view][group]);
                let (from, to) = (usize::from(self.seen_at[view][cell]), self.seen_at[view][gap]);
                let entry =
                    table.index.link(old.entry.layout, rank_of(old.covered, from), way).follow(old.entry);
                asked[view] = (group, table.seek(entry));
                table.index.expect(entry.layout);
                child.views[view][group] = Standing { covered: old.covered ^ 1 << from ^ 1 << to, entry };
            }
        }
        let children = &mut found[first..];
        for (child, asked) in children.iter_mut().zip(&asked) {
            for (view, &(group, bit)) in asked.iter().enumerate().take(self.views) {
                let before = state.distances[view][group];
                let after = self.tables.groups[group].distance_after(before, bit);
                child.distances[view][group] = after;
                child.totals[view] = state.totals[view] + u16::from(after) - u16::from(before);
            }
        }
        // A stack takes the last child first. Its last round ends sooner if that is the most hopeful.
        let promise = |child: &Self::State| child.totals[0] + child.totals[1];
        if let [others @ .., last] = children {
            for other in others {
                if promise(other) < promise(last) {
                    std::mem::swap(other, last);
                }
            }
        }
    }

    #[inline]
    fn heuristic(&self, state: &Self::State) -> u32 {
        u32::from(state.totals[0].max(state.totals[1]))
    }

    fn goals(&self) -> Option<Vec<Self::State>> {
        Some(vec![self.pack(&self.board.at_goal())])
    }
}

impl<const CELLS: usize, const GROUPS: usize> Space<Tiles> for PatternSpace<CELLS, GROUPS> {
    fn pack(&self, board: &Tiles) -> Self::State {
        let gap = self.turned[board.gap()];
        let mut state = State {
            homes: [0; CELLS],
            views: [[Standing::default(); GROUPS]; 2],
            distances: [[0; GROUPS]; 2],
            totals: [0; 2],
            gap: gap as u8,
            past: gap as u32,
        };
        for (&cell, &tile) in self.turned.iter().zip(board.tiles()) {
            state.homes[cell] = self.turned[board.home(tile)] as u8;
        }
        for view in 0..self.views {
            let seen = |cell: usize| usize::from(self.seen_at[view][cell]);
            let mut cell_of = [0; CELLS];
            (0..self.turned.len())
                .for_each(|cell| cell_of[seen(usize::from(state.homes[cell]))] = seen(cell));
            for (group, table) in self.tables.groups.iter().enumerate() {
                let cells: Vec<_> = table.homes.iter().map(|&home| cell_of[home]).collect();
                let entry = table.index.locate(&cells, seen(gap));
                state.views[view][group] =
                    Standing { covered: cells.iter().map(|cell| 1 << cell).sum(), entry };
                state.distances[view][group] = table.distance(entry);
                state.totals[view] += u16::from(state.distances[view][group]);
            }
        }
        state
    }

    fn unpack(&self, state: &Self::State) -> Tiles {
        self.board.arranged(self.turned.iter().map(|&cell| self.tile(state.homes[cell])).collect())
    }

    fn moves_along(&self, _: &Tiles, path: &[Self::State]) -> Vec<Tile> {
        path.windows(2).map(|pair| self.tile(pair[0].homes[usize::from(pair[1].gap)])).collect()
    }

    fn table_bytes(&self) -> usize {
        self.tables.bytes
    }
}
