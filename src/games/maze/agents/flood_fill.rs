//! The micromouse method: number every cell by its distance to the house, supposing that what she
//! has not sensed is open, and step to a lower number.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Bearings, Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::games::maze::{Cell, Forest, UNREACHED, Way};
use crate::words::{Phrase, phrase};

/// One tree can renumber much of the map, so her time grows faster than its cells.
const MOST_CELLS: usize = 1001 * 1001;
/// She looks at so many cells, and then lets a frame be drawn.
const CELLS_A_SLICE: usize = 30_000;

pub(super) fn agent() -> MazeAgent {
    MazeAgent { rules: &[Rule::Downhill, Rule::Reflood], knowledge: Knowledge::Bearings(Box::new(brief)) }
}

fn brief(Bearings { rows, columns, start, houses }: Bearings) -> Result<Box<dyn Walker>, Phrase> {
    if rows * columns > MOST_CELLS {
        return Err(phrase!("maze-too-large-to-flood", most = MOST_CELLS));
    }
    let meadow = Forest::new(columns, vec![true; rows * columns], start, houses);
    Ok(Box::new(FloodFill {
        here: start,
        numbers: meadow.distances(meadow.houses()),
        trees: vec![false; rows * columns],
        meadow,
        expected: None,
        flood: Flood::default(),
    }))
}

struct FloodFill {
    /// The map as she first imagines it, with no trees.
    meadow: Forest,
    trees: Vec<bool>,
    numbers: Vec<u32>,
    here: Cell,
    /// The number of her cell before she looked around it.
    expected: Option<u32>,
    flood: Flood,
}

/// What is left to do of a renumbering, in order.
#[derive(Default)]
struct Flood {
    doubtful: VecDeque<Cell>,
    rubbed_out: Vec<Cell>,
    water: BinaryHeap<Reverse<(u32, Cell)>>,
    looked_at: usize,
}

impl FloodFill {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.meadow.neighbours(cell).filter(|&near| !self.trees[near])
    }

    fn lowest_beside(&self, cell: Cell) -> u32 {
        self.neighbours(cell).map(|near| self.numbers[near]).min().unwrap_or(UNREACHED)
    }

    /// Gives the same numbers as flooding the whole map again, but touches only those that change.
    /// Says whether it has finished.
    fn reflood(&mut self, flood: &mut Flood) -> bool {
        while flood.looked_at < CELLS_A_SLICE {
            if let Some(cell) = flood.doubtful.pop_front() {
                // Rub out each number that no longer has a lower one beside it.
                let number = self.numbers[cell];
                if number != 0 && number != UNREACHED && self.lowest_beside(cell) >= number {
                    self.numbers[cell] = UNREACHED;
                    flood.rubbed_out.push(cell);
                    flood
                        .doubtful
                        .extend(self.neighbours(cell).filter(|&near| self.numbers[near] == number + 1));
                }
            } else if let Some(cell) = flood.rubbed_out.pop() {
                // Let the water back in from the numbers that still stand, lowest first.
                flood
                    .water
                    .extend(self.lowest_beside(cell).checked_add(1).map(|number| Reverse((number, cell))));
            } else if let Some(Reverse((number, cell))) = flood.water.pop() {
                if number < self.numbers[cell] {
                    self.numbers[cell] = number;
                    let dry = self.neighbours(cell).filter(|&near| self.numbers[near] == UNREACHED);
                    flood.water.extend(dry.map(|near| Reverse((number + 1, near))));
                }
            } else {
                return true;
            }
            flood.looked_at += 1;
        }
        flood.looked_at = 0;
        false
    }
}

impl Walker for FloodFill {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        let expected = self.expected.take().unwrap_or(self.numbers[self.here]);
        let mut flood = std::mem::take(&mut self.flood);
        for way in self.meadow.ways(self.here).except(senses.open).iter() {
            let tree = self.meadow.beside(self.here, way);
            if !self.trees[tree] {
                (self.trees[tree], self.numbers[tree]) = (true, UNREACHED);
                flood.doubtful.extend(self.neighbours(tree));
            }
        }
        let is_settled = self.reflood(&mut flood);
        self.flood = flood;
        if !is_settled {
            self.expected = Some(expected);
            return Ok(Decision::WAIT);
        }
        let number = self.numbers[self.here];
        let is_downhill = |way: &Way| {
            senses.open.contains(*way) && self.numbers[self.meadow.beside(self.here, *way)] < number
        };
        let straight_first = [0, 1, -1, 2].map(|turn| senses.facing.turned(turn));
        let way = straight_first.into_iter().find(is_downhill).ok_or(Halt::NoRoute)?;
        self.here = self.meadow.beside(self.here, way);
        let rule = if number == expected { Rule::Downhill } else { Rule::Reflood };
        Ok(Decision::step(way, rule, Mind::Distance(number)))
    }
}
