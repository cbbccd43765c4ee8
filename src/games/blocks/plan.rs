//! A puzzle as a designer draws it, a letter a cell, and the checks that make it a position.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::rules::Piece;
use super::{Axis, Blocks};
use crate::games::sliding::Grid;
use crate::words::{Phrase, phrase};

pub(crate) const EMPTY: char = '.';
pub(crate) const WALL: char = '#';
/// How many rows or columns a board may have. A cell's number fits a byte.
pub(crate) const SIDES: RangeInclusive<usize> = 1..=16;
pub(super) const MOST_PIECES: usize = 64;

/// Two drawings, in reading order. They need not make sense yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub grid: Grid,
    pub start: Vec<char>,
    pub goal: Vec<char>,
    /// The pieces that keep to an axis.
    pub held: BTreeMap<char, Axis>,
}

/// What is wrong with a plan, and at which cell of which drawing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub in_goal: bool,
    pub cell: usize,
    pub cause: Phrase,
    pub hint: Phrase,
}

impl Fault {
    fn new(in_goal: bool, cell: usize, cause: Phrase) -> Self {
        Self { in_goal, cell, hint: cause.attribute("hint"), cause }
    }
}

impl Plan {
    /// With no piece held.
    pub fn new(grid: Grid, start: Vec<char>, goal: Vec<char>) -> Self {
        Self { grid, start, goal, held: BTreeMap::new() }
    }

    pub fn of(blocks: &Blocks) -> Self {
        let grid = blocks.grid();
        let bare: Vec<_> =
            (0..grid.cells()).map(|cell| if blocks.is_wall(cell) { WALL } else { EMPTY }).collect();
        let mut plan = Self::new(grid, bare.clone(), bare);
        for (index, piece) in blocks.pieces().iter().enumerate() {
            blocks.cells(index).for_each(|cell| plan.start[cell] = piece.name);
            blocks.goal_cells(index).for_each(|cell| plan.goal[cell] = piece.name);
            plan.held.extend(piece.axis.map(|axis| (piece.name, axis)));
        }
        plan
    }

    /// The rows of the start, and of the goal.
    pub fn rows(&self) -> [Vec<String>; 2] {
        [&self.start, &self.goal]
            .map(|cells| cells.chunks(self.grid.columns).map(String::from_iter).collect())
    }

    /// Each axis that holds any piece on the board, with their letters.
    pub fn held_letters(&self) -> impl Iterator<Item = (Axis, String)> {
        let letters = |axis| {
            let held = self.held.iter().filter(|&(name, &own)| own == axis && self.start.contains(name));
            held.map(|(name, _)| name).collect::<String>()
        };
        Axis::BOTH.map(|axis| (axis, letters(axis))).into_iter().filter(|(_, letters)| !letters.is_empty())
    }

    /// The position, or every fault.
    pub fn build(&self) -> Result<Blocks, Vec<Fault>> {
        let mut faults = Vec::new();
        let mut placed = Vec::new();
        for (name, cells) in pieces(&self.start, false, &mut faults) {
            if let Some(stray) = self.stray_cell(&cells) {
                faults.push(Fault::new(false, stray, phrase!("blocks-two-parts", piece = name)));
            }
            if placed.len() == MOST_PIECES {
                faults.push(Fault::new(false, cells[0], phrase!("blocks-too-many", most = MOST_PIECES)));
            }
            let axis = self.held.get(&name).copied();
            placed.push((Piece { name, shape: self.shape(&cells), goal: None, axis }, cells[0] as u8));
        }

        let wanted = pieces(&self.goal, true, &mut faults);
        if wanted.is_empty() {
            faults.push(Fault::new(true, 0, phrase!("blocks-no-goal")));
        }
        for (name, cells) in wanted {
            match placed.iter_mut().find(|(piece, _)| piece.name == name) {
                None => faults.push(Fault::new(true, cells[0], phrase!("blocks-goal-unknown", piece = name))),
                Some((piece, _)) if piece.shape != self.shape(&cells) => {
                    faults.push(Fault::new(true, cells[0], phrase!("blocks-goal-shape", piece = name)))
                }
                Some((piece, anchor))
                    if piece.lane(self.grid, usize::from(*anchor)) != piece.lane(self.grid, cells[0]) =>
                {
                    faults.push(Fault::new(true, cells[0], phrase!("blocks-goal-off-axis", piece = name)))
                }
                Some((piece, _)) => piece.goal = Some(cells[0] as u8),
            }
        }
        for (cell, (&start, &goal)) in self.start.iter().zip(&self.goal).enumerate() {
            if goal != EMPTY && (start == WALL) != (goal == WALL) {
                faults.push(Fault::new(true, cell, phrase!("blocks-goal-wall")));
            }
        }
        let walls = self.start.iter().map(|&letter| letter == WALL).collect();
        if faults.is_empty() { Ok(Blocks::new(self.grid, walls, placed)) } else { Err(faults) }
    }

    fn shape(&self, cells: &[usize]) -> Vec<(isize, isize)> {
        cells.iter().map(|&cell| self.grid.offset(cells[0], cell)).collect()
    }

    /// A cell that is not joined to the first.
    fn stray_cell(&self, cells: &[usize]) -> Option<usize> {
        let (mut joined, mut apart) = (vec![cells[0]], cells[1..].to_vec());
        while let Some(cell) = joined.pop() {
            joined.extend(apart.extract_if(.., |&mut other| self.grid.distance(cell, other) == 1));
        }
        apart.first().copied()
    }
}

/// Each letter's cells.
fn pieces(drawing: &[char], in_goal: bool, faults: &mut Vec<Fault>) -> BTreeMap<char, Vec<usize>> {
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for (cell, &letter) in drawing.iter().enumerate() {
        if letter.is_alphanumeric() {
            pieces.entry(letter).or_default().push(cell);
        } else if ![EMPTY, WALL].contains(&letter) {
            faults.push(Fault::new(in_goal, cell, phrase!("blocks-strange-cell", letter)));
        }
    }
    pieces
}
