//! The board on which the search plays, which is quick to copy.

use super::grid::{Grid, MAX_POINTS, MAX_SIZE, Stone};
use super::rows::{Rows, first_bit};
use super::rules::{Hex, Move};
use crate::engine::History;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub grid: &'static Grid,
    pub owners: [Option<Stone>; MAX_POINTS],
    pub mover: Stone,
    /// The rival's last move, then the mover's own, where they are known.
    pub recent: [Option<u16>; 2],
    /// The first `vacancies` are the empty cells, and `place_in_list` finds a cell among them.
    list: [u16; MAX_SIZE * MAX_SIZE],
    place_in_list: [u16; MAX_SIZE * MAX_SIZE],
    vacancies: usize,
    /// The stones' Zobrist keys, XORed together.
    stones_key: u64,
}

impl Field {
    pub fn new(position: &Hex, recent: [Option<u16>; 2]) -> Self {
        let (grid, list) = (position.grid(), std::array::from_fn(|cell| cell as u16));
        let (owners, mover) = ([None; MAX_POINTS], position.mover());
        let mut field = Self {
            grid,
            owners,
            mover,
            recent,
            list,
            place_in_list: list,
            vacancies: grid.area,
            stones_key: 0,
        };
        (grid.area..grid.points()).for_each(|edge| field.owners[edge] = grid.edge_owner(edge));
        for (index, cell) in grid.cells().enumerate() {
            if let Some(owner) = position.owner(cell) {
                field.put(index, owner);
            }
        }
        field
    }

    /// The game's position, with its last two stones.
    pub fn of(game: &History<Hex>) -> Self {
        let grid = game.position().grid();
        let mut stones = game.moves().iter().rev().filter_map(|action| match *action {
            Move::Place(cell) => Some(grid.index(cell) as u16),
            Move::Swap => None,
        });
        Self::new(game.position(), [stones.next(), stones.next()])
    }

    pub fn empty_cells(&self) -> &[u16] {
        &self.list[..self.vacancies]
    }

    #[inline]
    pub fn play(&mut self, cell: u16) {
        self.put(cell.into(), self.mover);
        self.mover = self.mover.other();
        self.recent = [Some(cell), self.recent[0]];
    }

    #[inline]
    pub fn put(&mut self, cell: usize, stone: Stone) {
        self.owners[cell] = Some(stone);
        self.stones_key ^= ZOBRIST[cell][stone.index()];
        self.vacancies -= 1;
        let (place, moved) = (self.place_in_list[cell], self.list[self.vacancies]);
        self.list[usize::from(place)] = moved;
        self.place_in_list[usize::from(moved)] = place;
    }

    /// Who has won a full board.
    pub fn winner(&self) -> Stone {
        let (grid, stone) = (self.grid, self.grid.vertical());
        let mut rows = Rows::default();
        for (row, owners) in self.owners[..grid.area].chunks(grid.size).enumerate() {
            let bits =
                owners.iter().rev().fold(0, |bits, &owner| bits << 1 | u32::from(owner == Some(stone)));
            rows.0[row + 1] = bits << first_bit(grid, row);
        }
        if rows.joins(grid, stone) { stone } else { stone.other() }
    }

    /// The same for every order of the same moves, and with every compiler.
    pub fn key(&self) -> u64 {
        let board = ZOBRIST[MAX_POINTS + self.grid.size][self.grid.board as usize];
        self.stones_key ^ board ^ ZOBRIST[MAX_POINTS][self.mover.index()]
    }
}

/// A random number for each colour on each cell; then for the mover, and for each board of each size.
static ZOBRIST: [[u64; 2]; MAX_POINTS + 1 + MAX_SIZE] = {
    let (mut keys, mut index) = ([[0; 2]; _], 0);
    while index < 2 * (MAX_POINTS + 1 + MAX_SIZE) {
        // SplitMix64, since a generator cannot be called at compile time.
        let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / 2][index % 2] = mixed ^ mixed >> 31;
        index += 1;
    }
    keys
};
