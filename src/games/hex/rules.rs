//! The rules, on either board and with or without the swap.

use rand::Rng as _;

use super::grid::{Board, Cell, Grid, Stone};
use super::rows::{Rows, first_bit};
use crate::engine::{Game, Outcome, Position, Rng, Side};
use crate::words::{Phrase, phrase};

/// Under its own name, serde would try to borrow it from the input.
type SharedGrid = &'static Grid;

pub(super) const DEFAULT_SIZE: usize = 10;

/// A turn of Hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// Puts a stone on an empty cell.
    Place(Cell),
    /// Answers the first stone by exchanging sides. The stone stays.
    Swap,
}

/// A position of Hex. The default is the empty even-r board of size 10, with no swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Hex {
    #[serde(with = "super::grid::by_shape")]
    grid: SharedGrid,
    stones: [Rows; 2],
    placed: u16,
    mover: Stone,
    winner: Option<Stone>,
    swap_rule: bool,
    swapped: bool,
}

impl Default for Hex {
    fn default() -> Self {
        Self::new(Board::EvenR, DEFAULT_SIZE, false)
    }
}

impl Hex {
    /// An empty board. `size` is among [`SIZES`](super::SIZES).
    pub(crate) fn new(board: Board, size: usize, swap_rule: bool) -> Self {
        let (grid, stones) = (Grid::of(board, size), Default::default());
        Self { grid, stones, placed: 0, mover: Stone::Red, winner: None, swap_rule, swapped: false }
    }

    pub(crate) fn grid(&self) -> &'static Grid {
        self.grid
    }

    pub(crate) fn has_swap_rule(&self) -> bool {
        self.swap_rule
    }

    /// The colour of the next stone.
    pub(crate) fn mover(&self) -> Stone {
        self.mover
    }

    /// The same stones with this colour to move, for protocols in which either may play at any time.
    pub(crate) fn with_mover(self, mover: Stone) -> Self {
        Self { mover, ..self }
    }

    /// The same position with a cell set to a stone or emptied, whatever the rules say.
    pub(crate) fn with_stone(mut self, cell: Cell, owner: Option<Stone>) -> Self {
        for stone in [self.owner(cell), owner].into_iter().flatten() {
            self.stones[stone.index()].toggle(self.grid, cell);
        }
        self.placed = self.stones.iter().map(|stones| stones.count(self.grid) as u16).sum();
        self.winner =
            Stone::BOTH.into_iter().find(|&stone| self.stones[stone.index()].joins(self.grid, stone));
        self
    }

    /// Who moves in a set-up that does not say: Blue if Red has more stones.
    pub(crate) fn usual_mover(&self) -> Stone {
        Stone::BOTH[usize::from(self.stones[0].count(self.grid) > self.stones[1].count(self.grid))]
    }

    /// The same stones as the start of a game, in which the first seat has Red.
    pub(crate) fn as_start(self) -> Self {
        Self { swapped: false, ..self }
    }

    /// Whether it differs from an empty board with Red to move.
    pub(crate) fn is_set_up(&self) -> bool {
        self.placed > 0 || self.mover == Stone::Blue
    }

    pub(crate) fn cells_of(&self, stone: Stone) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |&cell| self.owner(cell) == Some(stone))
    }

    pub(crate) fn winner(&self) -> Option<Stone> {
        self.winner
    }

    /// The colour that a seat plays now.
    pub(crate) fn stone_of(&self, player: Side) -> Stone {
        Stone::BOTH[player.index() ^ usize::from(self.swapped)]
    }

    pub(crate) fn owner(&self, cell: Cell) -> Option<Stone> {
        Stone::BOTH.into_iter().find(|stone| self.stones[stone.index()].contains(self.grid, cell))
    }

    /// Who owns each point of the grid, edges included.
    pub(super) fn owners(&self) -> Vec<Option<Stone>> {
        let edges = (self.grid.area..self.grid.points()).map(|edge| self.grid.edge_owner(edge));
        self.grid.cells().map(|cell| self.owner(cell)).chain(edges).collect()
    }

    pub(super) fn can_swap(&self) -> bool {
        self.swap_rule && self.placed == 1 && !self.swapped && self.mover == Stone::Blue
    }

    /// Whether the stone about to be played may be taken over by a swap.
    pub(super) fn risks_swap(&self) -> bool {
        self.swap_rule && self.placed == 0 && self.mover == Stone::Red
    }

    pub(crate) fn player_of(&self, stone: Stone) -> Side {
        Side::BOTH[stone.index() ^ usize::from(self.swapped)]
    }

    fn empty(&self) -> Rows {
        Rows::full(self.grid).without(&self.stones[0]).without(&self.stones[1])
    }
}

impl Position for Hex {
    type Move = Move;

    fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.is_over() {
            return;
        }
        let empty = self.empty();
        for row in 0..self.grid.size {
            let mut columns = empty.0[row + 1] >> first_bit(self.grid, row);
            moves.extend((0..columns.count_ones()).map(|_| {
                let column = columns.trailing_zeros() as u8;
                columns &= columns - 1;
                Move::Place(Cell { row: row as u8, column })
            }));
        }
        if self.can_swap() {
            moves.push(Move::Swap);
        }
    }

    fn play(&mut self, legal: Move) {
        let Move::Place(cell) = legal else {
            self.swapped = true;
            return;
        };
        let own = &mut self.stones[self.mover.index()];
        own.toggle(self.grid, cell);
        self.placed += 1;
        if usize::from(self.placed) >= self.grid.size && own.joins(self.grid, self.mover) {
            self.winner = Some(self.mover);
        }
        self.mover = self.mover.other();
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Phrase> {
        if text.eq_ignore_ascii_case("swap") {
            return match (self.swap_rule, self.can_swap()) {
                (false, _) => Err(phrase!("hex-swap-is-off", move = text)),
                (true, false) => Err(phrase!("hex-swap-not-now", move = text)),
                (true, true) => Ok(Move::Swap),
            };
        }
        let last = self.grid.cell(self.grid.area - 1);
        match Cell::parse(text).filter(|&cell| self.grid.contains(cell)) {
            None => Err(phrase!("hex-not-a-cell", move = text, last = last.to_string())),
            Some(_) if self.is_over() => Err(phrase!("move-after-end", move = text)),
            Some(cell) if self.owner(cell).is_some() => Err(phrase!("move-cell-taken", move = text)),
            Some(cell) => Ok(Move::Place(cell)),
        }
    }

    fn move_name(&self, legal: Move) -> String {
        match legal {
            Move::Place(cell) => cell.to_string(),
            Move::Swap => "swap".to_owned(),
        }
    }
}

impl Game for Hex {
    fn turn(&self) -> Side {
        self.player_of(self.mover)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(|stone| Outcome::Win(self.player_of(stone)))
    }

    /// Stones played after a win cannot undo it, so a random game has the winner of a board filled
    /// at random. The order of the stones does not matter either: only who gets which cells.
    /// The playout never swaps.
    fn random_playout(&self, rng: &mut Rng) -> Outcome {
        let (grid, empty, vertical) = (self.grid, self.empty(), self.grid.vertical());
        let due = (grid.area as u32 - u32::from(self.placed) + u32::from(self.mover == vertical)) / 2;
        // Toss a coin for every cell, then turn over random cells until the shares are right.
        let mut share = Rows::default();
        (1..=grid.size).for_each(|row| share.0[row] = empty.0[row] & rng.next_u32());
        let dealt = share.count(grid);
        let mut turnable = if dealt > due { share } else { empty.without(&share) };
        let mut left = dealt.abs_diff(due);
        while left > 0 {
            let dice = rng.next_u64();
            let [row, column] = [dice >> 32, dice & 0xffff_ffff].map(|die| (die * grid.size as u64) >> 32);
            let row = row as usize;
            let bit = turnable.0[row + 1] & 1 << (first_bit(grid, row) + column as u32);
            turnable.0[row + 1] ^= bit;
            share.0[row + 1] ^= bit;
            left -= u32::from(bit != 0);
        }
        share.0.iter_mut().zip(self.stones[vertical.index()].0).for_each(|(row, stones)| *row |= stones);
        Outcome::Win(self.player_of(if share.joins(grid, vertical) { vertical } else { vertical.other() }))
    }
}
