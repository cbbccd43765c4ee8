//! The rules, on nine bits a board.

use serde::{Deserialize, Serialize};

use super::grid::{self, FULL};
use crate::engine::{Game, Outcome, Position, Rng, Side};
use crate::games::tictactoe::rules::Cell;
use crate::words::{Phrase, phrase};

/// One of the 81 cells. `Ec` is the top right cell of the centre board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Square(pub(super) u8);

impl Square {
    pub(super) fn new(board: usize, cell: usize) -> Self {
        Self((board << 4 | cell) as u8)
    }

    /// Its small board, from 0 to 8 in reading order.
    pub fn board(self) -> usize {
        usize::from(self.0 >> 4)
    }

    /// Its place in that board, which is also the board that it sends the opponent to.
    pub fn cell(self) -> usize {
        usize::from(self.0 & 15)
    }

    /// Its row and its column on the 9 × 9 grid, from 0.
    pub(super) fn coordinates(self) -> [usize; 2] {
        [self.board() / 3 * 3 + self.cell() / 3, self.board() % 3 * 3 + self.cell() % 3]
    }
}

/// What comes of a game in which every board closes with no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Ending {
    Draw,
    /// The side with more boards wins, as on CodinGame.
    Boards,
}

impl Ending {
    pub const ALL: [Self; 2] = [Self::Draw, Self::Boards];
    pub const NAMES: [&str; 2] = ["draw", "boards"];

    #[inline(always)]
    pub fn outcome(self, won: [u16; 2]) -> Outcome {
        match won.map(grid::count) {
            [first, second] if self == Self::Draw || first == second => Outcome::Draw,
            [first, second] => Outcome::Win(Side::BOTH[usize::from(first < second)]),
        }
    }
}

pub(super) fn board_letter(board: usize) -> char {
    Cell(board as u8).letter().to_ascii_uppercase()
}

/// A position of Ultimate tic-tac-toe. X is the first side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Ultimate {
    /// Each side's cells in each small board.
    pub(super) marks: [[u16; 9]; 2],
    /// The boards that each side has won.
    pub(super) won: [u16; 2],
    /// The boards that are neither won nor full.
    pub(super) open: u16,
    /// The boards where the next mark may go: none once the game is over.
    pub(super) playable: u16,
    turn: Side,
    pub(super) ending: Ending,
}

impl Default for Ultimate {
    fn default() -> Self {
        Self::new(Ending::Draw)
    }
}

impl Ultimate {
    pub(super) fn new(ending: Ending) -> Self {
        Self { marks: [[0; 9]; 2], won: [0; 2], open: FULL, playable: FULL, turn: Side::First, ending }
    }

    /// Who has marked a cell.
    pub fn owner(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.marks[side.index()][square.board()] >> square.cell() & 1 != 0)
    }

    /// Who has won a small board, counted from 0 in reading order.
    pub fn board_winner(&self, board: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| grid::places(self.won[side.index()]).any(|won| won == board))
    }

    /// The board that the mover must play in, unless there is a choice.
    pub(super) fn forced_board(&self) -> Option<usize> {
        (grid::count(self.playable) == 1).then(|| self.playable.trailing_zeros() as usize)
    }

    pub(super) fn empty_cells(&self, board: usize) -> u16 {
        FULL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub(super) fn marks_made(&self) -> u8 {
        (0..9).map(|board| 9 - grid::count(self.empty_cells(board))).sum()
    }

    /// The legal moves, in reading order of boards and then of cells.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        grid::places(self.playable)
            .flat_map(|board| grid::places(self.empty_cells(board)).map(move |cell| Square::new(board, cell)))
    }
}

impl Position for Ultimate {
    type Move = Square;

    fn legal_moves_into(&self, moves: &mut Vec<Square>) {
        moves.clear();
        self.squares().for_each(|square| moves.push(square));
    }

    #[inline(always)]
    fn play(&mut self, square: Square) {
        let (mover, board, target) = (self.turn.index(), square.board(), 1 << square.cell());
        let (marks, rival) = (self.marks[mover][board] | target, self.marks[1 - mover][board]);
        self.marks[mover][board] = marks;
        let (wins, fills) = (grid::has_line(marks), marks | rival == FULL);
        self.won[mover] |= u16::from(wins) << board;
        self.open &= !(u16::from(wins | fills) << board);
        let allowed = if self.open & target != 0 { target } else { self.open };
        self.playable = if grid::has_line(self.won[mover]) { 0 } else { allowed };
        self.turn = self.turn.other();
    }

    #[inline(always)]
    fn after(&self, square: Square) -> Self {
        let mut next = *self;
        next.play(square);
        next
    }

    fn is_over(&self) -> bool {
        self.playable == 0
    }

    fn parse_move(&self, text: &str) -> Result<Square, Phrase> {
        let places: Vec<_> = text.chars().take(3).map(Cell::from_char).collect();
        let [Some(board), Some(cell)] = places[..] else {
            return Err(phrase!("ultimate-not-a-cell", move = text));
        };
        let square = Square::new(board.index(), cell.index());
        if self.is_over() {
            return Err(phrase!("move-after-end", move = text));
        }
        if self.playable & board.bit() == 0 {
            return Err(match self.forced_board() {
                Some(forced) => phrase!("ultimate-wrong-board", move = text, board = board_letter(forced)),
                None => phrase!("ultimate-board-closed", move = text, board = board_letter(board.index())),
            });
        }
        let as_coordinates =
            |other: &Square| other.coordinates().map(|line| line.to_string()).concat() == text;
        match (self.owner(square), self.squares().find(as_coordinates)) {
            (Some(_), _) => Err(phrase!("move-cell-taken", move = text)),
            (_, Some(other)) if other != square => {
                let [ours, theirs] = [square, other].map(|square| self.move_name(square));
                Err(phrase!("ultimate-ambiguous", move = text, ours, theirs))
            }
            _ => Ok(square),
        }
    }

    fn move_name(&self, square: Square) -> String {
        String::from_iter([board_letter(square.board()), Cell(square.cell() as u8).letter()])
    }
}

impl Game for Ultimate {
    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.turn.other();
        self.is_over().then(|| match grid::has_line(self.won[last_mover.index()]) {
            true => Outcome::Win(last_mover),
            false => self.ending.outcome(self.won),
        })
    }

    fn random_playout(&self, rng: &mut Rng) -> Outcome {
        self.outcome().unwrap_or_else(|| super::playout::play_out(self, rng))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::engine::{History, perft, seeded};
    use crate::testing::game_after;

    /// Every position of a random game, the last included. Seeds take the endings in turn.
    pub fn random_game(seed: u64) -> Vec<Ultimate> {
        let mut rng = seeded(seed);
        let next = |game: &Ultimate| game.legal_moves().choose(&mut rng).map(|&square| game.after(square));
        std::iter::successors(Some(Ultimate::new(Ending::ALL[seed as usize % 2])), next).collect()
    }

    /// Of each of some random games, the first unfinished position with no more than so many cells to play in.
    pub fn endgames(games: u64, most_cells: u8) -> Vec<Ultimate> {
        let is_late = |position: &Ultimate| {
            let cells = grid::places(position.open).map(|board| grid::count(position.empty_cells(board)));
            !position.is_over() && cells.sum::<u8>() <= most_cells
        };
        (0..games).filter_map(|seed| random_game(seed).into_iter().find(is_late)).collect()
    }

    pub fn after(moves: &str) -> History<Ultimate> {
        game_after(Ultimate::default(), moves)
    }

    #[test]
    fn the_first_moves_are_counted_right() {
        let counts = [1, 2, 3, 4, 5].map(|depth| perft(&Ultimate::default(), depth));
        assert_eq!(counts, [81, 720, 6336, 55080, 473_256]);
    }

    #[test]
    fn a_closed_board_gives_a_free_choice() {
        let game = after("Ea Ae Eb Be Ec Ce");
        assert_eq!(game.position().board_winner(4), Some(Side::First));
        assert_eq!(game.position().legal_moves().len(), 8 * 9 - 3);
        assert_eq!(game.position().parse_move("Ei").unwrap_err().key(), "ultimate-board-closed");
    }

    #[test]
    fn a_refused_move_has_its_reason() {
        let position = *after("Ee").position();
        for (text, key) in
            [("Aa", "ultimate-wrong-board"), ("eE", "move-cell-taken"), ("Eab", "ultimate-not-a-cell")]
        {
            assert_eq!(position.parse_move(text).unwrap_err().key(), key);
        }
    }

    #[test]
    fn digits_that_could_be_a_row_and_a_column_are_refused() {
        let start = Ultimate::default();
        assert_eq!(start.parse_move("44").unwrap_err().key(), "ultimate-ambiguous");
        assert_eq!(start.parse_move("59"), start.parse_move("Ei"));
    }

    #[test]
    fn only_the_names_of_legal_moves_parse() {
        let letters: Vec<char> = "abcdefghijABCDEFGHIJ0ñ \0".chars().collect();
        let mut rng = seeded(1);
        for position in (0..20).flat_map(random_game) {
            let names: Vec<_> = position.squares().map(|square| position.move_name(square)).collect();
            for _ in 0..20 {
                let text: String = (0..rng.random_range(0..4))
                    .map(|_| letters[rng.random_range(0..letters.len())])
                    .collect();
                let parsed = position.parse_move(&text).ok().map(|square| position.move_name(square));
                assert_eq!(parsed.as_ref(), names.iter().find(|name| name.eq_ignore_ascii_case(&text)));
            }
        }
    }

    #[test]
    fn a_game_ends_with_a_line_or_with_every_board_closed() {
        let ends: Vec<_> = (0..300).map(|seed| random_game(seed).pop().unwrap()).collect();
        for end in &ends {
            let has_line = |side: &Side| {
                let owns = |board| end.board_winner(board) == Some(*side);
                grid::LINES.into_iter().any(|line| grid::places(line).all(owns))
            };
            let winner = Side::BOTH.into_iter().find(has_line);
            let boards = |side| (0..9).filter(|&board| end.board_winner(board) == Some(side)).count();
            let leader = Side::BOTH.into_iter().find(|&side| boards(side) > boards(side.other()));
            let on_boards = leader.filter(|_| end.ending == Ending::Boards);
            assert_eq!(end.outcome(), Some(winner.or(on_boards).map_or(Outcome::Draw, Outcome::Win)));
            assert!(winner.is_some() || end.open == 0);
        }
        assert!(ends.iter().any(|end| end.open == 0 && end.outcome() != Some(Outcome::Draw)));
    }
}
