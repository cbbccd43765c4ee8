//! Blocks packed for searching: a byte a piece, with interchangeable pieces kept in order so that
//! swapping two of them makes no new state.

use std::ops::Range;

use super::Blocks;
use crate::games::sliding::{Heuristic, Space, TableSize, Way};
use crate::search::state_space::{NodeTable, SearchProblem};

pub(super) const BEST_GUESS: Heuristic = Heuristic::Patterns(TableSize::Small);
/// The estimate of a piece that walls keep from its goal.
const NEVER: u32 = 1 << 16;
/// Listing goal states stops after this many pieces have been placed.
const MOST_PLACEMENTS: usize = 1_000_000;

/// A set of cells.
#[derive(Clone, Copy, Default)]
struct CellSet([u64; 4]);

impl CellSet {
    fn of(cells: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::default();
        cells.for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }

    #[inline]
    fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        (0..4).fold(0, |shared, word| shared | self.0[word] & other.0[word]) != 0
    }
}

/// One piece at one anchor.
#[derive(Clone, Default)]
struct Placement {
    /// `None` where it would cross a wall or the edge, or be out of its lane.
    cells: Option<CellSet>,
    /// Each anchor that it may slide to, with the cells that must be free for that.
    slides: Vec<(u8, CellSet)>,
    /// This piece's share of the heuristic.
    estimate: u32,
}

/// `PIECES` is the room in a state, and at least the number of pieces.
pub(super) struct BlockSpace<const PIECES: usize> {
    board: Blocks,
    /// By piece, by anchor.
    placements: Vec<Vec<Placement>>,
    /// For each piece, the pieces that it may be swapped with, itself included.
    alike: Vec<Range<usize>>,
}

impl<const PIECES: usize> BlockSpace<PIECES> {
    pub fn new(board: &Blocks, heuristic: Heuristic) -> Self {
        let mut alike = Vec::new();
        let (pieces, numbers) = (board.pieces(), Vec::from_iter(0..board.pieces().len()));
        let are_alike = |&one: &usize, &other: &usize| {
            pieces[one].goal.is_none()
                && pieces[one].shape == pieces[other].shape
                && board.lane(one) == board.lane(other)
        };
        for run in numbers.chunk_by(are_alike) {
            alike.extend(std::iter::repeat_n(alike.len()..alike.len() + run.len(), run.len()));
        }
        let placements = numbers.iter().map(|&piece| placements(board, piece, heuristic)).collect();
        Self { board: board.clone(), placements, alike }
    }

    #[inline]
    fn placed<'a>(&'a self, state: &'a [u8; PIECES]) -> impl Iterator<Item = &'a Placement> {
        self.placements.iter().zip(state).map(|(placements, &anchor)| &placements[usize::from(anchor)])
    }

    /// Adds every way to place the pieces from `piece` on, or fails once `budget` is spent.
    fn complete(
        &self,
        state: &mut [u8; PIECES],
        piece: usize,
        covered: CellSet,
        budget: &mut usize,
        found: &mut Vec<[u8; PIECES]>,
    ) -> Option<()> {
        let Some(placements) = self.placements.get(piece) else {
            found.push(*state);
            return Some(());
        };
        let anchors = match self.board.pieces()[piece].goal.map(usize::from) {
            Some(goal) => goal..goal + 1,
            None if self.alike[piece].start < piece => usize::from(state[piece - 1]) + 1..placements.len(),
            None => 0..placements.len(),
        };
        for anchor in anchors {
            if let Some(cells) = placements[anchor].cells.filter(|cells| !cells.meets(covered)) {
                *budget = budget.checked_sub(1)?;
                state[piece] = anchor as u8;
                self.complete(state, piece + 1, covered.with(cells), budget, found)?;
            }
        }
        Some(())
    }
}

fn placements(board: &Blocks, piece: usize, heuristic: Heuristic) -> Vec<Placement> {
    let (grid, lane, piece) = (board.grid(), board.lane(piece), &board.pieces()[piece]);
    let fit = |anchor| {
        let cells = piece.cells_at(grid, anchor).map(|cell| cell.filter(|&cell| !board.is_wall(cell)));
        cells.collect::<Option<_>>().filter(|_| piece.lane(grid, anchor) == lane)
    };
    let covers: Vec<Option<Vec<usize>>> = (0..grid.cells()).map(fit).collect();
    let place = |anchor: usize| {
        let Some(own) = &covers[anchor] else { return Placement::default() };
        let slide = |way| {
            let next = grid.beside(anchor, way)?;
            let entered = covers[next].as_ref()?.iter().copied().filter(|cell| !own.contains(cell));
            Some((next as u8, CellSet::of(entered)))
        };
        let slides = Way::ALL.into_iter().filter_map(slide).collect();
        Placement { cells: Some(CellSet::of(own.iter().copied())), slides, estimate: 0 }
    };
    let mut placements: Vec<_> = (0..grid.cells()).map(place).collect();

    let goal_cells = CellSet::of((0..board.pieces().len()).flat_map(|piece| board.goal_cells(piece)));
    let alone = piece.goal.map(|goal| distances_alone(&placements, goal)).unwrap_or_default();
    for (anchor, placement) in placements.iter_mut().enumerate() {
        placement.estimate = match (piece.goal.map(usize::from), heuristic) {
            (Some(goal), Heuristic::Misplaced) => u32::from(anchor != goal),
            (Some(goal), Heuristic::Manhattan | Heuristic::Conflict) => grid.distance(anchor, goal),
            (Some(_), Heuristic::Patterns(_)) => alone[anchor],
            (None, Heuristic::Misplaced | Heuristic::Manhattan) => 0,
            // A piece that covers another's goal must move at least once.
            (None, _) => u32::from(placement.cells.is_some_and(|cells| cells.meets(goal_cells))),
        };
    }
    placements
}

/// What a piece adds to h where it stands.
pub(super) fn share(board: &Blocks, piece: usize, heuristic: Heuristic) -> u32 {
    placements(board, piece, heuristic)[usize::from(board.anchors()[piece])].estimate
}

/// Whether walls keep a piece from its goal, wherever the other pieces go.
pub(super) fn is_walled_off(board: &Blocks, piece: usize) -> bool {
    board.pieces()[piece].goal.is_some() && share(board, piece, BEST_GUESS) == NEVER
}

/// The steps from each anchor to `goal`, round the walls, with no other piece on the board.
fn distances_alone(placements: &[Placement], goal: u8) -> Vec<u32> {
    let mut distances = vec![NEVER; placements.len()];
    let mut queue = std::collections::VecDeque::from([(usize::from(goal), 0)]);
    while let Some((anchor, distance)) = queue.pop_front() {
        if distances[anchor] == NEVER {
            distances[anchor] = distance;
            queue
                .extend(placements[anchor].slides.iter().map(|&(next, _)| (usize::from(next), distance + 1)));
        }
    }
    distances
}

impl<const PIECES: usize> SearchProblem for BlockSpace<PIECES> {
    type State = [u8; PIECES];
    type Cost = u32;
    type Reached = NodeTable<Self>;

    fn is_goal(&self, state: &Self::State) -> bool {
        self.board
            .pieces()
            .iter()
            .map_while(|piece| piece.goal)
            .zip(state)
            .all(|(goal, &anchor)| goal == anchor)
    }

    fn successors(&self, state: &Self::State, found: &mut Vec<Self::State>) {
        let covered = self
            .placed(state)
            .filter_map(|placement| placement.cells)
            .fold(CellSet::default(), CellSet::with);
        for (piece, placement) in self.placed(state).enumerate() {
            for &(anchor, _) in placement.slides.iter().filter(|(_, entered)| !entered.meets(covered)) {
                let child = found.push_mut(*state);
                child[piece] = anchor;
                child[self.alike[piece].clone()].sort_unstable();
            }
        }
    }

    fn heuristic(&self, state: &Self::State) -> u32 {
        self.placed(state).map(|placement| placement.estimate).sum()
    }

    fn goals(&self) -> Option<Vec<Self::State>> {
        let mut found = Vec::new();
        self.complete(&mut [0; PIECES], 0, CellSet::default(), &mut { MOST_PLACEMENTS }, &mut found)
            .map(|()| found)
    }
}

impl<const PIECES: usize> Space<Blocks> for BlockSpace<PIECES> {
    fn pack(&self, board: &Blocks) -> Self::State {
        let mut state = [0; PIECES];
        state[..self.alike.len()].copy_from_slice(board.anchors());
        self.alike.iter().for_each(|alike| state[alike.clone()].sort_unstable());
        state
    }

    fn unpack(&self, state: &Self::State) -> Blocks {
        self.board.arranged(state[..self.alike.len()].to_vec())
    }
}
