//! What may be done in a wood, and how it ends.

use std::sync::Arc;

use super::outwit::Trial;
use super::{Cell, Ground, Move, PuzzleState, Walk, Way};
use crate::engine::Position;
use crate::record::{Finish, Recordable};
use crate::words::{Phrase, phrase};

impl Walk {
    /// Why a cell cannot be picked.
    pub fn objection(&self, cell: Cell) -> Option<Phrase> {
        let forest = &*self.forest;
        match self.puzzle.as_ref()? {
            PuzzleState::Fool(plot) if plot.planted.contains(&cell) => None,
            PuzzleState::Fool(_) if !matches!(forest.ground(cell), Ground::Path | Ground::Mud) => {
                Some(phrase!("outwit-pick.no-path"))
            }
            PuzzleState::Fool(plot) if plot.planted.len() >= plot.aim.trees => {
                Some(phrase!("outwit-pick.no-trees"))
            }
            PuzzleState::Fool(_) => {
                let route = forest.with_trees(&[cell]).shortest_route(self.cell);
                route.is_none().then(|| phrase!("outwit-pick.shuts"))
            }
            PuzzleState::Be(frontier) if frontier.waiting().contains(&cell) => {
                // With no doubt, it may be taken.
                let [sum, cost] =
                    [frontier.doubt(forest, cell)?, cell].map(|cell| frontier.sum(forest, cell));
                Some(phrase!("outwit-pick.too-soon", sum, cost))
            }
            PuzzleState::Be(_) => Some(phrase!("outwit-pick.not-waiting")),
            PuzzleState::Wolf(_) => None,
        }
    }

    #[inline(never)]
    fn play_puzzle(&mut self, legal: Move) {
        if let Some(chase) = self.chase() {
            self.puzzle = Some(PuzzleState::Wolf(chase.after(&self.forest, legal.way()).wolf));
        }
        match (legal, &mut self.puzzle) {
            (Move::Step(way), _) => self.step(way),
            (Move::Pick(cell), Some(PuzzleState::Be(frontier))) => {
                Arc::make_mut(frontier).take(&self.forest, cell.into());
            }
            (Move::Pick(cell), Some(PuzzleState::Fool(plot))) => {
                let plot = Arc::make_mut(plot);
                match plot.planted.binary_search(&cell.into()) {
                    Ok(at) => _ = plot.planted.remove(at),
                    Err(at) => plot.planted.insert(at, cell.into()),
                }
                self.forest = Arc::new(plot.bare.with_trees(&plot.planted));
            }
            (Move::Go, Some(PuzzleState::Fool(plot))) => Arc::make_mut(plot).has_set_out = true,
            _ => {}
        }
    }

    /// `r3c4`, counted from 1.
    fn cell_named(&self, text: &str) -> Option<Cell> {
        let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let within =
            |number: &str, most| number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < most);
        Some(self.forest.cell(within(row, self.forest.rows())?, within(column, self.forest.columns())?))
    }
}

fn is_wait(text: &str) -> bool {
    ["w", "wait"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

impl Recordable for Walk {
    fn finish(&self) -> Option<Finish> {
        let is_solved = || match &self.puzzle {
            Some(PuzzleState::Fool(plot)) => Trial::of(self, plot.aim).is_fooled,
            Some(PuzzleState::Be(frontier)) => frontier.found(&self.forest).is_some(),
            _ => self.chase().is_none_or(|chase| !chase.is_caught()),
        };
        self.is_over().then(|| if is_solved() { Finish::Solved } else { Finish::Lost })
    }

    /// `RRWD`, as `recreo solve` prints a walk.
    fn moves_in(word: &str) -> Vec<&str> {
        let letters: Vec<_> = word.split_inclusive(|_| true).collect();
        let is_move = |letter: &&str| Way::from_text(letter).is_some() || is_wait(letter);
        if letters.iter().all(is_move) { letters } else { vec![word] }
    }
}

impl Position for Walk {
    type Move = Move;

    fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.is_over() {
            return;
        } else if self.is_played_by_picking() {
            let cells = (0..self.forest.area()).filter(|&cell| self.objection(cell).is_none());
            moves.extend(cells.map(|cell| Move::Pick(cell as u16)));
        } else {
            moves.extend(self.ways().iter().map(Move::Step));
        }
        match self.puzzle {
            Some(PuzzleState::Wolf(_)) => moves.push(Move::Wait),
            Some(PuzzleState::Fool(_)) => moves.push(Move::Go),
            _ => {}
        }
    }

    #[inline]
    fn play(&mut self, legal: Move) {
        match legal {
            Move::Step(way) if self.puzzle.is_none() => self.step(way),
            _ => self.play_puzzle(legal),
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        match &self.puzzle {
            None => self.forest.is_house(self.cell),
            Some(PuzzleState::Wolf(wolf)) => *wolf == self.cell || self.forest.is_house(self.cell),
            Some(PuzzleState::Fool(plot)) => plot.has_set_out,
            Some(PuzzleState::Be(frontier)) => frontier.is_over(&self.forest),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, Phrase> {
        let step = Way::from_text(text).map(Move::Step);
        let pick = || self.cell_named(text).map(|cell| Move::Pick(cell as u16));
        let asked = match self.puzzle {
            None => step.ok_or_else(|| phrase!("maze-move-unknown", move = text)),
            Some(PuzzleState::Wolf(_)) if is_wait(text) => Ok(Move::Wait),
            Some(PuzzleState::Wolf(_)) => step.ok_or_else(|| phrase!("outwit-move.wolf", move = text)),
            Some(PuzzleState::Fool(_)) if text.eq_ignore_ascii_case("go") => Ok(Move::Go),
            Some(PuzzleState::Fool(_)) => pick().ok_or_else(|| phrase!("outwit-move.fool", move = text)),
            Some(PuzzleState::Be(_)) => pick().ok_or_else(|| phrase!("outwit-move.be", move = text)),
        };
        match asked? {
            _ if self.is_over() => Err(phrase!("move-after-end", move = text)),
            Move::Step(way) if !self.ways().contains(way) => Err(phrase!("maze-move-blocked", move = text)),
            Move::Pick(cell) if let Some(cause) = self.objection(cell.into()) => {
                Err(phrase!("outwit-move.refused", move = text, cause))
            }
            legal => Ok(legal),
        }
    }

    fn move_name(&self, legal: Move) -> String {
        match legal {
            Move::Step(way) => way.letter().to_owned(),
            Move::Wait => "W".to_owned(),
            Move::Go => "go".to_owned(),
            Move::Pick(cell) => {
                let (row, column) = self.forest.row_and_column(cell.into());
                format!("r{}c{}", row + 1, column + 1)
            }
        }
    }
}
