//! The rules: a wood with ice on its paths, and rewards at its exits.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;

use crate::engine::{Position, Rng};
use crate::games::sliding::{Grid, Way};
use crate::record::{Finish, Recordable};
use crate::words::{Phrase, phrase};

pub(crate) const PATH: char = '.';
pub(crate) const TREE: char = '#';
pub(crate) const START: char = 'S';

/// A Markov decision process on a grid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gridworld {
    pub grid: Grid,
    /// In reading order. Any letter but the three above is an exit.
    pub map: Vec<char>,
    /// What leaving by each earns.
    pub exits: BTreeMap<char, f64>,
    /// The chance that a step goes to one side or the other.
    pub noise: f64,
    pub discount: f64,
    /// What each step earns.
    pub living_reward: f64,
}

impl Default for Gridworld {
    fn default() -> Self {
        Self {
            grid: Grid::new(3, 4),
            map: "...A.#.BS...".chars().collect(),
            exits: [('A', 1.0), ('B', -1.0)].into(),
            noise: 0.2,
            discount: 0.9,
            living_reward: 0.0,
        }
    }
}

impl Gridworld {
    pub fn start(&self) -> usize {
        self.map.iter().position(|&letter| letter == START).unwrap_or(0)
    }

    pub fn is_tree(&self, cell: usize) -> bool {
        self.map[cell] == TREE
    }

    /// Whether she chooses a way there: it is neither a tree nor an exit.
    pub fn is_path(&self, cell: usize) -> bool {
        matches!(self.map[cell], PATH | START)
    }

    /// The reward for leaving, if the cell is an exit.
    pub fn exit(&self, cell: usize) -> Option<f64> {
        self.exits.get(&self.map[cell]).copied()
    }

    /// Every cell but the trees.
    pub fn states(&self) -> impl Iterator<Item = usize> {
        (0..self.map.len()).filter(|&cell| !self.is_tree(cell))
    }

    pub fn paths(&self) -> impl Iterator<Item = usize> {
        (0..self.map.len()).filter(|&cell| self.is_path(cell))
    }

    /// Where going that way leads. Into a tree or off the map, she stays.
    pub fn beside(&self, cell: usize, way: Way) -> usize {
        self.grid.beside(cell, way).filter(|&next| !self.is_tree(next)).unwrap_or(cell)
    }

    /// Each cell in which a step may end, with its chance.
    pub fn outcomes(&self, cell: usize, meant: Way) -> impl Iterator<Item = (f64, usize)> {
        let side = self.noise / 2.0;
        let all = [(1.0 - self.noise, meant), (side, meant.turned(-1)), (side, meant.turned(1))];
        let possible = all.into_iter().filter(|&(chance, _)| chance > 0.0);
        possible.map(move |(chance, went)| (chance, self.beside(cell, went)))
    }

    /// What a step from a path is worth, if the cells that it leads to are worth `values`.
    pub fn q(&self, cell: usize, way: Way, values: &[f64]) -> f64 {
        let ahead: f64 = self.outcomes(cell, way).map(|(chance, next)| chance * values[next]).sum();
        self.living_reward + self.discount * ahead
    }

    /// Draws how it goes when she means to go that way. On an exit she can only leave.
    pub fn draw(&self, cell: usize, meant: Way, rng: &mut Rng) -> Move {
        if !self.is_path(cell) {
            return Move::Leave;
        }
        let turn = match rng.random::<f64>() {
            luck if luck < self.noise / 2.0 => -1,
            luck if luck < self.noise => 1,
            _ => 0,
        };
        Move::Step { meant, went: meant.turned(turn) }
    }

    /// A move's reward, and the cell that it leads to unless it ends the episode.
    pub fn result(&self, cell: usize, action: Move) -> (f64, Option<usize>) {
        match action {
            Move::Step { went, .. } => (self.living_reward, Some(self.beside(cell, went))),
            Move::Leave => (self.exit(cell).unwrap_or(0.0), None),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.map.chunks(self.grid.columns).map(String::from_iter)
    }

    /// `2,3`, counted from 1.
    pub fn cell_name(&self, cell: usize) -> String {
        let (row, column) = self.grid.place(cell);
        format!("{},{}", row + 1, column + 1)
    }
}

/// What she chose together with what chance made of it, so that a saved walk repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Step { meant: Way, went: Way },
    Leave,
}

impl Move {
    pub fn meant(self) -> Option<Way> {
        if let Self::Step { meant, .. } = self { Some(meant) } else { None }
    }
}

/// One episode, as far as it has come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trek {
    pub world: Arc<Gridworld>,
    pub cell: usize,
    pub has_left: bool,
    pub steps: usize,
    /// Her rewards, added up.
    pub total: f64,
    /// The same, each discounted by the steps before it: the return.
    pub discounted: f64,
}

impl Trek {
    pub fn new(world: Arc<Gridworld>) -> Self {
        Self { cell: world.start(), world, has_left: false, steps: 0, total: 0.0, discounted: 0.0 }
    }
}

impl Position for Trek {
    type Move = Move;

    fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.world.is_path(self.cell) {
            let steps = |meant: Way| [0, -1, 1].map(|turn| Move::Step { meant, went: meant.turned(turn) });
            moves.extend(Way::ALL.into_iter().flat_map(steps));
        } else if !self.has_left {
            moves.push(Move::Leave);
        }
    }

    fn play(&mut self, legal: Move) {
        let (reward, next) = self.world.result(self.cell, legal);
        self.total += reward;
        self.discounted += reward * self.world.discount.powi(self.steps as i32);
        self.steps += usize::from(next.is_some());
        (self.cell, self.has_left) = (next.unwrap_or(self.cell), next.is_none());
    }

    fn is_over(&self) -> bool {
        self.has_left
    }

    fn parse_move(&self, text: &str) -> Result<Move, Phrase> {
        let is_meant = |&action: &Move| match action {
            Move::Step { meant, went } if meant == went => Way::from_text(text) == Some(meant),
            _ => self.move_name(action).eq_ignore_ascii_case(text),
        };
        self.legal_moves().into_iter().find(is_meant).ok_or_else(|| match self.has_left {
            true => phrase!("game-is-over"),
            false if self.world.is_path(self.cell) => phrase!("gridworld-bad-move", text),
            false => phrase!("gridworld-bad-move.on-exit", text),
        })
    }

    /// `R`; `R>U` for a step to the right that slipped up; `X` to leave.
    fn move_name(&self, legal: Move) -> String {
        match legal {
            Move::Step { meant, went } if meant == went => meant.letter().to_owned(),
            Move::Step { meant, went } => format!("{}>{}", meant.letter(), went.letter()),
            Move::Leave => "X".to_owned(),
        }
    }
}

impl Recordable for Trek {
    /// Leaving by an exit that costs her is no solution.
    fn finish(&self) -> Option<Finish> {
        let reward = self.world.exit(self.cell).filter(|_| self.has_left)?;
        Some(if reward < 0.0 { Finish::Lost } else { Finish::Solved })
    }
}
