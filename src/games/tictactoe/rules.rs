//! The rules, on one bit a cell.

use crate::engine::{Game, Outcome, Position, Side};
use crate::words::{Phrase, phrase};

/// The rows, columns and diagonals. Bit 0 is the top left cell.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(crate) const FULL: u16 = 0o777;

/// One of the nine cells, `a` to `i` in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// A position of tic-tac-toe. X is the first side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    fn filled(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }
}

impl Position for TicTacToe {
    type Move = Cell;

    fn legal_moves_into(&self, moves: &mut Vec<Cell>) {
        moves.clear();
        if !self.is_over() {
            moves.extend(Cell::all().filter(|cell| self.filled() & cell.bit() == 0));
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
}
