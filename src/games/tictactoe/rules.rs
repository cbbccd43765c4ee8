//! The rules, on one bit a cell.

use rand::RngExt;

use crate::engine::{Game, Outcome, Position, Rng, Side};
use crate::words::{Phrase, phrase};

/// The rows, columns and diagonals. Bit 0 is the top left cell.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(crate) const FULL: u16 = 0o777;

/// One of the nine cells, `a` to `i` in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell(pub(crate) u8);

impl Cell {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// Reads `a` to `i` in either case, or `1` to `9`.
    pub(crate) fn from_char(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            letter @ 'a'..='i' => Some(Self(letter as u8 - b'a')),
            digit @ '1'..='9' => Some(Self(digit as u8 - b'1')),
            _ => None,
        }
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self.0)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn bit(self) -> u16 {
        1 << self.0
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(u16);

impl Cells {
    pub fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }

    /// One of them at random. There must be one.
    pub fn pick(self, rng: &mut Rng) -> Cell {
        self.iter().nth(rng.random_range(0..self.len())).expect("the index is below the count")
    }

    /// Those that share the highest score.
    pub fn best_by<Score: PartialOrd>(self, score: impl Fn(Cell) -> Score) -> Self {
        let (mut best, mut highest) = (0, None);
        for cell in self.iter() {
            let score = Some(score(cell));
            if score > highest {
                (best, highest) = (cell.bit(), score);
            } else if score == highest {
                best |= cell.bit();
            }
        }
        Self(best)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | cell.bit()))
    }
}

/// A position of tic-tac-toe. X is the first side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct TicTacToe {
    marks: [u16; 2],
}

impl TicTacToe {
    /// Who has marked a cell.
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.marks[side.index()] & cell.bit() != 0)
    }

    /// The line that ended the game, and whose it is.
    pub(crate) fn winning_line(&self) -> Option<(Side, u16)> {
        Side::BOTH.into_iter().find_map(|side| {
            let line = LINES.into_iter().find(|line| self.marks[side.index()] & line == *line)?;
            Some((side, line))
        })
    }

    pub(crate) fn empty_cells(&self) -> Cells {
        Cells(FULL & !self.filled())
    }

    /// The empty cells where `side` would complete a line.
    pub(crate) fn winning_cells(&self, side: Side) -> Cells {
        self.empty_cells().iter().filter(|cell| has_line(self.marks[side.index()] | cell.bit())).collect()
    }

    /// A number below 2¹⁸ that no other position has.
    pub(super) fn code(&self) -> usize {
        usize::from(self.marks[0]) << 9 | usize::from(self.marks[1])
    }

    fn filled(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

impl Position for TicTacToe {
    type Move = Cell;

    fn legal_moves_into(&self, moves: &mut Vec<Cell>) {
        moves.clear();
        if !self.is_over() {
            moves.extend(self.empty_cells().iter());
        }
    }

    fn play(&mut self, cell: Cell) {
        self.marks[self.turn().index()] |= cell.bit();
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn parse_move(&self, text: &str) -> Result<Cell, Phrase> {
        match text.parse().ok().and_then(Cell::from_char) {
            None => Err(phrase!("tictactoe-not-a-cell", move = text)),
            Some(_) if self.is_over() => Err(phrase!("move-after-end", move = text)),
            Some(cell) if self.owner(cell).is_some() => Err(phrase!("move-cell-taken", move = text)),
            Some(cell) => Ok(cell),
        }
    }

    fn move_name(&self, cell: Cell) -> String {
        cell.letter().to_string()
    }
}

impl Game for TicTacToe {
    fn turn(&self) -> Side {
        Side::BOTH[self.filled().count_ones() as usize % 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winning_line() {
            Some((winner, _)) => Some(Outcome::Win(winner)),
            None => (self.filled() == FULL).then_some(Outcome::Draw),
        }
    }

    fn random_playout(&self, rng: &mut Rng) -> Outcome {
        let mut board = *self;
        loop {
            match board.outcome() {
                Some(outcome) => return outcome,
                None => board.play(board.empty_cells().pick(rng)),
            }
        }
    }
}
